//! Solo or in a party: what each size pays, and how often it must win to be worth joining.

use super::plan::{Habits, plan_by_rank};
use crate::Result;
use crate::hunt::{MAX_MEMBERS, PerRank, Rank, Ruleset};
use serde::Serialize;

/// What the average member of a party of one size can expect.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PartyPlan {
    /// The party's members.
    pub size: u32,
    /// Certificates a day, at the player's own win rates.
    pub certificates: f64,
    /// Zeny a day, likewise.
    pub zeny: f64,
    /// The percentage of all hunts in the player's hours that this party must win to pay as much
    /// of both rewards as the player's own does. Absent if winning them all is not enough.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub break_even_percent: Option<f64>,
}

/// One row for each size of party, from 1.
pub fn compare_parties(
    habits: &Habits,
    win_percents: &PerRank<f64>,
    kill_minutes: &PerRank<u32>,
    rules: &Ruleset,
) -> Result<Vec<PartyPlan>> {
    let wins = plan_by_rank(habits, win_percents, kill_minutes, rules)?.wins_a_day;
    let unbeaten = Habits { hours: habits.hours.clone(), ..Habits::default() };
    let hunts = plan_by_rank(&unbeaten, &PerRank::from_fn(|_| 100.0), kill_minutes, rules)?;
    let [mut certificates, mut zeny] = [0.0; 2];
    for rank in Rank::ALL {
        certificates += wins[rank] * f64::from(rules.ranks[rank].certificates);
        zeny += wins[rank] * f64::from(rules.ranks[rank].zeny);
    }
    let part = |won: f64, all: f64| if won > 0.0 { won / all } else { 0.0 };
    let own_part =
        part(certificates, hunts.certificates.per_day).max(part(zeny, hunts.zeny.per_day));
    let row = |size: u32| {
        let members = f64::from(size);
        let percent = 100.0 * own_part * members / f64::from(habits.party_size);
        PartyPlan {
            size,
            certificates: certificates / members,
            zeny: zeny / members,
            // Rounding must not turn exactly 100% into "never".
            break_even_percent: (percent < 100.0 + 1e-9).then_some(percent.min(100.0)),
        }
    };
    Ok((1..=MAX_MEMBERS as u32).map(row).collect())
}
