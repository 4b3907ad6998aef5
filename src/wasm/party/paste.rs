//! JavaScript bindings of the places and parties in pasted text. An article's parts need none.

use crate::Result;
use crate::hunt::{self, PartyLine, PartyReading, Ruleset};
use crate::input::{Value, read_into};
use crate::wasm::boundary::{from_js, options_without, to_ts, to_ts_list};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A cell as somebody wrote it.
#[derive(Serialize, Tsify)]
pub struct TypedPlace {
    /// The map, if the text names one.
    #[serde(skip_serializing_if = "Option::is_none")]
    map: Option<String>,
    x: u16,
    y: u16,
    /// True if the word taken for the map may be something else, such as a name.
    #[serde(skip_serializing_if = "Option::is_none")]
    doubtful: Option<bool>,
}

/// Reads a `/where` line, a `/navi` line or bare coordinates.
#[wasm_bindgen(js_name = parsePlace)]
pub fn parse_place(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Result<Ts<TypedPlace>> {
    let reading = hunt::read_place(&from_js::<String>(text, "text")?)?;
    let hunt::TypedPlace { map, x, y } = reading.place;
    Ok(to_ts(&TypedPlace { map, x, y, doubtful: reading.doubtful.then_some(true) }))
}

/// What a text about a party is read against.
#[derive(Deserialize, Tsify)]
pub struct PartyQuery {
    /// The names already in the party.
    #[tsify(optional)]
    known: Option<Vec<String>>,
    #[tsify(optional, type = "RulesPatch")]
    rules: Option<Value>,
}

fn read_with<T>(
    text: &JsValue,
    query: &JsValue,
    read: fn(&str, &[&str], &Ruleset) -> T,
) -> Result<T> {
    let text: String = from_js(text, "text")?;
    let (known, rules) =
        read_into(&options_without(query, None)?, "", |query: PartyQuery, problems| {
            let rules = problems.keep(Ruleset::from_patch(&query.rules.unwrap_or_default()));
            (query.known.unwrap_or_default(), rules.unwrap_or_default())
        })?;
    Ok(read(&text, &known.iter().map(String::as_str).collect::<Vec<_>>(), &rules))
}

/// What a chat, a list or a spreadsheet says about a party. It refuses no text of up to 1 MB.
#[wasm_bindgen(js_name = readParty)]
pub fn read_party(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "PartyQuery")] query: &JsValue,
) -> Result<Ts<PartyReading>> {
    Ok(to_ts(&read_with(text, query, hunt::read_party)?))
}

/// `readParty` line by line, with the reason for each doubt: what a preview needs.
#[wasm_bindgen(js_name = readPartyLines)]
pub fn read_party_lines(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "PartyQuery")] query: &JsValue,
) -> Result<Vec<Ts<PartyLine>>> {
    Ok(to_ts_list(&read_with(text, query, hunt::read_party_lines)?))
}
