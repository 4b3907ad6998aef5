//! The rules file: any part of the rules as JSON, with an optional `version`.

use super::Ruleset;
use crate::error::{Result, Shape};
use crate::input::{Value, parse_typed_json, take_version, wrong_shape};
use std::{fmt, str::FromStr};

const VERSION: u32 = 1;

/// Reads a rules file as a person saved it.
pub fn parse_rules(text: &str) -> Result<Ruleset> {
    let mut patch = parse_typed_json(text)?;
    if !matches!(patch, Value::Object(_)) {
        return Err(wrong_shape(&patch, Shape::Object).at("rules").into());
    }
    if *patch.get("version") != Value::Missing {
        take_version(&mut patch, VERSION)?;
    }
    Ruleset::from_patch(&patch)
}

/// Every rule, laid out for editing.
pub fn write_rules(rules: &Ruleset) -> String {
    let mut entries = vec![("version".to_owned(), Value::Number(VERSION.into()))];
    entries.extend_from_slice(Value::of(&**rules).entries());
    lay_out(&Value::Object(entries), "\n") + "\n"
}

impl FromStr for Ruleset {
    type Err = crate::Error;

    fn from_str(text: &str) -> Result<Self> {
        parse_rules(text)
    }
}

impl fmt::Display for Ruleset {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&write_rules(self))
    }
}

/// One key a line, and a list of maps on one line.
fn lay_out(value: &Value, line_start: &str) -> String {
    let Value::Object(entries) = value else {
        return crate::input::to_json(value).replace(',', ", ");
    };
    let inner = format!("{line_start}  ");
    let lines: Vec<_> = entries
        .iter()
        .map(|(key, value)| format!("{inner}\"{key}\": {}", lay_out(value, &inner)))
        .collect();
    format!("{{{}{line_start}}}", lines.join(","))
}
