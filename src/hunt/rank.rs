//! The four ranks, and one value for each.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::{Index, IndexMut};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Rank {
    C,
    B,
    A,
    S,
}

impl Rank {
    /// In the order of the draw.
    pub const ALL: [Rank; 4] = [Self::C, Self::B, Self::A, Self::S];

    pub fn letter(self) -> &'static str {
        ["C", "B", "A", "S"][self as usize]
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.letter())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "UPPERCASE")]
pub struct PerRank<T> {
    pub c: T,
    pub b: T,
    pub a: T,
    pub s: T,
}

impl<T> PerRank<T> {
    pub fn from_fn(value: impl FnMut(Rank) -> T) -> Self {
        let [c, b, a, s] = Rank::ALL.map(value);
        Self { c, b, a, s }
    }
}

impl<T> Index<Rank> for PerRank<T> {
    type Output = T;

    fn index(&self, rank: Rank) -> &T {
        [&self.c, &self.b, &self.a, &self.s][rank as usize]
    }
}

impl<T> IndexMut<Rank> for PerRank<T> {
    fn index_mut(&mut self, rank: Rank) -> &mut T {
        match rank {
            Rank::C => &mut self.c,
            Rank::B => &mut self.b,
            Rank::A => &mut self.a,
            Rank::S => &mut self.s,
        }
    }
}
