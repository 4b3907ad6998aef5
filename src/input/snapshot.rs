//! The envelope of every save: JSON with a `format` and a `version`.

use super::{Value, parse_json, to_json, whole_number};
use crate::error::{InputProblem, Result};
use serde::Serialize;

/// `state` must serialise to an object.
pub fn seal_snapshot(format: &str, version: u32, state: &impl Serialize) -> String {
    let mut entries = vec![
        ("format".to_owned(), Value::Text(format.to_owned())),
        ("version".to_owned(), Value::Number(version.into())),
    ];
    entries.extend_from_slice(Value::of(state).entries());
    to_json(&Value::Object(entries))
}

/// The version and the state of a save of `format`, no newer than `newest`.
pub fn open_snapshot(saved: &str, format: &str, newest: u32) -> Result<(u32, Value)> {
    let mut state = parse_json(saved)?;
    if state.take("format") != Value::Text(format.to_owned()) {
        return Err(InputProblem::NotASave { format: format.to_owned() }.into());
    }
    let version = take_version(&mut state, newest)?;
    Ok((version, state))
}

/// Removes `version` from `state`, and refuses one from a later release.
pub fn take_version(state: &mut Value, newest: u32) -> Result<u32> {
    let version = whole_number(&state.take("version"), "version", 1, u32::MAX.into())? as u32;
    if version > newest {
        return Err(InputProblem::NewerVersion { got: version, max: newest }.at("version").into());
    }
    Ok(version)
}
