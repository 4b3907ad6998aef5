//! The kills in a diary, and what they paid.

use super::book::Diary;
use super::sighting::{Seen, Sighting};
use super::win::Win;
use crate::Result;
use crate::hunt::{Ledger, PerRank, Rank, Ruleset, Share};
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::RangeBounds;

/// One Nukenin's death, however many players wrote it down.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct DiaryKill {
    /// The minute of its first report.
    pub at: u32,
    /// The minute of its last.
    pub until: u32,
    /// Its rank.
    pub rank: Rank,
    /// Where it had spawned, if that was seen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub map: Option<String>,
    /// Who won, if an announcement said.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<String>,
    /// As the player marked it. An unmarked kill is ours if its winner won one that is marked so.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ours: Option<bool>,
    /// One for each who was there.
    pub shares: Vec<Share>,
    /// Merged diaries mark it differently. The fullest mark counts.
    pub disputed: bool,
}

/// The kills of one winner that are not ours.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Rival {
    /// Left out for the kills whose winner is not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<String>,
    /// How many of each rank.
    pub kills: PerRank<u32>,
}

/// What a stretch of a diary adds up to.
#[derive(Debug, Clone, PartialEq, Eq, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct DiaryTotals {
    /// In order of time.
    pub kills: Vec<DiaryKill>,
    /// Our kills, and each member's earnings.
    pub ours: Ledger,
    /// All other kills: the winner of the most first, and the unknown ones last.
    pub rivals: Vec<Rival>,
}

/// The kills whose first report lies in `times`, and their totals.
pub fn totals(diary: &Diary, times: impl RangeBounds<u32>, rules: &Ruleset) -> Result<DiaryTotals> {
    let mut kills = kills_of(&diary.entries().sightings, rules);
    for kill in &mut kills {
        kill.take_notes(&diary.entries().wins, rules)?;
    }
    let ours = kills.iter().filter(|kill| kill.ours == Some(true));
    let our_names: BTreeSet<String> = ours.filter_map(|kill| kill.winner.clone()).collect();
    let mut totals = DiaryTotals::default();
    for mut kill in kills.into_iter().filter(|kill| times.contains(&kill.at)) {
        let has_our_name = kill.winner.as_ref().is_some_and(|name| our_names.contains(name));
        kill.ours = kill.ours.or(has_our_name.then_some(true));
        totals.add(kill);
    }
    let count = |rival: &Rival| Rank::ALL.iter().map(|&rank| rival.kills[rank]).sum::<u32>();
    totals.rivals.sort_by_key(|rival| (rival.winner.is_none(), Reverse(count(rival))));
    Ok(totals)
}

/// As in the forecast, two defeats of one rank with no attempt or spawn between them are one.
fn kills_of(sightings: &[Sighting], rules: &Ruleset) -> Vec<DiaryKill> {
    let mut kills: Vec<DiaryKill> = Vec::new();
    // The living Nukenin's map, and the last minute in which it was known to live.
    let mut living: Option<(Option<&String>, u32)> = None;
    let is_same_hour = |before: u32, at: u32| rules.schedule.next_after(before) > at;
    for minute in sightings.chunk_by(|first, second| first.at == second.at) {
        let at = minute[0].at;
        let mut spawned = None;
        for Sighting { seen, .. } in minute {
            match seen {
                Seen::Spawn { map, .. } => spawned = Some(spawned.flatten().or(map.as_ref())),
                Seen::Blocked => living = living.map(|(map, _)| (map, at)),
                Seen::Miss | Seen::Count { .. } => living = None,
                Seen::Defeat { .. } => {}
            }
        }
        living = spawned.map(|map| (map, at)).or(living);
        for Sighting { seen, .. } in minute {
            let Seen::Defeat { rank } = *seen else { continue };
            let slain = living.take();
            match kills.last_mut() {
                Some(last) if slain.is_none() && last.rank == rank && is_same_hour(last.at, at) => {
                    last.until = at;
                }
                _ => kills.push(DiaryKill {
                    at,
                    until: at,
                    rank,
                    map: slain
                        .and_then(|(map, seen)| map.filter(|_| is_same_hour(seen, at)))
                        .cloned(),
                    winner: None,
                    ours: None,
                    shares: Vec::new(),
                    disputed: false,
                }),
            }
        }
    }
    kills
}

impl DiaryKill {
    fn take_notes(&mut self, wins: &[Win], rules: &Ruleset) -> Result<()> {
        let later = &wins[wins.partition_point(|win| win.at < self.at)..];
        let notes = later.iter().take_while(|win| win.at <= self.until);
        let notes = notes.filter(|win| win.rank == self.rank);
        self.winner = notes.clone().find_map(|win| win.winner.clone());
        let marks = notes.filter(|win| win.ours.is_some());
        let fullness =
            |win: &&Win| (win.ours, win.cells.is_some(), win.present.as_ref().map(Vec::len));
        let Some(mark) = marks.clone().max_by_key(fullness) else { return Ok(()) };
        self.disputed = marks.into_iter().any(|other| {
            (other.ours, &other.present, &other.cells) != (mark.ours, &mark.present, &mark.cells)
        });
        self.ours = mark.ours;
        if mark.ours == Some(true) {
            self.shares = mark.shares(rules)?;
        }
        Ok(())
    }
}

impl DiaryTotals {
    fn add(&mut self, kill: DiaryKill) {
        if kill.ours == Some(true) {
            self.ours.add(kill.rank, &kill.shares);
        } else {
            let known = self.rivals.iter().position(|rival| rival.winner == kill.winner);
            let index = known.unwrap_or_else(|| {
                self.rivals.push(Rival { winner: kill.winner.clone(), kills: PerRank::default() });
                self.rivals.len() - 1
            });
            self.rivals[index].kills[kill.rank] += 1;
        }
        self.kills.push(kill);
    }
}
