//! One searcher's route on the real cells, and the waypoints that describe it.

use super::Cell;
use super::ground::open_walk;
use super::walker::Walker;

/// Waypoints are on average at least this many cells apart.
pub const SPACING: i32 = 15;
/// How far a route may stray from its trail to spare a waypoint, in cells.
const STRAY: i32 = 3;
/// The most cells of a trail that one leg stands for.
const LONGEST_LEG: usize = 40;

pub struct Route {
    pub path: Vec<Cell>,
    /// Where each waypoint is in `path`. The last is its end.
    stops: Vec<usize>,
}

impl From<Cell> for Route {
    fn from(start: Cell) -> Self {
        Self { path: vec![start], stops: Vec::new() }
    }
}

impl Route {
    /// Follows `trail` closely, with few waypoints.
    pub fn along(trail: &[Cell], walker: &mut Walker) -> Self {
        let (mut corners, mut at) = (vec![trail[0]], 0);
        while at + 1 < trail.len() {
            at += first_leg(&trail[at..], walker);
            corners.push(trail[at]);
        }
        corners.dedup();
        while spare_spacing(&corners) < 0 {
            let gap = |&at: &usize| corners[at - 1].apart(corners[at]);
            corners.remove((1..corners.len()).min_by_key(gap).unwrap_or(1));
        }
        let mut route = Self::from(trail[0]);
        corners[1..].iter().for_each(|&corner| _ = route.go_to(corner, walker));
        route
    }

    pub fn end(&self) -> Cell {
        self.path[self.path.len() - 1]
    }

    /// Adds a waypoint, and gives the cells on the way to it.
    pub fn go_to(&mut self, waypoint: Cell, walker: &mut Walker) -> &[Cell] {
        let before = self.path.len();
        self.path.extend(&walker.path(self.end(), waypoint)[1..]);
        self.stops.push(self.path.len() - 1);
        &self.path[before..]
    }

    /// Drops the waypoints without which the path would be the same.
    pub fn drop_needless(&mut self, walker: &mut Walker) {
        for at in (1..self.stops.len()).rev() {
            let from = at.checked_sub(2).map_or(0, |before| self.stops[before]);
            let legs = &self.path[from..=self.stops[at]];
            if walker.path(legs[0], legs[legs.len() - 1]) == legs {
                self.stops.remove(at - 1);
            }
        }
    }

    pub fn waypoints(&self) -> Vec<Cell> {
        self.stops.iter().map(|&stop| self.path[stop]).collect()
    }

    /// How many cells nearer together the waypoints could be, in all.
    pub fn spare_spacing(&self) -> i32 {
        spare_spacing(&[vec![self.path[0]], self.waypoints()].concat())
    }

    /// Ends the route at `path[last]` or soon after: where the waypoints are still far enough apart,
    /// and still give this very path.
    pub fn cut(&mut self, last: usize, walker: &mut Walker) {
        for end in last..self.path.len() {
            let mut stops: Vec<usize> = self.stops.iter().copied().filter(|&at| at < end).collect();
            let leg = &self.path[stops.last().copied().unwrap_or(0)..=end];
            stops.extend((end > 0).then_some(end));
            let cut = Self { path: self.path[..=end].to_vec(), stops };
            let is_spaced = cut.stops.len() < 2 || cut.spare_spacing() >= 0;
            if is_spaced && walker.path(leg[0], cut.end()) == leg {
                *self = cut;
                return;
            }
        }
    }
}

fn spare_spacing(corners: &[Cell]) -> i32 {
    corners.windows(2).map(|leg| leg[0].apart(leg[1]) - SPACING).sum()
}

/// How far along `trail` one can aim from its start, and still walk near all of it.
fn first_leg(trail: &[Cell], walker: &mut Walker) -> usize {
    let (from, last) = (trail[0], LONGEST_LEG.min(trail.len() - 1));
    let strays = |&to: &usize| {
        let path = walker.path(from, trail[to]);
        !trail[1..to].iter().all(|&cell| path.iter().any(|step| step.apart(cell) <= STRAY))
    };
    let Some(beyond) = (2..=last).find(strays) else { return last };
    // A leg ends best at a corner, which lies a little before the place where it strays.
    let sharpness = |&at: &usize| {
        let (corner, to) = (trail[at], trail[beyond]);
        (open_walk(from, corner) + open_walk(corner, to), corner.off_line(from, to))
    };
    (beyond.saturating_sub(3).max(1)..beyond).max_by_key(sharpness).unwrap_or(1)
}
