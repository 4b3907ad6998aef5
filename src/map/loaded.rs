//! The maps that an atlas took from files. They stay compressed, since rAthena's whole cache would
//! inflate to 106 MB, and atlases that load the same map share one copy of it.

use super::formats::PackedMap;
use super::grid_cache::{self, Origin};
use super::{Grid, figures::figures};
use crate::Result;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Weak};

/// What a map costs besides its data: its name, its size and the allocator's records.
const OVERHEAD_BYTES: usize = 160;

static HELD_BYTES: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static LAST_LOADED: RefCell<BTreeMap<String, Weak<LoadedMap>>> = RefCell::default();
}

/// About how many bytes all the atlases alive in this process hold, a shared map counted once.
pub fn held_bytes() -> usize {
    HELD_BYTES.load(Ordering::Relaxed)
}

/// Bytes that count towards [`held_bytes`] for as long as this lives.
#[derive(Debug, Default)]
struct Counted(usize);

impl Counted {
    fn new(bytes: usize) -> Self {
        HELD_BYTES.fetch_add(bytes, Ordering::Relaxed);
        Self(bytes)
    }
}

impl Clone for Counted {
    fn clone(&self) -> Self {
        Self::new(self.0)
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        HELD_BYTES.fetch_sub(self.0, Ordering::Relaxed);
    }
}

#[derive(Debug)]
pub struct LoadedMap {
    pub packed: Arc<PackedMap>,
    origin: Origin,
    /// A pointer, so that a program that never loads a file is linked without zlib.
    inflate: fn(&PackedMap) -> Result<Grid>,
    _bytes: Counted,
}

impl LoadedMap {
    fn shared(packed: Arc<PackedMap>) -> Arc<Self> {
        LAST_LOADED.with_borrow_mut(|last| {
            let alive = last.get(&packed.name).and_then(Weak::upgrade);
            alive.filter(|map| map.packed == packed).unwrap_or_else(|| {
                let map = Arc::new(Self {
                    origin: Origin::unique(),
                    inflate: PackedMap::inflate,
                    _bytes: Counted::new(packed.zlib.len() + OVERHEAD_BYTES),
                    packed,
                });
                last.insert(map.packed.name.clone(), Arc::downgrade(&map));
                map
            })
        })
    }

    pub fn grid(&self) -> Result<Arc<Grid>> {
        grid_cache::find_or_make(self.origin, &self.packed.name, || (self.inflate)(&self.packed))
    }
}

/// Sorted by name.
#[derive(Debug, Clone, Default)]
pub struct LoadedMaps {
    maps: Vec<Arc<LoadedMap>>,
    list_bytes: Counted,
}

impl LoadedMaps {
    pub fn get(&self, name: &str) -> Option<&LoadedMap> {
        self.place_of(name).map(|index| &*self.maps[index])
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.maps.iter().map(|map| map.packed.name.as_str())
    }

    /// Replaces maps of the same names, unless one of the hunt's is damaged.
    pub fn add(&mut self, maps: Vec<Arc<PackedMap>>) -> Result<()> {
        LAST_LOADED.with_borrow_mut(|last| last.retain(|_, map| map.strong_count() > 0));
        let mut maps: Vec<_> = maps.into_iter().map(LoadedMap::shared).collect();
        for map in maps.iter().filter(|map| figures(&map.packed.name).is_some()) {
            map.grid()?;
        }
        maps.append(&mut self.maps);
        // The sort is stable, so of two maps with one name the new one comes first, and stays.
        maps.sort_by(|a, b| a.packed.name.cmp(&b.packed.name));
        maps.dedup_by(|a, b| a.packed.name == b.packed.name);
        maps.shrink_to_fit();
        self.list_bytes = Counted::new(size_of_val(&maps[..]));
        self.maps = maps;
        Ok(())
    }

    pub fn remove(&mut self, name: &str) -> bool {
        self.place_of(name).map(|index| self.maps.remove(index)).is_some()
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        self.maps.binary_search_by(|map| map.packed.name.as_str().cmp(name)).ok()
    }
}
