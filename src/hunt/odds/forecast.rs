//! The chance of an S by each coming attempt on the clock, blocked ones included.

use super::chance::{both, share, shares};
use super::ladder::{Rung, S, ladder};
use super::timetable::Timetable;
use super::wait::{CLOSE_ENOUGH, not_below, reaching};
use crate::error::{OddsProblem, Result, check_range};
use crate::hunt::{DAY, MAX_CLOCK, PerRank, Ruleset};
use serde::Serialize;

/// The most attempts that a forecast lists.
pub const MAX_FORECAST_ATTEMPTS: usize = 5_000;
/// How far back the last S can be.
pub const MAX_LAST_S_DAYS: u32 = 90;
/// A wait less likely than this did not happen, and floats could not follow it much further.
const UNBELIEVABLE: f64 = 1e-100;
const LEVELS: [f64; 4] = [0.5, 0.9, 0.99, 1.0];

/// What is known of the pity counter.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Counter {
    /// Its value, with no Nukenin alive.
    Known(u32),
    /// Only the time at which the last S spawned.
    LastS(u32),
}

/// The chances of an S at one scheduled attempt.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ForecastPoint {
    /// The attempt's time.
    pub at: u32,
    /// That the next S spawns in this very attempt.
    pub exactly: f64,
    /// That it has spawned by this attempt.
    pub within: f64,
}

/// The first attempt by which the chance of an S is at least `level`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Milestone {
    /// From 0 to 1.
    pub level: f64,
    /// The attempts up to and including that one.
    pub attempts: usize,
    /// That attempt's time.
    pub at: u32,
}

/// When the next S will come, and what the counter may be now.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Forecast {
    /// One for each scheduled attempt. Ends within 1e-9 of 1, or at 5,000 entries.
    pub attempts: Vec<ForecastPoint>,
    /// For those of 0.5, 0.9, 0.99 and 1 that `attempts` reaches.
    pub milestones: Vec<Milestone>,
    /// `[n]`: the chance that the counter is n now.
    pub counts: Vec<f64>,
    /// The counter is in this range at least 9 times in 10.
    pub likely_counts: [usize; 2],
    /// The chance of going this long after an S without another; 1 for a known counter.
    pub chance_of_wait: f64,
}

/// The chance of an S by each scheduled attempt after `now`.
pub fn forecast(
    counter: Counter,
    now: u32,
    kill_minutes: &PerRank<u32>,
    rules: &Ruleset,
) -> Result<Forecast> {
    check_range("now", now, 0, MAX_CLOCK.into())?;
    let (ladder, timetable) = (ladder(rules), Timetable::new(&rules.schedule, kill_minutes)?);
    let coming = timetable.first_after(now);
    let (pity, first, free) = match counter {
        Counter::Known(pity) => (pity, coming, coming),
        Counter::LastS(time) => {
            check_last_s(time, now)?;
            (0, timetable.first_after(time), timetable.first_free(time, kill_minutes.s))
        }
    };
    check_range("pity", pity, 0, rules.pity.after.into())?;
    let mut paths = Paths::new(&ladder, &timetable);
    paths.add(pity as usize, free, 1.0);
    let passed: f64 = (first..coming).map(|attempt| paths.play(attempt)).sum();
    let chance_of_wait = share(paths.waiting(), passed);
    if chance_of_wait < UNBELIEVABLE {
        return Err(OddsProblem::SOverdue.at("lastS").into());
    }
    Ok(paths.into_forecast(coming, chance_of_wait))
}

fn check_last_s(time: u32, now: u32) -> Result<()> {
    let problem = if time > now {
        OddsProblem::LastSAhead
    } else if now - time > MAX_LAST_S_DAYS * DAY {
        OddsProblem::LastSTooOld { max: MAX_LAST_S_DAYS }
    } else {
        return Ok(());
    };
    Err(problem.at("lastS").into())
}

fn milestones(attempts: &[ForecastPoint]) -> Vec<Milestone> {
    let milestone = |level| {
        let index = reaching(attempts.iter().map(|point| point.within), level)?;
        Some(Milestone { level, attempts: index + 1, at: attempts[index].at })
    };
    LEVELS.into_iter().filter_map(milestone).collect()
}

fn quantile(chances: &[f64], level: f64) -> usize {
    let mut sum = 0.0;
    let running = chances.iter().map(|chance| {
        sum += chance;
        sum
    });
    reaching(running, level).unwrap_or(0)
}

/// Every way the hunt can have gone without an S, by its next unblocked attempt and its count.
pub(super) struct Paths<'a> {
    ladder: &'a [Rung],
    timetable: &'a Timetable,
    /// A ring over the attempts to come, each a row with a weight for every count.
    weights: Vec<f64>,
    /// The sum of each row of `weights`.
    sums: Vec<f64>,
}

impl<'a> Paths<'a> {
    pub fn new(ladder: &'a [Rung], timetable: &'a Timetable) -> Self {
        // A day more than the longest stride: a Nukenin may have spawned off the schedule.
        let ring = timetable.longest_stride() + timetable.slots() + 1;
        Self { ladder, timetable, weights: vec![0.0; ladder.len() * ring], sums: vec![0.0; ring] }
    }

    pub fn add(&mut self, count: usize, free: usize, weight: f64) {
        let row = free % self.sums.len();
        self.weights[row * self.ladder.len() + count] += weight;
        self.sums[row] += weight;
    }

    pub fn into_forecast(self, coming: usize, chance_of_wait: f64) -> Forecast {
        let counts = shares(&self.counts());
        let attempts = self.play_out(coming);
        Forecast {
            milestones: milestones(&attempts),
            likely_counts: [quantile(&counts, 0.05), quantile(&counts, 0.95)],
            attempts,
            counts,
            chance_of_wait,
        }
    }

    /// Gives the weight of the paths that end with an S in this attempt.
    fn play(&mut self, attempt: usize) -> f64 {
        let (ring, width) = (self.sums.len(), self.ladder.len());
        let strides = self.timetable.strides[attempt % self.timetable.slots()];
        let landings = strides.map(|stride| (attempt + stride) % ring);
        let (here, mut spawned) = (attempt % ring, 0.0);
        self.sums[here] = 0.0;
        for (count, rung) in self.ladder.iter().enumerate() {
            let arriving = std::mem::take(&mut self.weights[here * width + count]);
            if arriving == 0.0 {
                continue;
            }
            for step in rung {
                let weight = both(arriving, step.chance);
                if step.result == S {
                    spawned += weight;
                } else {
                    self.weights[landings[step.result] * width + step.next] += weight;
                    self.sums[landings[step.result]] += weight;
                }
            }
        }
        spawned
    }

    fn play_out(mut self, first: usize) -> Vec<ForecastPoint> {
        let mut points = Vec::new();
        let (mut spawned, mut within) = (0.0, 0.0);
        while 1.0 - within > CLOSE_ENOUGH && points.len() < MAX_FORECAST_ATTEMPTS {
            let attempt = first + points.len();
            let (here, waiting) = (self.play(attempt), self.waiting());
            let exactly = share(here, spawned + waiting);
            spawned += here;
            within = not_below(within, share(spawned, waiting));
            points.push(ForecastPoint { at: self.timetable.time_of(attempt), exactly, within });
        }
        points
    }

    fn waiting(&self) -> f64 {
        self.sums.iter().sum()
    }

    fn counts(&self) -> Vec<f64> {
        let mut counts = vec![0.0; self.ladder.len()];
        for (index, weight) in self.weights.iter().enumerate() {
            counts[index % self.ladder.len()] += weight;
        }
        counts
    }
}
