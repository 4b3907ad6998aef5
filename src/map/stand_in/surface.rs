//! Smooth random surfaces. Only `+ - * /` and `abs` touch the floats, so every machine agrees.

use crate::dice::Dice;

/// Values on a square lattice, blended in between.
pub struct Surface {
    step: f32,
    columns: usize,
    values: Vec<f32>,
}

impl Surface {
    pub fn sample(size: (i32, i32), step: i32, mut value: impl FnMut(i32, i32) -> f32) -> Self {
        let (columns, rows) = (size.0 / step + 2, size.1 / step + 2);
        let values = (0..columns * rows).map(|i| value(i % columns * step, i / columns * step));
        Self { step: step as f32, columns: columns as usize, values: values.collect() }
    }

    /// Values from -1 to 1, with hills about `step` cells wide.
    pub fn noise(size: (i32, i32), step: i32, dice: &mut Dice) -> Self {
        // The margin lets another surface's lattice, which overhangs the map, sample this one.
        Self::sample((size.0 + 16, size.1 + 16), step, |_, _| {
            dice.between(-1000, 1000) as f32 / 1000.0
        })
    }

    /// The lattice, row by row.
    #[inline(always)]
    pub fn values(&self) -> &[f32] {
        &self.values
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    #[inline(always)]
    pub fn linear(&self, x: i32, y: i32) -> f32 {
        self.blend(x, y, |t| t)
    }

    pub fn smooth(&self, x: i32, y: i32) -> f32 {
        self.blend(x, y, ease)
    }

    #[inline(always)]
    fn blend(&self, x: i32, y: i32, curve: impl Fn(f32) -> f32) -> f32 {
        let (x, y) = (x as f32 / self.step, y as f32 / self.step);
        let (across, up) = (curve(x - (x as usize) as f32), curve(y - (y as usize) as f32));
        let low = x as usize + y as usize * self.columns;
        let high = low + self.columns;
        let values = self.values();
        let below = values[low] + (values[low + 1] - values[low]) * across;
        let above = values[high] + (values[high + 1] - values[high]) * across;
        below + (above - below) * up
    }
}

/// An S-curve from 0 at 0 to 1 at 1, flat outside.
#[inline(always)]
pub fn ease(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
