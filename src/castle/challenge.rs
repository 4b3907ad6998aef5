//! What bars the way to each relic: spikes to time, braziers to light and runes to put in order.

use super::Cell;
use super::names::names;
use super::table::NUMBERS;
use crate::dice::Dice;
use serde::{Deserialize, Serialize};

pub(super) const BRAZIERS: usize = 5;
pub(super) const RUNES: usize = 4;
/// A spike is up after one of the hero's actions in this many.
pub(super) const SPIKE_BEATS: u8 = 3;

names! {
    /// Where a spike is in its cycle.
    pub enum SpikeState {
        /// It is down, and stays so after the hero's next action.
        Down,
        /// It will be up after the hero's next action.
        Rising,
        /// It has just come up, and will be down after the hero's next action.
        Up,
    }
}

/// One cell of the corridor that leads to the Clock.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spike {
    /// Its cell.
    pub at: Cell,
    /// The hero's actions since it was last up.
    pub beat: u8,
}

impl Spike {
    /// Neighbours never rise together, so there is always a safe move.
    pub(super) fn row(cells: impl Iterator<Item = Cell>, dice: &mut Dice) -> Vec<Self> {
        let mut beat = 0;
        let spike = |at| {
            beat = (beat + 1 + u8::from(dice.below(4) == 0)) % SPIKE_BEATS;
            Self { at, beat }
        };
        cells.map(spike).collect()
    }

    /// Where it is in its cycle.
    pub fn state(&self) -> SpikeState {
        match self.beat {
            0 => SpikeState::Up,
            beat if beat == SPIKE_BEATS - 1 => SpikeState::Rising,
            _ => SpikeState::Down,
        }
    }
}

/// What keeps a gate closed, with its answer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Lock {
    /// A ring, in which a touch flips one and both its neighbours. Any ring of five can be lit.
    Braziers {
        /// Whether each is lit.
        lit: Vec<bool>,
    },
    /// To be touched in `order`; `done` of them have been.
    Runes {
        /// The runes, counted from 0, in the right order.
        order: Vec<u8>,
        /// How many are lit.
        done: u8,
    },
}

/// A closed gate to a relic's vault.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gate {
    /// Its cell.
    pub at: Cell,
    /// What opens it.
    pub lock: Lock,
}

/// One rune comes right before another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
pub struct Clue {
    /// The earlier rune, counted from 0.
    pub before: u8,
    /// The rune right after it.
    pub after: u8,
}

/// A lock as the hero sees it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Puzzle {
    /// A ring to light, in which a touch flips one and both its neighbours.
    Braziers {
        /// Whether each is lit.
        lit: Vec<bool>,
    },
    /// Runes to touch in order.
    Runes {
        /// Whether each is lit.
        lit: Vec<bool>,
        /// What the hero's intellect makes out of the order.
        clues: Vec<Clue>,
    },
}

pub(super) fn shuffle<T>(items: &mut [T], dice: &mut Dice) {
    for last in (1..items.len()).rev() {
        items.swap(last, dice.below(last as u32 + 1) as usize);
    }
}

impl Lock {
    /// Two or three touches from solved.
    pub(super) fn braziers(dice: &mut Dice) -> Self {
        let mut touches: [usize; BRAZIERS] = std::array::from_fn(|index| index);
        shuffle(&mut touches, dice);
        let mut lock = Self::Braziers { lit: vec![true; BRAZIERS] };
        for &index in &touches[..dice.between(2, 3) as usize] {
            lock.touch(index);
        }
        lock
    }

    pub(super) fn runes(dice: &mut Dice) -> Self {
        let mut order: Vec<u8> = (0..RUNES as u8).collect();
        shuffle(&mut order, dice);
        Self::Runes { order, done: 0 }
    }

    pub(super) fn size(&self) -> usize {
        if matches!(self, Self::Braziers { .. }) { BRAZIERS } else { RUNES }
    }

    /// False for a rune out of order, which puts them all out.
    pub(super) fn touch(&mut self, index: usize) -> bool {
        match self {
            Self::Braziers { lit } => {
                for offset in [BRAZIERS - 1, 0, 1] {
                    lit[(index + offset) % BRAZIERS] ^= true;
                }
                true
            }
            Self::Runes { order, done } => {
                let right = order.get(usize::from(*done)) == Some(&(index as u8));
                *done = if right { *done + 1 } else { 0 };
                right
            }
        }
    }

    pub(super) fn is_open(&self) -> bool {
        match self {
            Self::Braziers { lit } => !lit.contains(&false),
            Self::Runes { done, .. } => usize::from(*done) == RUNES,
        }
    }

    pub(super) fn puzzle(&self, intellect: i32) -> Puzzle {
        match self {
            Self::Braziers { lit } => Puzzle::Braziers { lit: lit.clone() },
            Self::Runes { order, done } => {
                let known = (1 + intellect / NUMBERS.intellect_per_clue) as usize;
                let pairs = &order[..RUNES.min(known + 1)];
                // Listed by rune, since their true order would give the answer away.
                let clue = |before| {
                    let pair = pairs.windows(2).find(|pair| pair[0] == before)?;
                    Some(Clue { before, after: pair[1] })
                };
                let runes = 0..RUNES as u8;
                Puzzle::Runes {
                    lit: runes.clone().map(|r| order[..usize::from(*done)].contains(&r)).collect(),
                    clues: runes.filter_map(clue).collect(),
                }
            }
        }
    }

    /// Whether play could have left it so.
    pub(super) fn is_possible(&self) -> bool {
        match self {
            Self::Braziers { lit } => lit.len() == BRAZIERS,
            Self::Runes { order, done } => {
                order.len() == RUNES
                    && (0..RUNES as u8).all(|rune| order.contains(&rune))
                    && usize::from(*done) < RUNES
            }
        }
    }
}
