//! Where on a map a Nukenin can appear.

use super::{Rank, Rules, Ruleset, SpawnRule};
use crate::Result;
use crate::map::{Atlas, Grid, Source, figures::figures, map_name};
use serde::Serialize;

/// Added to a cell's [`Terrain`](crate::map::Terrain) by [`survey_cells`]: it can hold a Nukenin.
pub const SPAWNABLE: u8 = 8;
/// Added as well when the cell is cut off from the map's main area.
pub const POCKET: u8 = 16;

/// What is known of a map. A count is left out when nobody has measured it; none comes from a
/// stand-in.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MapSurvey {
    /// Its name, in lower case.
    pub map: String,
    /// Where the atlas gets its terrain.
    pub source: Source,
    /// The ranks that spawn on it, from C to S.
    pub ranks: Vec<Rank>,
    /// The cells of the spawn window, blocked ones and those off the map included.
    pub window_cells: u32,
    /// Width and height.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<[u16; 2]>,
    /// On the whole map.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub walkable_cells: Option<u32>,
    /// The walkable cells of the spawn window.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spawn_cells: Option<u32>,
    /// Spawn cells that can't be reached on foot from the main area.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pocket_cells: Option<u32>,
    /// Whether the window's centre, where a Nukenin goes when every try fails, is walkable.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub base_walkable: Option<bool>,
}

/// Measures the atlas's file of `map`. Without one, it gives those of the stock map's figures that
/// still hold under `rules`.
///
/// Refuses a name that cannot be a map's, and a map whose data is damaged.
pub fn survey(atlas: &Atlas, map: &str, rules: &Ruleset) -> Result<MapSurvey> {
    let map = map_name(map, "map")?;
    let measured = figures(&map);
    let published = Rules::default().spawn;
    let same_base = (rules.spawn.x, rules.spawn.y) == (published.x, published.y);
    let same_window = same_base && rules.spawn.spread == published.spread;
    let mut survey = MapSurvey {
        source: atlas.info(&map)?.source,
        ranks: Rank::ALL
            .into_iter()
            .filter(|&rank| rules.ranks[rank].maps.contains(&map))
            .collect(),
        window_cells: rules.spawn.window_cells(),
        size: measured.map(|m| [m.width, m.height]),
        walkable_cells: measured.map(|m| m.walkable_cells),
        spawn_cells: measured.filter(|_| same_window).map(|m| m.spawn_cells),
        pocket_cells: None,
        base_walkable: measured.filter(|_| same_base).map(|m| m.base_walkable),
        map,
    };
    if survey.source == Source::File {
        let grid = atlas.grid(&survey.map)?;
        let cells = survey_cells(&grid, &rules.spawn);
        let count = |flag: u8| Some(cells.iter().filter(|&&cell| cell & flag != 0).count() as u32);
        let walkable =
            (0..cells.len()).map(|i| grid.position(i)).filter(|&(x, y)| grid.walkable(x, y));
        survey.size = Some([grid.width(), grid.height()]);
        survey.walkable_cells = Some(walkable.count() as u32);
        survey.spawn_cells = count(SPAWNABLE);
        survey.pocket_cells = count(POCKET);
        survey.base_walkable = Some(grid.walkable(rules.spawn.x.into(), rules.spawn.y.into()));
    }
    Ok(survey)
}

/// One byte a cell: its terrain, with [`SPAWNABLE`] and [`POCKET`] added where they hold.
pub fn survey_cells(grid: &Grid, spawn: &SpawnRule) -> Vec<u8> {
    let main_area = grid.main_area();
    let mark = |index: usize| {
        let (x, y) = grid.position(index);
        match spawn.covers(x, y) && grid.walkable(x, y) {
            true if main_area[index] => SPAWNABLE,
            true => SPAWNABLE | POCKET,
            false => 0,
        }
    };
    grid.cells().iter().enumerate().map(|(index, &terrain)| terrain as u8 | mark(index)).collect()
}
