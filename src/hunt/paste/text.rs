//! Text without what chats and keyboards add to it.

/// `line` without invisible marks, colour codes and Markdown, and with single plain spaces. Tabs stay.
pub fn tidy(line: &str) -> String {
    let mut tidied = String::with_capacity(line.len());
    let mut rest = line;
    while let Some(c) = rest.chars().next() {
        rest = &rest[c.len_utf8()..];
        let starts_word = tidied.is_empty() || tidied.ends_with(' ');
        match c {
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {}
            '^' if rest.get(..6).is_some_and(is_hex) => rest = &rest[6..],
            '\\' if rest.starts_with(|next: char| next.is_ascii_punctuation()) => {
                tidied.push_str(&rest[..1]);
                rest = &rest[1..];
            }
            '*' if tidied.is_empty() && rest.starts_with(' ') => tidied.push('-'),
            '*' | '`' => {
                let after = rest.trim_start_matches(c);
                if tidied.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphabetic)
                {
                    tidied.push(c);
                    tidied.push_str(&rest[..rest.len() - after.len()]);
                }
                rest = after;
            }
            '|' if rest.starts_with('|') => rest = &rest[1..],
            ':' if starts_word && after_emoji(rest).is_some() => {
                rest = after_emoji(rest).unwrap_or(rest);
            }
            '\t' => tidied.push(c),
            '０'..='９' | '，' => tidied.push(narrow(c)),
            _ if c.is_whitespace() || c.is_control() => {
                tidied.extend((!starts_word).then_some(' '))
            }
            _ => tidied.push(c),
        }
    }
    tidied.truncate(tidied.trim_end().len());
    tidied
}

fn is_hex(code: &str) -> bool {
    code.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// What follows the `fire:` of an emoji that was copied as `:fire:`.
fn after_emoji(text: &str) -> Option<&str> {
    let is_in_code = |byte: &u8| byte.is_ascii_lowercase() || *byte == b'_';
    let length = text.bytes().take(32).take_while(is_in_code).count();
    text[length..].strip_prefix(':').filter(|_| length > 1)
}

/// The page sends names to a chat with full-width look-alikes in place of its marks.
pub fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        _ => c,
    }
}

/// What two spellings of a word share: its letters and digits, without case or accents.
pub fn key(text: &str) -> String {
    let unaccented = |c| match c {
        'à'..='å' => 'a',
        'ç' => 'c',
        'è'..='ë' => 'e',
        'ì'..='ï' => 'i',
        'ñ' => 'n',
        'ò'..='ö' => 'o',
        'ù'..='ü' => 'u',
        _ => c,
    };
    let letters = text.chars().map(narrow).filter(|c| c.is_alphanumeric());
    letters.flat_map(char::to_lowercase).map(unaccented).collect()
}

/// At most the first `count` characters. Looking no further keeps the work on a line bounded.
pub fn first_chars(text: &str, count: usize) -> &str {
    text.char_indices().nth(count).map_or(text, |(end, _)| &text[..end])
}
