//! The maps loaded from files, with a stand-in for every other name.

use super::formats::{self, Contents};
use super::grid_cache::{self, Origin};
use super::loaded::LoadedMaps;
use super::{Grid, MAX_SIDE, figures::figures, map_name, stand_in};
use crate::error::{MapProblem, item};
use crate::{Problem, Result};
use serde::Serialize;
use std::collections::BTreeSet;
use std::fmt;
use std::io::{Read, Seek};
use std::panic::RefUnwindSafe;
use std::sync::Arc;

/// Where a map's terrain comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    /// The game's own cells.
    File,
    /// An invented sketch.
    StandIn,
}

impl fmt::Display for Source {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(match self {
            Self::File => "file",
            Self::StandIn => "stand-in",
        })
    }
}

/// The size of the grid that the atlas has for a map, and where it comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct MapInfo {
    /// In cells, from west to east.
    pub width: u16,
    /// In cells, from south to north.
    pub height: u16,
    /// Whether the terrain is real.
    pub source: Source,
}

type FindGrid = dyn Fn(&str) -> Result<Option<Grid>> + Send + Sync + RefUnwindSafe;

#[derive(Clone)]
struct OutsideSource {
    origin: Origin,
    names: Vec<String>,
    find: Arc<FindGrid>,
}

impl fmt::Debug for OutsideSource {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("OutsideSource")
    }
}

/// Finds a map's terrain by name: in the files loaded, else in its source, else a stand-in.
///
/// Every method takes a name as it was typed, and fails with `bad-map-name` if it is none.
#[derive(Debug, Clone, Default)]
pub struct Atlas {
    files: LoadedMaps,
    source: Option<OutsideSource>,
    skipped: Vec<Problem>,
}

impl Atlas {
    /// An atlas of stand-ins.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file's maps, replacing those of the same names, and gives the names in file order.
    /// The hunt's maps are checked now, and any other when it is first asked for.
    pub fn load(&mut self, bytes: &[u8], file_name: &str) -> Result<Vec<String>> {
        self.add(formats::contents(bytes, file_name)?)
    }

    /// Adds those of `maps` that a `.grf` archive holds, the hunt's by default, and gives their
    /// names. It reads only the archive's table and those maps. One that is encrypted or damaged
    /// goes to [`Atlas::skipped`], or fails the load if no other was read.
    pub fn load_archive(
        &mut self,
        file: impl Read + Seek,
        maps: Option<&[String]>,
    ) -> Result<Vec<String>> {
        self.add(formats::grf::read(file, maps)?)
    }

    /// [`Atlas::load`] for a file that has been read already.
    pub fn add(&mut self, Contents { maps, skipped }: Contents) -> Result<Vec<String>> {
        let names = maps.iter().map(|map| map.name.clone()).collect();
        self.files.add(maps)?;
        self.skipped = skipped;
        Ok(names)
    }

    /// Why the file last loaded gave fewer maps than it has.
    pub fn skipped(&self) -> &[Problem] {
        &self.skipped
    }

    /// Takes real terrain from `find` wherever no file has the map. Its grids are remembered for a
    /// while, so set it again when its answers change. `names` only adds to [`Atlas::names`].
    pub fn set_source(
        &mut self,
        names: Vec<String>,
        find: impl Fn(&str) -> Result<Option<Grid>> + Send + Sync + RefUnwindSafe + 'static,
    ) {
        self.source = Some(OutsideSource { origin: Origin::unique(), names, find: Arc::new(find) });
    }

    /// The maps of the files loaded, then those that the source was said to have.
    pub fn names(&self) -> Vec<&str> {
        let listed = self.source.iter().flat_map(|source| &source.names).map(String::as_str);
        self.files.names().chain(listed.filter(|name| self.files.get(name).is_none())).collect()
    }

    /// Goes back to stand-ins.
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// Goes back to one map's stand-in, and gives whether a file held it.
    pub fn forget(&mut self, map: &str) -> Result<bool> {
        Ok(self.files.remove(&map_name(map, "map")?))
    }

    /// The size and source of [`Atlas::grid`], without drawing a stand-in.
    pub fn info(&self, map: &str) -> Result<MapInfo> {
        let name = map_name(map, "map")?;
        if let Some(grid) = self.real_grid(&name)? {
            let (width, height) = (grid.width(), grid.height());
            return Ok(MapInfo { width, height, source: Source::File });
        }
        let size = figures(&name).unwrap_or(stand_in::GENERIC);
        Ok(MapInfo { width: size.width, height: size.height, source: Source::StandIn })
    }

    /// The real width and height, if a file or our measurements give them.
    pub fn size(&self, map: &str) -> Result<Option<[u16; 2]>> {
        let info = self.info(map)?;
        let is_known = info.source == Source::File || figures(&map_name(map, "map")?).is_some();
        Ok(is_known.then_some([info.width, info.height]))
    }

    /// The cell of [`Atlas::grid`] that is nearest to `x`, `y`.
    pub fn clamp(&self, map: &str, x: i32, y: i32) -> Result<(u16, u16)> {
        let MapInfo { width, height, .. } = self.info(map)?;
        let within = |value: i32, side: u16| value.min(i32::from(side) - 1).max(0) as u16;
        Ok((within(x, width), within(y, height)))
    }

    /// Fails with `off-map` if the map has no such cell. An invented size refuses nothing.
    pub fn check_cell(&self, map: &str, x: i32, y: i32) -> Result<()> {
        let [width, height] = self.size(map)?.unwrap_or([MAX_SIDE; 2]);
        let (right, top) = (width.saturating_sub(1), height.saturating_sub(1));
        if (0..=right.into()).contains(&x) && (0..=top.into()).contains(&y) {
            return Ok(());
        }
        Err(MapProblem::OffMap { map: map_name(map, "map")?, x, y, right, top }.into())
    }

    /// The map's cells. Fails with `corrupt-map` if its data in a file is damaged.
    pub fn grid(&self, map: &str) -> Result<Arc<Grid>> {
        let name = map_name(map, "map")?;
        match self.real_grid(&name)? {
            Some(grid) => Ok(grid),
            None => {
                grid_cache::find_or_make(Origin::STAND_IN, &name, || Ok(stand_in::sketch(&name)))
            }
        }
    }

    /// Whether one can stand on a cell; see [`Grid::walkable`].
    pub fn walkable(&self, map: &str, x: i32, y: i32) -> Result<bool> {
        Ok(self.grid(map)?.walkable(x, y))
    }

    /// A `map_cache.dat` of those of `maps` that came from files.
    pub fn export(&self, maps: &[String]) -> Result<Vec<u8>> {
        let (mut chosen, mut seen) = (Vec::new(), BTreeSet::new());
        for (index, map) in maps.iter().enumerate() {
            let loaded = self.files.get(&map_name(map, &item("maps", index))?);
            chosen.extend(loaded.map(|map| &*map.packed).filter(|map| seen.insert(&map.name)));
        }
        formats::write_cache(&chosen)
    }

    fn real_grid(&self, name: &str) -> Result<Option<Arc<Grid>>> {
        if let Some(loaded) = self.files.get(name) {
            return loaded.grid().map(Some);
        }
        let Some(OutsideSource { origin, find, .. }) = &self.source else { return Ok(None) };
        match grid_cache::find(*origin, name) {
            None => Ok(find(name)?.map(|grid| grid_cache::keep(*origin, name, grid))),
            found => Ok(found),
        }
    }
}
