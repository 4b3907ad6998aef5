//! JavaScript bindings of the atlas. Reading files is a feature apart, so that a visitor who loads
//! no file downloads no reader.

#[cfg(feature = "wasm-maps")]
mod archive;
mod atlas;
#[cfg(feature = "wasm-maps")]
mod files;
#[cfg(feature = "wasm-hunt")]
mod lineup;
#[cfg(feature = "wasm-hunt")]
mod picture;
#[cfg(feature = "wasm-hunt")]
mod places;
mod source;

pub use atlas::Atlas;
#[cfg(feature = "wasm-maps")]
pub use files::{order_map_files, screen_map_file};
#[cfg(feature = "wasm-hunt")]
pub use places::{find_map, rank_on_map};
