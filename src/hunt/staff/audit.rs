//! Checks the maps that the rules name against the terrain that is known.

use crate::Result;
use crate::hunt::spelling::misspelt;
use crate::hunt::{Rank, Ruleset, SpawnRule, survey};
use crate::map::Atlas;
use crate::map::figures::HUNT_MAPS;
use serde::Serialize;

/// What lies at the cell that a Nukenin gets when every try fails.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Fallback {
    /// Open ground.
    Walkable,
    /// A wall or water. The Nukenin spawns there all the same.
    Blocked,
    /// Nothing. The Nukenin spawns on any free cell of the map.
    OffMap,
}

/// One map of the rules. A figure is absent unless a file or our measurements give it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct MapAudit {
    /// Its name.
    pub map: String,
    /// The ranks that list it.
    pub ranks: Vec<Rank>,
    /// Whether a loaded file or our measurements have it.
    pub known: bool,
    /// The known map that an unknown name misspells. Absent if the name may be another real map's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suggestion: Option<String>,
    /// The walkable cells in the spawn window.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spawn_cells: Option<u32>,
    /// The chance, from 0 to 1, that every try fails.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fallback_chance: Option<f64>,
    /// Where the Nukenin goes then.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fallback: Option<Fallback>,
}

/// One row for each map that `rules` name, in the order of [`Ruleset::maps`].
pub fn audit(atlas: &Atlas, rules: &Ruleset) -> Result<Vec<MapAudit>> {
    // The hunt's own maps come first, and so win a tie.
    let mut names = HUNT_MAPS.map(|(name, _)| name).to_vec();
    names.extend(atlas.names());
    rules.maps().into_iter().map(|map| audit_map(atlas, map, rules, &names)).collect()
}

fn audit_map(atlas: &Atlas, map: &str, rules: &Ruleset, names: &[&str]) -> Result<MapAudit> {
    let (spawn, survey) = (&rules.spawn, survey(atlas, map, rules)?);
    let known = survey.size.is_some();
    let lies_past = |x, y| survey.size.is_some_and(|[width, height]| x >= width || y >= height);
    // A map's size alone can tell that the whole window misses it.
    let corner = [spawn.x, spawn.y].map(|centre| centre.saturating_sub(spawn.spread));
    let spawn_cells = survey.spawn_cells.or(lies_past(corner[0], corner[1]).then_some(0));
    let fallback = match survey.base_walkable {
        _ if lies_past(spawn.x, spawn.y) => Some(Fallback::OffMap),
        Some(true) => Some(Fallback::Walkable),
        Some(false) => Some(Fallback::Blocked),
        None => None,
    };
    let fallback_chance = match spawn_cells {
        None if known && spawn.tries == 0 => Some(1.0),
        cells => cells.map(|cells| fallback_chance(spawn, cells)),
    };
    Ok(MapAudit {
        suggestion: if known { None } else { misspelt(map, names).map(str::to_owned) },
        map: survey.map,
        ranks: survey.ranks,
        known,
        spawn_cells,
        fallback_chance,
        fallback,
    })
}

/// 0 only when no try can fail.
fn fallback_chance(spawn: &SpawnRule, spawn_cells: u32) -> f64 {
    let one_fails = 1.0 - f64::from(spawn_cells) / f64::from(spawn.window_cells());
    let all_fail = one_fails.powi(spawn.tries as i32);
    if one_fails > 0.0 { all_fail.max(f64::MIN_POSITIVE) } else { all_fail }
}
