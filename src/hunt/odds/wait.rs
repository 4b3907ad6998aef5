//! How many unblocked attempts the next S takes.

use super::chance::{both, share};
use super::ladder::{Moves, Rung};

/// The most entries in [`Odds::attempts_to_s`](super::Odds::attempts_to_s).
pub const MAX_WAIT_ATTEMPTS: usize = 10_000;
/// A list of chances ends once it is this close to 1.
pub const CLOSE_ENOUGH: f64 = 1e-9;

/// `[n]`: the chance of an S within `n + 1` unblocked attempts. `counts` holds the chance of
/// each value of the counter now.
pub fn attempts_to_s(ladder: &[Rung], mut counts: Vec<f64>) -> Vec<f64> {
    let moves: Vec<_> =
        ladder.iter().enumerate().map(|(count, rung)| Moves::of(rung, count)).collect();
    let mut within = Vec::new();
    let (mut spawned, mut chance) = (0.0, 0.0);
    while 1.0 - chance > CLOSE_ENOUGH && within.len() < MAX_WAIT_ATTEMPTS {
        let (mut climbing, mut waiting) = (0.0, 0.0);
        for (weight, moves) in counts.iter_mut().zip(&moves) {
            let before = *weight;
            *weight = both(before, moves.stay) + climbing;
            climbing = both(before, moves.climb);
            spawned += both(before, moves.spawn_s);
            waiting += *weight;
        }
        chance = not_below(chance, share(spawned, waiting));
        within.push(chance);
    }
    within
}

/// Rounding must not make a running chance dip.
pub fn not_below(earlier: f64, chance: f64) -> f64 {
    chance.max(earlier)
}

pub fn known_count(ladder: &[Rung], pity: u32) -> Vec<f64> {
    let mut counts = vec![0.0; ladder.len()];
    counts[pity as usize] = 1.0;
    counts
}

/// The index at which a running chance first gets to `level`, forgiving rounding.
pub fn reaching(mut chances: impl Iterator<Item = f64>, level: f64) -> Option<usize> {
    let slack = if level < 1.0 { 1e-12 } else { 0.0 };
    chances.position(|chance| chance >= level - slack)
}
