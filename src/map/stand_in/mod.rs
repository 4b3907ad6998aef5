//! Invented terrain with a real map's size and about its share of walkable cells.
//!
//! The real geometry is the publisher's, so none ships. Noise gives each cell an openness, and one
//! area is grown through the most open cells until it has the real count.

mod flood;
mod surface;

use super::figures::{Figures, WINDOW_CENTRE, WINDOW_SPREAD, figures};
use super::{Grid, Terrain};
use crate::dice::Dice;
use flood::{CLOSED, flood, level_of};
use surface::{Surface, ease};

/// For a map that no file holds and nobody has measured.
pub const GENERIC: Figures = Figures {
    width: 400,
    height: 400,
    walkable_cells: 70_000,
    spawn_cells: 27_000,
    base_walkable: true,
};

const BASE: (i32, i32) = (WINDOW_CENTRE.0 as i32, WINDOW_CENTRE.1 as i32);
/// Surfaces are sampled, and trial floods run, on every fourth cell.
const COARSE: i32 = 4;
const RIM: i32 = COARSE;
const MAX_ROLLS: u32 = 6;

pub fn sketch(name: &str) -> Grid {
    let figures = figures(name).unwrap_or(GENERIC);
    let seed = name
        .bytes()
        .fold(0x811c_9dc5u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    let trees = match name.get(..3) {
        Some("pay") => 420,
        Some("moc") => 90,
        _ => 240,
    };
    // A whole valley opens or closes at once, so some lands can't be tuned to the window's count.
    let mut stream = 0;
    loop {
        let (grid, in_window) = roll_grid(figures, trees, &mut Dice::new(seed, stream));
        stream += 1;
        if in_window.abs_diff(figures.spawn_cells) * 20 <= figures.spawn_cells
            || stream == MAX_ROLLS
        {
            return grid;
        }
    }
}

/// A grid, and how many of its open cells lie in the spawn window. `trees` is for 400 × 400 cells.
fn roll_grid(figures: Figures, trees: i32, dice: &mut Dice) -> (Grid, u32) {
    let size = (figures.width.into(), figures.height.into());
    let land = Land::roll(size, figures.base_walkable, dice);

    let mut grid = Grid::filled(figures.width, figures.height, Terrain::Wall);
    for &(x, y, radius) in &land.ponds {
        for cell in around((x, y), radius * 2) {
            if land.is_inside(cell.0, cell.1) && land.dryness.linear(cell.0, cell.1) < 0.0 {
                grid.set(cell.0, cell.1, Terrain::Pond);
            }
        }
    }

    for _ in 0..trees * size.0 * size.1 / 160_000 {
        let trunk = (dice.between(0, size.0), dice.between(0, size.1));
        let is_free =
            around(trunk, 3).all(|(x, y)| (x, y) != BASE && grid.terrain(x, y) == Terrain::Wall);
        if is_free && land.is_inside(trunk.0, trunk.1) {
            around(trunk, 1).for_each(|(x, y)| grid.set(x, y, Terrain::Tree));
        }
    }

    let pull = land.pull_for(figures);
    let (x, y) = land.start(figures.base_walkable, |x, y| grid.terrain(x, y) == Terrain::Wall);
    let (width, mut levels) = (size.0 as usize, land.fine_levels(pull));
    for (level, _) in
        levels.iter_mut().zip(grid.cells()).filter(|(_, cell)| **cell != Terrain::Wall)
    {
        *level = CLOSED;
    }
    let mut spawn_cells = 0;
    for index in
        flood(levels, width, x as usize + y as usize * width, figures.walkable_cells as usize)
    {
        let (x, y) = grid.position(index as usize);
        grid.set(x, y, Terrain::Ground);
        spawn_cells += u32::from(in_window(x, y));
    }
    (grid, spawn_cells)
}

fn around((x, y): (i32, i32), reach: i32) -> impl Iterator<Item = (i32, i32)> {
    (y - reach..=y + reach)
        .flat_map(move |row| (x - reach..=x + reach).map(move |column| (column, row)))
}

fn squared_distance((x, y): (i32, i32), (to_x, to_y): (i32, i32)) -> f32 {
    ((x - to_x).pow(2) + (y - to_y).pow(2)) as f32
}

#[inline(always)]
fn in_window(x: i32, y: i32) -> bool {
    (x - BASE.0).abs().max((y - BASE.1).abs()) <= WINDOW_SPREAD.into()
}

struct Land {
    size: (i32, i32),
    relief: Surface,
    /// 1 in the spawn window, fading to 0 outside it along a wavy line.
    window: Surface,
    /// Below 0 in a pond.
    dryness: Surface,
    ponds: Vec<(i32, i32, i32)>,
}

impl Land {
    fn roll(size: (i32, i32), base_walkable: bool, dice: &mut Dice) -> Self {
        let [broad, hills, bumps, grain, ridge, gaps] =
            [95, 41, 17, 8, 70, 45].map(|step| Surface::noise(size, step, dice));
        let mut ponds = Vec::new();
        for _ in 0..dice.between(3, 5) {
            let (x, y) = (dice.between(45, size.0 - 45), dice.between(45, size.1 - 45));
            ponds.push((x, y, dice.between(8, 17) * size.0 / 400));
        }
        ponds.retain(|&(x, y, _)| squared_distance((x, y), BASE) > 45.0 * 45.0);
        if !base_walkable {
            ponds.push((BASE.0, BASE.1, 7));
        }
        let dryness = Surface::sample(size, COARSE, |x, y| {
            let shore = 1.0 + 0.6 * bumps.smooth(x, y) + 0.15 * grain.smooth(x, y);
            let each = ponds.iter().map(|&(px, py, r)| {
                squared_distance((x, y), (px, py)) / (r * r).max(1) as f32 - shore
            });
            each.fold(4.0, f32::min)
        });
        let relief = Surface::sample(size, COARSE, |x, y| {
            let (hill, bump) = (hills.smooth(x, y), bumps.smooth(x, y));
            let to_rim = x.min(y).min(size.0 - x).min(size.1 - y) as f32 + 9.0 * hill + 4.0 * bump;
            let crest = 1.0 - ease((ridge.smooth(x, y) + 0.25 * hill).abs() * 6.0);
            let clearing = 1.0 - ease(squared_distance((x, y), BASE) / 1600.0);
            let wild =
                0.45 * broad.smooth(x, y) + 0.36 * hill + 0.14 * bump + 0.04 * grain.smooth(x, y)
                    - 1.3 * crest * ease(gaps.smooth(x, y) * 2.0 + 0.3);
            wild + clearing * (0.7 - wild) - 3.0 * (1.0 - ease(to_rim / 42.0))
        });
        let window = Surface::sample(size, COARSE, |x, y| {
            let out =
                ((x - BASE.0).abs().max((y - BASE.1).abs()) - i32::from(WINDOW_SPREAD)) as f32;
            ease(0.5 - (out + 18.0 * gaps.smooth(x, y)) / 90.0)
        });
        Self { size, relief, window, dryness, ponds }
    }

    #[inline(always)]
    fn is_inside(&self, x: i32, y: i32) -> bool {
        x >= RIM && y >= RIM && x < self.size.0 - RIM && y < self.size.1 - RIM
    }

    /// At a point of the coarse lattice. `pull` draws the open area into the spawn window, or pushes it out.
    #[inline(always)]
    fn openness(&self, point: usize, pull: f32) -> f32 {
        self.relief.values()[point] + pull * self.window.values()[point]
    }

    /// Every cell's level, blended from the lattice a run of cells at a time.
    fn fine_levels(&self, pull: f32) -> Vec<u16> {
        let (width, columns, step) = (self.size.0 as usize, self.relief.columns(), COARSE as usize);
        let mut all = vec![CLOSED; width * self.size.1 as usize];
        let levels = &mut all[..];
        for y in RIM as usize..(self.size.1 - RIM) as usize {
            let up = (y % step) as f32 / step as f32;
            let at = |column: usize| {
                let below = self.openness(column + y / step * columns, pull);
                below + (self.openness(column + (y / step + 1) * columns, pull) - below) * up
            };
            let mut x = RIM as usize;
            let (mut open, mut slope) = (at(x / step), 0.0);
            while x < width - RIM as usize {
                if x.is_multiple_of(step) {
                    slope = (at(x / step + 1) - open) / step as f32;
                }
                levels[x + y * width] = level_of(open);
                open += slope;
                x += 1;
            }
        }
        all
    }

    /// The base cell if it must be walkable, or else the most open free cell near it.
    fn start(&self, base_walkable: bool, is_free: impl Fn(i32, i32) -> bool) -> (i32, i32) {
        if base_walkable {
            return BASE;
        }
        let near = around(BASE, 14).filter(|&(x, y)| is_free(x, y));
        near.max_by_key(|&(x, y)| level_of(self.relief.linear(x, y))).unwrap_or(BASE)
    }

    /// Bisects, on the lattice alone, for the pull that puts the real number of cells in the window.
    fn pull_for(&self, figures: Figures) -> f32 {
        let (area, columns) = ((COARSE * COARSE) as usize, self.relief.columns());
        let cell_of =
            |point: usize| ((point % columns) as i32 * COARSE, (point / columns) as i32 * COARSE);
        let dryness = self.dryness.values();
        let is_free = |&point: &usize| {
            dryness[point] >= 0.0 && self.is_inside(cell_of(point).0, cell_of(point).1)
        };
        let free: Vec<usize> = (0..dryness.len()).filter(is_free).collect();
        let (x, y) = self.start(figures.base_walkable, |x, y| self.dryness.linear(x, y) >= 0.0);
        let start = (x / COARSE) as usize + (y / COARSE) as usize * columns;
        let (mut low, mut high) = (-1.5, 2.5);
        for _ in 0..7 {
            let pull = (low + high) / 2.0;
            let mut levels = vec![CLOSED; dryness.len()];
            for &point in &free {
                levels[point] = level_of(self.openness(point, pull));
            }
            let cells =
                flood(levels, columns, start, figures.walkable_cells as usize / area).into_iter();
            let inside = cells
                .map(|point| cell_of(point as usize))
                .filter(|&(x, y)| in_window(x, y))
                .count();
            *(if inside * area < figures.spawn_cells as usize { &mut low } else { &mut high }) =
                pull;
        }
        (low + high) / 2.0
    }
}
