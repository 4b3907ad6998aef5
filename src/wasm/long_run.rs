//! JavaScript bindings of the long-run odds and the schedule: all of the odds that an article's
//! parts need.

use super::boundary::{options_of, to_ts, whole_of};
use super::rules::rules_of;
use crate::error::{Problems, Result};
use crate::hunt::odds::{self, Odds, PerAttempt};
use crate::hunt::{MAX_CLOCK, PerRank, Ruleset, kill_minutes_of};
use crate::input::{Value, read_into};
use serde::{Deserialize, de::DeserializeOwned};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The kill times and the rules, which nearly every query takes.
pub(super) type Setting = (PerRank<u32>, Ruleset);

/// Reads a query, reporting the problems of its `killMinutes` and `rules` along with its own.
pub(super) fn read_query<T: DeserializeOwned>(
    query: &JsValue,
    setting: fn(&T) -> [&Option<Value>; 2],
) -> Result<(T, Setting)> {
    read_options(&options_of(query)?, setting)
}

pub(super) fn read_options<T: DeserializeOwned>(
    options: &Value,
    setting: fn(&T) -> [&Option<Value>; 2],
) -> Result<(T, Setting)> {
    read_into(options, "", |query: T, problems| {
        let setting = read_setting(setting(&query), problems);
        (query, setting)
    })
}

fn read_setting(given: [&Option<Value>; 2], problems: &mut Problems) -> Setting {
    let [kill_minutes, rules] = given.map(|value| value.as_ref().unwrap_or(&Value::Missing));
    let kill_minutes = problems.keep(kill_minutes_of(kill_minutes, "killMinutes"));
    let rules = problems.keep(Ruleset::from_patch(rules));
    (kill_minutes.unwrap_or_default(), rules.unwrap_or_default())
}

/// The argument of `odds`.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct OddsQuery {
    /// The counter that `attemptsToS` starts from; 0 by default.
    #[tsify(optional)]
    pity: Option<u32>,
    #[tsify(optional, type = "KillMinutes")]
    kill_minutes: Option<Value>,
    #[tsify(optional, type = "RulesPatch")]
    rules: Option<Value>,
}

/// The hunt's odds, computed and not sampled.
#[wasm_bindgen(js_name = odds)]
pub fn exact_odds(
    #[wasm_bindgen(unchecked_optional_param_type = "OddsQuery")] query: &JsValue,
) -> Result<Ts<Odds>> {
    let (query, (kills, rules)) = read_query(query, |q: &OddsQuery| [&q.kill_minutes, &q.rules])?;
    Ok(to_ts(&odds::odds(query.pity.unwrap_or(0), &kills, &rules)?))
}

/// Each result's share of all attempts, pity included, if each Nukenin dies before the next one.
#[wasm_bindgen(js_name = longRun)]
pub fn long_run(
    #[wasm_bindgen(unchecked_optional_param_type = "RulesPatch")] rules: &JsValue,
) -> Result<Ts<PerAttempt>> {
    Ok(to_ts(&odds::long_run_shares(&rules_of(rules)?)?))
}

/// The time of the first attempt strictly after `now`.
#[wasm_bindgen(js_name = attemptAfter)]
pub fn attempt_after(
    #[wasm_bindgen(unchecked_param_type = "number")] now: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RulesPatch")] rules: &JsValue,
) -> Result<u32> {
    let now = whole_of(now, "now", 0, MAX_CLOCK.into())? as u32;
    Ok(rules_of(rules)?.schedule.next_after(now))
}
