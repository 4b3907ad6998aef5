//! The four ranks, and one value for each.

use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

/// How dangerous a Nukenin is, from the commonest to the rarest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Rank {
    /// Nukenin Iniciante.
    C,
    /// Criminoso Procurado.
    B,
    /// Ninja Extremamente Perigoso.
    A,
    /// Classe Especial, the rank that pity guarantees.
    S,
}

impl Rank {
    /// In the order of the draw.
    pub const ALL: [Rank; 4] = [Self::C, Self::B, Self::A, Self::S];

    /// The rank as announcements write it.
    pub fn letter(self) -> &'static str {
        ["C", "B", "A", "S"][self as usize]
    }
}

crate::input::written_by_name!(Rank);

/// One value for each rank, indexed by [`Rank`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "UPPERCASE")]
pub struct PerRank<T> {
    /// Rank C's.
    pub c: T,
    /// Rank B's.
    pub b: T,
    /// Rank A's.
    pub a: T,
    /// Rank S's.
    pub s: T,
}

impl<T> PerRank<T> {
    /// Calls `value` for each rank, from C to S.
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
