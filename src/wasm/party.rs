//! JavaScript bindings of parties and their shares.

#[cfg(feature = "wasm-hunt")]
pub mod paste;

use super::boundary::{from_js, to_ts, to_ts_list, value_of};
use crate::Result;
use crate::hunt::{self, Kill, Member, Party, Place, Rank, Reason, Ruleset, Share, Split};
use crate::input::{Value, read_into};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A kill, under the default rules unless `rules` changes them.
#[derive(Deserialize, Tsify)]
pub struct KillInput {
    rank: Rank,
    death: Place,
    killer: String,
    #[tsify(optional)]
    party: Option<Party>,
    #[tsify(optional, type = "RulesPatch")]
    rules: Option<Value>,
}

/// A `Split`, with the reason for each share.
#[derive(Serialize, Tsify)]
pub struct ExplainedSplit {
    announcement: String,
    shares: Vec<Share>,
    /// One for each share.
    reasons: Vec<Reason>,
}

fn split(argument: &JsValue) -> Result<(Split, Ruleset)> {
    let (kill, rules) = read_into(&value_of(argument, "")?, "", |input: KillInput, problems| {
        let KillInput { rank, death, killer, party, rules } = input;
        let kill = Kill { rank, death, killer, party }.checked(problems);
        (kill, problems.keep(Ruleset::from_patch(&rules.unwrap_or_default())).unwrap_or_default())
    })?;
    Ok((hunt::split_reward(&kill, &rules)?, rules))
}

/// Who is paid what for a kill.
#[wasm_bindgen(js_name = splitReward)]
pub fn split_reward(
    #[wasm_bindgen(unchecked_param_type = "KillInput")] kill: &JsValue,
) -> Result<Ts<Split>> {
    Ok(to_ts(&split(kill)?.0))
}

/// `splitReward`, with the reason for each share.
#[wasm_bindgen(js_name = explainSplit)]
pub fn explain_split(
    #[wasm_bindgen(unchecked_param_type = "KillInput")] kill: &JsValue,
) -> Result<Ts<ExplainedSplit>> {
    let (split, rules) = split(kill)?;
    let reasons = hunt::explain_split(&split, &rules);
    Ok(to_ts(&ExplainedSplit { announcement: split.announcement, shares: split.shares, reasons }))
}

/// The party with its names tidied. Throws what `splitReward` would find wrong with it.
#[wasm_bindgen(js_name = checkParty)]
pub fn check_party(
    #[wasm_bindgen(unchecked_param_type = "Party")] party: &JsValue,
) -> Result<Ts<Party>> {
    Ok(to_ts(&from_js::<Party>(party, "party")?.tidied()?))
}

/// Reads `Ana 150,150; Beto 171,150` as members on `map`.
#[wasm_bindgen(js_name = parseMembers)]
pub fn parse_members(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] map: &JsValue,
) -> Result<Vec<Ts<Member>>> {
    let map = crate::map::map_name(&from_js::<String>(map, "map")?, "map")?;
    Ok(to_ts_list(&hunt::parse_members(&from_js::<String>(text, "text")?, &map)?))
}
