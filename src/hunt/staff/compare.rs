//! The odds under two sets of rules, side by side.

use crate::Result;
use crate::hunt::odds::{Odds, odds};
use crate::hunt::{PerRank, Ruleset};
use serde::Serialize;

/// The month of [`Comparison::per_month`].
pub const DAYS_A_MONTH: u32 = 30;

/// Two equal figures, summed in another order, differ by less than this share of themselves.
pub(super) const ROUNDING: f64 = 1e-12;

/// One figure under both sets of rules.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Shift {
    /// Under the old rules.
    pub before: f64,
    /// Under the new ones.
    pub after: f64,
    /// `after − before`; exactly 0 where only rounding sets them apart.
    pub difference: f64,
    /// The difference as a share of `before`: 0.25 is a quarter more. Absent when `before` is 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub relative: Option<f64>,
}

impl Shift {
    fn new(before: f64, after: f64) -> Self {
        let is_rounding = (after - before).abs() <= before * ROUNDING;
        let difference = if is_rounding { 0.0 } else { after - before };
        Self { before, after, difference, relative: (before > 0.0).then(|| difference / before) }
    }
}

/// What the whole server sees in some span of time, on average.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Flow {
    /// The Nukenins of each rank.
    pub spawns: PerRank<Shift>,
    /// The certificates paid, if every kill pays.
    pub certificates: Shift,
    /// The zeny paid, if every kill pays.
    pub zeny: Shift,
}

/// What a change of rules does.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Comparison {
    /// In one day.
    pub per_day: Flow,
    /// In 30 days.
    pub per_month: Flow,
    /// The average time from one S to the next.
    pub days_between_s: Shift,
    /// The unblocked attempts that bring an S half the time, from pity 0. Absent past 10,000.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub median_attempts: Option<Shift>,
    /// The same, for nine times in ten.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unlucky_attempts: Option<Shift>,
    /// Of all S, the share that come by pity.
    pub pity_share: Shift,
}

/// Compares the [`odds`] under `before` and `after`, with the same kill times.
pub fn compare(
    before: &Ruleset,
    after: &Ruleset,
    kill_minutes: &PerRank<u32>,
) -> Result<Comparison> {
    let (old, new) = (odds(0, kill_minutes, before)?, odds(0, kill_minutes, after)?);
    let flow = |days: u32| {
        let over = |old: f64, new: f64| Shift::new(old * f64::from(days), new * f64::from(days));
        let (old, new) = (old.per_day, new.per_day);
        Flow {
            spawns: PerRank {
                c: over(old.c, new.c),
                b: over(old.b, new.b),
                a: over(old.a, new.a),
                s: over(old.s, new.s),
            },
            certificates: over(old.certificates, new.certificates),
            zeny: over(old.zeny, new.zeny),
        }
    };
    let wait = |level| Some(Shift::new(attempts_until(&old, level)?, attempts_until(&new, level)?));
    Ok(Comparison {
        per_day: flow(1),
        per_month: flow(DAYS_A_MONTH),
        days_between_s: Shift::new(1.0 / old.per_day.s, 1.0 / new.per_day.s),
        median_attempts: wait(0.5),
        unlucky_attempts: wait(0.9),
        pity_share: Shift::new(old.pity_share, new.pity_share),
    })
}

fn attempts_until(odds: &Odds, level: f64) -> Option<f64> {
    let index = odds.attempts_to_s.iter().position(|&chance| chance >= level - ROUNDING)?;
    Some((index + 1) as f64)
}
