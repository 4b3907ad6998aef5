//! Where a party stands around a Nukenin, and the moves that are made for it: to each new spawn,
//! off blocked cells, and back into range.

use super::footing::step_aside;
use super::{MAX_MEMBERS, Party, Place, Ruleset, ShareStatus};
use crate::error::{PartyProblem, Problems, Result, field, item};
use crate::map::Atlas;
use serde::{Deserialize, Serialize};

/// Where examples stand, in tenths of the range: inside it under either metric.
const EXAMPLE_OFFSETS: [(i32, i32); 12] = [
    (0, 7),
    (-7, 0),
    (7, -7),
    (-7, 7),
    (7, 7),
    (-7, -7),
    (7, 0),
    (0, -7),
    (-3, 3),
    (3, 3),
    (-3, -3),
    (3, -3),
];

/// The cell that an example was given, before it stepped aside to open ground.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ExampleCell {
    /// The column, from the left edge.
    pub x: u16,
    /// The row, from the bottom edge.
    pub y: u16,
}

/// Where one member of a [`Lineup`] stands.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Spot {
    /// The column, from the left edge.
    pub x: u16,
    /// The row, from the bottom edge.
    pub y: u16,
    /// Without one, the member is on the centre's map, whichever that is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub map: Option<String>,
    /// Only if the player did not choose the cell. Only an example is taken off a blocked one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub example: Option<ExampleCell>,
}

impl Spot {
    /// A cell that the player chose, on the centre's map.
    pub fn chosen(x: u16, y: u16) -> Self {
        Self { x, y, map: None, example: None }
    }

    /// A cell that was chosen for the player, on the centre's map.
    pub fn example(x: u16, y: u16) -> Self {
        Self { example: Some(ExampleCell { x, y }), ..Self::chosen(x, y) }
    }

    fn place(&self, centre: &Place) -> Place {
        Place::new(self.map.as_ref().unwrap_or(&centre.map), self.x, self.y)
    }

    fn checked(&self, centre: &Place, path: &str, problems: &mut Problems) -> Self {
        if let Some(ExampleCell { x, y }) = self.example {
            Place::new(&centre.map, x, y).checked(&field(path, "example"), problems);
        }
        let Place { map, .. } = self.place(centre).checked(path, problems);
        Self { map: self.map.is_some().then_some(map), ..*self }
    }
}

/// A party's spots around a Nukenin. Wherever `who` is taken, it holds indexes into `spots`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Lineup {
    /// The Nukenin's cell.
    pub centre: Place,
    /// One for each member, in the party's order.
    pub spots: Vec<Spot>,
}

impl Lineup {
    /// An example in range for one more member, as far as can be from the centre and the others.
    pub fn free_spot(&self, rules: &Ruleset, atlas: &Atlas) -> Result<Spot> {
        let Self { centre, spots } = self.checked(&[])?;
        roomiest(&centre, &spots, rules, atlas)
    }

    /// With the examples among `who` on the cells that they were given or, where those are blocked,
    /// on open ones at the same distance from the centre.
    pub fn settled(&self, who: &[u32], rules: &Ruleset, atlas: &Atlas) -> Result<Self> {
        self.checked(who)?.settle(|index| who.contains(&(index as u32)), rules, atlas)
    }

    /// With each of `who` on a new example in range. Everybody else stays.
    pub fn gathered(&self, who: &[u32], rules: &Ruleset, atlas: &Atlas) -> Result<Self> {
        let mut lineup = self.checked(who)?;
        let is_called = |index: usize| who.contains(&(index as u32));
        let (called, staying): (Vec<_>, _) =
            (0..lineup.spots.len()).partition(|&index| is_called(index));
        let mut taken: Vec<Spot> =
            staying.iter().map(|&index| lineup.spots[index].clone()).collect();
        for index in called {
            lineup.spots[index] = roomiest(&lineup.centre, &taken, rules, atlas)?;
            taken.push(lineup.spots[index].clone());
        }
        lineup.settle(is_called, rules, atlas)
    }

