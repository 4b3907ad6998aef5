//! A diary as a player keeps it: two sets of entries, and the memory of what was taken out.

use super::sighting::{MAX_DIARY_SIGHTINGS, Seen, Sighting};
use super::win::Win;
use super::words::code_of;
use crate::error::{OddsProblem, Problems, Result, field, item};
use crate::hunt::Rank;
use crate::input::to_json;
use crate::map::map_name;
use serde::Serialize;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// The minutes that a diary can hold: the years 2000 to 2199, day 0 being 1 January 1970.
pub const DIARY_TIMES: RangeInclusive<u32> = 15_778_080..=120_968_639;

/// Sightings, and the notes on their defeats.
#[derive(Debug, Clone, PartialEq, Eq, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct DiaryEntries {
    /// What was seen.
    pub sightings: Vec<Sighting>,
    /// Who won.
    pub wins: Vec<Win>,
}

/// A diary. Each of its lists is in order of time, with no two entries equal.
#[derive(Debug, Clone, PartialEq, Eq, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "wasm", tsify(type = "DiaryEntries & { removed: DiaryEntries }"))]
pub struct Diary {
    #[serde(flatten)]
    entries: DiaryEntries,
    removed: DiaryEntries,
}

/// The outcome of [`Diary::merge`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Merged {
    /// The two together.
    pub diary: Diary,
    /// What came in.
    pub added: DiaryEntries,
    /// What stayed out, since the player had removed it. Adding it lets it in.
    pub kept_out: DiaryEntries,
}

/// Orders entries, and tells which are equal.
type Key = (u32, String);

fn sighting_key(sighting: &Sighting) -> Key {
    (sighting.at, code_of(&sighting.seen))
}

fn win_key(win: &Win) -> Key {
    (win.at, to_json(win))
}

fn union<T: Clone + PartialEq>(first: &[T], second: &[T], key: fn(&T) -> Key) -> Vec<T> {
    let mut all = [first, second].concat();
    all.sort_by_cached_key(key);
    all.dedup();
    all
}

fn without<T: Clone>(list: &[T], others: &[T], key: fn(&T) -> Key) -> Vec<T> {
    let others: BTreeSet<Key> = others.iter().map(key).collect();
    list.iter().filter(|entry| !others.contains(&key(entry))).cloned().collect()
}

impl DiaryEntries {
    /// Whether it holds nothing.
    pub fn is_empty(&self) -> bool {
        self.sightings.is_empty() && self.wins.is_empty()
    }

    fn with(&self, other: &Self) -> Self {
        Self {
            sightings: union(&self.sightings, &other.sightings, sighting_key),
            wins: union(&self.wins, &other.wins, win_key),
        }
    }

    fn without(&self, other: &Self) -> Self {
        Self {
            sightings: without(&self.sightings, &other.sightings, sighting_key),
            wins: without(&self.wins, &other.wins, win_key),
        }
    }

    /// Those of `wins` that are notes on one of these defeats.
    fn notes_among(&self, wins: &[Win]) -> Self {
        let defeat = |sighting: &Sighting| match sighting.seen {
            Seen::Defeat { rank } => Some((sighting.at, rank)),
            _ => None,
        };
        let defeats: BTreeSet<(u32, Rank)> = self.sightings.iter().filter_map(defeat).collect();
        let wins = wins.iter().filter(|win| defeats.contains(&(win.at, win.rank)));
        Self { sightings: Vec::new(), wins: wins.cloned().collect() }
    }

    /// Tidied and in order, or all that a file could not hold.
    fn checked(&self, path: &str) -> Result<Self> {
        let mut problems = Problems::default();
        let mut tidy = self.clone();
        for (index, Sighting { at, seen }) in tidy.sightings.iter_mut().enumerate() {
            let path = item(&field(path, "sightings"), index);
            check_time(*at, &path, &mut problems);
            if let Seen::Spawn { map: Some(map), .. } = seen {
                *map = problems.keep(map_name(map, &field(&path, "map"))).unwrap_or_default();
            }
        }
        for (index, win) in tidy.wins.iter_mut().enumerate() {
            let path = item(&field(path, "wins"), index);
            check_time(win.at, &path, &mut problems);
            *win = win.checked(&path, &mut problems);
        }
        problems.finish().map(|()| tidy.with(&Self::default()))
    }
}

fn check_time(at: u32, path: &str, problems: &mut Problems) {
    if !DIARY_TIMES.contains(&at) {
        problems.add(OddsProblem::NotADiaryTime.at(&field(path, "at")));
    }
}

impl Diary {
    /// A diary of `entries`, in any order, that remembers `removed`. What is in both is kept.
    pub fn new(entries: &DiaryEntries, removed: &DiaryEntries) -> Result<Self> {
        Self::within_limits(entries.checked("")?, &removed.checked("removed")?)
    }

    fn within_limits(entries: DiaryEntries, removed: &DiaryEntries) -> Result<Self> {
        let removed = removed.without(&entries);
        let longest = |lists: &DiaryEntries| lists.sightings.len().max(lists.wins.len());
        if longest(&entries).max(longest(&removed)) > MAX_DIARY_SIGHTINGS {
            let problem = OddsProblem::TooManySightings { max: MAX_DIARY_SIGHTINGS };
            return Err(problem.at("sightings").into());
        }
        Ok(Self { entries, removed })
    }

    /// What it holds.
    pub fn entries(&self) -> &DiaryEntries {
        &self.entries
    }

    /// What its player removed or corrected.
    pub fn removed(&self) -> &DiaryEntries {
        &self.removed
    }

    /// The player's own change: `removed` goes and is remembered, and then `added` comes, even if
    /// it was once removed. A defeat's notes go with it.
    pub fn edit(&self, added: &DiaryEntries, removed: &DiaryEntries) -> Result<Self> {
        let (added, removed) = (added.checked("added")?, removed.checked("removed")?);
        let removed = removed.with(&removed.without(&added).notes_among(&self.entries.wins));
        let kept = self.entries.without(&removed);
        let gone = self.entries.without(&kept);
        Self::within_limits(kept.with(&added), &self.removed.with(&gone))
    }

    /// Adds what `theirs` holds, except what this diary's player removed. Nothing of this one goes.
    /// What `theirs` remembers removing is remembered too, so pass a guildmate's without that.
    pub fn merge(&self, theirs: &Self) -> Result<Merged> {
        let fresh = theirs.entries.without(&self.entries);
        let added = fresh.without(&self.removed).without(&self.removed.notes_among(&fresh.wins));
        let diary =
            Self::within_limits(self.entries.with(&added), &self.removed.with(&theirs.removed))?;
        Ok(Merged { diary, kept_out: fresh.without(&added), added })
    }
}
