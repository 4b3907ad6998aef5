//! What an ink sketch of a grid is drawn from: its open ground, its ponds, and where doodles go.

use super::{Grid, Terrain};
use serde::Serialize;

/// Outlines are traced on blocks of cells, which also rounds them.
const BLOCK: i32 = 3;

/// A grid as an ink sketch shows it. Each spot is a cell's `[x, y]`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct MapOutline {
    /// The side of a block, in cells.
    pub block: i32,
    /// How many blocks make a row.
    pub columns: usize,
    /// How many cells of each block are open ground, row by row from the bottom.
    pub open: Vec<u8>,
    /// How many are pond.
    pub ponds: Vec<u8>,
    /// The middle of each tree, from the bottom.
    pub trees: Vec<[i32; 2]>,
    /// Scattered spots with rock all around.
    pub peaks: Vec<[i32; 2]>,
    /// Scattered spots with ground all around.
    pub tufts: Vec<[i32; 2]>,
    /// Scattered spots with pond all around.
    pub ripples: Vec<[i32; 2]>,
}

impl MapOutline {
    /// Traces a grid.
    pub fn of(grid: &Grid) -> Self {
        let blocks = |side: u16| usize::from(side).div_ceil(BLOCK as usize);
        let columns = blocks(grid.width());
        let mut open = vec![0; columns * blocks(grid.height())];
        let (mut ponds, mut trees) = (open.clone(), Vec::new());
        for (index, &terrain) in grid.cells().iter().enumerate() {
            let (x, y) = grid.position(index);
            let is = |terrain, right, up| grid.terrain(x + right, y + up) == terrain;
            let block = (x / BLOCK) as usize + (y / BLOCK) as usize * columns;
            match terrain {
                Terrain::Ground | Terrain::Water => open[block] += 1,
                Terrain::Pond => ponds[block] += 1,
                Terrain::Tree => {
                    if is(Terrain::Tree, -1, -1) && is(Terrain::Tree, 1, 1) {
                        trees.push([x, y]);
                    }
                    // A tree stands on whatever surrounds it.
                    open[block] +=
                        u8::from(is(Terrain::Ground, -3, 0) || is(Terrain::Ground, 3, 0));
                }
                Terrain::Wall | Terrain::Cliff => {}
            }
        }
        Self {
            block: BLOCK,
            columns,
            open,
            ponds,
            trees,
            peaks: scatter(grid, 12, Terrain::Wall, 5),
            tufts: scatter(grid, 8, Terrain::Ground, 2),
            ripples: scatter(grid, 5, Terrain::Pond, 3),
        }
    }
}

/// At most one spot in each square of side `gap`, with `terrain` under it and `room` cells away.
fn scatter(grid: &Grid, gap: u32, terrain: Terrain, room: i32) -> Vec<[i32; 2]> {
    let mut spots = Vec::new();
    for row in (0..u32::from(grid.height())).step_by(gap as usize) {
        for column in (0..u32::from(grid.width())).step_by(gap as usize) {
            let hash = (column * 7919 + row * 104_729 + gap).wrapping_mul(0x9e37_79b1) >> 8;
            let (x, y) = ((column + hash % gap) as i32, (row + (hash >> 9) % gap) as i32);
            let around = [(x, y), (x - room, y), (x + room, y), (x, y - room), (x, y + room)];
            if around
                .iter()
                .all(|&(x, y)| grid.index(x, y).is_some() && grid.terrain(x, y) == terrain)
            {
                spots.push([x, y]);
            }
        }
    }
    spots
}
