//! Seeded dice. Every roll derives from xoshiro256++'s raw output in this file alone, so that a
//! seed gives the same game on every platform and in every release.

use crate::error::{Error, InputProblem, Result};
use rand::{Rng, SeedableRng, TryRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use std::{convert::Infallible, fmt, str::FromStr};

/// A [`rand`] generator that can be saved. The games roll with [`below`](Self::below) and
/// [`between`](Self::between), since rand's own ranges may change between its versions.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// One seed gives any number of unrelated streams.
    pub fn new(seed: u32, stream: u32) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(u64::from(stream) << 32 | u64::from(seed)))
    }

    /// The generator's next 64 bits.
    #[inline(always)]
    pub fn raw(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A roll in `0..sides`; 0 if there are no sides.
    pub fn below(&mut self, sides: u32) -> u32 {
        scale(self.0.next_u32(), sides)
    }

    /// A roll in `low..=high`.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        let sides = u64::from(high.abs_diff(low)) + 1;
        low.wrapping_add_unsigned(((u64::from(self.0.next_u32()) * sides) >> 32) as u32)
    }

    /// The state as 64 hex digits.
    pub fn save(&self) -> String {
        let digits = self.0.state().into_iter().flat_map(|byte| [byte >> 4, byte & 15]);
        digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
    }

    /// Opens what [`save`](Self::save) gave. A refusal is reported at `path`.
    pub fn restore(saved: &str, path: &str) -> Result<Self> {
        let digits: Vec<u32> = saved.chars().take(65).map_while(|c| c.to_digit(16)).collect();
        if saved.len() != 64 || digits.len() != 64 || digits.iter().all(|&digit| digit == 0) {
            return Err(InputProblem::BadDice.at(path).into());
        }
        let state = std::array::from_fn(|i| (digits[2 * i] << 4 | digits[2 * i + 1]) as u8);
        Ok(Self(Xoshiro256PlusPlus::from_seed(state)))
    }
}

/// The same as [`Dice::save`].
impl fmt::Display for Dice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.save())
    }
}

impl FromStr for Dice {
    type Err = Error;

    fn from_str(saved: &str) -> Result<Self> {
        Self::restore(saved, "")
    }
}

impl TryRng for Dice {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> std::result::Result<u32, Infallible> {
        self.0.try_next_u32()
    }

    fn try_next_u64(&mut self) -> std::result::Result<u64, Infallible> {
        self.0.try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> std::result::Result<(), Infallible> {
        self.0.try_fill_bytes(bytes)
    }
}

/// Maps 32 random bits onto `0..sides`. A side's chance is off by under 2⁻³², and no roll is
/// ever thrown away.
#[inline(always)]
pub fn scale(bits: u32, sides: u32) -> u32 {
    ((u64::from(bits) * u64::from(sides)) >> 32) as u32
}
