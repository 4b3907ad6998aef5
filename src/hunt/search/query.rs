//! What a caller asks, checked and laid on the map.

use super::ground::Ground;
use super::report::{SearchPlan, report};
use super::route::Route;
use super::sight::CellSet;
use super::walker::Walker;
use super::{Cell, MAX_MAP_CELLS, MAX_SEARCHERS, MAX_STEPS, MAX_WAYPOINTS, planner};
use crate::error::{MapProblem, Problems, Result, SearchProblem, check_range, item};
use crate::hunt::{Ruleset, SpawnRule};
use crate::map::{Atlas, Grid, MapInfo, Source, Terrain, map_name};
use std::sync::Arc;

/// Who searches, from where, and what they have ruled out.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchQuery {
    /// From 1 to [`MAX_SEARCHERS`].
    pub searchers: u32,
    /// All set out from the walkable cell nearest to this. By default, from the cell of the largest
    /// open area that is nearest to the window's centre.
    pub start: Option<Cell>,
    /// In place of `start`, where the first searchers are now. Any others set out from `start`.
    pub starts: Vec<Cell>,
    /// Cells where somebody has stood and seen nothing.
    pub searched: Vec<Cell>,
    /// Asks for a quick first plan. It sees as much, by a longer walk.
    pub draft: bool,
}

impl SearchQuery {
    /// A search that has not begun.
    pub fn new(searchers: u32) -> Self {
        Self { searchers, start: None, starts: Vec::new(), searched: Vec::new(), draft: false }
    }
}

/// A route for each searcher, chosen to make the mean walk to the Nukenin short. The same query
/// gives the same plan. On a stand-in, whose walls are invented, the ground is taken to be open.
///
/// Refuses a cell off the map, a map with nowhere to stand, and one over [`MAX_MAP_CELLS`].
pub fn search_plan(
    atlas: &Atlas,
    map: &str,
    query: &SearchQuery,
    rules: &Ruleset,
) -> Result<SearchPlan> {
    let site = Site::of(atlas, map, &rules.spawn)?;
    let mut problems = Problems::default();
    problems.range("searchers", query.searchers, 1, MAX_SEARCHERS as i64);
    problems.range("starts.length", query.starts.len() as i64, 0, query.searchers.into());
    query.start.iter().for_each(|&start| site.check(start, || "start".into(), &mut problems));
    site.check_all(&query.starts, "starts", &mut problems);
    site.check_all(&query.searched, "searched", &mut problems);
    problems.finish()?;

    let centre = Cell { x: rules.spawn.x.into(), y: rules.spawn.y.into() };
    let start = match query.start {
        Some(start) => site.nearest(&site.ground.open, start)?,
        None => site.nearest(&site.grid.main_area(), centre)?,
    };
    let mut starts = vec![start; query.searchers as usize];
    for (start, &given) in starts.iter_mut().zip(&query.starts) {
        *start = site.nearest(&site.ground.open, given)?;
    }
    let left = site.left_after(&query.searched);
    Ok(report(&site, &left, planner::plan(&site.ground, &starts, &left, query.draft)))
}

/// The paths and figures of routes that are already chosen, each as its start and then its
/// waypoints. A waypoint that cannot be walked to moves to the nearest cell that can.
///
/// Refuses what [`search_plan`] does, and routes over [`MAX_WAYPOINTS`] or [`MAX_STEPS`].
pub fn follow_routes(
    atlas: &Atlas,
    map: &str,
    routes: &[Vec<Cell>],
    searched: &[Cell],
    rules: &Ruleset,
) -> Result<SearchPlan> {
    let site = Site::of(atlas, map, &rules.spawn)?;
    check_range("routes.length", routes.len() as i64, 1, MAX_SEARCHERS as i64)?;
    let mut problems = Problems::default();
    for (index, cells) in routes.iter().enumerate() {
        let path = item("routes", index);
        problems.range(&format!("{path}.length"), cells.len() as i64, 1, MAX_WAYPOINTS as i64);
        site.check_all(cells, &path, &mut problems);
    }
    site.check_all(searched, "searched", &mut problems);
    problems.finish()?;

    let mut walker = Walker::new(&site.ground);
    let (mut followed, mut steps, mut area) = (Vec::new(), 0, Vec::new());
    for cells in routes {
        let start = site.nearest(&site.ground.open, cells[0])?;
        if area.get(site.ground.index(start)) != Some(&true) {
            area = site.ground.reachable(&[start]);
        }
        let mut route = Route::from(start);
        for &waypoint in &cells[1..] {
            steps += route.go_to(site.nearest(&area, waypoint)?, &mut walker).len();
            if steps > MAX_STEPS {
                return Err(SearchProblem::RoutesTooLong { max: MAX_STEPS }.at("routes").into());
            }
        }
        followed.push(route);
    }
    Ok(report(&site, &site.left_after(searched), followed))
}

/// A map, ready to be searched.
pub(super) struct Site {
    map: String,
    grid: Arc<Grid>,
    pub source: Source,
    pub ground: Ground,
    /// Where the Nukenin may be.
    pub spawn_cells: CellSet,
}

impl Site {
    fn of(atlas: &Atlas, map: &str, spawn: &SpawnRule) -> Result<Self> {
        let map = map_name(map, "map")?;
        let MapInfo { width, height, source } = atlas.info(&map)?;
        if usize::from(width) * usize::from(height) > MAX_MAP_CELLS {
            let max = MAX_MAP_CELLS;
            return Err(SearchProblem::MapTooBig { map, width, height, max }.into());
        }
        let grid = match source {
            Source::File => atlas.grid(&map)?,
            Source::StandIn => Arc::new(Grid::filled(width, height, Terrain::Ground)),
        };
        let ground = Ground::of(&grid);
        let spawn_cells = spawn_cells(&ground, spawn);
        Ok(Self { map, grid, source, ground, spawn_cells })
    }

    fn check(&self, cell: Cell, path: impl Fn() -> String, problems: &mut Problems) {
        if !self.ground.has(cell) {
            let (right, top) = (self.grid.width() - 1, self.grid.height() - 1);
            let Cell { x, y } = cell;
            problems
                .add(MapProblem::OffMap { map: self.map.clone(), x, y, right, top }.at(&path()));
        }
    }

    fn check_all(&self, cells: &[Cell], path: &str, problems: &mut Problems) {
        for (index, &cell) in cells.iter().enumerate() {
            self.check(cell, || item(path, index), problems);
        }
    }

    fn nearest(&self, among: &[bool], to: Cell) -> Result<Cell> {
        let none = || SearchProblem::NoGround { map: self.map.clone() }.into();
        self.ground.nearest(among, to).ok_or_else(none)
    }

    fn left_after(&self, searched: &[Cell]) -> CellSet {
        let mut left = self.spawn_cells.clone();
        searched.iter().for_each(|&cell| _ = left.look(cell));
        left
    }
}

/// The window's walkable cells or, where no try can land on one, wherever the fallback leads.
fn spawn_cells(ground: &Ground, spawn: &SpawnRule) -> CellSet {
    let set = |holds: &dyn Fn(Cell) -> bool| {
        CellSet::of(ground.width, ground.height, ground.cells().filter(|&cell| holds(cell)))
    };
    let is_open = |cell: Cell| ground.open[ground.index(cell)];
    let window = set(&|cell| spawn.tries > 0 && is_open(cell) && spawn.covers(cell.x, cell.y));
    let fallback = Cell { x: spawn.x.into(), y: spawn.y.into() };
    match window.count() {
        0 if ground.has(fallback) => set(&|cell| cell == fallback),
        0 => set(&is_open),
        _ => window,
    }
}
