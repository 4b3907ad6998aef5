//! Shortest paths, cell by cell.

use super::Cell;
use super::ground::{Ground, open_walk};

const UNREACHED: u32 = u32::MAX;
/// A step raises a cell's estimate by at most two diagonals, so this many queues go round.
const QUEUES: usize = 16;

/// Keeps its memory between searches, since a plan makes thousands of short ones.
pub struct Walker<'a> {
    pub ground: &'a Ground,
    walks: Vec<u32>,
    touched: Vec<usize>,
    queues: [Vec<Cell>; QUEUES],
}

impl<'a> Walker<'a> {
    pub fn new(ground: &'a Ground) -> Self {
        let walks = vec![UNREACHED; ground.open.len()];
        Self { ground, walks, touched: Vec::new(), queues: Default::default() }
    }

    /// Visits cells in order of their walk from `from` plus `estimate`, and tells `visit` that sum,
    /// until it gives `false`.
    #[inline(always)]
    pub fn spread(
        &mut self,
        from: Cell,
        estimate: impl Fn(Cell) -> u32,
        mut visit: impl FnMut(Cell, u32) -> bool,
    ) {
        let Self { ground, walks, touched, queues } = self;
        touched.drain(..).for_each(|index| walks[index] = UNREACHED);
        queues.iter_mut().for_each(Vec::clear);
        let (mut level, mut waiting) = (estimate(from), 1);
        walks[ground.index(from)] = 0;
        touched.push(ground.index(from));
        queues[level as usize % QUEUES].push(from);
        while waiting > 0 {
            let Some(cell) = queues[level as usize % QUEUES].pop() else {
                level += 1;
                continue;
            };
            waiting -= 1;
            let walk = walks[ground.index(cell)];
            if walk + estimate(cell) < level {
                continue;
            }
            if !visit(cell, level) {
                return;
            }
            ground.around(cell, |next, step| {
                let index = ground.index(next);
                if walk + step < walks[index] {
                    walks[index] = walk + step;
                    touched.push(index);
                    queues[(walk + step + estimate(next)) as usize % QUEUES].push(next);
                    waiting += 1;
                }
            });
        }
    }

    /// Of the shortest paths, one that keeps near the straight line, as a person's would. It holds
    /// both ends, which must lie in one area.
    pub fn path(&mut self, from: Cell, to: Cell) -> Vec<Cell> {
        let mut path = self.straight(from, to);
        if path.last() == Some(&to) {
            return path;
        }
        // Going on to the end of the level finds every shortest path, not just one.
        let mut shortest = UNREACHED;
        let note = |cell, level| {
            if cell == from {
                shortest = level;
            }
            level <= shortest
        };
        self.spread(to, |cell| open_walk(cell, from), note);

        path.truncate(1);
        let mut here = from;
        while here != to {
            let left = self.walks[self.ground.index(here)];
            let mut best = (i32::MAX, to);
            self.ground.around(here, |next, step| {
                let is_nearer = self.walks[self.ground.index(next)].saturating_add(step) == left;
                if is_nearer && next.off_line(from, to) < best.0 {
                    best = (next.off_line(from, to), next);
                }
            });
            here = best.1;
            path.push(here);
        }
        path
    }

    /// The straight line, as far as it can be walked.
    fn straight(&self, from: Cell, to: Cell) -> Vec<Cell> {
        let steps = from.apart(to);
        let along =
            |a: i32, b: i32, step: i32| a + (2 * (b - a) * step + steps).div_euclid(2 * steps);
        let mut path = Vec::with_capacity(steps as usize + 1);
        let mut here = from;
        path.push(from);
        for step in 1..=steps {
            let next = Cell { x: along(from.x, to.x, step), y: along(from.y, to.y, step) };
            if !self.ground.can_step(here, next) {
                break;
            }
            path.push(next);
            here = next;
        }
        path
    }
}
