//! The hunt's own rolls and draw, many at a time.

use super::ladder::index_of;
use crate::dice::Dice;
use crate::hunt::{Draw, Hunt, Ruleset};

const TOP_BITS: u32 = 10;
const LOW_BITS: u32 = u64::BITS - TOP_BITS;
const UNDECIDED: u8 = u8::MAX;

#[derive(Debug, Clone)]
pub struct Roller {
    stream: Dice,
    draw: Draw,
    /// Outcomes take up runs of rolls, so a roll's top bits nearly always tell which it is.
    by_top_bits: [u8; 1 << TOP_BITS],
}

impl Roller {
    pub fn new(seed: u32, rules: &Ruleset) -> Self {
        let (stream, draw) = (Hunt::draw_dice(seed), Draw::new(rules));
        let mut roller = Self { stream, draw, by_top_bits: [UNDECIDED; 1 << TOP_BITS] };
        for top in 0..1 << TOP_BITS {
            let lowest = (top as u64) << LOW_BITS;
            let outcome = roller.outcome(lowest);
            if outcome == roller.outcome(lowest | (u64::MAX >> TOP_BITS)) {
                roller.by_top_bits[top] = outcome;
            }
        }
        roller
    }

    /// Fills `outcomes` with the next plain outcomes, as indexes of `OUTCOMES`.
    #[inline(never)]
    pub fn roll(&mut self, outcomes: &mut [u8]) {
        let mut stream = self.stream.clone();
        for outcome in outcomes {
            let roll = stream.raw();
            let known = self.by_top_bits[(roll >> LOW_BITS) as usize];
            *outcome = if known == UNDECIDED { self.outcome(roll) } else { known };
        }
        self.stream = stream;
    }

    #[inline(never)]
    fn outcome(&self, roll: u64) -> u8 {
        index_of(self.draw.outcome(roll)) as u8
    }
}
