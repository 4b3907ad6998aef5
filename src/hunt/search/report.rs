//! A plan and its figures, measured on the real cells.

use super::finds::Finds;
use super::ground::{Ground, STRAIGHT, walk_of};
use super::query::Site;
use super::route::Route;
use super::sight::{CellSet, InSight};
use super::{Cell, STEP_MS};
use crate::map::Source;
use serde::Serialize;

/// Routes, and how soon they find a Nukenin. Walks are in cells, with 1.4 for a diagonal step.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SearchPlan {
    /// One for each searcher.
    pub routes: Vec<SearchRoute>,
    /// The share of the spawn cells that `searched` has not ruled out.
    pub left: f64,
    /// The share of those that some route sees; 1 if none is left.
    pub covered: f64,
    /// The mean, over the cells seen, of the walk until a searcher first sees the cell.
    pub mean_walk: f64,
    /// That walk's time at normal speed.
    pub mean_seconds: f64,
    /// The same mean for searchers who all teleport at random, in jumps each. Real terrain only.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean_teleports: Option<f64>,
    /// The spawn cells that `searched` has ruled out.
    pub cleared: Vec<CellRun>,
    /// The spawn cells that are left and that no route sees.
    pub missed: Vec<CellRun>,
    /// On a stand-in the routes cross open ground.
    pub source: Source,
}

/// Where one searcher walks.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SearchRoute {
    /// Every cell, from the start.
    pub path: Vec<Cell>,
    /// The cells to go to in turn, each by a shortest way. The start is not one of them.
    pub waypoints: Vec<Cell>,
    /// Of the cells seen, the share that this route sees first.
    pub share: f64,
    /// The time of the whole route at normal speed.
    pub seconds: f64,
}

/// Cells side by side in one row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct CellRun {
    /// The leftmost one's column.
    pub x: i32,
    /// Their row.
    pub y: i32,
    /// How many there are.
    pub length: i32,
}

fn runs(cells: &CellSet) -> Vec<CellRun> {
    let cells = cells.cells();
    let rows = cells.chunk_by(|left, right| left.y == right.y && left.x + 1 == right.x);
    rows.map(|row| CellRun { x: row[0].x, y: row[0].y, length: row.len() as i32 }).collect()
}

fn ratio(part: f64, whole: u32, of_none: f64) -> f64 {
    if whole == 0 { of_none } else { part / f64::from(whole) }
}

pub(super) fn report(site: &Site, left: &CellSet, routes: Vec<Route>) -> SearchPlan {
    let finds = Finds::of(&routes, left.clone(), 0);
    let seen = left.count() - finds.unseen.count();
    let seconds = |walk: f64| walk * f64::from(STEP_MS) / 1000.0;
    let mean_walk = ratio(finds.walks as f64 / f64::from(STRAIGHT), seen, 0.0);
    let starts: Vec<Cell> = routes.iter().map(|route| route.path[0]).collect();
    let jumps = (site.source == Source::File)
        .then(|| jumps_to_see(&site.ground, left.without(&finds.unseen), &starts));
    let route_of = |(route, &count): (Route, &f64)| SearchRoute {
        waypoints: route.waypoints(),
        share: ratio(count, seen, 0.0),
        seconds: seconds(f64::from(walk_of(&route.path)) / f64::from(STRAIGHT)),
        path: route.path,
    };
    SearchPlan {
        routes: routes.into_iter().zip(&finds.counts).map(route_of).collect(),
        left: ratio(left.count().into(), site.spawn_cells.count(), 0.0),
        covered: ratio(seen.into(), left.count(), 1.0),
        mean_walk,
        mean_seconds: seconds(mean_walk),
        mean_teleports: jumps.map(|jumps| ratio(jumps, seen, 0.0)),
        cleared: runs(&site.spawn_cells.without(left)),
        missed: runs(&finds.unseen),
        source: site.source,
    }
}

/// The sum over `cells` of the mean number of rounds until a jump lands in sight of it. As on
/// foot, what is in sight of a start costs nothing.
fn jumps_to_see(ground: &Ground, mut cells: CellSet, starts: &[Cell]) -> f64 {
    let landings = ground.marked(&ground.open);
    let in_sight = InSight::of(&landings);
    starts.iter().for_each(|&start| _ = cells.look(start));
    let rounds = |cell: Cell| {
        let one_misses = 1.0 - f64::from(in_sight.from(cell)) / landings.len() as f64;
        1.0 / (1.0 - starts.iter().fold(1.0, |all_miss, _| all_miss * one_misses))
    };
    cells.cells().into_iter().map(rounds).sum()
}
