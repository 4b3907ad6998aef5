//! Where on its map a Nukenin appears.

use super::SpawnRule;
use crate::dice::Dice;
use crate::map::Grid;

impl SpawnRule {
    /// A walkable cell of the window or, when every try fails, the base cell even if it is blocked.
    pub fn pick_cell(&self, grid: &Grid, dice: &mut Dice) -> (u16, u16) {
        let spread = i32::from(self.spread);
        for _ in 0..self.tries {
            let x = i32::from(self.x) + dice.between(-spread, spread);
            let y = i32::from(self.y) + dice.between(-spread, spread);
            if grid.walkable(x, y) {
                return (x as u16, y as u16);
            }
        }
        (self.x, self.y)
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
