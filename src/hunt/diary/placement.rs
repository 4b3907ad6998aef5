//! Where in a diary each announcement of a chat log belongs.

use super::chat::{Announcement, lines_of};
use super::sighting::{Seen, Sighting, spawn_likelihood};
use super::stamp::Stamp;
use crate::error::{Problems, Result, field, item};
use crate::hunt::{DAY, MAX_CLOCK, Ruleset, Schedule};
use serde::{Deserialize, Serialize};

/// How many minutes a player's clock may be off.
const SKEW: u32 = 3;
/// A longer silence is more likely a break in the log than one Nukenin's life or a run of misses.
const MOST_INFERRED: usize = 3;

/// How to read a log's times.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct ChatClock {
    /// The log ends at this time on the server's clock, or in the day before it.
    pub now: u32,
    /// The minutes to add to a stamp to get the server's time.
    pub shift: i32,
    /// Times that the player chose.
    pub pins: Vec<Pin>,
}

/// A time given for one announcement. The unstamped ones before it follow.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Pin {
    /// Its index among the log's announcements.
    pub event: u32,
    /// Its time on the server's clock.
    pub at: u32,
}

/// How a sighting got its time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Basis {
    /// From its line's stamp.
    Stamp,
    /// Its line has none: the latest time that the lines after it leave, or a pin's.
    Order,
    /// No line tells of this attempt, but those around it do, if the log has no break there.
    Silence,
}

/// A sighting that a chat log gives.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Placed {
    /// What to add to the diary.
    pub sighting: Sighting,
    /// How it got its time.
    pub basis: Basis,
    /// The index of its announcement among the log's. Absent for a silence.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<u32>,
}

/// The log's announcements as sightings, in the log's order. `diary` may hold the spawn of a
/// Nukenin whose defeat opens the log.
pub fn place_chat(
    text: &str,
    clock: &ChatClock,
    diary: &[Sighting],
    rules: &Ruleset,
) -> Result<Vec<Placed>> {
    let mut problems = Problems::default();
    problems.range("now", clock.now, 0, MAX_CLOCK.into());
    problems.range("shift", clock.shift, -2 * i64::from(DAY), 2 * i64::from(DAY));
    for (index, pin) in clock.pins.iter().enumerate() {
        problems.range(&field(&item("pins", index), "at"), pin.at, 0, MAX_CLOCK.into());
    }
    problems.finish()?;

    let heard = clock.place_backwards(text, &rules.schedule);
    let start = heard.last().map_or(0, |first| first.sighting.at);
    let known = diary.iter().filter(|sighting| sighting.at < start).max();
    let mut previous = known.filter(|known| matches!(known.seen, Seen::Spawn { .. })).cloned();
    let mut placed = Vec::new();
    for next in heard.into_iter().rev() {
        let silent = previous.map(|previous| silence(&previous, &next.sighting, rules));
        let inferred = |sighting| Placed { sighting, basis: Basis::Silence, event: None };
        placed.extend(silent.into_iter().flatten().map(inferred));
        previous = Some(next.sighting.clone());
        placed.push(next);
    }
    Ok(placed)
}

impl ChatClock {
    /// From the last line to the first, so that each midnight passed is a day further back.
    fn place_backwards(&self, text: &str, schedule: &Schedule) -> Vec<Placed> {
        let lines = lines_of(text);
        let mut event: u32 = lines.iter().map(|line| line.announcements.len() as u32).sum();
        let mut placed: Vec<Placed> = Vec::new();
        let mut latest = self.now;
        for line in lines.into_iter().rev() {
            let stamped = line.stamp.map(|stamp| self.time_of(stamp, latest));
            latest = stamped.unwrap_or(latest);
            for announcement in line.announcements.into_iter().rev() {
                event -= 1;
                let pinned = self.pins.iter().find(|pin| pin.event == event).map(|pin| pin.at);
                let later = placed.last().map(|placed| &placed.sighting);
                let is_spawn = matches!(announcement, Announcement::Spawn { .. });
                let time =
                    pinned.or(stamped).unwrap_or_else(|| guess(is_spawn, latest, later, schedule));
                let sighting = sighting_of(announcement, time, schedule);
                latest = sighting.at;
                let basis = if stamped.is_some() { Basis::Stamp } else { Basis::Order };
                placed.push(Placed { sighting, basis, event: Some(event) });
            }
        }
        placed
    }

    fn time_of(&self, stamp: Stamp, latest: u32) -> u32 {
        let on = |day: u32| i64::from(day * DAY + stamp.time) + i64::from(self.shift);
        let limit = i64::from(latest + SKEW);
        let dated = stamp.day.map(on).filter(|&at| at <= i64::from(self.now + SKEW));
        dated.unwrap_or(limit - (limit - on(0)).rem_euclid(DAY.into())).max(0) as u32
    }
}

/// The time of an unstamped announcement, given the one after it.
fn guess(is_spawn: bool, latest: u32, later: Option<&Sighting>, schedule: &Schedule) -> u32 {
    let attempt_by = |time: u32| schedule.last_by(time).unwrap_or(0);
    let Some(later) = later else {
        // An announcement can arrive just before its minute on a slow clock.
        return if is_spawn { attempt_by(latest + 1) } else { latest };
    };
    let attempt = attempt_by(latest.min(later.at.saturating_sub(1)));
    match (is_spawn, &later.seen) {
        (true, _) => attempt,
        (false, Seen::Defeat { .. }) => attempt_by(attempt.saturating_sub(1)) + 1,
        (false, _) => attempt + 1,
    }
}

fn sighting_of(announcement: Announcement, time: u32, schedule: &Schedule) -> Sighting {
    match announcement {
        Announcement::Defeat { rank, .. } => Sighting { at: time, seen: Seen::Defeat { rank } },
        Announcement::Spawn { map } => {
            let attempt = schedule.last_by(time + SKEW).filter(|&at| at + SKEW >= time);
            let seen = Seen::Spawn { rank: None, map: Some(map), forced: attempt.is_none() };
            Sighting { at: attempt.unwrap_or(time), seen }
        }
    }
}

/// The attempts between two announcements: blocked until a defeat, and misses after one.
fn silence(earlier: &Sighting, later: &Sighting, rules: &Ruleset) -> Vec<Sighting> {
    let seen = match (&earlier.seen, &later.seen) {
        (Seen::Spawn { rank, map, .. }, &Seen::Defeat { rank: defeated })
            if spawn_likelihood(*rank, map.as_deref(), rules)[defeated as usize] > 0.0 =>
        {
            Seen::Blocked
        }
        (Seen::Defeat { .. }, Seen::Spawn { .. }) => Seen::Miss,
        _ => return Vec::new(),
    };
    let mut silent = Vec::new();
    let mut at = rules.schedule.next_after(earlier.at);
    while at < later.at {
        if silent.len() == MOST_INFERRED {
            return Vec::new();
        }
        silent.push(Sighting { at, seen: seen.clone() });
        at = rules.schedule.next_after(at);
    }
    silent
}
