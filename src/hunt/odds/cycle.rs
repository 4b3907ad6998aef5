//! What is expected from just after one S up to and including the next.

use super::chance::{both, shares};
use super::ladder::{Moves, Rung, S, ladder};
use super::timetable::{MAX_SLOTS, Timetable};
use crate::Result;
use crate::hunt::{PerRank, Rank, Ruleset};
use crate::map::map_name;

/// A weight for each slot of the day.
pub type BySlot = [f64; MAX_SLOTS];

pub fn only_slot(slot: usize) -> BySlot {
    let mut weights = [0.0; MAX_SLOTS];
    weights[slot] = 1.0;
    weights
}

#[derive(Debug, Clone, Default)]
pub struct Cycle {
    /// How often each outcome comes, by slot.
    pub results: [BySlot; 5],
    /// For each count, how many unblocked attempts begin with it, by slot.
    pub visits: Vec<BySlot>,
    pub blocked: f64,
    pub s_by_pity: f64,
    pub s_drawn: f64,
    /// Where the next cycle begins.
    pub next_start: BySlot,
}

impl Cycle {
    /// `start` gives the chance that each slot holds the cycle's first unblocked attempt.
    pub fn new(ladder: &[Rung], timetable: &Timetable, start: &BySlot) -> Self {
        let slots = timetable.slots();
        let mut cycle = Self::default();
        let mut arrivals = *start;
        for (count, rung) in ladder.iter().enumerate() {
            let visits = visits(&arrivals[..slots], Moves::of(rung, count));
            cycle.visits.push(visits);
            arrivals = BySlot::default();
            for step in rung {
                for (slot, strides) in timetable.strides.iter().enumerate() {
                    let weight = both(visits[slot], step.chance);
                    let stride = strides[step.result];
                    let landing = (slot + stride) % slots;
                    cycle.results[step.result][slot] += weight;
                    cycle.blocked += weight * (stride - 1) as f64;
                    if step.result == S {
                        cycle.next_start[landing] += weight;
                        *(if step.by_pity { &mut cycle.s_by_pity } else { &mut cycle.s_drawn }) +=
                            weight;
                    } else if step.next != count {
                        arrivals[landing] += weight;
                    }
                }
            }
        }
        cycle
    }

    pub fn total(&self, result: usize) -> f64 {
        self.results[result].iter().sum()
    }
}

/// The attempts expected in each slot while the counter holds one value. Misses that leave it
/// alone can go round the day any number of times, which sums as a geometric series.
fn visits(arrivals: &[f64], moves: Moves) -> BySlot {
    let (mut one_lap, mut powers) = (0.0, 0.0);
    for arrival in arrivals {
        one_lap = arrival + moves.stay * one_lap;
        powers = 1.0 + moves.stay * powers;
    }
    // The divisor is 1 − stayⁿ, without the subtraction that would lose its digits.
    let mut previous = one_lap / ((moves.climb + moves.spawn_s) * powers);
    let mut visits = BySlot::default();
    for (slot, arrival) in arrivals.iter().enumerate() {
        previous = arrival + moves.stay * previous;
        visits[slot] = previous;
    }
    visits
}

/// The long-run chance of each rank for a spawn announced on `map`, pity included. All are 0 if
/// nothing can spawn there. Kill times change how often Nukenins come, but not their mix.
pub fn rank_on_map(map: &str, rules: &Ruleset) -> Result<PerRank<f64>> {
    let map = map_name(map, "map")?;
    let cycle = Cycle::new(&ladder(rules), &Timetable::unblocked(&rules.schedule), &only_slot(0));
    let chances = shares(&Rank::ALL.map(|rank| {
        let maps = &rules.ranks[rank].maps;
        if maps.contains(&map) { cycle.total(rank as usize) / maps.len() as f64 } else { 0.0 }
    }));
    Ok(PerRank::from_fn(|rank| chances[rank as usize]))
}
