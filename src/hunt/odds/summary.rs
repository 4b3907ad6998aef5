//! The headline figures of one set of rules.

use super::ladder::{OUTCOMES, ladder};
use super::long_run::LongRun;
use super::timetable::Timetable;
use super::wait::{attempts_to_s, known_count};
use crate::error::{Result, check_range};
use crate::hunt::{Draw, PerRank, Rank, RankRule, Ruleset};
use serde::Serialize;

/// How attempts end, in shares that add up to 1.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "UPPERCASE")]
pub struct PerAttempt {
    /// The chance of rank C.
    pub c: f64,
    /// The chance of rank B.
    pub b: f64,
    /// The chance of rank A.
    pub a: f64,
    /// The chance of rank S.
    pub s: f64,
    /// The chance that nothing spawns.
    #[serde(rename = "none")]
    pub none: f64,
}

/// Long-run averages for the whole server.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "UPPERCASE")]
pub struct PerDay {
    /// Spawns of rank C.
    pub c: f64,
    /// Spawns of rank B.
    pub b: f64,
    /// Spawns of rank A.
    pub a: f64,
    /// Spawns of rank S.
    pub s: f64,
    /// The certificates paid out.
    #[serde(rename = "certificates")]
    pub certificates: f64,
    /// The zeny paid out.
    #[serde(rename = "zeny")]
    pub zeny: f64,
}

/// The hunt's headline figures.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Odds {
    /// One draw, without pity.
    pub per_attempt: PerAttempt,
    /// Spawns and rewards in an average day.
    pub per_day: PerDay,
    /// Of all S, those by pity.
    pub pity_share: f64,
    /// `[n]`: an S within n + 1 unblocked attempts. Ends within 1e-9 of 1, or at 10,000 entries.
    pub attempts_to_s: Vec<f64>,
}

/// The hunt's odds, computed and not sampled. `attempts_to_s` starts from the count `pity`.
pub fn odds(pity: u32, kill_minutes: &PerRank<u32>, rules: &Ruleset) -> Result<Odds> {
    check_range("pity", pity, 0, rules.pity.after.into())?;
    Ok(odds_and_long_run(pity, &Timetable::new(&rules.schedule, kill_minutes)?, rules).0)
}

/// Each result's share of all attempts, pity included, if each Nukenin dies before the next one.
pub fn long_run_shares(rules: &Ruleset) -> Result<PerAttempt> {
    let timetable = Timetable::new(&rules.schedule, &PerRank::default())?;
    let long_run = LongRun::new(&ladder(rules), &timetable);
    let counts: [f64; 5] = std::array::from_fn(|result| long_run.a_day(result));
    let attempts: f64 = counts.iter().sum();
    let [c, b, a, s, none] = counts.map(|count| count / attempts);
    Ok(PerAttempt { c, b, a, s, none })
}

pub(super) fn odds_and_long_run(
    pity: u32,
    timetable: &Timetable,
    rules: &Ruleset,
) -> (Odds, LongRun) {
    let ladder = ladder(rules);
    let long_run = LongRun::new(&ladder, timetable);
    let draw = Draw::new(rules);
    let [c, b, a, s, none] = OUTCOMES.map(|outcome| draw.chance(outcome));
    let per_attempt = PerAttempt { c, b, a, s, none };
    let spawns = PerRank::from_fn(|rank| long_run.a_day(rank as usize));
    let paid = |reward: fn(&RankRule) -> u32| {
        Rank::ALL.iter().map(|&rank| spawns[rank] * f64::from(reward(&rules.ranks[rank]))).sum()
    };
    let PerRank { c, b, a, s } = spawns;
    let (certificates, zeny) = (paid(|rank| rank.certificates), paid(|rank| rank.zeny));
    let odds = Odds {
        per_attempt,
        per_day: PerDay { c, b, a, s, certificates, zeny },
        pity_share: long_run.pity_share(),
        attempts_to_s: attempts_to_s(&ladder, known_count(&ladder, pity)),
    };
    (odds, long_run)
}
