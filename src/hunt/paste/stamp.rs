//! The dates and times that chats write, as [`Moment`]s.

use super::moment::{Day, Moment, Order, days_to};
use super::text::{first_chars, key};
use super::vocabulary::{CHANNELS, List};

const MONTHS: [List; 4] = [
    List("jan fev mar abr mai jun jul ago set out nov dez"),
    List("jan feb mar apr may jun jul aug sep oct nov dec"),
    List(
        "janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro",
    ),
    List("january february march april may june july august september october november december"),
];
const WEEKDAYS: [List; 4] = [
    List("qui sex sab dom seg ter qua"),
    List("thu fri sat sun mon tue wed"),
    List("quinta sexta sabado domingo segunda terca quarta"),
    List("thursday friday saturday sunday monday tuesday wednesday"),
];
const DAYS_AGO: [List; 3] =
    [List("hoje ontem anteontem"), List("today yesterday"), List("hoy ayer")];
const LINKS: List = List("as a at de las feira t");

/// What was read, and the text after it.
type Read<'a, T> = Option<(T, &'a str)>;

/// The stamp that begins `text`, bare or in brackets: a time, a date with its year, or both.
pub fn stamp(text: &str) -> Read<'_, Moment> {
    let Some(inside) = text.strip_prefix(['[', '(']) else {
        return parts(text, false).filter(|(moment, _)| stands_alone(moment));
    };
    let (inside, rest) = inside.split_at(first_chars(inside, 64).find([']', ')'])?);
    let rest = &rest[1..];
    let is_label = |text: &str| key(text).is_empty() || CHANNELS.has(text);
    let unlabelled = inside.split_once(' ').filter(|(label, _)| CHANNELS.has(label));
    match parts(unlabelled.map_or(inside, |(_, rest)| rest).trim(), true) {
        Some((moment, left)) if is_label(left) => {
            (stands_alone(&moment) || rest.trim_start().starts_with('[')).then_some((moment, rest))
        }
        _ => unreadable(inside).map(|moment| (moment, rest)),
    }
}

/// Without a time or a year, `15/12` is a cell and `Marco 10` is a name.
fn stands_alone(moment: &Moment) -> bool {
    moment.time.is_some() || matches!(moment.day, Some(Day::Date { year: Some(_), .. }))
}

/// The moment of a text that has a time's shape in it, and otherwise can't be read.
pub fn unreadable(text: &str) -> Option<Moment> {
    let start = clock_shapes(text).next()?;
    let time = time(&text[start..], false).and_then(|(moment, _)| moment.time);
    Some(Moment { time, is_unsure: true, ..Moment::default() })
}

/// Where each `8:57` or `25:61` begins.
fn clock_shapes(text: &str) -> impl Iterator<Item = usize> {
    text.match_indices(':').filter_map(|(colon, _)| {
        let hour = text[..colon].bytes().rev().take(3).take_while(u8::is_ascii_digit).count();
        let start = colon - hour;
        let is_free = !text[..start].ends_with(|c: char| c == ':' || c.is_alphanumeric());
        (is_free && (1..=2).contains(&hour) && number(&text[colon + 1..], 2, 2).is_some())
            .then_some(start)
    })
}

/// `text` with letters in place of each time of day, which would pass for a cell.
pub fn without_times(text: &str) -> String {
    let mut masked = text.to_owned();
    for start in clock_shapes(text) {
        if let Some((_, rest)) = hours_and_minutes(&text[start..]) {
            let end = text.len() - rest.len();
            masked.replace_range(start..end, &"h".repeat(end - start));
        }
    }
    masked
}

