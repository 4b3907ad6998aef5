//! Packed maps by name.
#![allow(deprecated)]

use super::PackedMap;
use std::sync::Arc;

/// Packed maps by name.
#[deprecated(note = "use `Atlas`, or a `BTreeMap` of `PackedMap`s")]
#[derive(Debug, Clone, Default)]
pub struct Catalogue(Vec<Arc<PackedMap>>);

impl Catalogue {
    /// The map of that name.
    pub fn get(&self, name: &str) -> Option<&PackedMap> {
        self.place_of(name).ok().map(|index| &*self.0[index])
    }

    /// Replaces a map of the same name.
    pub fn put(&mut self, map: Arc<PackedMap>) {
        match self.place_of(&map.name) {
            Ok(index) => self.0[index] = map,
            Err(index) => self.0.insert(index, map),
        }
    }

    /// Gives whether there was such a map.
    pub fn remove(&mut self, name: &str) -> bool {
        self.place_of(name).map(|index| self.0.remove(index)).is_ok()
    }

    fn place_of(&self, name: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|map| map.name.as_str().cmp(name))
    }
}
