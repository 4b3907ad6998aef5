//! The same published chances under each way of reading them.

use super::ladder::MISS;
use super::summary::{PerAttempt, PerDay, odds_and_long_run};
use super::timetable::Timetable;
use super::wait::reaching;
use crate::Result;
use crate::hunt::{DrawRule, PerRank, Rules, Ruleset};
use serde::Serialize;

const READINGS: [DrawRule; 4] =
    [DrawRule::Thresholds, DrawRule::Sequential, DrawRule::Independent, DrawRule::Weights];

/// `rules` under each reading that accepts its chances.
pub(super) fn readings_of(rules: &Ruleset) -> Vec<Ruleset> {
    let reading = |draw| Ruleset::new(Rules { draw, ..Rules::clone(rules) }).ok();
    READINGS.into_iter().filter_map(reading).collect()
}

/// The long run under one reading of the chances.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ReadingOdds {
    /// The reading.
    pub draw: DrawRule,
    /// The plain draw.
    pub per_attempt: PerAttempt,
    /// Spawns and rewards in an average day.
    pub per_day: PerDay,
    /// Attempts that bring nothing though no Nukenin is alive.
    pub misses_a_day: f64,
    /// Attempts that a living Nukenin blocks.
    pub blocked_a_day: f64,
    /// Of all S, those by pity.
    pub pity_share: f64,
    /// The average time from one S to the next.
    pub days_between_s: f64,
    /// The unblocked attempts that bring an S half the time, from pity 0. Absent past 10,000.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub median_attempts: Option<usize>,
}

/// Leaves out `thresholds` if the chances rise from C to S.
pub fn compare_readings(kill_minutes: &PerRank<u32>, rules: &Ruleset) -> Result<Vec<ReadingOdds>> {
    let timetable = Timetable::new(&rules.schedule, kill_minutes)?;
    let row = |rules: &Ruleset| {
        let (odds, long_run) = odds_and_long_run(0, &timetable, rules);
        ReadingOdds {
            draw: rules.draw,
            per_attempt: odds.per_attempt,
            per_day: odds.per_day,
            misses_a_day: long_run.a_day(MISS),
            blocked_a_day: long_run.blocked_a_day(),
            pity_share: odds.pity_share,
            days_between_s: 1.0 / odds.per_day.s,
            median_attempts: reaching(odds.attempts_to_s.iter().copied(), 0.5).map(|at| at + 1),
        }
    };
    Ok(readings_of(rules).iter().map(row).collect())
}
