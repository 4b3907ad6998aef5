//! Rules as an argument, which every engine of the hunt takes.

use super::boundary::value_of;
use crate::Result;
use crate::hunt::Ruleset;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Any part of the rules, laid over the defaults. */
export type RulesPatch = Patch<Rules>;
/** How long a Nukenin lives: one number, or one for each rank. What is left out is 0. */
export type KillMinutes = number | Partial<PerRank<number>>;
"#;

/// The rules that an optional `RulesPatch` argument describes.
#[allow(dead_code, reason = "some engines have no caller")]
pub fn rules_of(argument: &JsValue) -> Result<Ruleset> {
    Ruleset::from_patch(&value_of(argument, "rules")?)
}
