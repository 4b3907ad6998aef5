//! Places and party lists as people type or paste them.

mod cells;
mod members;
mod words;

pub use members::parse_members;

use super::Place;
use crate::error::{PartyProblem, Problem, Result, shorten};
use crate::map::map_name;
use serde::Serialize;
use std::fmt::{self, Display};
use std::str::FromStr;
use words::{Word, is_surely_a_map, words};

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

/// A [`TypedPlace`], and whether its map can be trusted.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlaceReading {
    /// The cell, and the word taken for its map.
    pub place: TypedPlace,
    /// That word may be something else, such as the name in `Ana: 153,150`.
    pub doubtful: bool,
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

/// The place of [`read_place`], which also says whether the map is only a guess. Use that one for
/// text from a chat.
pub fn parse_place(text: &str) -> Result<TypedPlace> {
    read_place(text).map(|reading| reading.place)
}

/// Reads `Prontera Field(prt_fild02) : 153, 150`, `/navi prt_fild02 153/150`,
/// `prt_fild02 (153,150) vem logo`, a bare `153 150` and the like. Refuses several cells.
///
/// A word is surely the map if it stands in a map's slot (in brackets, or after `/navi` or `@warp`),
/// is a stock town or has a map's shape. Any other word just before the cell is a doubtful map.
pub fn read_place(text: &str) -> Result<PlaceReading> {
    let text = cells::without_time(text);
    let cell = match &cells::find(text, false)?[..] {
        [cell] => cell.clone(),
        [] => return Err(bad_place(text).into()),
        _ => return Err(run_together(text).into()),
    };
    let (before, after) = (words(&text[..cell.span.start]), words(&text[cell.span.end..]));
    let has_shape = |word: &&Word| words::has_map_shape(word.text);
    let nearest = before.last().filter(|word| word.may_be_a_map());
    let sure = nearest
        .filter(|_| ends_in_a_map(&before))
        .or_else(|| before.iter().rfind(has_shape))
        .or_else(|| after.iter().find(has_shape))
        .or_else(|| after.first().filter(|word| is_surely_a_map(word.text)));
    let map = sure.or(nearest).and_then(|word| map_name(word.text, "").ok());
    let doubtful = sure.is_none() && map.is_some();
    Ok(PlaceReading { place: TypedPlace { map, x: cell.x, y: cell.y }, doubtful })
}

fn ends_in_a_map(words: &[Word]) -> bool {
    match words {
        [.., last] if last.in_brackets => true,
        [.., command, _] if command.is_one_of("/navi /navi2 @warp") => true,
        // `Campo de Prontera` is a field's title, not the town.
        [.., link, last] if link.is_one_of("de da do of") => words::has_map_shape(last.text),
        [.., last] => is_surely_a_map(last.text),
        [] => false,
    }
}

fn bad_place(text: &str) -> Problem {
    PartyProblem::BadPlace { got: shorten(text.to_owned(), 60) }.into()
}

fn run_together(text: &str) -> Problem {
    PartyProblem::MembersRunTogether { got: shorten(text.to_owned(), 60) }.into()
}
