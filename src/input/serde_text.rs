//! JSON text through serde_json, which says where a fault is.

use super::Value;
use crate::Result;
use crate::error::{InputProblem, shorten};
use serde::Serialize;

pub fn write(value: &impl Serialize) -> String {
    // Only a map with keys that are not text can fail, and the engine has none.
    serde_json::to_string(value).unwrap_or_default()
}

pub fn parse(text: &str) -> Result<Value> {
    serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| {
        if error.is_eof() {
            return InputProblem::JsonCut.into();
        }
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or("").trim();
        let text = shorten(line.to_owned(), 60);
        InputProblem::BadJson { line: error.line(), column: error.column(), text }.into()
    })
}
