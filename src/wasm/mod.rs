//! The only code that knows JavaScript: one thin file a subject, over `boundary`.

pub mod boundary;
#[cfg(all(feature = "wasm-lean", not(feature = "wasm-all")))]
pub(crate) mod browser_json;
#[cfg(feature = "wasm-castle")]
pub mod castle;
#[cfg(feature = "wasm-city")]
pub mod city;
#[cfg(feature = "wasm-odds")]
pub mod diary;
#[cfg(feature = "wasm-hunt")]
pub mod hunt;
#[cfg(feature = "wasm-parts")]
pub mod long_run;
#[cfg(any(
    feature = "wasm-hunt",
    feature = "wasm-odds",
    feature = "wasm-maps",
    feature = "wasm-search",
    feature = "wasm-staff"
))]
pub mod maps;
#[cfg(feature = "wasm-odds")]
pub mod odds;
#[cfg(any(feature = "wasm-hunt", feature = "wasm-parts"))]
pub mod party;
#[cfg(any(
    feature = "wasm-hunt",
    feature = "wasm-parts",
    feature = "wasm-search",
    feature = "wasm-staff"
))]
mod patch;
#[cfg(any(feature = "wasm-hunt", feature = "wasm-parts"))]
pub mod rules;
#[cfg(any(feature = "wasm-hunt", feature = "wasm-parts", feature = "wasm-staff"))]
#[cfg(not(all(feature = "wasm-lean", not(feature = "wasm-all"))))]
mod rules_file;
#[cfg(feature = "wasm-search")]
pub mod search;
#[cfg(feature = "wasm-parts")]
pub mod server_clock;
#[cfg(feature = "wasm-staff")]
pub mod staff;
