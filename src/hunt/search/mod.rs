//! Routes that find a Nukenin soonest. `docs/search.md` gives the model and the method.
//!
//! ```
//! use bingo_book::hunt::Ruleset;
//! use bingo_book::hunt::search::{SearchQuery, search_plan};
//! use bingo_book::map::Atlas;
//!
//! let plan = search_plan(&Atlas::new(), "pay_gld", &SearchQuery::new(3), &Ruleset::default())?;
//! assert_eq!(plan.routes.len(), 3);
//! assert!(plan.covered >= 0.99);
//! # Ok::<(), bingo_book::Error>(())
//! ```

mod anneal;
mod cell;
mod changes;
mod finds;
mod finish;
mod first_draft;
mod ground;
mod lattice;
mod patches;
mod planner;
mod progress;
mod query;
mod report;
mod route;
mod sample;
mod scorer;
mod sight;
mod walker;

pub use cell::Cell;
pub use progress::{SearchOrders, SearchState, Walk, continue_search};
pub use query::{SearchQuery, follow_routes, search_plan};
pub use report::{CellRun, SearchPlan, SearchRoute};

/// How many cells a searcher sees each way, through walls too.
pub const SIGHT: i32 = 14;
/// What a straight step takes at normal speed, in milliseconds.
pub const STEP_MS: u32 = 150;
/// The most searchers of one plan.
pub const MAX_SEARCHERS: usize = 12;
/// The most cells of a map to search: 512 × 512, as in the emulators.
pub const MAX_MAP_CELLS: usize = 512 * 512;
/// The most cells that [`follow_routes`] takes in one route.
pub const MAX_WAYPOINTS: usize = 500;
/// The most steps that [`follow_routes`] walks, in all routes together.
pub const MAX_STEPS: usize = 100_000;
