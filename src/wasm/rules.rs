//! JavaScript bindings of the hunt's rules.

use super::boundary::{from_js, to_ts, value_of};
use crate::Result;
use crate::hunt::{
    self, Draw, MAX_ADVANCE, MAX_KILL_MINUTES, MAX_MEMBERS, MAX_NAME_CHARS, PerRank, Rules, Ruleset,
};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Any part of the rules, laid over the defaults. */
export type RulesPatch = Patch<Rules>;
/** How long a Nukenin lives: one number, or one for each rank. What is left out is 0. */
export type KillMinutes = number | Partial<PerRank<number>>;
"#;

/// The rules that an optional `RulesPatch` argument describes.
pub fn rules_of(argument: &JsValue) -> Result<Ruleset> {
    Ruleset::from_patch(&value_of(argument, "rules")?)
}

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

/// The published rules, with the default reading of what they leave open.
#[wasm_bindgen(js_name = defaultRules)]
pub fn default_rules() -> Ts<Rules> {
    to_ts(&Rules::default())
}

/// Whole rules, and what follows from them.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RulesFacts {
    rules: Rules,
    /// What differs from the defaults.
    #[tsify(type = "RulesPatch")]
    changes: crate::input::Value,
    /// Every map that some rank uses.
    maps: Vec<String>,
    attempts_a_day: u32,
    /// Each rank's chance in one attempt, without pity, from 0 to 1.
    chances: PerRank<f64>,
    miss_chance: f64,
    /// For each row from the death's own, the first and last column offset that is paid.
    range_outline: Vec<[u32; 2]>,
}

/// Checks a patch, and gives the whole rules with what follows from them.
#[wasm_bindgen(js_name = describeRules)]
pub fn describe_rules(
    #[wasm_bindgen(unchecked_optional_param_type = "RulesPatch")] rules: &JsValue,
) -> Result<Ts<RulesFacts>> {
    let rules = rules_of(rules)?;
    let draw = Draw::new(&rules);
    Ok(to_ts(&RulesFacts {
        changes: rules.patch(),
        maps: rules.maps().into_iter().map(str::to_owned).collect(),
        attempts_a_day: rules.schedule.attempts_a_day(),
        chances: PerRank::from_fn(|rank| draw.chance(Some(rank))),
        miss_chance: draw.chance(None),
        range_outline: hunt::range_outline(&rules.share),
        rules: rules.into_rules(),
    }))
}

/// The largest values that the hunt takes.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HuntLimits {
    members: usize,
    name_length: usize,
    advance_minutes: u32,
    /// The last minute of a hunt's clock.
    clock_minutes: u32,
    kill_minutes: u32,
    /// The longest map name that `Atlas.export` can write.
    cache_name_length: usize,
}

/// The largest values that the hunt takes.
#[wasm_bindgen(js_name = huntLimits)]
pub fn hunt_limits() -> Ts<HuntLimits> {
    to_ts(&HuntLimits {
        members: MAX_MEMBERS,
        name_length: MAX_NAME_CHARS,
        advance_minutes: MAX_ADVANCE,
        clock_minutes: hunt::MAX_CLOCK,
        kill_minutes: MAX_KILL_MINUTES,
        cache_name_length: crate::map::formats::cache::NAME_BYTES,
    })
}
