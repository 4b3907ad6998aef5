//! A draft is scored on a sample, and misses slivers. This makes its routes see what they must.

use super::Cell;
use super::finds::Finds;
use super::ground::{walk_of, worth};
use super::route::{Route, SPACING};
use super::sight::{CellSet, InSight};
use super::walker::Walker;

/// Makes the routes see all of `targets` but `allowed` cells, and little more.
pub fn finish(routes: &mut [Route], targets: &CellSet, allowed: u32, walker: &mut Walker) {
    trim(routes, targets, allowed, walker);
    let mut unseen = Finds::of(routes, targets.clone(), allowed).unseen;
    let mut able: Vec<usize> = (0..routes.len()).collect();
    while unseen.count() > allowed {
        let Some(&index) = able.iter().min_by_key(|&&at| walk_of(&routes[at].path)) else { break };
        match best_next(&routes[index], &unseen, walker) {
            Some(next) => {
                routes[index].go_to(next, walker).iter().for_each(|&cell| _ = unseen.look(cell));
            }
            None => able.retain(|&other| other != index),
        }
    }
    trim(routes, targets, allowed, walker);
    routes.iter_mut().for_each(|route| route.drop_needless(walker));
}

/// Drops the walking that shows nothing, or that comes when only `allowed` cells are left.
fn trim(routes: &mut [Route], targets: &CellSet, allowed: u32, walker: &mut Walker) {
    let finds = Finds::of(routes, targets.clone(), allowed);
    routes.iter_mut().zip(finds.last_useful).for_each(|(route, last)| route.cut(last, walker));
}

/// The cell that shows most for the walk to it, if possible one that keeps the waypoints apart.
fn best_next(route: &Route, unseen: &CellSet, walker: &mut Walker) -> Option<Cell> {
    let cells = unseen.cells();
    let in_sight = InSight::of(&cells);
    // About the most that any place shows, which says when to stop looking further off.
    let most = cells.iter().step_by(4).map(|&cell| in_sight.from(cell)).max()?;
    let (from, least_gap) = (route.end(), SPACING - route.spare_spacing());
    let mut best = ((false, 0), None);
    let consider = |cell: Cell, walk| {
        let seen = in_sight.from(cell);
        if seen > 0 {
            let merit = (cell.apart(from) >= least_gap, worth(seen, walk));
            if merit > best.0 {
                best = (merit, Some(cell));
            }
        }
        (true, worth(most, walk)) > best.0
    };
    walker.spread(from, |_| 0, consider);
    best.1
}
