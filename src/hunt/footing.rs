//! Finds open ground for members whose cells the player did not choose.

use super::{Member, Metric, Party, Place};
use crate::error::{Problems, Result};
use crate::map::Atlas;

/// Members this many cells apart have room for their markers.
const ELBOW_ROOM: u32 = 6;
/// A member farther than this from the centre is left alone, which bounds the search.
const MAX_REACH: u32 = 120;

impl Party {
    /// The party with each member named in `movable` taken off a blocked cell, to the nearest open
    /// one at the same distance from `centre`, so that no share changes. One who has no such cell
    /// stays.
    pub fn on_open_ground(
        &self,
        movable: &[String],
        centre: &Place,
        metric: Metric,
        atlas: &Atlas,
    ) -> Result<Self> {
        let mut problems = Problems::default();
        let mut party = self.checked("party", &mut problems);
        let centre = centre.checked("centre", &mut problems);
        problems.finish()?;
        let mut places: Vec<Place> = party.members.iter().map(Member::place).collect();
        let is_movable = |index: usize| movable.contains(&party.members[index].name);
        step_aside(&mut places, is_movable, &centre, metric, atlas)?;
        for (member, place) in party.members.iter_mut().zip(places) {
            (member.x, member.y) = (place.x, place.y);
        }
        Ok(party)
    }
}

/// [`Party::on_open_ground`] for places that have been checked.
pub(super) fn step_aside(
    places: &mut [Place],
    is_movable: impl Fn(usize) -> bool,
    centre: &Place,
    metric: Metric,
    atlas: &Atlas,
) -> Result<()> {
    let grid = atlas.grid(&centre.map)?;
    let apart = |(x, y): (u16, u16), (to_x, to_y): (u16, u16)| {
        metric.distance(x.abs_diff(to_x).into(), y.abs_diff(to_y).into())
    };
    let is_open = |(x, y): (u16, u16)| grid.walkable(x.into(), y.into());
    for index in 0..places.len() {
        let Place { map, x, y } = &places[index];
        let (from, middle) = ((*x, *y), (centre.x, centre.y));
        let distance = apart(from, middle);
        if !is_movable(index) || *map != centre.map || is_open(from) || distance > MAX_REACH {
            continue;
        }
        // Under `circle` a cell can measure a little less than its larger offset.
        let reach = (distance + distance / 8 + 1) as u16;
        let around = |middle: u16| middle.saturating_sub(reach)..=middle + reach;
        let crowding = |cell| {
            let others = places.iter().enumerate().filter(|&(other, _)| other != index);
            let nearest = others.map(|(_, other)| apart(cell, (other.x, other.y))).min();
            ELBOW_ROOM.saturating_sub(nearest.unwrap_or(ELBOW_ROOM))
        };
        let best = around(centre.y)
            .flat_map(|y| around(centre.x).map(move |x| (x, y)))
            .filter(|&cell| apart(cell, middle) == distance && is_open(cell))
            .min_by_key(|&cell| (crowding(cell), apart(cell, from)));
        (places[index].x, places[index].y) = best.unwrap_or(from);
    }
    Ok(())
}
