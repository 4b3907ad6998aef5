//! Cells, lines of sight and paths.

use crate::Error;
use crate::input::{Value, wrong_type};
use crate::map::Grid;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::fmt;
use std::str::FromStr;

/// A place in the castle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
pub struct Cell {
    /// The column, from 0 at the left.
    pub x: i32,
    /// The row, from 0 at the bottom.
    pub y: i32,
}

/// Straight steps come first, so that paths don't zigzag.
const STEPS: [(i32, i32); 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];

impl Cell {
    /// The steps to another cell, where a diagonal counts as one.
    pub fn distance(self, other: Self) -> i32 {
        let cells = self.x.abs_diff(other.x).max(self.y.abs_diff(other.y));
        cells.try_into().unwrap_or(i32::MAX)
    }

    /// The eight cells around it, the four straight ones first.
    pub fn neighbours(self) -> [Self; 8] {
        STEPS.map(|(x, y)| Self { x: self.x.saturating_add(x), y: self.y.saturating_add(y) })
    }

    /// The neighbour in the direction of another cell.
    pub fn towards(self, other: Self) -> Self {
        Self { x: self.x + other.x.cmp(&self.x) as i32, y: self.y + other.y.cmp(&self.y) as i32 }
    }

    /// The rectangle from this corner to the opposite one, both included.
    pub(super) fn span(self, other: Self) -> impl Iterator<Item = Self> {
        let columns = self.x.min(other.x)..=self.x.max(other.x);
        (self.y.min(other.y)..=self.y.max(other.y))
            .flat_map(move |y| columns.clone().map(move |x| Self { x, y }))
    }

    pub(super) fn around(self, radius: i32) -> impl Iterator<Item = Self> {
        Self { x: self.x - radius, y: self.y - radius }
            .span(Self { x: self.x + radius, y: self.y + radius })
    }

    pub(super) fn is_floor(self, grid: &Grid) -> bool {
        grid.walkable(self.x, self.y)
    }

    /// A diagonal step may not cut a corner.
    pub(super) fn can_step(self, to: Self, grid: &Grid) -> bool {
        self.distance(to) == 1
            && to.is_floor(grid)
            && grid.walkable(self.x, to.y)
            && grid.walkable(to.x, self.y)
    }

    /// The same in both directions, so nobody is shot from a cell that they can't shoot back at.
    pub(super) fn sees(self, other: Self, grid: &Grid) -> bool {
        let steps = i64::from(self.distance(other));
        // A line that passes exactly between two cells needs only one side clear.
        [steps, steps - 1].into_iter().any(|rounding| {
            (1..steps).all(|step| {
                let along = |from: i32, to: i32| {
                    let across = i64::from(to) - i64::from(from);
                    from + (2 * across * step + rounding).div_euclid(2 * steps) as i32
                };
                grid.walkable(along(self.x, other.x), along(self.y, other.y))
            })
        })
    }
}

/// Written as `12,7`.
impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{},{}", self.x, self.y)
    }
}

impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let cell = text
            .split_once(',')
            .and_then(|(x, y)| Some(Self { x: x.trim().parse().ok()?, y: y.trim().parse().ok()? }));
        cell.ok_or_else(|| wrong_type(&Value::Text(text.to_owned()), "x,y").into())
    }
}

/// The first step of a shortest walk over `open` cells to the nearest goal other than `from`.
pub(super) fn first_step(
    grid: &Grid,
    from: Cell,
    open: impl Fn(Cell) -> bool,
    is_goal: impl Fn(Cell) -> bool,
) -> Option<Cell> {
    let mut reached = vec![false; grid.cells().len()];
    reached[grid.index(from.x, from.y)?] = true;
    let mut queue = VecDeque::from([(from, None)]);
    while let Some((cell, first)) = queue.pop_front() {
        for to in cell.neighbours() {
            let Some(index) = grid.index(to.x, to.y) else { continue };
            if reached[index] || !cell.can_step(to, grid) {
                continue;
            }
            reached[index] = true;
            let first = first.or(Some(to));
            if is_goal(to) {
                return first;
            }
            if open(to) {
                queue.push_back((to, first));
            }
        }
    }
    None
}