/// A line that only names a day: `--- 26/12/2026 ---`, `Ontem`.
pub fn heading(line: &str) -> Option<Moment> {
    let bare = line.trim_matches(|c: char| !c.is_alphanumeric());
    let (moment, _) = parts(bare, true).filter(|(_, rest)| rest.is_empty())?;
    let is_marked = line.starts_with(['-', '=', '—', '─']) && line.ends_with(['-', '=', '—', '─']);
    let is_plain = is_marked || bare.contains(" de ") || matches!(moment.day, Some(Day::Ago(_)));
    (moment.time.is_none() && (is_plain || stands_alone(&moment))).then_some(moment)
}

/// A day and a time, in either order. After a time, only brackets keep a short date from the body.
fn parts(text: &str, is_enclosed: bool) -> Read<'_, Moment> {
    let (mut moment, mut rest, mut next) = (Moment::default(), text, text);
    let mut is_english = false;
    for _ in 0..4 {
        let is_open = is_enclosed || moment.time.is_none();
        let lacks_date = !matches!(moment.day, Some(Day::Date { .. }));
        let fits = |day: &Day| is_open || matches!(day, Day::Date { year: Some(_), .. });
        if let Some((read, after)) = time(next, !lacks_date).filter(|_| moment.time.is_none()) {
            is_english = next[..next.len() - after.len()].ends_with(['M', 'm']);
            (moment.time, moment.zone, rest) = (read.time, read.zone, after);
        } else if let Some((day, after)) = day(next).filter(|(day, _)| lacks_date && fits(day)) {
            (moment.day, rest) = (Some(day), after);
        } else if let (Some(Day::Date { year: year @ None, .. }), Some((given, after))) =
            (&mut moment.day, number(next, 4, 4))
        {
            (*year, rest) = (Some(given), after);
        } else {
            break;
        }
        next = after_links(rest);
    }
    if let Some(Day::Date { first, second, year, order }) = &mut moment.day {
        let exists = |day, month| days_to(year.unwrap_or(2000), month, day).is_some();
        match (*order, exists(*first, *second), exists(*second, *first)) {
            (Order::DayFirst, false, _) | (_, false, false) => moment.is_unsure = true,
            (Order::Usual, true, true) if is_english => *order = Order::Either,
            _ => {}
        }
    }
    (rest.len() < text.len()).then_some((moment, rest))
}

fn after_links(mut text: &str) -> &str {
    for _ in 0..3 {
        text = text.trim_start_matches([' ', '\t', ',', '.', '-', '–', '·']);
        match word(text) {
            (link, rest) if LINKS.has(link) => text = rest,
            _ => break,
        }
    }
    text
}

fn word(text: &str) -> (&str, &str) {
    let start = first_chars(text, 12);
    text.split_at(start.find(|c: char| !c.is_alphabetic()).unwrap_or(start.len()))
}

fn named<'a>(text: &'a str, lists: &[List]) -> Read<'a, u32> {
    let (name, rest) = word(text);
    let place = lists.iter().filter(|_| !name.is_empty()).find_map(|list| list.position(name))?;
    Some((place as u32, rest))
}

fn number(text: &str, least_digits: usize, most_digits: usize) -> Read<'_, u32> {
    let digits = text.bytes().take(10).take_while(u8::is_ascii_digit).count();
    let value = text[..digits].parse().ok()?;
    (least_digits..=most_digits).contains(&digits).then_some((value, &text[digits..]))
}

