//! What the server's hidden state may be, carried from one sighting to the next.

use super::chance::both;
use super::cycle::BySlot;
use super::forecast::{Forecast, Paths};
use super::ladder::{MISS, OUTCOMES, Rung, S, ladder};
use super::long_run::LongRun;
use super::timetable::Timetable;
use crate::Result;
use crate::hunt::{PerRank, Rank, Ruleset};

/// How well each outcome (C, B, A, S, nothing) agrees with a sighting.
pub type Likelihood = [f64; 5];
const UNSEEN: Likelihood = [1.0; 5];

/// The rules, in the form in which a [`Belief`] moves under them.
pub struct Model {
    ladder: Vec<Rung>,
    timetable: Timetable,
    kill_minutes: PerRank<u32>,
    visits: Vec<BySlot>,
}

impl Model {
    pub fn new(kill_minutes: &PerRank<u32>, rules: &Ruleset) -> Result<Self> {
        let (ladder, timetable) = (ladder(rules), Timetable::new(&rules.schedule, kill_minutes)?);
        let visits = LongRun::new(&ladder, &timetable).into_visits();
        Ok(Self { ladder, timetable, kill_minutes: *kill_minutes, visits })
    }

    /// The number of the first attempt strictly after `time`.
    pub fn first_after(&self, time: u32) -> usize {
        self.timetable.first_after(time)
    }

    /// The state just before attempt `next`, for somebody who has seen nothing.
    pub fn long_run(&self, next: usize) -> Belief<'_> {
        let slots = self.timetable.slots();
        let mut belief = Belief { model: self, next, rows: Vec::new() };
        for back in 1..=self.timetable.longest_stride() {
            let slot = (next + (slots - 1) * back) % slots;
            for (result, &stride) in self.timetable.strides[slot].iter().enumerate() {
                let Some(ahead) = stride.checked_sub(back) else { continue };
                let last = OUTCOMES[result].map(|rank| Nukenin { rank, free: next + ahead });
                let weights = belief.row(last);
                for (rung, visits) in self.ladder.iter().zip(&self.visits) {
                    for step in rung.iter().filter(|step| step.result == result) {
                        weights[step.next] += both(visits[slot], step.chance);
                    }
                }
            }
        }
        belief.clone().settled().unwrap_or(belief)
    }
}

/// The last one to spawn, whose end nobody saw.
#[derive(Clone, Copy, PartialEq)]
struct Nukenin {
    rank: Rank,
    /// The first attempt that it does not block, by its kill time.
    free: usize,
}

#[derive(Clone)]
struct Row {
    last: Option<Nukenin>,
    /// A weight for each value of the counter.
    weights: Vec<f64>,
}

/// Every method that takes a sighting gives `None` if nothing agrees with it.
#[derive(Clone)]
pub struct Belief<'a> {
    model: &'a Model,
    /// The attempt to play next.
    pub next: usize,
    rows: Vec<Row>,
}

