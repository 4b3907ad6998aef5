//! Places and party lists as people type or paste them.

use super::{Member, Place, party::checked_members};
use crate::error::{PartyProblem, Problem, Problems, Result, item};
use crate::input::trim_typed;
use crate::map::{MAX_SIDE, map_name};
use serde::Serialize;
use std::fmt::{self, Display};
use std::str::FromStr;

/// A cell as somebody wrote it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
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

/// Reads `Prontera Field(prt_fild02) : 153, 150`, `/navi prt_fild02 153/150`,
/// `prt_fild02 (153,150)`, a bare `153 150` and the like.
pub fn parse_place(text: &str) -> Result<TypedPlace> {
    let (before, x, y) = split_cell(text, "")?;
    let is_mark = |c: char| c.is_whitespace() || "():,=[]".contains(c);
    let before = before.trim_end_matches(is_mark);
    let word = before.rsplit(is_mark).next().unwrap_or("");
    // A third number, as in `1,5, 150`, is a slip and not a map.
    if !word.is_empty() && !word.contains(|c: char| c.is_alphabetic()) {
        return Err(bad_place(text).into());
    }
    let map = (!word.is_empty() && !word.starts_with('/'))
        .then(|| map_name(word, "").map_err(|_| bad_place(text)));
    Ok(TypedPlace { map: map.transpose()?, x, y })
}

/// Reads `Ana 150,150; Beto 171,150`. After the cell may come `offline`, or another map's name.
pub fn parse_members(text: &str, map: &str) -> Result<Vec<Member>> {
    let mut problems = Problems::default();
    let mut members = Vec::new();
    let entries = text.split([';', '\n', '\r']).map(trim_typed).filter(|entry| !entry.is_empty());
    for (index, mut entry) in entries.enumerate() {
        let mut member = Member::new("", map, 0, 0);
        for _ in 0..2 {
            let Some((rest, word)) = entry.rsplit_once(char::is_whitespace) else { break };
            if word.eq_ignore_ascii_case("offline") {
                member.online = Some(false);
            } else if word.contains(char::is_alphabetic)
                && !word.contains([',', ':', '='])
                && split_cell(rest, "").is_ok()
            {
                member.map = word.to_owned();
            } else {
                break;
            }
            entry = trim_typed(rest);
        }
        if let Some((name, x, y)) = problems.keep(split_cell(entry, &item("members", index))) {
            let name = name.trim_end_matches(|c: char| c.is_whitespace() || "(:,".contains(c));
            if holds_a_cell(name) {
                let problem = PartyProblem::MembersRunTogether { got: entry.to_owned() };
                problems.add(problem.at(&item("members", index)));
            }
            member = Member { name: name.to_owned(), x, y, ..member };
        }
        members.push(member);
    }
    let members = checked_members(&members, "members", &mut problems);
    problems.finish().map(|()| members)
}

/// A digit, a comma or a slash, and another digit: in a name, the mark of a missing separator.
fn holds_a_cell(name: &str) -> bool {
    let marks: Vec<u8> = name.bytes().filter(|byte| *byte != b' ').collect();
    marks
        .windows(3)
        .any(|run| run[0].is_ascii_digit() && b",/".contains(&run[1]) && run[2].is_ascii_digit())
}

fn bad_place(text: &str) -> Problem {
    PartyProblem::BadPlace { got: crate::error::shorten(text.to_owned(), 60) }.into()
}

/// The two numbers at the end of `text`, and what comes before them.
fn split_cell<'a>(text: &'a str, path: &str) -> Result<(&'a str, u16, u16)> {
    let refuse = || bad_place(text).at(path);
    let end = trim_typed(text).trim_end_matches([')', ']', '.', '!', ' ']);
    let (rest, y) = last_number(end, ['y', 'Y']).ok_or_else(refuse)?;
    let is_gap = |c: char| c.is_whitespace() || ",/;:x×".contains(c);
    let (rest, x) = last_number(rest.trim_end_matches(is_gap), ['x', 'X']).ok_or_else(refuse)?;
    // Digits glued to a word belong to it (`prt_fild02 150`), and a sign or a point is no cell.
    if rest.ends_with(|c: char| c.is_alphanumeric() || "_-.".contains(c)) {
        return Err(refuse().into());
    }
    if x.max(y) >= MAX_SIDE.into() {
        return Err(crate::error::out_of_range(&x.max(y), 0, i64::from(MAX_SIDE) - 1)
            .at(path)
            .into());
    }
    Ok((rest, x as u16, y as u16))
}

/// The digits that end `text`, and what comes before them and their `x:` or `y=` label.
fn last_number(text: &str, label: [char; 2]) -> Option<(&str, u32)> {
    let rest = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = text[rest.len()..].parse().ok()?;
    let unlabelled =
        rest.trim_end().strip_suffix([':', '=']).and_then(|r| r.trim_end().strip_suffix(label));
    Some((unlabelled.filter(|r| !r.ends_with(char::is_alphanumeric)).unwrap_or(rest), number))
}
