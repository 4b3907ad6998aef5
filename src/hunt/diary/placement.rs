//! Where in a diary each announcement of a chat log belongs.

use super::chat::Announcement;
use super::sighting::{Seen, Sighting, spawn_likelihood};
use crate::error::{Problems, Result, field, item};
use crate::hunt::paste::announcements::{Heard, hear};
use crate::hunt::paste::moment::{Moment, SERVER_UTC_OFFSET};
use crate::hunt::{DAY, Doubt, MAX_CLOCK, Ruleset, Schedule};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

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
    /// Who passed it on, if it is not the server's own line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speaker: Option<String>,
    /// It should not be counted unless a person confirms it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "wasm", tsify(optional, type = "true"))]
    pub doubtful: bool,
    /// Why it is doubtful.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doubt: Option<Doubt>,
}

/// The log's announcements as sightings, in the log's order, without those that a player only
/// repeats. `diary` may hold the spawn of a Nukenin whose defeat opens the log.
pub fn place_chat(
    text: &str,
    clock: &ChatClock,
    diary: &[Sighting],
    rules: &Ruleset,
) -> Result<Vec<Placed>> {
    clock.place(text, None, diary, rules)
}

impl ChatClock {
    /// [`place_chat`] for a server whose clock is `utc_offset` minutes ahead of UTC, and not −180.
    /// Only a stamp that names its own zone depends on that.
    pub fn place(
        &self,
        text: &str,
        utc_offset: Option<i32>,
        diary: &[Sighting],
        rules: &Ruleset,
    ) -> Result<Vec<Placed>> {
        let utc_offset = utc_offset.unwrap_or(SERVER_UTC_OFFSET);
        let mut problems = Problems::default();
        problems.range("now", self.now, 0, MAX_CLOCK.into());
        problems.range("shift", self.shift, -2 * i64::from(DAY), 2 * i64::from(DAY));
        problems.range("utcOffset", utc_offset, -i64::from(DAY), DAY.into());
        for (index, pin) in self.pins.iter().enumerate() {
            problems.range(&field(&item("pins", index), "at"), pin.at, 0, MAX_CLOCK.into());
        }
        problems.finish()?;

        let heard = self.place_backwards(text, utc_offset, rules);
        let start =
            heard.iter().rfind(|first| !first.doubtful).map_or(0, |first| first.sighting.at);
        let known = diary.iter().filter(|sighting| sighting.at < start).max();
        let mut previous = known.filter(|known| matches!(known.seen, Seen::Spawn { .. })).cloned();
        let mut placed = Vec::new();
        for next in heard.into_iter().rev() {
            // An hour with a doubtful line in it was not silent.
            let earlier =
                std::mem::replace(&mut previous, (!next.doubtful).then(|| next.sighting.clone()));
            let silent = earlier
                .filter(|_| !next.doubtful)
                .map(|earlier| silence(&earlier, &next.sighting, rules));
            let inferred = |sighting| Placed {
                sighting,
                basis: Basis::Silence,
                event: None,
                speaker: None,
                doubtful: false,
                doubt: None,
            };
            placed.extend(silent.into_iter().flatten().map(inferred));
            placed.push(next);
        }
        Ok(placed)
    }

    /// From the last line to the first, so that each midnight passed is a day further back. A
    /// doubtful line moves no other.
    fn place_backwards(&self, text: &str, utc_offset: i32, rules: &Ruleset) -> Vec<Placed> {
        let (log, maps, schedule) = (hear(text), rules.maps(), &rules.schedule);
        let pins: BTreeMap<_, _> = self.pins.iter().rev().map(|pin| (pin.event, pin.at)).collect();
        let mut event: u32 = log.iter().map(|(_, heard)| heard.len() as u32).sum();
        let mut placed = Vec::new();
        let (mut latest, mut later) = (self.now, None);
        for (message, heard) in log.into_iter().rev() {
            let time_of = |moment| self.time_of(moment, latest, utc_offset);
            let stamped = message.moment.and_then(time_of);
            latest =
                message.sent.and_then(time_of).filter(|sent| sent.1).map_or(latest, |sent| sent.0);
            for each in heard.into_iter().rev() {
                event -= 1;
                if each.is_repeat {
                    continue;
                }
                let is_spawn = matches!(each.announcement, Announcement::Spawn { .. });
                let given = pins.get(&event).copied().or(stamped.map(|(time, _)| time));
                let time =
                    given.unwrap_or_else(|| guess(is_spawn, latest, later.as_ref(), schedule));
                let (sighting, doubt) = sighting_of(&each, time, schedule, &maps);
                let of_date = stamped.filter(|(_, is_sure)| !is_sure).map(|_| Doubt::Date);
                let doubt = each.doubt.or(of_date).or(doubt);
                if doubt.is_none() {
                    (latest, later) = (sighting.at, Some(sighting.clone()));
                }
                let basis = if stamped.is_some() { Basis::Stamp } else { Basis::Order };
                let (speaker, doubtful) = (message.speaker.clone(), doubt.is_some());
                placed.push(Placed {
                    sighting,
                    basis,
                    event: Some(event),
                    speaker,
                    doubtful,
                    doubt,
                });
            }
        }
        placed
    }

    /// The server's time of a stamp, and whether its day is sure. A day with no time gives its end.
    fn time_of(&self, moment: Moment, latest: u32, utc_offset: i32) -> Option<(u32, bool)> {
        let shift = i64::from(moment.zone.map_or(self.shift, |zone| utc_offset - zone));
        let (now, length) = (i64::from(self.now), i64::from(DAY));
        let today = ((now - shift).max(0) / length) as u32;
        let day = moment.day_number(today);
        let on = |day: u32, time: u32| i64::from(day) * length + i64::from(time) + shift;
        let Some(time) = moment.time else {
            return day.map(|(day, _)| (on(day, DAY - 1).clamp(0, now) as u32, false));
        };
        let dated = day.map(|(day, is_sure)| (on(day, time), is_sure));
        let limit = i64::from(latest + SKEW);
        let undated = (limit - (limit - on(0, time)).rem_euclid(length), moment.day.is_none());
        let (at, is_sure) = dated.filter(|&(at, _)| at <= now + i64::from(SKEW)).unwrap_or(undated);
        Some((at.max(0) as u32, is_sure))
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

fn sighting_of(
    heard: &Heard,
    time: u32,
    schedule: &Schedule,
    maps: &[&str],
) -> (Sighting, Option<Doubt>) {
    let map = match &heard.announcement {
        &Announcement::Defeat { rank, .. } => {
            return (Sighting { at: time, seen: Seen::Defeat { rank } }, None);
        }
        Announcement::Spawn { map } => map,
    };
    let last = schedule.last_by(time + SKEW);
    let is_on_time = last.is_some_and(|at| at + SKEW >= time);
    // A player who tells of a spawn between two attempts is late. Only the server's line shows a GM's.
    let attempt = last.filter(|_| is_on_time || heard.is_retold);
    let is_unknown = (heard.is_retold || heard.is_cut) && !maps.contains(&map.as_str());
    let doubt = is_unknown
        .then_some(Doubt::Map)
        .or((heard.is_retold && !is_on_time).then_some(Doubt::Retold));
    let seen = Seen::Spawn { rank: None, map: Some(map.clone()), forced: attempt.is_none() };
    (Sighting { at: attempt.unwrap_or(time), seen }, doubt)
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
