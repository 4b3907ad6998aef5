//! Map names, as typed and as found in a line of text.

use crate::Result;
use crate::error::{MapProblem, shorten};
use crate::input::trim_typed;

const MAX_NAME_BYTES: usize = 32;

fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '-' | '@' | '#')
}

/// The name in lower case, without stray spaces or the `.gat` that scripts add.
pub fn map_name(typed: &str, path: &str) -> Result<String> {
    let lower = trim_typed(typed).to_ascii_lowercase();
    let name = lower.strip_suffix(".gat").unwrap_or(&lower);
    if name.is_empty() || name.len() > MAX_NAME_BYTES || !name.chars().all(is_name_char) {
        let got = shorten(typed.to_owned(), 40);
        return Err(MapProblem::BadName { max: MAX_NAME_BYTES, got }.at(path).into());
    }
    Ok(name.to_owned())
}

/// The last word of `text` that is one of `known`, in any letter case. Failing that, the last
/// short form that fits only one of them: `gef10` or `gef 10` for `gef_fild10`.
pub fn find_map_name<'a>(text: &str, known: &[&'a str]) -> Option<&'a str> {
    let mut words = text.rsplit(|c| !is_name_char(c));
    let named = |word| known.iter().copied().find(|name| name.eq_ignore_ascii_case(word));
    words.find_map(named).or_else(|| find_short_name(text, known))
}

fn find_short_name<'a>(text: &str, known: &[&'a str]) -> Option<&'a str> {
    let mut words = text.rsplit(|c: char| !c.is_alphanumeric() && c != '_').peekable();
    while let Some(word) = words.next() {
        let Some((letters, number)) = split_number(word) else { continue };
        let region =
            if letters.is_empty() { *words.peek()? } else { letters.trim_end_matches('_') };
        let mut fitting = known.iter().filter(|name| {
            name.split('_').next().is_some_and(|own| own.eq_ignore_ascii_case(region))
                && split_number(name).is_some_and(|(_, own)| own == number)
        });
        if let (Some(name), None) = (fitting.next(), fitting.next()) {
            return Some(name);
        }
    }
    None
}

/// What comes before the number that ends `word`, and that number.
fn split_number(word: &str) -> Option<(&str, u32)> {
    let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
    Some((letters, word[letters.len()..].parse().ok()?))
}
