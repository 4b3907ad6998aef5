//! A few of the cells to search, standing for all, so that a route is scored in a microsecond.

use super::{Cell, SIGHT};
use crate::dice::Dice;

/// Blocks are as small as leaves the sample under this many cells, but at most 4 × 4.
const ENOUGH: i32 = 3000;

/// Some of a sample's cells: `bits` of its word `word`.
#[derive(Clone, Copy)]
pub struct Part {
    pub word: u32,
    pub bits: u64,
}

/// About one cell from each small block. A tile of 8 × 8 blocks is a word, so that all in sight of
/// one place lies in a few words.
pub struct Sample {
    tile: i32,
    columns: i32,
    words: Vec<Vec<Cell>>,
}

impl Sample {
    /// `cells` lie on a map of `width` × `height`.
    pub fn of(cells: &[Cell], width: i32, height: i32, dice: &mut Dice) -> Self {
        let block = (1..4).find(|side| cells.len() as i32 <= side * side * ENOUGH).unwrap_or(4);
        let tile = 8 * block;
        let columns = width / tile + 1;
        let mut tiles = vec![Vec::new(); (columns * (height / tile + 1)) as usize];
        for &cell in cells {
            tiles[(cell.x / tile + cell.y / tile * columns) as usize].push(cell);
        }
        // A cell drawn from each run of equal length keeps them equally likely. A regular pattern
        // would let a route slip its gaps between the rows.
        let run = (block * block) as u32;
        let mut draw = |cells: Vec<Cell>| {
            let mut blocks = vec![Vec::new(); 64];
            for cell in cells {
                let (column, row) = (cell.x % tile / block, cell.y % tile / block);
                let along = if row % 2 == 0 { column } else { 7 - column };
                blocks[(along + 8 * row) as usize].push(cell);
            }
            let ordered = blocks.concat();
            let runs = ordered.chunks(run as usize);
            runs.filter_map(|cells| cells.get(dice.below(run) as usize).copied()).collect()
        };
        let words =
            tiles.into_iter().map(|cells| if cells.is_empty() { cells } else { draw(cells) });
        Self { tile, columns, words: words.collect() }
    }

    /// Every cell's bit.
    pub fn whole(&self) -> Vec<u64> {
        self.words.iter().map(|cells| ((1u128 << cells.len()) - 1) as u64).collect()
    }

    /// One of the cells whose bits are set in `among`.
    pub fn any_of(&self, among: &[u64], dice: &mut Dice) -> Option<Cell> {
        let mut nth = dice.below(among.iter().map(|bits| bits.count_ones()).sum());
        for (cells, &bits) in self.words.iter().zip(among) {
            if nth < bits.count_ones() {
                let rest = (0..nth).fold(bits, |bits, _| bits & (bits - 1));
                return Some(cells[rest.trailing_zeros() as usize]);
            }
            nth -= bits.count_ones();
        }
        None
    }

    /// Adds to `parts` what is seen from some cell of `path`.
    pub fn seen_along(&self, path: &[Cell], parts: &mut Vec<Part>) {
        let reach = |axis: fn(&Cell) -> i32| {
            let ends =
                path.iter().map(axis).fold((i32::MAX, 0), |(a, b), at| (a.min(at), b.max(at)));
            ((ends.0 - SIGHT).max(0), ends.1 + SIGHT)
        };
        let ((left, right), (bottom, top)) = (reach(|cell| cell.x), reach(|cell| cell.y));
        let is_seen = |cell: Cell| {
            (left..=right).contains(&cell.x)
                && (bottom..=top).contains(&cell.y)
                && path.iter().any(|step| step.apart(cell) <= SIGHT)
        };
        for row in bottom / self.tile..=top / self.tile {
            for column in left / self.tile..=(right / self.tile).min(self.columns - 1) {
                let word = (column + row * self.columns) as u32;
                let Some(cells) = self.words.get(word as usize) else { return };
                let bits =
                    cells.iter().rfold(0, |bits, &cell| bits << 1 | u64::from(is_seen(cell)));
                if bits != 0 {
                    parts.push(Part { word, bits });
                }
            }
        }
    }
}
