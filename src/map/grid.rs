//! A rectangle of cells, with y = 0 at the bottom.

use std::fmt::{self, Write};

/// The most cells that a side of a map may have.
pub const MAX_SIDE: u16 = 2048;

/// What a cell is. Its discriminant is its byte in JavaScript's `Atlas.cells`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Terrain {
    /// Walkable.
    Ground,
    /// Shallow, and walkable.
    Water,
    /// Blocked.
    Wall,
    /// Blocked, but can be shot over.
    Cliff,
    /// Blocked water, only on stand-ins.
    Pond,
    /// Blocked, only on stand-ins.
    Tree,
}

impl Terrain {
    /// Every terrain, in the order of its discriminant.
    pub const ALL: [Self; 6] =
        [Self::Ground, Self::Water, Self::Wall, Self::Cliff, Self::Pond, Self::Tree];

    /// From the cell type that the emulators and the client use. An unknown type is a wall.
    pub fn of_cell_type(cell_type: u8) -> Self {
        match cell_type {
            0 | 2 | 4 | 6 => Self::Ground,
            3 => Self::Water,
            5 => Self::Cliff,
            _ => Self::Wall,
        }
    }

    /// Whether one can stand on it, away from the map's last row and column.
    pub fn is_walkable(self) -> bool {
        matches!(self, Self::Ground | Self::Water)
    }
}

impl fmt::Display for Terrain {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(["ground", "water", "wall", "cliff", "pond", "tree"][*self as usize])
    }
}

/// A rectangle of cells, with y = 0 at the bottom. It prints as a picture, top row first.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Grid {
    width: u16,
    height: u16,
    cells: Vec<Terrain>,
}

impl Grid {
    /// A grid of one terrain.
    pub fn filled(width: u16, height: u16, terrain: Terrain) -> Self {
        Self { width, height, cells: vec![terrain; usize::from(width) * usize::from(height)] }
    }

    /// Cells that `cell_types` doesn't reach are walls.
    pub fn of_cell_types(width: u16, height: u16, cell_types: &[u8]) -> Self {
        Self::of_terrains(width, height, cell_types.iter().map(|&cell| Terrain::of_cell_type(cell)))
    }

    /// Row by row, from the bottom. Cells that `terrains` doesn't reach are walls.
    pub fn of_terrains(
        width: u16,
        height: u16,
        terrains: impl IntoIterator<Item = Terrain>,
    ) -> Self {
        let mut grid = Self::filled(width, height, Terrain::Wall);
        grid.cells.iter_mut().zip(terrains).for_each(|(cell, terrain)| *cell = terrain);
        grid
    }

    /// In cells.
    pub fn width(&self) -> u16 {
        self.width
    }

    /// In cells.
    pub fn height(&self) -> u16 {
        self.height
    }

    /// Row by row, from the bottom.
    pub fn cells(&self) -> &[Terrain] {
        &self.cells
    }

    /// A cell's place in [`Grid::cells`], unless it is off the map.
    #[inline(always)]
    pub fn index(&self, x: i32, y: i32) -> Option<usize> {
        let inside = x >= 0 && y >= 0 && x < self.width.into() && y < self.height.into();
        inside.then(|| x as usize + y as usize * usize::from(self.width))
    }

    /// The `x` and `y` of a place in [`Grid::cells`].
    #[inline(always)]
    pub fn position(&self, index: usize) -> (i32, i32) {
        let width = usize::from(self.width).max(1);
        ((index % width) as i32, (index / width) as i32)
    }

    /// Everything off the map is a wall.
    #[inline(always)]
    pub fn terrain(&self, x: i32, y: i32) -> Terrain {
        self.index(x, y).map_or(Terrain::Wall, |index| self.cells[index])
    }

    /// Changes a cell. One off the map is ignored.
    #[inline(always)]
    pub fn set(&mut self, x: i32, y: i32, terrain: Terrain) {
        if let Some(index) = self.index(x, y) {
            self.cells[index] = terrain;
        }
    }

    /// As the emulators decide it: the last row and column are blocked whatever their type.
    #[inline(always)]
    pub fn walkable(&self, x: i32, y: i32) -> bool {
        x < i32::from(self.width) - 1
            && y < i32::from(self.height) - 1
            && self.terrain(x, y).is_walkable()
    }

    /// Marks the largest area within which one can walk from any cell to any other.
    /// A diagonal step needs both cells beside it free, so four neighbours are enough.
    pub fn main_area(&self) -> Vec<bool> {
        let mut area_of = vec![0u32; self.cells.len()];
        let (mut areas, mut largest, mut largest_size) = (0, u32::MAX, 0);
        let mut pending = Vec::new();
        for start in 0..self.cells.len() {
            if area_of[start] != 0 || !self.cells[start].is_walkable() {
                continue;
            }
            areas += 1;
            let mut size = 0;
            pending.push(self.position(start));
            while let Some((x, y)) = pending.pop() {
                let Some(index) = self.index(x, y) else { continue };
                if area_of[index] == 0 && self.walkable(x, y) {
                    area_of[index] = areas;
                    size += 1;
                    pending.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
                }
            }
            if size > largest_size {
                (largest, largest_size) = (areas, size);
            }
        }
        area_of.into_iter().map(|area| area == largest).collect()
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for row in self.cells.chunks(usize::from(self.width).max(1)).rev() {
            for &terrain in row {
                out.write_char(['.', '~', '#', '^', 'o', 'T'][terrain as usize])?;
            }
            out.write_char('\n')?;
        }
        Ok(())
    }
}
