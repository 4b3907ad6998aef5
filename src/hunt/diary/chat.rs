//! The server's announcements, picked out of a chat log.

use super::stamp::{Stamp, find_stamp};
use crate::hunt::{MAX_NAME_CHARS, Rank};
use crate::input::trim_typed;
use crate::map::map_name;
use serde::Serialize;

const SPAWNED: &str = "Um Nukenin foi invocado no mapa ";
const DEFEATED: &str = " derrotou o Nukenin Rank ";
const PARTY: &str = "o grupo ";
const QUOTES: [char; 6] = ['\'', '‘', '’', '"', '“', '”'];

/// An announcement in a chat log.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "wasm", tsify(type = "{ line: number; time?: number } & Announcement"))]
#[non_exhaustive]
pub struct ChatEvent {
    /// Its line, from 1.
    pub line: usize,
    /// Minutes since 00:00, if the line is stamped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time: Option<u32>,
    /// What it says.
    #[serde(flatten)]
    pub announcement: Announcement,
}

/// What the server announces.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Announcement {
    /// A Nukenin spawned.
    Spawn {
        /// Its map.
        map: String,
    },
    /// The living Nukenin died.
    Defeat {
        /// Its rank.
        rank: Rank,
        /// The name of the player or party.
        winner: String,
        /// Whether the winner is a party.
        party: bool,
    },
}

pub(super) struct Line {
    pub stamp: Option<Stamp>,
    pub announcements: Vec<Announcement>,
}

/// Every announcement in `text`, wherever it stands in its line. Other lines are skipped.
pub fn parse_chat(text: &str) -> Vec<ChatEvent> {
    let mut events = Vec::new();
    for (index, line) in lines_of(text).into_iter().enumerate() {
        let time = line.stamp.map(|stamp| stamp.time);
        for announcement in line.announcements {
            events.push(ChatEvent { line: index + 1, time, announcement });
        }
    }
    events
}

pub(super) fn lines_of(text: &str) -> Vec<Line> {
    text.replace("\r\n", "\n").split(['\n', '\r']).map(read_line).collect()
}

fn read_line(typed: &str) -> Line {
    let mut line = String::new();
    for word in typed.split_whitespace().map(trim_typed).filter(|word| !word.is_empty()) {
        line.extend([" ", word]);
    }
    let lower = line.to_ascii_lowercase();
    let mut marks = Vec::new();
    for phrase in [SPAWNED, DEFEATED] {
        marks.extend(lower.match_indices(&phrase.to_ascii_lowercase()).map(|(at, _)| (at, phrase)));
    }
    marks.sort_unstable();
    let stamp = find_stamp(&line[..marks.first().map_or(line.len(), |mark| mark.0)]);
    let mut announcements = Vec::new();
    let mut read = 0;
    for (at, phrase) in marks {
        let rest = &line[at + phrase.len()..];
        let word = &rest[..rest.find([' ', '!']).unwrap_or(rest.len())];
        let after = rest[word.len()..].trim_start();
        // A player's question has neither the server's "!" nor its capitals.
        let is_whole =
            after.starts_with('!') || (after.is_empty() && line[at..].starts_with(phrase));
        let announcement = if phrase == SPAWNED {
            map_name(word, "").ok().map(|map| Announcement::Spawn { map })
        } else {
            line.get(read..at).and_then(|before| defeat(before, word))
        };
        announcements.extend(announcement.filter(|_| is_whole));
        read = line.len() - after.len() + usize::from(after.starts_with('!'));
    }
    let stamp = stamp.filter(|stamp| stamp.is_leading || !announcements.is_empty());
    Line { stamp, announcements }
}

fn defeat(before: &str, rank: &str) -> Option<Announcement> {
    let rank = rank.parse().ok()?;
    let (winner, party) =
        party_in(before).map_or_else(|| (player_in(before), false), |name| (name, true));
    (!winner.is_empty()).then(|| Announcement::Defeat { rank, winner: winner.to_owned(), party })
}

fn party_in(text: &str) -> Option<&str> {
    let quoted = text.strip_suffix(QUOTES)?;
    let lower = quoted.to_ascii_lowercase();
    lower.match_indices(PARTY).find_map(|(at, _)| quoted[at + PARTY.len()..].strip_prefix(QUOTES))
}

/// What is left without the stamp, the channel's `[tag]` and the speaker's `name:`.
fn player_in(text: &str) -> &str {
    let mut name = &text[find_stamp(text).map_or(0, |stamp| stamp.end)..];
    for end in [": ", "] ", "> ", "| "] {
        name = name.rsplit(end).next().unwrap_or(name);
    }
    name = name.trim_start_matches([' ', ']', ')', '-', '–', '—', '*']);
    while let Some((_, rest)) =
        name.split_once(' ').filter(|_| name.chars().nth(MAX_NAME_CHARS).is_some())
    {
        name = rest;
    }
    name
}
