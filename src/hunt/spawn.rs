//! Where on its map a Nukenin appears.

use super::SpawnRule;
use crate::dice::Dice;
use crate::map::Grid;

impl SpawnRule {
    /// A walkable cell of the window or, when every try fails, the base cell even if it is blocked.
    /// A base cell off the map gives any walkable cell of the map, as on the emulators.
    pub fn pick_cell(&self, grid: &Grid, dice: &mut Dice) -> (u16, u16) {
        let spread = i32::from(self.spread);
        for _ in 0..self.tries {
            let x = i32::from(self.x) + dice.between(-spread, spread);
            let y = i32::from(self.y) + dice.between(-spread, spread);
            if grid.walkable(x, y) {
                return (x as u16, y as u16);
            }
        }
        match grid.index(self.x.into(), self.y.into()) {
            Some(_) => (self.x, self.y),
            None => any_free_cell(grid, dice),
        }
    }

    /// Whether the cell lies in the window.
    pub fn covers(&self, x: i32, y: i32) -> bool {
        x.abs_diff(self.x.into()).max(y.abs_diff(self.y.into())) <= self.spread.into()
    }

    /// Cells off the map included.
    pub fn window_cells(&self) -> u32 {
        (2 * u32::from(self.spread) + 1).saturating_pow(2)
    }
}

/// The corner, on a map that is all walls.
fn any_free_cell(grid: &Grid, dice: &mut Dice) -> (u16, u16) {
    let cells = (0..grid.cells().len()).map(|index| grid.position(index));
    let mut free = cells.filter(|&(x, y)| grid.walkable(x, y));
    let chosen = dice.below(free.clone().count().max(1) as u32);
    free.nth(chosen as usize).map_or((0, 0), |(x, y)| (x as u16, y as u16))
}
