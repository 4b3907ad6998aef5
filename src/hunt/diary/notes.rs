//! Sightings in order of time, with all that tell of one event joined into one note.

use super::sighting::{Seen, Sighting, spawn_likelihood};
use crate::hunt::odds::Likelihood;
use crate::hunt::{Rank, Ruleset};

const NOTHING_FITS: Likelihood = [0.0; 5];
const ONLY_A_MISS: Likelihood = [0.0, 0.0, 0.0, 0.0, 1.0];

#[derive(Clone, Copy, PartialEq)]
pub enum Fact {
    Attempt { outcomes: Likelihood, blocked: bool },
    Forced(Likelihood),
    Defeat(Rank),
    Count(usize),
}

pub struct Note {
    pub at: u32,
    pub fact: Fact,
    /// Indexes into the diary.
    pub sightings: Vec<usize>,
    /// Its sightings disagree, and `fact` allows what any of them says.
    pub is_disputed: bool,
}

/// Sightings of one minute that share this tell of one event. It also orders a minute's events.
fn event_of(seen: &Seen) -> (u8, u32) {
    match *seen {
        Seen::Spawn { forced: true, .. } => (1, 0),
        Seen::Spawn { .. } | Seen::Miss | Seen::Blocked => (0, 0),
        Seen::Defeat { rank } => (2, rank as u32),
        Seen::Count { pity } => (3, pity),
    }
}

/// The notes of those `sightings` that `chosen` points at.
pub fn notes_of(sightings: &[Sighting], mut chosen: Vec<usize>, rules: &Ruleset) -> Vec<Note> {
    let key = |&index: &usize| (sightings[index].at, event_of(&sightings[index].seen));
    chosen.sort_unstable_by_key(key);
    let mut notes = Vec::new();
    for group in chosen.chunk_by(|first, second| key(first) == key(second)) {
        let Sighting { at, ref seen } = sightings[group[0]];
        let reports = group.iter().map(|&index| &sightings[index].seen);
        let (outcomes, blocked, is_disputed) = joined(reports, rules);
        let fact = match *seen {
            Seen::Defeat { rank } => Fact::Defeat(rank),
            Seen::Count { pity } => Fact::Count(pity.min(rules.pity.after) as usize),
            Seen::Spawn { forced: true, .. } => Fact::Forced(outcomes),
            _ => Fact::Attempt { outcomes, blocked },
        };
        notes.push(Note { at, fact, sightings: group.to_vec(), is_disputed });
    }
    notes
}

/// The outcomes that reports of one event allow, whether it was blocked, and whether they disagree.
/// One player's rank and another's map are no disagreement, if the rank spawns there.
fn joined<'a>(
    reports: impl Iterator<Item = &'a Seen>,
    rules: &Ruleset,
) -> (Likelihood, bool, bool) {
    let (mut known_rank, mut known_map, mut differs) = (None, None, false);
    let (mut any, mut spawned, mut missed, mut blocked) = (NOTHING_FITS, false, false, false);
    for report in reports {
        let fits = match report {
            Seen::Spawn { rank, map, .. } => {
                differs |= rank.is_some_and(|rank| *known_rank.get_or_insert(rank) != rank);
                differs |= map.as_deref().is_some_and(|map| *known_map.get_or_insert(map) != map);
                spawned = true;
                spawn_likelihood(*rank, map.as_deref(), rules)
            }
            Seen::Miss => {
                missed = true;
                ONLY_A_MISS
            }
            _ => {
                blocked |= *report == Seen::Blocked;
                NOTHING_FITS
            }
        };
        any = std::array::from_fn(|outcome| any[outcome].max(fits[outcome]));
    }
    differs |= u8::from(spawned) + u8::from(missed) + u8::from(blocked) > 1;
    if differs || !spawned {
        return (any, blocked, differs);
    }
    let all = spawn_likelihood(known_rank, known_map, rules);
    if all == NOTHING_FITS { (any, false, any != NOTHING_FITS) } else { (all, false, false) }
}
