//! The model, written out in the plainest way.

use bingo_book::hunt::search::{Cell, SearchPlan};
use bingo_book::hunt::{Rules, Ruleset};
use bingo_book::map::{Atlas, Grid, figures::HUNT_MAPS};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

pub const MAP: &str = "pay_gld";

pub fn cell(x: i32, y: i32) -> Cell {
    Cell { x, y }
}

pub fn atlas_of(grid: &Grid) -> Atlas {
    let (mut atlas, grid) = (Atlas::new(), grid.clone());
    atlas.set_source(HUNT_MAPS.map(|(map, _)| map.to_owned()).into(), move |_| {
        Ok(Some(grid.clone()))
    });
    atlas
}

pub fn window(x: u16, y: u16, spread: u16) -> Ruleset {
    let mut rules = Rules::default();
    (rules.spawn.x, rules.spawn.y, rules.spawn.spread) = (x, y, spread);
    Ruleset::new(rules).unwrap()
}

fn apart(a: Cell, b: Cell) -> i32 {
    (a.x - b.x).abs().max((a.y - b.y).abs())
}

/// A legal step's length, in tenths of a cell.
fn step(grid: &Grid, a: Cell, b: Cell) -> Option<u32> {
    let is_free = [(b.x, b.y), (a.x, b.y), (b.x, a.y)].iter().all(|&(x, y)| grid.walkable(x, y));
    (is_free && apart(a, b) == 1).then_some(if a.x == b.x || a.y == b.y { 10 } else { 14 })
}

fn square(centre: Cell, reach: i32) -> impl Iterator<Item = Cell> {
    let span = move || -reach..=reach;
    span().flat_map(move |up| span().map(move |across| cell(centre.x + across, centre.y + up)))
}

/// The shortest walk to each cell that is at most `limit` away.
fn walks_from(grid: &Grid, start: Cell, limit: u32) -> HashMap<Cell, u32> {
    let mut walks = HashMap::from([(start, 0)]);
    let mut queue = BinaryHeap::from([(Reverse(0), start.x, start.y)]);
    while let Some((Reverse(walk), x, y)) = queue.pop() {
        for next in square(cell(x, y), 1) {
            let Some(length) = step(grid, cell(x, y), next) else { continue };
            if walk + length <= limit && walks.get(&next).is_none_or(|&old| walk + length < old) {
                walks.insert(next, walk + length);
                queue.push((Reverse(walk + length), next.x, next.y));
            }
        }
    }
    walks
}

/// The walk to each cell of a path. Fails on an illegal step.
fn walks_along(grid: &Grid, path: &[Cell]) -> Vec<u32> {
    assert!(grid.walkable(path[0].x, path[0].y), "the start {} is blocked", path[0]);
    let mut walks = vec![0];
    for pair in path.windows(2) {
        let length = step(grid, pair[0], pair[1]);
        walks.push(walks[walks.len() - 1] + length.unwrap_or_else(|| panic!("illegal: {pair:?}")));
    }
    walks
}

/// Fails unless the plan's steps are legal, its legs shortest, its figures true, and it sees 99% of
/// what it can.
pub fn judge(plan: &SearchPlan, grid: &Grid, rules: &Ruleset, searched: &[Cell]) {
    let centre = cell(rules.spawn.x.into(), rules.spawn.y.into());
    let window = square(centre, rules.spawn.spread.into());
    let all: Vec<Cell> = window.filter(|at| grid.walkable(at.x, at.y)).collect();
    let mut left = all.clone();
    left.retain(|&at| searched.iter().all(|&from| apart(from, at) > 14));

    let mut first_seen = vec![u32::MAX; grid.cells().len()];
    let mut on_foot = HashMap::new();
    for route in &plan.routes {
        let walks = walks_along(grid, &route.path);
        for (&from, &walk) in route.path.iter().zip(&walks) {
            for index in square(from, 14).filter_map(|at| grid.index(at.x, at.y)) {
                first_seen[index] = first_seen[index].min(walk);
            }
        }
        let mut at = 0;
        for waypoint in &route.waypoints {
            let next = at + route.path[at..].iter().position(|cell| cell == waypoint).unwrap();
            let leg = walks[next] - walks[at];
            assert_eq!(walks_from(grid, route.path[at], leg)[waypoint], leg, "to {waypoint}");
            at = next;
        }
        assert_eq!(at, route.path.len() - 1, "the last waypoint is the path's end");
        assert_close(route.seconds, f64::from(walks[at]) * 0.015);
        if !on_foot.contains_key(&route.path[0]) {
            on_foot.extend(walks_from(grid, route.path[0], u32::MAX / 2));
        }
    }

    let walk_to = |at: &Cell| first_seen[grid.index(at.x, at.y).unwrap()];
    let (seen, missed): (Vec<Cell>, Vec<Cell>) = left.iter().partition(|at| walk_to(at) < u32::MAX);
    let visible = missed.iter().filter(|&&at| square(at, 14).any(|to| on_foot.contains_key(&to)));
    assert!(99 * visible.count() <= seen.len(), "under 99% is seen");
    let runs = plan.missed.iter().flat_map(|run| (0..run.length).map(|n| cell(run.x + n, run.y)));
    assert_eq!(runs.collect::<Vec<_>>(), missed);
    assert_close(plan.left, left.len() as f64 / all.len() as f64);
    if !seen.is_empty() {
        let total: f64 = seen.iter().map(|at| f64::from(walk_to(at)) / 10.0).sum();
        assert_close(plan.covered, seen.len() as f64 / left.len() as f64);
        assert_close(plan.mean_walk, total / seen.len() as f64);
        assert_close(plan.mean_seconds, plan.mean_walk * 0.15);
        assert_close(plan.routes.iter().map(|route| route.share).sum(), 1.0);
    }
}

/// Fails unless each route's waypoints are on average 15 cells apart.
pub fn judge_spacing(plan: &SearchPlan) {
    for route in plan.routes.iter().filter(|route| route.waypoints.len() > 1) {
        let corners = [&route.path[..1], &route.waypoints].concat();
        let gaps: i32 = corners.windows(2).map(|leg| apart(leg[0], leg[1])).sum();
        assert!(gaps >= 15 * route.waypoints.len() as i32, "{corners:?}");
    }
}

#[track_caller]
pub fn assert_close(got: f64, expected: f64) {
    assert!((got - expected).abs() < 1e-6, "{got} is not {expected}");
}
