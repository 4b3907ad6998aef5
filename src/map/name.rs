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

/// The last word of `text` that is one of `known`, in any letter case.
pub fn find_map_name<'a>(text: &str, known: &[&'a str]) -> Option<&'a str> {
    let mut words = text.rsplit(|c| !is_name_char(c));
    words.find_map(|word| known.iter().copied().find(|name| name.eq_ignore_ascii_case(word)))
}
