//! Sets of cells, and which of them a searcher sees.

use super::{Cell, SIGHT};

const SIDE: i32 = 2 * SIGHT + 1;

/// One bit a cell. A margin of `SIGHT` all round spares every look a test of the edges.
#[derive(Clone)]
pub struct CellSet {
    words_a_row: usize,
    words: Vec<u64>,
    count: u32,
}

impl CellSet {
    /// `cells` lie on a map of `width` × `height`, and none is repeated.
    pub fn of(width: i32, height: i32, cells: impl Iterator<Item = Cell>) -> Self {
        let words_a_row = (width + SIDE) as usize / 64 + 2;
        let (mut words, mut count) = (vec![0; words_a_row * (height + SIDE) as usize], 0);
        for cell in cells {
            let (column, row) = ((cell.x + SIGHT) as usize, (cell.y + SIGHT) as usize);
            words[row * words_a_row + column / 64] |= 1 << (column % 64);
            count += 1;
        }
        Self { words_a_row, words, count }
    }

    /// What is left when `part` of it is taken out.
    pub fn without(&self, part: &Self) -> Self {
        let words = self.words.iter().zip(&part.words).map(|(all, some)| all & !some).collect();
        Self { words, count: self.count - part.count, ..*self }
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    /// Row by row.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(self.count as usize);
        for (index, &word) in self.words.iter().enumerate() {
            let (row, first) = (index / self.words_a_row, index % self.words_a_row * 64);
            let mut bits = word;
            while bits != 0 {
                let column = first as u32 + bits.trailing_zeros();
                cells.push(Cell { x: column as i32 - SIGHT, y: row as i32 - SIGHT });
                bits &= bits - 1;
            }
        }
        cells
    }

    /// Takes out the cells in sight of `from`, and counts them.
    pub fn look(&mut self, from: Cell) -> u32 {
        let columns = ((1u128 << SIDE) - 1) << (from.x % 64);
        let (low, high) = (columns as u64, (columns >> 64) as u64);
        let first = from.y as usize * self.words_a_row + from.x as usize / 64;
        let mut seen = 0;
        for row in 0..SIDE as usize {
            let pair = &mut self.words[first + row * self.words_a_row..][..2];
            seen += (pair[0] & low).count_ones() + (pair[1] & high).count_ones();
            pair[0] &= !low;
            pair[1] &= !high;
        }
        self.count -= seen;
        seen
    }
}

/// Tells at once how many of some cells are in sight of any other: a summed-area table.
pub struct InSight {
    corner: Cell,
    width: i32,
    height: i32,
    sums: Vec<u32>,
}

impl InSight {
    pub fn of(cells: &[Cell]) -> Self {
        let first = cells.first().copied().unwrap_or_default();
        let (corner, far) = cells.iter().fold((first, first), |(low, high), cell| {
            (
                Cell { x: low.x.min(cell.x), y: low.y.min(cell.y) },
                Cell { x: high.x.max(cell.x), y: high.y.max(cell.y) },
            )
        });
        let (width, height) = (far.x - corner.x + 1, far.y - corner.y + 1);
        let row = width as usize + 1;
        let mut sums = vec![0; row * (height as usize + 1)];
        for cell in cells {
            sums[(cell.x - corner.x + 1) as usize + (cell.y - corner.y + 1) as usize * row] = 1;
        }
        for first in (row..sums.len()).step_by(row) {
            let mut in_row = 0;
            for index in first..first + row {
                in_row += sums[index];
                sums[index] = in_row + sums[index - row];
            }
        }
        Self { corner, width, height, sums }
    }

    #[inline(always)]
    pub fn from(&self, cell: Cell) -> u32 {
        let (x, y) = (cell.x - self.corner.x, cell.y - self.corner.y);
        let column = |x: i32| x.max(0).min(self.width);
        let row = |y: i32| y.max(0).min(self.height) * (self.width + 1);
        let sum = |x: i32, y: i32| self.sums[(column(x) + row(y)) as usize];
        let (left, right, bottom, top) = (x - SIGHT, x + SIGHT + 1, y - SIGHT, y + SIGHT + 1);
        sum(right, top) + sum(left, bottom) - sum(left, top) - sum(right, bottom)
    }
}
