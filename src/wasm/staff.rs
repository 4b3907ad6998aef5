//! JavaScript bindings of the tools for a server's staff.

use super::boundary::{options_of, to_ts, to_ts_list};
use super::maps::Atlas;
use super::rules::rules_of;
use crate::error::{Problems, Result};
use crate::hunt::staff::{self, Comparison, Goal, MapAudit, Solution};
use crate::hunt::{PerRank, Ruleset, kill_minutes_of};
use crate::input::{Value, read_into};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

fn setting(
    kills: Option<Value>,
    rules: Option<Value>,
    problems: &mut Problems,
) -> (PerRank<u32>, Ruleset) {
    let kills = problems.keep(kill_minutes_of(&kills.unwrap_or_default(), "killMinutes"));
    let rules = problems.keep(Ruleset::from_patch(&rules.unwrap_or_default()));
    (kills.unwrap_or_default(), rules.unwrap_or_default())
}

/// Their problems go under `before`, to tell them from those of `rules`.
fn old_rules(patch: Option<Value>, problems: &mut Problems) -> Ruleset {
    Ruleset::from_patch(&patch.unwrap_or_default()).unwrap_or_else(|error| {
        for problem in error.problems() {
            let path = problem.path().unwrap_or("rules").replacen("rules", "before", 1);
            problems.add(problem.clone().at(&path));
        }
        Ruleset::default()
    })
}

/// The proposal that `compareRules` weighs.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ComparisonQuery {
    /// The proposed rules.
    #[tsify(optional, type = "RulesPatch")]
    rules: Option<Value>,
    /// The rules to compare them with; the defaults unless given.
    #[tsify(optional, type = "RulesPatch")]
    before: Option<Value>,
    /// The same under both sets of rules.
    #[tsify(optional, type = "KillMinutes")]
    kill_minutes: Option<Value>,
}

/// The odds under `before` and under `rules`, with the differences.
#[wasm_bindgen(js_name = compareRules)]
pub fn compare_rules(
    #[wasm_bindgen(unchecked_optional_param_type = "ComparisonQuery")] query: &JsValue,
) -> Result<Ts<Comparison>> {
    let (before, (kills, rules)) =
        read_into(&options_of(query)?, "", |query: ComparisonQuery, problems| {
            (old_rules(query.before, problems), setting(query.kill_minutes, query.rules, problems))
        })?;
    Ok(to_ts(&staff::compare(&before, &rules, &kills)?))
}

/// What `solveRules` is to reach, and from where.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GoalQuery {
    goal: Goal,
    /// The rules to start from.
    #[tsify(optional, type = "RulesPatch")]
    rules: Option<Value>,
    #[tsify(optional, type = "KillMinutes")]
    kill_minutes: Option<Value>,
}

/// The smallest change of the chances, of pity or of the rewards that meets a goal.
#[wasm_bindgen(js_name = solveRules)]
pub fn solve_rules(
    #[wasm_bindgen(unchecked_param_type = "GoalQuery")] query: &JsValue,
) -> Result<Ts<Solution>> {
    let (goal, (kills, rules)) =
        read_into(&options_of(query)?, "", |query: GoalQuery, problems| {
            (query.goal, setting(query.kill_minutes, query.rules, problems))
        })?;
    Ok(to_ts(&staff::solve(goal, &kills, &rules)?))
}

#[wasm_bindgen]
impl Atlas {
    /// One row for each map that the rules name: whether it is known, and how its spawns fare.
    pub fn audit(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "RulesPatch")] rules: &JsValue,
    ) -> Result<Vec<Ts<MapAudit>>> {
        let rules = rules_of(rules)?;
        let rows = staff::audit(&self.shared().borrow(), &rules)?;
        Ok(to_ts_list(&rows))
    }
}