impl Belief<'_> {
    /// Plays the attempts before `attempt`, in which anything may have happened.
    pub fn pass_unseen(&mut self, attempt: usize) {
        while self.next < attempt {
            let at = self.model.timetable.time_of(self.next);
            let counts = self.take_counts(self.next);
            self.draw(&counts, at, &UNSEEN, false);
            self.next += 1;
        }
    }

    /// After the next attempt, which brought one of `outcomes` or, if `blocked`, may have been that.
    pub fn attempt(&self, outcomes: &Likelihood, blocked: bool) -> Option<Self> {
        let at = self.model.timetable.time_of(self.next);
        self.spawn(self.next + 1, |after, counts| {
            after.draw(counts, at, outcomes, false);
            for row in self.rows.iter().filter(|_| blocked) {
                let Some(Nukenin { rank, free }) = row.last else { continue };
                let outlasting = Nukenin { rank, free: free.max(after.next) };
                add(after.row(Some(outlasting)), &row.weights);
            }
        })
    }

    /// After a GM's spawn at the time `at`.
    pub fn forced(&self, at: u32, outcomes: &Likelihood) -> Option<Self> {
        self.spawn(self.next, |after, counts| after.draw(counts, at, outcomes, true))
    }

    pub fn defeat(&self, rank: Rank) -> Option<Self> {
        let mut after = self.emptied(self.next);
        for row in self.rows.iter().filter(|row| row.last.is_some_and(|last| last.rank == rank)) {
            add(after.row(None), &row.weights);
        }
        after.settled()
    }

    pub fn count(&self, pity: usize) -> Option<Self> {
        let mut after = self.emptied(self.next);
        after.row(None)[pity] = self.rows.iter().map(|row| row.weights[pity]).sum();
        after.settled()
    }

    pub fn may_have_a_nukenin(&self) -> bool {
        self.rows.iter().any(|row| row.last.is_some())
    }

    pub fn surely_has(&self, rank: Rank) -> bool {
        self.rows.iter().all(|row| row.last.is_some_and(|last| last.rank == rank))
    }

    pub fn forecast(&self) -> Forecast {
        let mut paths = Paths::new(&self.model.ladder, &self.model.timetable);
        for row in &self.rows {
            let free = row.last.map_or(0, |last| last.free).max(self.next);
            for (count, &weight) in row.weights.iter().enumerate() {
                paths.add(count, free, weight);
            }
        }
        paths.into_forecast(self.next, 1.0)
    }

    /// A kill time is a guess, so where it alone rules a spawn out, the Nukenin died sooner.
    fn spawn(&self, next: usize, play: impl Fn(&mut Self, &[f64])) -> Option<Self> {
        [self.next, usize::MAX].into_iter().find_map(|free_by| {
            let mut after = self.emptied(next);
            play(&mut after, &self.clone().take_counts(free_by));
            after.settled()
        })
    }

    /// Removes the rows in which none is alive at `attempt`, and gives their sum.
    fn take_counts(&mut self, attempt: usize) -> Vec<f64> {
        let mut counts = vec![0.0; self.model.ladder.len()];
        self.rows.retain(|row| {
            let blocks = row.last.is_some_and(|last| last.free > attempt);
            if !blocks {
                add(&mut counts, &row.weights);
            }
            blocks
        });
        counts
    }

    fn draw(&mut self, counts: &[f64], at: u32, outcomes: &Likelihood, forced: bool) {
        let Model { ladder, timetable, kill_minutes, .. } = self.model;
        // Where only pity can spawn anything, all that can be forced is an S.
        let forces_s = forced && ladder[0][MISS].chance == 1.0;
        let drawn = if forced { 0..MISS } else { 0..OUTCOMES.len() };
        for (result, &likelihood) in outcomes.iter().enumerate().filter(|(_, fit)| **fit > 0.0) {
            let nukenin =
                |rank| Nukenin { rank, free: timetable.first_free(at, kill_minutes[rank]) };
            let weights = self.row(OUTCOMES[result].map(nukenin));
            for (rung, &weight) in ladder.iter().zip(counts).filter(|(_, weight)| **weight > 0.0) {
                for plain in drawn.clone().filter(|&plain| rung[plain].result == result) {
                    let chance = if forces_s && plain == S { 1.0 } else { rung[plain].chance };
                    weights[rung[plain].next] += both(weight, chance * likelihood);
                }
            }
        }
    }

    fn row(&mut self, last: Option<Nukenin>) -> &mut [f64] {
        let index = self.rows.iter().position(|row| row.last == last).unwrap_or_else(|| {
            self.rows.push(Row { last, weights: vec![0.0; self.model.ladder.len()] });
            self.rows.len() - 1
        });
        &mut self.rows[index].weights
    }

    fn emptied(&self, next: usize) -> Self {
        Self { model: self.model, next, rows: Vec::new() }
    }

    /// Scaled back to a sum of 1, without the rows that cannot be.
    fn settled(mut self) -> Option<Self> {
        self.rows.retain(|row| row.weights.iter().any(|&weight| weight > 0.0));
        let sum: f64 = self.rows.iter().flat_map(|row| &row.weights).sum();
        for weight in self.rows.iter_mut().flat_map(|row| &mut row.weights) {
            *weight /= sum;
        }
        (sum > 0.0).then_some(self)
    }
}

fn add(sums: &mut [f64], weights: &[f64]) {
    for (sum, weight) in sums.iter_mut().zip(weights) {
        *sum += weight;
    }
}
