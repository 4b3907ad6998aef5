//! The time, and perhaps the date, that a chat client puts before a line.

#[derive(Debug, Clone, Copy)]
pub struct Stamp {
    /// Minutes since 00:00.
    pub time: u32,
    /// Days since 1970-01-01.
    pub day: Option<u32>,
    /// Where it ends in the line, in bytes.
    pub end: usize,
    /// Whether no word stands before it. A time inside a sentence is usually no stamp.
    pub is_leading: bool,
}

/// The first `20:57`, `20:57:03`, `20h57` or `8:57 PM` in `text`.
pub fn find_stamp(text: &str) -> Option<Stamp> {
    let starts_number = |&(at, c): &(usize, char)| {
        let is_glued = |c: char| (c.is_alphanumeric() && c != 'T') || c == ':';
        c.is_ascii_digit() && !text[..at].ends_with(is_glued)
    };
    text.char_indices().filter(starts_number).find_map(|(start, _)| {
        let (time, rest) = time_of(&text[start..])?;
        let before = text[..start].trim_end_matches('T');
        let is_leading = !before.contains(char::is_alphabetic);
        Some(Stamp { time, day: day_of(before), end: text.len() - rest.len(), is_leading })
    })
}

fn time_of(text: &str) -> Option<(u32, &str)> {
    let (hour, rest) = number(text, 1, 2)?;
    let (minute, mut rest) = number(rest.strip_prefix([':', 'h'])?, 2, 2)?;
    for (mark, most_digits) in [(':', 2), ('.', 9)] {
        rest =
            rest.strip_prefix(mark).and_then(|r| number(r, 1, most_digits)).map_or(rest, |n| n.1);
    }
    let spaced = rest.trim_start();
    let half = [("am", 0), ("pm", 12)].into_iter().find(|(name, _)| {
        spaced.get(..2).is_some_and(|word| word.eq_ignore_ascii_case(name))
            && !spaced[2..].starts_with(char::is_alphanumeric)
    });
    let (hour, rest) = match half {
        Some((_, add)) if hour <= 12 => (hour % 12 + add, &spaced[2..]),
        _ => (hour, rest.strip_prefix('Z').filter(|r| r.starts_with([' ', ']'])).unwrap_or(rest)),
    };
    (hour < 24 && minute < 60).then_some((hour * 60 + minute, rest))
}

fn number(text: &str, least_digits: usize, most_digits: usize) -> Option<(u32, &str)> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let value = text[..digits].parse().ok()?;
    (least_digits..=most_digits).contains(&digits).then_some((value, &text[digits..]))
}

/// A date that ends `text`: `2026-12-26`, or `26/12/2026` and `26/12/26` as Brazil writes them.
fn day_of(text: &str) -> Option<u32> {
    let text = text.trim_end_matches([' ', ',', '-', '[', ']']);
    let date = text.rsplit(|c: char| !c.is_ascii_digit() && !"/-.".contains(c)).next()?;
    let mut parts = date.split(['/', '-', '.']).map(|part| part.parse::<u32>().ok());
    let (first, month, last) = (parts.next()??, parts.next()??, parts.next()??);
    let (year, day) = if first > 31 { (first, last) } else { (2000 + last % 100, first) };
    let is_sound =
        (2000..2200).contains(&year) && (1..=12).contains(&month) && (1..=31).contains(&day);
    is_sound.then(|| {
        // Years that begin in March put the leap day last.
        let (year, month) = if month > 2 { (year, month - 3) } else { (year - 1, month + 9) };
        year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day - 719_469
    })
}
