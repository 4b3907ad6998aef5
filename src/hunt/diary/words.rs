//! Sightings packed as words, such as `29552277sS:pay_gld 23dS 37m`. Each begins with the minutes
//! since the one before.

use super::sighting::{Seen, Sighting};
use crate::hunt::Rank;
use crate::map::map_name;

/// A word without its minutes.
pub fn code_of(seen: &Seen) -> String {
    match seen {
        Seen::Spawn { rank, map, forced } => {
            let (kind, rank) = (if *forced { "f" } else { "s" }, rank.map_or("", Rank::letter));
            map.as_ref()
                .map_or_else(|| [kind, rank].concat(), |map| [kind, rank, ":", map].concat())
        }
        Seen::Miss => "m".to_owned(),
        Seen::Blocked => "b".to_owned(),
        Seen::Defeat { rank } => format!("d{rank}"),
        Seen::Count { pity } => format!("n{pity}"),
    }
}

/// `sightings` must be in order of time.
pub fn pack(sightings: &[Sighting]) -> String {
    let mut before = 0;
    let word = |Sighting { at, seen }: &Sighting| {
        format!("{}{}", at - std::mem::replace(&mut before, *at), code_of(seen))
    };
    sightings.iter().map(word).collect::<Vec<_>>().join(" ")
}

/// A word's minutes, and what it says if that can be read. The first word of a diary that was
/// written under a clock of 1970 can have negative minutes.
pub fn read_word(word: &str) -> Option<(i64, Option<Seen>)> {
    let (minutes, code) = word.split_at(word.find(char::is_alphabetic).unwrap_or(word.len()));
    Some((minutes.parse().ok()?, seen_of(code)))
}

fn seen_of(code: &str) -> Option<Seen> {
    let rank_of = |letter: &str| Rank::ALL.into_iter().find(|rank| rank.letter() == letter);
    Some(match code.split_at_checked(1)? {
        ("m", "") => Seen::Miss,
        ("b", "") => Seen::Blocked,
        ("d", rank) => Seen::Defeat { rank: rank_of(rank)? },
        ("n", pity) => Seen::Count { pity: pity.parse().ok()? },
        (kind @ ("s" | "f"), rest) => {
            let (rank, map) = match rest.split_once(':') {
                Some((rank, map)) => (rank, Some(map_name(map, "").ok()?)),
                None => (rest, None),
            };
            let rank = if rank.is_empty() { None } else { Some(rank_of(rank)?) };
            Seen::Spawn { rank, map, forced: kind == "f" }
        }
        _ => return None,
    })
}
