//! The maps loaded from files, with a stand-in for every other name.

use super::formats::{self, Catalogue, PackedMap};
use super::{Grid, figures::figures, map_name, stand_in};
use crate::Result;
use serde::Serialize;
use std::cell::RefCell;

use std::sync::Arc;

/// Room for all of the hunt's maps twice over; one byte a cell.
const MAX_KEPT_CELLS: usize = 12 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    File,
    StandIn,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct MapInfo {
    pub width: u16,
    pub height: u16,
    pub source: Source,
}

/// The grids asked for most lately.
#[derive(Debug, Clone, Default)]
struct Shelf(Vec<(String, Arc<Grid>)>);

impl Shelf {
    fn get_or_make(&mut self, name: &str, make: &dyn Fn() -> Result<Grid>) -> Result<Arc<Grid>> {
        if let Some((_, grid)) = self.0.iter().find(|(kept, _)| kept == name) {
            return Ok(grid.clone());
        }
        let grid = Arc::new(make()?);
        self.0.push((name.to_owned(), grid.clone()));
        while self.0.iter().map(|(_, grid)| grid.cells().len()).sum::<usize>() > MAX_KEPT_CELLS {
            self.0.remove(0);
        }
        Ok(grid)
    }
}

thread_local! {
    // A stand-in depends on its name alone, so atlases share them.
    static STAND_INS: RefCell<Shelf> = RefCell::default();
}

/// Maps stay compressed until asked for: rAthena's whole cache would inflate to 106 MB.
#[derive(Debug, Clone, Default)]
pub struct Atlas {
    files: Catalogue,
    inflated: RefCell<Shelf>,
}

impl Atlas {
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file's maps, replacing those of the same names, and gives the names in file order.
    pub fn load(&mut self, bytes: &[u8], file_name: &str) -> Result<Vec<String>> {
        let maps = formats::read(bytes, file_name)?;
        let mut checked = Shelf::default();
        for map in maps.iter().filter(|map| figures(&map.name).is_some()) {
            checked.get_or_make(&map.name, &|| map.inflate())?;
        }
        let names = maps.iter().map(|map| map.name.clone()).collect();
        maps.into_iter().for_each(|map| self.files.put(map));
        self.inflated = RefCell::new(checked);
        Ok(names)
    }

    /// Goes back to stand-ins.
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// Goes back to one map's stand-in, and gives whether a file held it.
    pub fn forget(&mut self, map: &str) -> Result<bool> {
        Ok(self.files.remove(&map_name(map, "map")?))
    }

    pub fn info(&self, map: &str) -> Result<MapInfo> {
        let name = map_name(map, "map")?;
        if self.files.get(&name).is_some() {
            let grid = self.grid(&name)?;
            return Ok(MapInfo {
                width: grid.width(),
                height: grid.height(),
                source: Source::File,
            });
        }
        let size = figures(&name).unwrap_or(stand_in::GENERIC);
        Ok(MapInfo { width: size.width, height: size.height, source: Source::StandIn })
    }

    pub fn grid(&self, map: &str) -> Result<Arc<Grid>> {
        let name = map_name(map, "map")?;
        match self.files.get(&name) {
            Some(packed) => self.inflated.borrow_mut().get_or_make(&name, &|| packed.inflate()),
            None => STAND_INS
                .with_borrow_mut(|shelf| shelf.get_or_make(&name, &|| Ok(stand_in::sketch(&name)))),
        }
    }

    pub fn walkable(&self, map: &str, x: i32, y: i32) -> Result<bool> {
        Ok(self.grid(map)?.walkable(x, y))
    }

    /// A `map_cache.dat` of those of `maps` that came from files.
    pub fn export(&self, maps: &[String]) -> Result<Vec<u8>> {
        let mut chosen: Vec<&PackedMap> = Vec::new();
        for (index, map) in maps.iter().enumerate() {
            let name = map_name(map, &crate::error::item("maps", index))?;
            let packed = self.files.get(&name).filter(|_| chosen.iter().all(|c| c.name != name));
            chosen.extend(packed);
        }
        formats::write_cache(&chosen)
    }
}
