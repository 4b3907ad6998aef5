//! Seeded dice. Every roll derives from xoshiro256++'s raw output in this file alone, so that a
//! seed gives the same game on every platform and in every release.

use crate::{Problem, Result};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::SeedableRng;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Dice([u64; 4]);

impl Dice {
    /// One seed gives any number of unrelated streams.
    pub fn new(seed: u32, stream: u32) -> Self {
        Self::of_bytes(
            Xoshiro256PlusPlus::seed_from_u64(u64::from(stream) << 32 | u64::from(seed)).state(),
        )
    }

    fn of_bytes(state: [u8; 32]) -> Self {
        Self(std::array::from_fn(|word| {
            u64::from_le_bytes(std::array::from_fn(|byte| state[8 * word + byte]))
        }))
    }

    /// The generator's one step, spelled out: built for size, the library's stays a function call,
    /// which halves the speed of a simulation.
    #[inline(always)]
    pub fn raw(&mut self) -> u64 {
        let [a, b, c, d] = self.0;
        self.0 = [a ^ b ^ d, a ^ b ^ c, a ^ c ^ (b << 17), (b ^ d).rotate_left(45)];
        a.wrapping_add(d).rotate_left(23).wrapping_add(a)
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
        let digits =
            self.0.into_iter().flat_map(u64::to_le_bytes).flat_map(|byte| [byte >> 4, byte & 15]);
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
        Ok(Self::of_bytes(state))
    }
}

/// Maps 32 random bits onto `0..sides`. A side's chance is off by under 2⁻³², and no roll is
/// ever thrown away.
#[inline(always)]
pub fn scale(bits: u32, sides: u32) -> u32 {
    ((u64::from(bits) * u64::from(sides)) >> 32) as u32
}
