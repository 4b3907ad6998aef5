//! JSON text through the browser's own parser, which spares the page a tenth of its first engine.
//! It can't say where a fault is, so that engine reads only text that the page itself wrote.

use super::boundary::{to_js, value_of};
use crate::Result;
use crate::error::InputProblem;
use crate::input::Value;
use js_sys::JSON;
use serde::Serialize;

pub fn write(value: &impl Serialize) -> String {
    JSON::stringify(&to_js(value)).ok().and_then(|text| text.as_string()).unwrap_or_default()
}

pub fn parse(text: &str) -> Result<Value> {
    value_of(&JSON::parse(text).map_err(|_| InputProblem::JsonCut)?, "")
}
