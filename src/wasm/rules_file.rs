//! JavaScript bindings of rules files, which the page's first engine goes without.

use super::boundary::{from_js, to_ts};
use super::patch::rules_of;
use crate::Result;
use crate::hunt::{self, Rules};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Reads a rules file as a person saved it.
#[wasm_bindgen(js_name = parseRules)]
pub fn parse_rules(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Result<Ts<Rules>> {
    Ok(to_ts(&*hunt::parse_rules(&from_js::<String>(text, "text")?)?))
}

/// The text of a rules file that holds every rule.
#[wasm_bindgen(js_name = writeRules)]
pub fn write_rules(
    #[wasm_bindgen(unchecked_optional_param_type = "RulesPatch")] rules: &JsValue,
) -> Result<String> {
    Ok(hunt::write_rules(&rules_of(rules)?))
}
