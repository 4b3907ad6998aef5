//! For a server's staff: what a change of rules would do, which change reaches a goal, and what is
//! wrong with the lists of maps. `docs/staff.md` gives the methods.

mod audit;
mod compare;
mod lever;
mod solve;

pub use audit::{Fallback, MapAudit, audit};
pub use compare::{Comparison, DAYS_A_MONTH, Flow, Shift, compare};
pub use lever::Lever;
pub use solve::{Answer, Bound, Goal, MAX_GOAL, Quantity, Solution, solve};
