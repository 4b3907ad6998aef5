//! Places and parties, their limits, and a party's travel from one Nukenin to the next.

use crate::error::{PartyProblem, Problems, Result, field, item};
use crate::input::person_name;
use crate::map::{Atlas, MAX_SIDE, map_name};
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};

/// The most members in a party, as in the emulators.
pub const MAX_MEMBERS: usize = 12;
/// The most characters in the name of a member or a party, as in the emulators.
pub const MAX_NAME_CHARS: usize = 23;

/// A cell of a map.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Place {
    /// The map's name, such as `prt_fild02`.
    pub map: String,
    /// The column, from the left edge.
    pub x: u16,
    /// The row, from the bottom edge.
    pub y: u16,
}

/// A character in a party, and where they stand.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Member {
    /// Differs from every other name in the party.
    pub name: String,
    /// The map that they are on.
    pub map: String,
    /// The column, from the left edge.
    pub x: u16,
    /// The row, from the bottom edge.
    pub y: u16,
    /// Online unless this says otherwise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub online: Option<bool>,
}

/// Characters who share a reward.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Party {
    /// As the announcement of a kill gives it.
    pub name: String,
    /// In the server's order, which decides who gets the remainder.
    pub members: Vec<Member>,
}

/// A party as it stands around `anchor`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Formation {
    /// The members, on their cells around `anchor`.
    pub party: Party,
    /// The cell from which each member's offset is measured.
    pub anchor: Place,
}

fn checked_map(map: &str, x: u16, y: u16, path: &str, problems: &mut Problems) -> String {
    problems.range(&field(path, "x"), x, 0, i64::from(MAX_SIDE) - 1);
    problems.range(&field(path, "y"), y, 0, i64::from(MAX_SIDE) - 1);
    problems.keep(map_name(map, &field(path, "map"))).unwrap_or_default()
}

impl Place {
    /// Checks nothing: the function that takes the place does.
    pub fn new(map: &str, x: u16, y: u16) -> Self {
        Self { map: map.to_owned(), x, y }
    }

    pub(super) fn checked(&self, path: &str, problems: &mut Problems) -> Self {
        Self { map: checked_map(&self.map, self.x, self.y, path, problems), ..*self }
    }

    /// The place that is to `to` as this one is to `from`. One away from `from`'s map stays.
    pub(super) fn carried(self, from: &Self, to: &Self, atlas: &Atlas) -> Result<Self> {
        if from == to || self.map != from.map {
            return Ok(self);
        }
        let size = atlas.info(&to.map)?;
        let x = carry(self.x, from.x, to.x, size.width);
        let y = carry(self.y, from.y, to.y, size.height);
        Ok(Self::new(&to.map, x, y))
    }
}

impl Member {
    /// An online member. Checks nothing: [`Party::tidied`] does.
    pub fn new(name: &str, map: &str, x: u16, y: u16) -> Self {
        Self { name: name.to_owned(), map: map.to_owned(), x, y, online: None }
    }

    pub(super) fn place(&self) -> Place {
        Place::new(&self.map, self.x, self.y)
    }
}

/// `prt_fild02 153,150`, which [`str::parse`] reads back.
impl Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {},{}", self.map, self.x, self.y)
    }
}

/// `Ana 153,150 prt_fild02`, an entry of the list that [`parse_members`](super::parse_members) reads.
impl Display for Member {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let state = if self.online == Some(false) { " offline" } else { "" };
        write!(out, "{} {},{} {}{state}", self.name, self.x, self.y, self.map)
    }
}

impl Party {
    /// The party with its names trimmed and its maps in lower case, or all that is wrong with it.
    pub fn tidied(&self) -> Result<Self> {
        let mut problems = Problems::default();
        let party = self.checked("party", &mut problems);
        problems.finish().map(|()| party)
    }

    /// The party with its names tidied; records whatever breaks the emulators' limits.
    pub(super) fn checked(&self, path: &str, problems: &mut Problems) -> Self {
        let name = person_name(&self.name, MAX_NAME_CHARS, &field(path, "name"), problems);
        Self { name, members: checked_members(&self.members, &field(path, "members"), problems) }
    }
}

pub(super) fn checked_members(
    given: &[Member],
    path: &str,
    problems: &mut Problems,
) -> Vec<Member> {
    let mut members: Vec<Member> = Vec::new();
    if !(1..=MAX_MEMBERS).contains(&given.len()) {
        problems.add(PartyProblem::Size { max: MAX_MEMBERS, got: given.len() }.at(path));
        return members;
    }
    for (index, member) in given.iter().enumerate() {
        let path = item(path, index);
        let name = person_name(&member.name, MAX_NAME_CHARS, &field(&path, "name"), problems);
        if members.iter().any(|earlier| earlier.name == name) {
            problems
                .add(PartyProblem::RepeatedName { name: name.clone() }.at(&field(&path, "name")));
        }
        let map = checked_map(&member.map, member.x, member.y, &path, problems);
        members.push(Member { name, map, ..*member });
    }
    members
}

impl Formation {
    /// The party standing the same way around `to`. Members away from the anchor's map stay put.
    pub fn travel(&self, to: &Place, atlas: &Atlas) -> Result<Party> {
        let mut problems = Problems::default();
        let mut party = self.party.checked("formation.party", &mut problems);
        let from = self.anchor.checked("formation.anchor", &mut problems);
        let to = to.checked("to", &mut problems);
        problems.finish()?;
        for member in &mut party.members {
            Place { map: member.map, x: member.x, y: member.y } =
                member.place().carried(&from, &to, atlas)?;
        }
        Ok(party)
    }
}

/// A member who would fall off the map stands on the other side instead, which keeps their
/// distance and so their share. Only one who fits on neither side is pulled in.
fn carry(position: u16, from: u16, to: u16, side: u16) -> u16 {
    let (offset, to) = (i32::from(position) - i32::from(from), i32::from(to));
    let last = (i32::from(side) - 1).max(to);
    let fitting = [to + offset, to - offset].into_iter().find(|cell| (0..=last).contains(cell));
    fitting.unwrap_or(if to > last / 2 { 0 } else { last }) as u16
}
