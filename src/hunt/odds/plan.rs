//! What one player can expect to earn.

use super::ladder::ladder;
use super::long_run::LongRun;
use super::timetable::Timetable;
use crate::error::{Problems, Result, field, item, out_of_range};
use crate::hunt::{MAX_MEMBERS, PerRank, Rank, RankRule, Ruleset};
use crate::input::Value;
use crate::shares::equal_share;
use serde::Serialize;

/// How one player hunts, and what they save up for.
#[derive(Debug, Clone, PartialEq)]
pub struct Habits {
    /// All of them in range at every kill.
    pub party_size: u32,
    /// In the party's order, from 1. Without one, the average member.
    pub place: Option<u32>,
    /// Those that the party can beat.
    pub ranks: Vec<Rank>,
    /// The hours of the server's clock whose attempts the player is there for.
    pub hours: Vec<u32>,
    /// Of the hunts that the party joins, those it wins, in percent.
    pub win_percent: f64,
    /// The certificates wanted.
    pub target_certificates: u32,
    /// The zeny wanted.
    pub target_zeny: u32,
}

/// Alone, all day, winning everything.
impl Default for Habits {
    fn default() -> Self {
        Self {
            party_size: 1,
            place: None,
            ranks: Rank::ALL.to_vec(),
            hours: (0..24).collect(),
            win_percent: 100.0,
            target_certificates: 0,
            target_zeny: 0,
        }
    }
}

/// One player's average income of one reward.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Earnings {
    /// From all ranks together.
    pub per_day: f64,
    /// From each rank.
    pub per_day_by_rank: PerRank<f64>,
    /// The whole days in which the average reaches the target. Absent if it never does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub days_to_target: Option<f64>,
}

/// What a player with some [`Habits`] can expect.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    /// Scheduled in the player's hours.
    pub attempts_a_day: usize,
    /// The Nukenins that the party defeats in an average day.
    pub wins_a_day: PerRank<f64>,
    /// The player's own certificates.
    pub certificates: Earnings,
    /// The player's own zeny.
    pub zeny: Earnings,
}

/// Every Nukenin lives its `kill_minutes`, whoever defeats it.
pub fn plan(habits: &Habits, kill_minutes: &PerRank<u32>, rules: &Ruleset) -> Result<Plan> {
    plan_by_rank(habits, &PerRank::from_fn(|_| habits.win_percent), kill_minutes, rules)
}

/// Like [`plan`], with a win rate for each rank in place of [`Habits::win_percent`].
pub fn plan_by_rank(
    habits: &Habits,
    win_percents: &PerRank<f64>,
    kill_minutes: &PerRank<u32>,
    rules: &Ruleset,
) -> Result<Plan> {
    habits.check(win_percents)?;
    let timetable = Timetable::new(&rules.schedule, kill_minutes)?;
    let long_run = LongRun::new(&ladder(rules), &timetable);
    let is_played = |&slot: &usize| habits.hours.contains(&(timetable.time_of(slot) / 60 % 24));
    let played: Vec<usize> = (0..timetable.slots()).filter(is_played).collect();
    let wins_a_day = PerRank::from_fn(|rank| {
        let seen = played.iter().fold(0.0, |sum, &slot| sum + long_run.a_day_in_slot(rank, slot));
        if habits.ranks.contains(&rank) { seen * win_percents[rank].abs() / 100.0 } else { 0.0 }
    });
    let earnings = |reward: fn(&RankRule) -> u32, target| {
        let earned = |rank| wins_a_day[rank] * habits.share_of(reward(&rules.ranks[rank]));
        Earnings::new(PerRank::from_fn(earned), target)
    };
    Ok(Plan {
        attempts_a_day: played.len(),
        wins_a_day,
        certificates: earnings(|rank| rank.certificates, habits.target_certificates),
        zeny: earnings(|rank| rank.zeny, habits.target_zeny),
    })
}

impl Earnings {
    fn new(per_day_by_rank: PerRank<f64>, target: u32) -> Self {
        let per_day: f64 = Rank::ALL.iter().map(|&rank| per_day_by_rank[rank]).sum();
        // Rounding in the average must not add a day to a target that is met exactly.
        let days = if target == 0 { 0.0 } else { f64::from(target) / per_day * (1.0 - 1e-12) };
        Self { per_day, per_day_by_rank, days_to_target: days.is_finite().then(|| days.ceil()) }
    }
}

impl Habits {
    fn share_of(&self, reward: u32) -> f64 {
        let takers = self.party_size as usize;
        match self.place {
            Some(place) => equal_share(reward.into(), takers, place as usize - 1) as f64,
            None => f64::from(reward) / takers as f64,
        }
    }

    fn check(&self, win_percents: &PerRank<f64>) -> Result<()> {
        let mut problems = Problems::default();
        problems.range("partySize", self.party_size, 1, MAX_MEMBERS as i64);
        if let Some(place) = self.place {
            problems.range("place", place, 1, self.party_size.max(1).into());
        }
        for (index, &hour) in self.hours.iter().enumerate() {
            problems.range(&item("hours", index), hour, 0, 23);
        }
        let mut check_percent = |percent: f64, path: &str| {
            if !(0.0..=100.0).contains(&percent) {
                problems.add(out_of_range(&Value::Number(percent).describe(), 0, 100).at(path));
            }
        };
        check_percent(self.win_percent, "winPercent");
        for rank in Rank::ALL {
            check_percent(win_percents[rank], &field("winPercent", rank.letter()));
        }
        problems.finish()
    }
}
