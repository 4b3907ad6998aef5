//! Works backwards, from a figure a day to the rules that give it.

use super::Lever;
use super::compare::ROUNDING;
use crate::error::{Result, out_of_range};
use crate::hunt::odds::{PerDay, odds};
use crate::hunt::{PerRank, Rules, Ruleset};
use crate::input::Value;
use serde::{Deserialize, Serialize};

/// The largest goal: far more than any rules pay in a day.
pub const MAX_GOAL: i64 = 1_000_000_000_000;

/// What a goal counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Quantity {
    /// Nukenins of rank S.
    #[serde(rename = "S")]
    S,
    /// Certificates paid.
    Certificates,
    /// Zeny paid.
    Zeny,
}

/// The side of a goal's figure that is acceptable.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Bound {
    /// The figure or more.
    AtLeast,
    /// The figure or less.
    AtMost,
}

crate::input::written_by_name!(Quantity, Bound);

/// A long-run average that staff want, such as at least one S a day.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Goal {
    /// What is counted.
    pub quantity: Quantity,
    /// Whether `perDay` is a floor or a ceiling.
    pub bound: Bound,
    /// From 0 to 10¹².
    pub per_day: f64,
}

impl Goal {
    /// How far `figures` are from the goal; 0 or less once they meet it.
    fn shortfall(&self, figures: &PerDay) -> f64 {
        let figure = match self.quantity {
            Quantity::S => figures.s,
            Quantity::Certificates => figures.certificates,
            Quantity::Zeny => figures.zeny,
        };
        let excess = figure - self.per_day;
        (if self.bound == Bound::AtMost { excess } else { -excess }) - self.per_day * ROUNDING
    }
}

/// What one lever can do for a goal.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Answer {
    /// What is changed.
    pub lever: Lever,
    /// If true, these rules are the smallest change that meets the goal; if not, the nearest miss.
    pub reaches: bool,
    /// The whole rules, with the change made.
    pub rules: Rules,
    /// What they give.
    pub per_day: PerDay,
}

/// The ways to a goal.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Solution {
    /// What the rules give as they are.
    pub per_day: PerDay,
    /// Whether that meets the goal, in which case there are no answers.
    pub already_met: bool,
    /// One for each lever that bears on the goal, whether or not it reaches it.
    pub answers: Vec<Answer>,
}

/// Finds, for each [`Lever`] by itself, the smallest change to `rules` that meets `goal`.
pub fn solve(goal: Goal, kill_minutes: &PerRank<u32>, rules: &Ruleset) -> Result<Solution> {
    if !(0.0..=MAX_GOAL as f64).contains(&goal.per_day) {
        let got = Value::Number(goal.per_day).describe();
        return Err(out_of_range(&got, 0, MAX_GOAL).at("goal.perDay").into());
    }
    let per_day = per_day(kill_minutes, rules)?;
    let already_met = goal.shortfall(&per_day) <= 0.0;
    let mut answers = Vec::new();
    for &lever in Lever::all_for(goal.quantity).iter().filter(|_| !already_met) {
        answers.push(Search { goal, lever, kill_minutes, rules }.answer(per_day));
    }
    Ok(Solution { per_day, already_met, answers })
}

fn per_day(kill_minutes: &PerRank<u32>, rules: &Ruleset) -> Result<PerDay> {
    // The averages are the same from any count, and the wait for an S is shortest from a full one.
    Ok(odds(rules.pity.after, kill_minutes, rules)?.per_day)
}

struct Search<'a> {
    goal: Goal,
    lever: Lever,
    kill_minutes: &'a PerRank<u32>,
    rules: &'a Ruleset,
}

#[derive(Clone, Copy)]
struct Tried {
    setting: i64,
    per_day: PerDay,
    shortfall: f64,
}

impl Search<'_> {
    fn answer(&self, per_day: PerDay) -> Answer {
        let (setting, allowed) = self.lever.settings(self.rules, self.goal.quantity);
        let start = Tried { setting, per_day, shortfall: self.goal.shortfall(&per_day) };
        let [down, up] = [*allowed.start(), *allowed.end()].map(|end| self.walk(start, end));
        let cost = |tried: Tried| (tried.shortfall.max(0.0), tried.setting.abs_diff(setting));
        let best = if cost(down) <= cost(up) { down } else { up };
        Answer {
            lever: self.lever,
            reaches: best.shortfall <= 0.0,
            rules: self.rules_at(best.setting),
            per_day: best.per_day,
        }
    }

    /// The first setting from `start` towards `end` that meets the goal, or else the nearest miss.
    /// The steps grow, so a figure that turns back is still caught unless it turns within one step.
    fn walk(&self, start: Tried, end: i64) -> Tried {
        let (mut last, mut best, mut step) = (start.setting, start, 1);
        while last != end {
            let setting = last + (end - last).clamp(-step, step);
            step += step / 2 + 1;
            match self.trying(setting) {
                Some(tried) if tried.shortfall <= 0.0 => return self.narrow(last, tried),
                Some(tried) if tried.shortfall < best.shortfall * (1.0 - ROUNDING) => best = tried,
                _ => {}
            }
            last = setting;
        }
        best
    }

    /// Halves the span between a setting that misses and one that meets the goal.
    fn narrow(&self, mut misses: i64, mut meets: Tried) -> Tried {
        while misses.abs_diff(meets.setting) > 1 {
            let middle = (misses + meets.setting) / 2;
            match self.trying(middle) {
                Some(tried) if tried.shortfall <= 0.0 => meets = tried,
                _ => misses = middle,
            }
        }
        meets
    }

    /// Nothing, where the setting makes rules under which no Nukenin spawns.
    fn trying(&self, setting: i64) -> Option<Tried> {
        let rules = Ruleset::new(self.rules_at(setting)).ok()?;
        let per_day = per_day(self.kill_minutes, &rules).ok()?;
        Some(Tried { setting, per_day, shortfall: self.goal.shortfall(&per_day) })
    }

    fn rules_at(&self, setting: i64) -> Rules {
        self.lever.apply(self.rules, self.goal.quantity, setting)
    }
}
