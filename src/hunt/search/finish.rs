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
    while unseen.count() > allowed {
        let Some((index, next)) = best_next(routes, &unseen, walker) else { break };
        routes[index].go_to(next, walker).iter().for_each(|&cell| _ = unseen.look(cell));
    }
    trim(routes, targets, allowed, walker);
    routes.iter_mut().for_each(|route| route.drop_needless(walker));
}

/// Drops the walking that shows nothing, or that comes when only `allowed` cells are left.
fn trim(routes: &mut [Route], targets: &CellSet, allowed: u32, walker: &mut Walker) {
    let finds = Finds::of(routes, targets.clone(), allowed);
    routes.iter_mut().zip(finds.last_useful).for_each(|(route, last)| route.cut(last, walker));
}

/// The route and the cell that show most for the wait until it is reached, if possible one that
/// keeps the waypoints apart.
fn best_next(routes: &[Route], unseen: &CellSet, walker: &mut Walker) -> Option<(usize, Cell)> {
    let cells = unseen.cells();
    let in_sight = InSight::of(&cells);
    // About the most that any place shows, which says when to stop looking further off.
    let most = cells.iter().step_by(4).map(|&cell| in_sight.from(cell)).max()?;
    let now = routes.iter().map(|route| walk_of(&route.path)).min()?;
    let mut best = ((false, 0), None);
    for (index, route) in routes.iter().enumerate() {
        let (from, least_gap) = (route.end(), SPACING - route.spare_spacing());
        let busy = walk_of(&route.path) - now;
        let consider = |cell: Cell, walk: u32| {
            let seen = in_sight.from(cell);
            if seen > 0 {
                let merit = (cell.apart(from) >= least_gap, worth(seen, busy + walk));
                if merit > best.0 {
                    best = (merit, Some((index, cell)));
                }
            }
            (true, worth(most, busy + walk)) > best.0
        };
        walker.spread(from, |_| 0, consider);
    }
    best.1
}
