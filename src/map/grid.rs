//! A rectangle of cells, with y = 0 at the bottom.

pub const MAX_SIDE: u16 = 2048;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Terrain {
    Ground,
    /// Shallow, and walkable.
    Water,
    Wall,
    Cliff,
    Pond,
    Tree,
}

impl Terrain {
    /// From the cell type that the emulators and the client use. An unknown type is a wall.
    pub fn of_cell_type(cell_type: u8) -> Self {
        match cell_type {
            0 | 2 | 4 | 6 => Self::Ground,
            3 => Self::Water,
            5 => Self::Cliff,
            _ => Self::Wall,
        }
    }

    pub fn is_walkable(self) -> bool {
        matches!(self, Self::Ground | Self::Water)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Grid {
    width: u16,
    height: u16,
    cells: Vec<Terrain>,
}

impl Grid {
    pub fn filled(width: u16, height: u16, terrain: Terrain) -> Self {
        Self { width, height, cells: vec![terrain; usize::from(width) * usize::from(height)] }
    }

    /// Cells that `cell_types` doesn't reach are walls.
    pub fn of_cell_types(width: u16, height: u16, cell_types: &[u8]) -> Self {
        let mut grid = Self::filled(width, height, Terrain::Wall);
        for (cell, &cell_type) in grid.cells.iter_mut().zip(cell_types) {
            *cell = Terrain::of_cell_type(cell_type);
        }
        grid
    }

    pub fn width(&self) -> u16 {
        self.width
    }

    pub fn height(&self) -> u16 {
        self.height
    }

    /// Row by row, from the bottom.
    pub fn cells(&self) -> &[Terrain] {
        &self.cells
    }

    #[inline(always)]
    pub fn index(&self, x: i32, y: i32) -> Option<usize> {
        let inside = x >= 0 && y >= 0 && x < self.width.into() && y < self.height.into();
        inside.then(|| x as usize + y as usize * usize::from(self.width))
    }

    #[inline(always)]
    pub fn position(&self, index: usize) -> (i32, i32) {
        ((index % usize::from(self.width)) as i32, (index / usize::from(self.width)) as i32)
    }

    /// Everything off the map is a wall.
    #[inline(always)]
    pub fn terrain(&self, x: i32, y: i32) -> Terrain {
        self.index(x, y).map_or(Terrain::Wall, |index| self.cells[index])
    }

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
