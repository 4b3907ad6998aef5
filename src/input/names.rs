//! Names as people type them.

use crate::error::{InputProblem, Problems};

/// White space, and the invisible marks that ride along with pasted text.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}')
}

/// `text` without the spaces and invisible marks around it.
pub fn trim_typed(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// The trimmed name; records a problem if it is blank, too long or not one line.
pub fn person_name(typed: &str, max_chars: usize, path: &str, problems: &mut Problems) -> String {
    let name = trim_typed(typed);
    let length = name.chars().count();
    if length == 0 {
        problems.add(InputProblem::BlankName.at(path));
    } else if length > max_chars {
        problems.add(InputProblem::LongName { max: max_chars, got: length }.at(path));
    } else if name.chars().any(char::is_control) {
        problems.add(InputProblem::ControlInName.at(path));
    }
    name.to_owned()
}

/// The option that `typed` most likely misspells.
pub fn closest<'a>(typed: &str, options: &[&'a str]) -> Option<&'a str> {
    let typed = trim_typed(typed);
    if typed.len() > 64 {
        return None;
    }
    let typed = typed.to_ascii_lowercase();
    let scored = options
        .iter()
        .map(|option| (strsim::osa_distance(&typed, &option.to_ascii_lowercase()), *option));
    let near = |(distance, option): &(usize, &str)| *distance <= (option.len() + 1) / 3;
    scored.filter(near).min_by_key(|(distance, _)| *distance).map(|(_, option)| option)
}

/// Gives plain enums `Display` and `FromStr`, by the names that they have in JSON.
#[cfg(feature = "hunt")]
macro_rules! written_by_name {
    ($($kind:ty),+) => {$(
        impl std::fmt::Display for $kind {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                serde::Serialize::serialize(self, out)
            }
        }

        /// Ignores case and the spaces around the name.
        impl std::str::FromStr for $kind {
            type Err = $crate::Error;

            fn from_str(name: &str) -> $crate::Result<Self> {
                $crate::input::read(&$crate::input::Value::Text(name.to_owned()), "")
            }
        }
    )+};
}
#[cfg(feature = "hunt")]
pub(crate) use written_by_name;
