//! A place on the map being searched.

use serde::{Deserialize, Serialize};
use std::fmt;

/// A cell of a map.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Cell {
    /// The column, from 0 at the left.
    pub x: i32,
    /// The row, from 0 at the bottom.
    pub y: i32,
}

impl Cell {
    /// The steps between two cells with nothing in the way.
    #[inline(always)]
    pub(super) fn apart(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// The square of the distance as the crow flies.
    #[inline(always)]
    pub(super) fn squared(self, other: Self) -> i32 {
        let (across, up) = (self.x - other.x, self.y - other.y);
        across * across + up * up
    }

    /// Grows with the distance from the line through two other cells.
    #[inline(always)]
    pub(super) fn off_line(self, from: Self, to: Self) -> i32 {
        ((self.x - from.x) * (to.y - from.y) - (self.y - from.y) * (to.x - from.x)).abs()
    }
}

/// As `/navi` takes it: `153/150`.
impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}/{}", self.x, self.y)
    }
}
