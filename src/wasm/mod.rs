//! The only code that knows JavaScript: one thin file a subject, over `boundary`.

pub mod boundary;
#[cfg(feature = "wasm-castle")]
pub mod castle;
#[cfg(feature = "wasm-city")]
pub mod city;
#[cfg(feature = "wasm-hunt")]
pub mod diary;
#[cfg(feature = "wasm-hunt")]
mod diary_file;
#[cfg(feature = "wasm-hunt")]
pub mod hunt;
#[cfg(feature = "wasm-hunt")]
mod ledger;
#[cfg(feature = "wasm-parts")]
pub mod long_run;
#[cfg(any(feature = "wasm-hunt", feature = "wasm-maps"))]
pub mod maps;
#[cfg(feature = "wasm-hunt")]
pub mod odds;
#[cfg(feature = "wasm-parts")]
pub mod party;
#[cfg(feature = "wasm-parts")]
pub mod rules;
#[cfg(feature = "wasm-hunt")]
pub mod search;
#[cfg(feature = "wasm-parts")]
pub mod server_clock;
#[cfg(feature = "wasm-hunt")]
pub mod staff;
