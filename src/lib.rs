//! Bingo Book's rules engine: the Nukenin hunt, City battles and the castle of the three relics.
//!
//! Each game is a Cargo feature, all on by default. A game's state changes only through actions,
//! which return events; the clock and the random seed are inputs. A refused action returns an
//! [`Error`] and changes nothing.

#[cfg(feature = "castle")]
pub mod castle;
#[cfg(feature = "city")]
pub mod city;
pub mod dice;
pub mod error;
#[cfg(feature = "hunt")]
pub mod hunt;
pub mod input;
pub mod map;
pub mod shares;
#[cfg(feature = "wasm")]
pub mod wasm;

pub use error::{Error, Problem, Result};
