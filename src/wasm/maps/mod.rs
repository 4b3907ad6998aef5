//! JavaScript bindings of the atlas. Reading files and drawing are features apart, so that a
//! visitor who loads no file downloads no reader.

#[cfg(feature = "wasm-maps")]
mod archive;
#[cfg(any(
    feature = "wasm-hunt",
    feature = "wasm-maps",
    feature = "wasm-search",
    feature = "wasm-staff"
))]
mod atlas;
#[cfg(feature = "wasm-maps")]
mod files;
#[cfg(feature = "wasm-hunt")]
mod footing;
#[cfg(any(feature = "wasm-hunt", feature = "wasm-odds"))]
mod names;
#[cfg(feature = "wasm-hunt")]
mod picture;
#[cfg(feature = "wasm-hunt")]
mod places;
#[cfg(any(
    feature = "wasm-hunt",
    feature = "wasm-maps",
    feature = "wasm-search",
    feature = "wasm-staff"
))]
mod source;

#[cfg(any(
    feature = "wasm-hunt",
    feature = "wasm-maps",
    feature = "wasm-search",
    feature = "wasm-staff"
))]
pub use atlas::Atlas;
#[cfg(feature = "wasm-maps")]
pub use files::{order_map_files, screen_map_file};
#[cfg(any(feature = "wasm-hunt", feature = "wasm-odds"))]
pub use names::find_map;
#[cfg(feature = "wasm-hunt")]
pub use places::rank_on_map;
