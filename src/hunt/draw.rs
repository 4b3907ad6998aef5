//! The draw of a rank, and the pity counter that overrides it.

use super::{DrawRule, PityCounts, PityRule, Rank, Rules, Ruleset};

/// 100%, in hundredths of a percent.
const CERTAIN: u64 = 10_000;
const OUTCOMES: [Option<Rank>; 5] =
    [Some(Rank::C), Some(Rank::B), Some(Rank::A), Some(Rank::S), None];

/// Every reading reduces to five exact weights (C, B, A, S, nothing), so an attempt takes one roll
/// whatever the reading.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Draw {
    weights: [u64; 5],
    cutoffs: [u64; 4],
    spawn_cutoffs: [u64; 4],
}

impl Draw {
    /// The draw that `rules` describe.
    pub fn new(rules: &Ruleset) -> Self {
        let weights = Self::weights(rules);
        let [c, b, a, s, _] = weights;
        // Where only pity can spawn anything, all that can be forced is an S.
        let spawning = [c, b, a, if c + b + a + s == 0 { 1 } else { s }, 0];
        Self { weights, cutoffs: cutoffs(weights), spawn_cutoffs: cutoffs(spawning) }
    }

    pub(super) fn weights(rules: &Rules) -> [u64; 5] {
        let chances = Rank::ALL.map(|rank| (rules.ranks[rank].chance * 100.0).round() as u64);
        let [c, b, a, s] = chances;
        let first_success_in = |order: [usize; 4]| {
            let mut weights = [0, 0, 0, 0, CERTAIN.pow(4)];
            for rank in order {
                weights[rank] = weights[4] / CERTAIN * chances[rank];
                weights[4] -= weights[rank];
            }
            weights
        };
        match rules.draw {
            DrawRule::Thresholds => [c - b, b - a, a - s, s, CERTAIN - c],
            DrawRule::Sequential => first_success_in([0, 1, 2, 3]),
            DrawRule::Independent => first_success_in([3, 2, 1, 0]),
            DrawRule::Weights => [c, b, a, s, u64::from(chances == [0; 4])],
        }
    }

    /// The chance of a rank, or of nothing, in one attempt without pity.
    pub fn chance(&self, outcome: Option<Rank>) -> f64 {
        let weight = self.weights[outcome.map_or(4, |rank| rank as usize)];
        weight as f64 / self.weights.iter().sum::<u64>() as f64
    }

    /// What one raw roll of the dice draws.
    #[inline(always)]
    pub fn outcome(&self, roll: u64) -> Option<Rank> {
        OUTCOMES[slot(&self.cutoffs, roll)]
    }

    /// The draw, given that something spawns.
    pub fn forced_outcome(&self, roll: u64) -> Option<Rank> {
        OUTCOMES[slot(&self.spawn_cutoffs, roll)]
    }
}

/// Running totals scaled to 2⁶³. A weight of 0 gets no rolls at all, and the least of others gets 900.
fn cutoffs(weights: [u64; 5]) -> [u64; 4] {
    let total = u128::from(weights.iter().sum::<u64>());
    std::array::from_fn(|last| {
        ((u128::from(weights[..=last].iter().sum::<u64>()) << 63) / total) as u64
    })
}

#[inline(always)]
fn slot(cutoffs: &[u64; 4], roll: u64) -> usize {
    let roll = roll >> 1;
    let past = |index: usize| (roll >= cutoffs[index]) as usize;
    past(0) + past(1) + past(2) + past(3)
}

/// What an attempt spawns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Drawn {
    /// The Nukenin's rank.
    pub rank: Rank,
    /// Whether the counter was due.
    pub by_pity: bool,
}

/// The count of attempts or spawns since the last S. It stops rising once pity is due.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pity(pub u32);

impl Pity {
    /// Whether the next Nukenin is an S.
    #[inline(always)]
    pub fn is_due(self, rule: &PityRule) -> bool {
        self.0 >= rule.after
    }

    /// Turns an unblocked attempt's plain `outcome` into what spawns, and moves the counter.
    #[inline(always)]
    pub fn settle(&mut self, outcome: Option<Rank>, rule: &PityRule) -> Option<Drawn> {
        if self.is_due(rule) {
            if outcome.is_none() && !rule.forces_spawn {
                return None;
            }
            self.0 = 0;
            return Some(Drawn { rank: Rank::S, by_pity: true });
        }
        self.0 = match outcome {
            Some(Rank::S) => 0,
            None if matches!(rule.counts, PityCounts::Spawns) => self.0,
            _ => self.0 + 1,
        };
        outcome.map(|rank| Drawn { rank, by_pity: false })
    }
}
