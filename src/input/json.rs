//! JSON text: strict for what programs wrote, forgiving for what people typed.

use super::Value;
use crate::error::{InputProblem, Problems, shorten};
use crate::{Problem, Result};
use serde::Serialize;

/// The limit on any text given to the engine.
pub const MAX_TEXT_BYTES: usize = 1 << 20;

/// Compact JSON.
pub fn to_json(value: &impl Serialize) -> String {
    // Only a map with keys that are not text can fail, and the engine has none.
    serde_json::to_string(value).unwrap_or_default()
}

/// The problem of a text over [`MAX_TEXT_BYTES`].
pub fn text_too_long() -> Problem {
    InputProblem::TextTooLong.into()
}

fn check_text_size(bytes: usize) -> Result<()> {
    if bytes > MAX_TEXT_BYTES { Err(text_too_long().into()) } else { Ok(()) }
}

/// Reads strict JSON, after an optional byte-order mark.
pub fn parse_json(text: &str) -> Result<Value> {
    check_text_size(text.len())?;
    serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| {
        if error.is_eof() {
            return InputProblem::JsonCut.into();
        }
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or("").trim();
        let text = shorten(line.to_owned(), 60);
        InputProblem::BadJson { line: error.line(), column: error.column(), text }.into()
    })
}

/// Also takes comments, trailing commas, any line ending and the odd spaces of pasted text.
pub fn parse_typed_json(text: &str) -> Result<Value> {
    check_text_size(text.len())?;
    let mut clean = String::with_capacity(text.len() + 1);
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\r' if chars.peek() == Some(&'\n') => {}
            '\r' | '\n' => clean.push('\n'),
            _ if super::names::is_blank(c) => clean.push(' '),
            _ => clean.push(c),
        }
    }
    clean.push('\n');
    // An unclosed comment is left for the parser, which knows the line.
    let mut stripped = clean.clone().into_bytes();
    let _ = json_strip_comments::strip_slice(&mut stripped);
    // Comments become blanks, line breaks included; messages need those back to count lines.
    for (index, _) in clean.match_indices('\n') {
        stripped[index] = b'\n';
    }
    let clean = String::from_utf8_lossy(&stripped);
    let value = parse_json(&clean)?;
    refuse_grouped_numbers(&clean)?;
    Ok(value)
}

/// JSON reads `100.000` as 100, and a Brazilian means a hundred thousand.
fn refuse_grouped_numbers(json: &str) -> Result<()> {
    let mut problems = Vec::new();
    let (mut line, mut in_text, mut escaped) = (1, false, false);
    let mut number = String::new();
    for c in json.chars() {
        if in_text {
            in_text = escaped || c != '"';
            escaped = !escaped && c == '\\';
        } else if c.is_ascii_digit() || c == '.' {
            number.push(c);
        } else {
            let grouped =
                |(whole, rest): (&str, &str)| whole != "0" && whole.len() <= 3 && rest.len() == 3;
            if number.split_once('.').is_some_and(grouped) {
                problems.push((line, number.clone()));
            }
            number.clear();
            in_text = c == '"';
            line += usize::from(c == '\n');
        }
    }
    let mut all = Problems::default();
    for (line, got) in problems.into_iter().take(20) {
        all.add(InputProblem::AmbiguousNumber { got, line }.at(&format!("line {line}")));
    }
    all.finish()
}
