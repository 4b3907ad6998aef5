//! Cells and words as people type them, and the grammar of the `members` option.

pub(super) mod cells;
mod members;
pub(super) mod words;

pub use members::parse_members;

use super::{Place, parse_place};
use crate::error::{PartyProblem, Problem, Result, shorten};
use crate::map::map_name;
use serde::Serialize;
use std::fmt::{self, Display};
use std::str::FromStr;

/// A cell as somebody wrote it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct TypedPlace {
    /// The map, if the text names one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub map: Option<String>,
    /// The column, from the left edge.
    pub x: u16,
    /// The row, from the bottom edge.
    pub y: u16,
}

impl Display for TypedPlace {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(map) = &self.map {
            write!(out, "{map} ")?;
        }
        write!(out, "{},{}", self.x, self.y)
    }
}

impl FromStr for TypedPlace {
    type Err = crate::Error;

    fn from_str(text: &str) -> Result<Self> {
        parse_place(text)
    }
}

/// Reads what [`parse_place`] does, and refuses a cell with no map.
impl FromStr for Place {
    type Err = crate::Error;

    fn from_str(text: &str) -> Result<Self> {
        let TypedPlace { map, x, y } = parse_place(text)?;
        Ok(Self { map: map_name(&map.unwrap_or_default(), "map")?, x, y })
    }
}

pub(super) fn bad_place(text: &str) -> Problem {
    PartyProblem::BadPlace { got: shorten(text.to_owned(), 60) }.into()
}

pub(super) fn run_together(text: &str) -> Problem {
    PartyProblem::MembersRunTogether { got: shorten(text.to_owned(), 60) }.into()
}
