//! Every move of the pity counter with its chance, read off [`Draw`] and [`Pity::settle`].

use crate::hunt::{Draw, Pity, Rank, Ruleset};

/// What an attempt can bring, in the order of every table here.
pub const OUTCOMES: [Option<Rank>; 5] =
    [Some(Rank::C), Some(Rank::B), Some(Rank::A), Some(Rank::S), None];
pub const S: usize = Rank::S as usize;
pub const MISS: usize = 4;

#[inline(always)]
pub fn index_of(outcome: Option<Rank>) -> usize {
    match outcome {
        Some(rank) => rank as usize,
        None => MISS,
    }
}

/// What one plain outcome comes to at one count.
#[derive(Debug, Clone, Copy)]
pub struct Step {
    pub chance: f64,
    /// An index of [`OUTCOMES`], after pity has had its say.
    pub result: usize,
    pub by_pity: bool,
    /// The count afterwards: 0 after an S, else the same (only after a miss) or one more.
    pub next: usize,
}

/// The steps from one count, one for each of [`OUTCOMES`].
pub type Rung = [Step; 5];

/// One rung for each count, from 0 to the one at which pity is due.
pub fn ladder(rules: &Ruleset) -> Vec<Rung> {
    let draw = Draw::new(rules);
    let step = |count, outcome| {
        let mut pity = Pity(count);
        let drawn = pity.settle(outcome, &rules.pity);
        Step {
            chance: draw.chance(outcome),
            result: index_of(drawn.map(|drawn| drawn.rank)),
            by_pity: drawn.is_some_and(|drawn| drawn.by_pity),
            next: pity.0 as usize,
        }
    };
    (0..=rules.pity.after).map(|count| OUTCOMES.map(|outcome| step(count, outcome))).collect()
}

/// A rung by what it does to the counter. The three chances add up to 1.
#[derive(Debug, Clone, Copy, Default)]
pub struct Moves {
    pub stay: f64,
    pub climb: f64,
    pub spawn_s: f64,
}

impl Moves {
    pub fn of(rung: &Rung, count: usize) -> Self {
        let mut moves = Self::default();
        for step in rung {
            if step.result == S {
                moves.spawn_s += step.chance;
            } else if step.next == count {
                moves.stay += step.chance;
            } else {
                moves.climb += step.chance;
            }
        }
        moves
    }
}