fn day(text: &str) -> Read<'_, Day> {
    let date =
        |day, month, year| Day::Date { first: day, second: month, year, order: Order::DayFirst };
    let then = |text, least, most| number(str::strip_prefix(text, ['/', '-', '.'])?, least, most);
    if let Some((year, rest)) = number(text, 4, 4) {
        let (month, rest) = then(rest, 1, 2)?;
        return then(rest, 1, 2).map(|(day, rest)| (date(day, month, Some(year)), rest));
    }
    if let Some((first, rest)) = number(text, 1, 2) {
        if let Some((month, rest)) = named(after_links(rest.trim_start_matches('/')), &MONTHS) {
            let (year, rest) = then(rest, 4, 4).map_or((None, rest), |(y, rest)| (Some(y), rest));
            return Some((date(first, month + 1, year), rest));
        }
        let (second, rest) = then(rest, 1, 2)?;
        let year = then(rest, 4, 4).or_else(|| then(rest, 2, 2).map(|(y, rest)| (2000 + y, rest)));
        let day = Day::Date { first, second, year: year.map(|(y, _)| y), order: Order::Usual };
        return Some((day, year.map_or(rest, |(_, rest)| rest)));
    }
    if let Some((month, rest)) = named(text, &MONTHS) {
        return number(after_links(rest), 1, 2)
            .map(|(day, rest)| (date(day, month + 1, None), rest));
    }
    let ago = named(text, &DAYS_AGO).map(|(days, rest)| (Day::Ago(days), rest));
    let text = text.strip_prefix("Last ").unwrap_or(text);
    ago.or_else(|| named(text, &WEEKDAYS).map(|(weekday, rest)| (Day::Weekday(weekday), rest)))
}

fn hours_and_minutes(text: &str) -> Read<'_, (u32, u32)> {
    let (hour, rest) = number(text, 1, 2)?;
    let (minute, mut rest) = number(rest.strip_prefix([':', 'h'])?, 2, 2)?;
    if let Some((_, after)) = rest.strip_prefix(':').and_then(|rest| number(rest, 1, 2)) {
        rest = after.strip_prefix('.').and_then(|rest| number(rest, 1, 9)).map_or(after, |n| n.1);
    }
    (hour < 24 && minute < 60).then_some(((hour, minute), rest))
}

/// `20:57`, `20:57:03Z`, `20h57`, `8:57 p. m.` or `8:57 da noite`.
fn time(text: &str, is_dated: bool) -> Read<'_, Moment> {
    let ((mut hour, minute), mut rest) = hours_and_minutes(text)?;
    let night = if (6..12).contains(&hour) { 12 } else { 0 };
    let halves = [
        ("am|a.m.|a. m.|da manhã|da manha|da madrugada|meia-noite", 0),
        ("pm|p.m.|p. m.|da tarde|meio-dia", 12),
        ("da noite", night),
    ];
    for (names, added) in halves {
        if let Some(after) = after_any(rest.trim_start(), names) {
            (hour, rest) = (if hour <= 12 { hour % 12 + added } else { hour }, after);
        }
    }
    let (zone, rest) = zone(rest, is_dated).map_or((None, rest), |(zone, rest)| (Some(zone), rest));
    Some((Moment { time: Some(hour * 60 + minute), zone, ..Moment::default() }, rest))
}

fn after_any<'a>(text: &'a str, names: &str) -> Option<&'a str> {
    names.split('|').find_map(|name| {
        let (start, rest) = text.split_at_checked(name.len())?;
        (start.eq_ignore_ascii_case(name) && !rest.starts_with(char::is_alphanumeric))
            .then_some(rest)
    })
}

fn zone(text: &str, is_dated: bool) -> Read<'_, i32> {
    let offset = |text| {
        let digits = str::strip_prefix(text, ['+', '-'])?;
        let whole = number(digits, 4, 4).map(|(both, rest)| ((both / 100, both % 100), rest));
        let hours = || number(digits, 1, 2).map(|(hours, rest)| ((hours, 0), rest));
        let ((hours, minutes), rest) = hours_and_minutes(digits).or(whole).or_else(hours)?;
        let sign = if text.starts_with('-') { -1 } else { 1 };
        (hours <= 14).then_some((sign * (hours * 60 + minutes) as i32, rest))
    };
    let spaced = text.trim_start();
    if let Some(rest) = after_any(text, "z").or_else(|| after_any(spaced, "utc|gmt")) {
        return offset(rest).or(Some((0, rest)));
    }
    let brasilia = after_any(spaced, "brt").map(|rest| (-180, rest));
    brasilia.or_else(|| offset(spaced).filter(|_| is_dated))
}
