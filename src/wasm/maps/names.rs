//! Map names in a text, which needs no atlas.

use crate::Result;
use crate::error::MapProblem;
use crate::input::closest;
use crate::map;
use crate::wasm::{boundary::from_js, rules::rules_of};
use wasm_bindgen::prelude::*;

/// The hunt's map that an announcement, a `/where` line or a bare name speaks of.
#[wasm_bindgen(js_name = findMap)]
pub fn find_map(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RulesPatch")] rules: &JsValue,
) -> Result<String> {
    let (text, rules): (String, _) = (from_js(text, "text")?, rules_of(rules)?);
    let maps = rules.maps();
    let found = map::find_map_name(&text, &maps).ok_or_else(|| match closest(&text, &maps) {
        Some(near) => MapProblem::Misspelt { got: text.clone(), suggestion: near.to_owned() },
        None => MapProblem::Unknown { got: text.clone() },
    })?;
    Ok(found.to_owned())
}
