//! A simulation played in batches, and set against the exact figures with error bars.

use super::ladder::ladder;
use super::long_run::LongRun;
use super::simulation::{MAX_DAYS, Player, Tally};
use super::timetable::Timetable;
use crate::error::{Result, check_range};
use crate::hunt::{PerRank, Ruleset};
use serde::Serialize;

const MIN_BATCHES: u32 = 20;
const MAX_BATCHES: u32 = 200;
/// Pity ties one day to the next; batches this long are close to independent.
const BATCH_DAYS: u32 = 100;

/// Something that a simulation counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Measure {
    /// Spawns of rank C.
    C,
    /// Spawns of rank B.
    B,
    /// Spawns of rank A.
    A,
    /// Spawns of rank S.
    S,
    /// Attempts that bring nothing though no Nukenin is alive.
    #[serde(rename = "misses")]
    Misses,
    /// Attempts that a living Nukenin blocks.
    #[serde(rename = "blocked")]
    Blocked,
    /// The S that pity brings.
    #[serde(rename = "byPity")]
    ByPity,
}

const MEASURES: [Measure; 7] = {
    use Measure::*;
    [C, B, A, S, Misses, Blocked, ByPity]
};

/// Averages a day.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Estimate {
    /// What is counted.
    pub measure: Measure,
    /// The computed average.
    pub exact: f64,
    /// The simulation's average.
    pub simulated: f64,
    /// Half the width of the 95% interval around `simulated`.
    pub margin: f64,
    /// Whether `exact` lies in that interval.
    pub agrees: bool,
}

/// Where a [`Trial`] stands.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TrialReport {
    /// The seed of its dice.
    pub seed: u32,
    /// Played so far.
    pub days: u32,
    /// The counts so far.
    pub tally: Tally,
    /// Empty until 20 batches are played, which takes a run of at least 20 days.
    pub estimates: Vec<Estimate>,
}

/// [`simulate`](super::simulate) in batches, with error bars against the exact figures.
#[derive(Debug, Clone)]
pub struct Trial {
    player: Player,
    seed: u32,
    days: u32,
    batches: u32,
    played: u32,
    exact: [f64; 7],
    /// Over the batches, days × (the batch's average − the exact one)².
    squares: [f64; 7],
}

impl Trial {
    /// A run of `days` days, none of them played yet.
    pub fn new(days: u32, seed: u32, kill_minutes: &PerRank<u32>, rules: &Ruleset) -> Result<Self> {
        check_range("days", days, 0, MAX_DAYS.into())?;
        let timetable = Timetable::new(&rules.schedule, kill_minutes)?;
        let long_run = LongRun::new(&ladder(rules), &timetable);
        let exact = MEASURES.map(|measure| match measure {
            Measure::Blocked => long_run.blocked_a_day(),
            Measure::ByPity => long_run.by_pity_a_day(),
            result => long_run.a_day(result as usize),
        });
        let batches = (days / BATCH_DAYS).clamp(MIN_BATCHES, MAX_BATCHES).min(days);
        let player = Player::new(seed, &timetable, rules);
        Ok(Self { player, seed, days, batches, played: 0, exact, squares: [0.0; 7] })
    }

    /// The days played so far.
    pub fn days_played(&self) -> u32 {
        (self.days * self.played).checked_div(self.batches).unwrap_or(0)
    }

    /// Plays one batch, of at most 50,000 days. Gives whether more are left.
    pub fn step(&mut self) -> bool {
        if self.played < self.batches {
            let (start, before) = (self.days_played(), counts(&self.player.tally()));
            self.played += 1;
            self.player.play_until(self.days_played());
            let (days, after) =
                (f64::from(self.days_played() - start), counts(&self.player.tally()));
            for (index, squares) in self.squares.iter_mut().enumerate() {
                let gap = f64::from(after[index] - before[index]) / days - self.exact[index];
                *squares += days * gap * gap;
            }
        }
        self.played < self.batches
    }

    /// The counts and the estimates so far.
    pub fn report(&self) -> TrialReport {
        let tally = self.player.tally();
        let measures = if self.played < MIN_BATCHES { &[][..] } else { &MEASURES };
        let estimate =
            |&measure: &Measure| self.estimate(measure, counts(&tally)[measure as usize]);
        let estimates = measures.iter().map(estimate).collect();
        TrialReport { seed: self.seed, days: self.days_played(), tally, estimates }
    }

    fn estimate(&self, measure: Measure, count: u32) -> Estimate {
        let (days, freedom) = (f64::from(self.days_played()), f64::from(self.played - 1));
        let (exact, simulated) = (self.exact[measure as usize], f64::from(count) / days);
        let gap = (simulated - exact).abs();
        // Taking the overall gap out leaves the spread around the batches' own mean.
        let variance = (self.squares[measure as usize] - days * gap * gap).abs() / freedom;
        // Student's t at 97.5%, to within 0.01 from 19 degrees of freedom.
        let margin = (1.96 + 2.5 / freedom) * (variance / days).sqrt();
        // A rare event may never show. By the rule of three it could still come 3 times a run.
        let least = if exact > 0.0 { 3.0 / days } else { 0.0 };
        let margin = margin.max(least);
        Estimate { measure, exact, simulated, margin, agrees: gap <= margin }
    }
}

/// In the order of [`MEASURES`].
fn counts(tally: &Tally) -> [u32; 7] {
    let PerRank { c, b, a, s } = tally.spawns;
    [c, b, a, s, tally.misses, tally.blocked, tally.by_pity]
}
