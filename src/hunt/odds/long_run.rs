//! Averages a day over an endless hunt.

use super::chance::share;
use super::cycle::{BySlot, Cycle, only_slot};
use super::ladder::{OUTCOMES, Rung};
use super::timetable::{MAX_SLOTS, Timetable};
use crate::hunt::Rank;

/// The average is over 2⁶⁰ cycles. A later start never overtakes an earlier one, so the start
/// shifts their total length by at most a day: far below a float's last digit.
const DOUBLINGS: u32 = 60;

#[derive(Debug, Clone)]
pub struct LongRun {
    cycle: Cycle,
    days_a_cycle: f64,
}

impl LongRun {
    pub fn new(ladder: &[Rung], timetable: &Timetable) -> Self {
        let mut handover = [BySlot::default(); MAX_SLOTS];
        let handover = &mut handover[..timetable.slots()];
        for (slot, row) in handover.iter_mut().enumerate() {
            *row = Cycle::new(ladder, timetable, &only_slot(slot)).next_start;
        }
        let start = average_start(handover);
        let cycle = Cycle::new(ladder, timetable, &start);
        let unblocked: f64 = (0..OUTCOMES.len()).map(|result| cycle.total(result)).sum();
        Self { days_a_cycle: (unblocked + cycle.blocked) / timetable.slots() as f64, cycle }
    }

    /// `result` is an index of [`OUTCOMES`].
    pub fn a_day(&self, result: usize) -> f64 {
        self.cycle.total(result) / self.days_a_cycle
    }

    pub fn a_day_in_slot(&self, rank: Rank, slot: usize) -> f64 {
        self.cycle.results[rank as usize][slot] / self.days_a_cycle
    }

    /// For each count and slot, a weight in proportion to the unblocked attempts that begin there.
    pub fn into_visits(self) -> Vec<BySlot> {
        self.cycle.visits
    }

    pub fn blocked_a_day(&self) -> f64 {
        self.cycle.blocked / self.days_a_cycle
    }

    pub fn by_pity_a_day(&self) -> f64 {
        self.cycle.s_by_pity / self.days_a_cycle
    }

    pub fn pity_share(&self) -> f64 {
        share(self.cycle.s_by_pity, self.cycle.s_drawn)
    }
}

/// How often a cycle starts in each slot, given where each one hands over to the next. Doubling
/// the span averaged over needs no special case for starts that repeat in a pattern or get stuck.
fn average_start(handover: &mut [BySlot]) -> BySlot {
    let mut average = only_slot(0);
    for _ in 0..DOUBLINGS {
        let second_half = carried(&average, handover);
        for (weight, later) in average.iter_mut().zip(&second_half) {
            *weight = (*weight + later) / 2.0;
        }
        let once = handover.to_vec();
        for row in handover.iter_mut() {
            *row = carried(row, &once);
        }
    }
    average
}

/// Scaled back to a sum of 1, since squaring would blow up any rounding.
fn carried(start: &BySlot, handover: &[BySlot]) -> BySlot {
    let mut end = BySlot::default();
    for (weight, row) in start.iter().zip(handover) {
        for slot in 0..handover.len() {
            end[slot] += weight * row[slot];
        }
    }
    let sum: f64 = end.iter().sum();
    for weight in &mut end {
        *weight /= sum;
    }
    end
}
