//! The cells that one can walk on, and the steps between them.

use super::Cell;
use crate::map::Grid;

/// Walks are counted in fifths of a cell, so that they are whole numbers.
pub const STRAIGHT: u32 = 5;
pub const DIAGONAL: u32 = 7;

/// Straight steps first. Diagonal `4 + n` passes between straight `n` and the next.
pub const DIRECTIONS: [(i32, i32); 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

/// The walk between two cells with nothing in the way.
#[inline(always)]
pub fn open_walk(from: Cell, to: Cell) -> u32 {
    let (across, up) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    STRAIGHT * across.max(up) + (DIAGONAL - STRAIGHT) * across.min(up)
}

pub fn walk_of(path: &[Cell]) -> u32 {
    path.windows(2).map(|step| open_walk(step[0], step[1])).sum()
}

/// Ranks a greedy choice: cells seen for each cell walked. Eight more keep the legs from being tiny.
#[inline(always)]
pub fn worth(seen: u32, walk: u32) -> u64 {
    (u64::from(seen) << 24) / u64::from(walk + 8 * STRAIGHT)
}

pub struct Ground {
    pub width: i32,
    pub height: i32,
    pub open: Vec<bool>,
    /// For each cell, a bit for each of `DIRECTIONS` that one may step in.
    steps: Vec<u8>,
}

impl Ground {
    pub fn of(grid: &Grid) -> Self {
        let (width, height) = (i32::from(grid.width()), i32::from(grid.height()));
        let mut open = Vec::with_capacity(grid.cells().len());
        for y in 0..height {
            open.extend((0..width).map(|x| grid.walkable(x, y)));
        }
        let mut steps = vec![0; open.len()];
        for index in (0..open.len()).filter(|&index| open[index]) {
            // The last column is blocked, so a step off the left edge meets a wall.
            let is_open = |(across, up): (i32, i32)| {
                let next = index.wrapping_add_signed((across + up * width) as isize);
                u8::from(open.get(next) == Some(&true))
            };
            let free = (0..8).fold(0, |free, way| free | is_open(DIRECTIONS[way]) << way);
            let beside = free & ((free & 15) >> 1 | (free & 1) << 3);
            steps[index] = free & (15 | beside << 4);
        }
        Self { width, height, open, steps }
    }

    #[inline(always)]
    pub fn index(&self, cell: Cell) -> usize {
        (cell.x + cell.y * self.width) as usize
    }

    pub fn has(&self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y)
    }

    /// The cells that `marks` holds for.
    pub fn marked(&self, marks: &[bool]) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (y, row) in (0..).zip(marks.chunks(self.width.max(1) as usize)) {
            cells.extend((0..).zip(row).filter(|(_, mark)| **mark).map(|(x, _)| Cell { x, y }));
        }
        cells
    }

    /// Every cell, in the order of `index`.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Cell { x, y }))
    }

    /// Calls `visit` with each cell one step away, and the step's length.
    #[inline(always)]
    pub fn around(&self, cell: Cell, mut visit: impl FnMut(Cell, u32)) {
        let mut ways = self.steps[self.index(cell)];
        while ways != 0 {
            let way = ways.trailing_zeros() as usize;
            ways &= ways - 1;
            let (across, up) = DIRECTIONS[way & 7];
            let length = if way < 4 { STRAIGHT } else { DIAGONAL };
            visit(Cell { x: cell.x + across, y: cell.y + up }, length);
        }
    }

    /// For two neighbouring cells.
    #[inline(always)]
    pub fn can_step(&self, from: Cell, to: Cell) -> bool {
        const WAYS: [u8; 9] = [64, 8, 128, 4, 0, 1, 32, 2, 16];
        self.steps[self.index(from)] & WAYS[(4 + to.x - from.x + 3 * (to.y - from.y)) as usize] != 0
    }

    /// The cell of `among` that is nearest to `to`, as the crow flies.
    pub fn nearest(&self, among: &[bool], to: Cell) -> Option<Cell> {
        if self.has(to) && among[self.index(to)] {
            return Some(to);
        }
        self.marked(among).into_iter().min_by_key(|&cell| cell.squared(to))
    }

    /// Marks the cells that can be walked to from any of `starts`.
    pub fn reachable(&self, starts: &[Cell]) -> Vec<bool> {
        let mut reached = vec![false; self.open.len()];
        let mut pending: Vec<usize> = starts.iter().map(|&start| self.index(start)).collect();
        pending.iter().for_each(|&start| reached[start] = true);
        let row = self.width as usize;
        while let Some(index) = pending.pop() {
            for next in [index + 1, index + row, index.wrapping_sub(1), index.wrapping_sub(row)] {
                if self.open.get(next) == Some(&true) && !reached[next] {
                    reached[next] = true;
                    pending.push(next);
                }
            }
        }
        reached
    }
}
