//! Grids of cells, and the atlas that finds one by name: from a map file, or a stand-in.

mod atlas;
pub mod figures;
pub mod formats;
mod grid;
mod grid_cache;
mod loaded;
mod name;
mod outline;
mod stand_in;

pub use atlas::{Atlas, MapInfo, Source};
pub use grid::{Grid, MAX_SIDE, Terrain};
pub use loaded::held_bytes;
pub use name::{find_map_name, map_name};
pub use outline::MapOutline;
