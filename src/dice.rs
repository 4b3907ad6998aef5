//! Seeded dice. Every roll derives from xoshiro256++'s raw output in this file alone, so that a
//! seed gives the same game on every platform and in every release.

use crate::{Problem, Result};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// One seed gives any number of unrelated streams.
    pub fn new(seed: u32, stream: u32) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(u64::from(stream) << 32 | u64::from(seed)))
    }

    #[inline(always)]
    pub fn raw(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A roll in `0..sides`.
    pub fn below(&mut self, sides: u32) -> u32 {
        scale((self.raw() >> 32) as u32, sides)
    }

    /// A roll in `low..=high`.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below(high.abs_diff(low) + 1) as i32
    }

    /// The state as 64 hex digits.
    pub fn save(&self) -> String {
        let digits = self.0.state().into_iter().flat_map(|byte| [byte >> 4, byte & 15]);
        digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
    }

    pub fn restore(saved: &str, path: &str) -> Result<Self> {
        let digits: Vec<u32> = saved.chars().take(65).map_while(|c| c.to_digit(16)).collect();
        if saved.len() != 64 || digits.len() != 64 || digits.iter().all(|&digit| digit == 0) {
            return Err(Problem::new("bad-dice", "is not a saved state of the dice")
                .at(path)
                .into());
        }
        let state = std::array::from_fn(|i| (digits[2 * i] << 4 | digits[2 * i + 1]) as u8);
        Ok(Self(Xoshiro256PlusPlus::from_seed(state)))
    }
}

/// Maps 32 random bits onto `0..sides`. A side's chance is off by under 2⁻³², and no roll is
/// ever thrown away.
#[inline(always)]
pub fn scale(bits: u32, sides: u32) -> u32 {
    ((u64::from(bits) * u64::from(sides)) >> 32) as u32
}
