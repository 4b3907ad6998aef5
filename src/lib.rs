//! Bingo Book's rules engine: the Nukenin hunt, City battles and the castle of the three relics.
//!
//! Each game is a Cargo feature, all on by default. A game's state changes only through actions,
//! which return events; the clock and the random seed are inputs. A refused action returns an
//! [`Error`] and changes nothing.
//!
//! ```
//! # #[cfg(feature = "hunt")] {
//! use bingo_book::hunt::{Defeat, Hunt, Rank, Ruleset, Start};
//! use bingo_book::map::Atlas;
//!
//! let atlas = Atlas::new();
//! let mut hunt = Hunt::new(Start { pity: 30, ..Start::with_seed(1) }, Ruleset::default())?;
//! assert_eq!(hunt.force_spawn(99, &atlas)?.rank, Rank::S);
//! let kill = Defeat { killer: "Ana".into(), party: None, death: None };
//! assert_eq!(hunt.slay(kill, &atlas)?.shares[0].certificates, 72);
//! # }
//! # Ok::<(), bingo_book::Error>(())
//! ```

#![warn(missing_docs)]

#[cfg(feature = "castle")]
pub mod castle;
#[cfg(feature = "city")]
pub mod city;
pub mod dice;
pub mod error;
#[cfg(feature = "hunt")]
pub mod hunt;
#[doc(hidden)]
pub mod input;
pub mod map;
#[doc(hidden)]
pub mod shares;
#[cfg(feature = "wasm")]
#[doc(hidden)]
pub mod wasm;

pub use error::{Error, Problem, ProblemKind, Result};