    /// Standing the same way around `to`, with the examples on open ground. Members away from the
    /// centre's map stay put.
    pub fn arrived(&self, to: &Place, rules: &Ruleset, atlas: &Atlas) -> Result<Self> {
        let Self { centre, spots } = self.checked(&[])?;
        let mut problems = Problems::default();
        let to = to.checked("to", &mut problems);
        problems.finish()?;
        let arrive = |spot: &Spot| {
            let Place { map, x, y } = spot.place(&centre).carried(&centre, &to, atlas)?;
            let map = (map != to.map).then_some(map);
            Ok(Spot { x, y, map, example: spot.example.and(Some(ExampleCell { x, y })) })
        };
        let spots = spots.iter().map(arrive).collect::<Result<_>>()?;
        Self { centre: to, spots }.settle(|_| true, rules, atlas)
    }

    fn settle(
        mut self,
        is_called: impl Fn(usize) -> bool,
        rules: &Ruleset,
        atlas: &Atlas,
    ) -> Result<Self> {
        let mut movable = Vec::new();
        for (index, spot) in self.spots.iter_mut().enumerate() {
            if let Some(ExampleCell { x, y }) = spot.example.filter(|_| is_called(index)) {
                (spot.x, spot.y) = (x, y);
                movable.push(index);
            }
        }
        // Drawing a stand-in takes a while, so it is not done for nobody.
        if movable.is_empty() {
            return Ok(self);
        }
        let mut places: Vec<Place> =
            self.spots.iter().map(|spot| spot.place(&self.centre)).collect();
        let is_movable = |index| movable.contains(&index);
        step_aside(&mut places, is_movable, &self.centre, rules.share.metric, atlas)?;
        for (spot, place) in self.spots.iter_mut().zip(places) {
            (spot.x, spot.y) = (place.x, place.y);
        }
        Ok(self)
    }

    fn checked(&self, who: &[u32]) -> Result<Self> {
        let got = self.spots.len();
        if got > MAX_MEMBERS {
            return Err(PartyProblem::Size { max: MAX_MEMBERS, got }.at("lineup.spots").into());
        }
        let mut problems = Problems::default();
        let centre = self.centre.checked("lineup.centre", &mut problems);
        // Spots take their map from the centre, and would each repeat its fault.
        std::mem::take(&mut problems).finish()?;
        let check = |(index, spot): (usize, &Spot)| {
            spot.checked(&centre, &item("lineup.spots", index), &mut problems)
        };
        let spots = self.spots.iter().enumerate().map(check).collect();
        for (at, &index) in who.iter().enumerate() {
            problems.range(&item("who", at), index, 0, got as i64 - 1);
        }
        problems.finish().map(|()| Self { centre, spots })
    }
}

/// The first of the example cells that has the most room, as the crow flies.
fn roomiest(centre: &Place, taken: &[Spot], rules: &Ruleset, atlas: &Atlas) -> Result<Spot> {
    let along = |from: u16, tenths: i32| i32::from(from) + tenths * rules.share.range as i32 / 10;
    let (mut best, mut most_room) = ((centre.x, centre.y), None);
    for (right, up) in EXAMPLE_OFFSETS {
        let (x, y) = atlas.clamp(&centre.map, along(centre.x, right), along(centre.y, up))?;
        let squared = |(to_x, to_y): (u16, u16)| {
            u32::from(x.abs_diff(to_x)).pow(2) + u32::from(y.abs_diff(to_y)).pow(2)
        };
        let others = taken.iter().map(|spot| (spot.x, spot.y)).chain([(centre.x, centre.y)]);
        let room = others.map(squared).min();
        if room > most_room {
            (best, most_room) = ((x, y), room);
        }
    }
    Ok(Spot::example(best.0, best.1))
}

impl Party {
    /// The cell that the party keeps its formation around, when a Nukenin has moved from `spawn` to
    /// `death`: the death if more members are paid there, and otherwise the spawn.
    pub fn anchor(&self, spawn: &Place, death: &Place, rules: &Ruleset) -> Result<Place> {
        let mut problems = Problems::default();
        let party = self.checked("party", &mut problems);
        let spawn = spawn.checked("spawn", &mut problems);
        let death = death.checked("death", &mut problems);
        problems.finish()?;
        let paid_at = |place: &Place| {
            let statuses = party.members.iter().map(|member| rules.share.judge(member, place).0);
            statuses.filter(|&status| status == ShareStatus::Paid).count()
        };
        Ok(if paid_at(&death) > paid_at(&spawn) { death } else { spawn })
    }
}
