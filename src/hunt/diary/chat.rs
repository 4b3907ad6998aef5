//! The server's announcements, picked out of a chat log.

use crate::hunt::Rank;
use crate::hunt::paste::announcements::hear;
use serde::Serialize;

/// An announcement in a chat log.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(
    feature = "wasm",
    tsify(
        type = "{ line: number; time?: number; speaker?: string; doubtful?: true } & Announcement"
    )
)]
#[non_exhaustive]
pub struct ChatEvent {
    /// Its line, from 1.
    pub line: usize,
    /// Minutes since 00:00, if the line is stamped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time: Option<u32>,
    /// Who passed it on, if it is not the server's own line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speaker: Option<String>,
    /// It may be a joke, a quotation or a repeat, or its date can't be read.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub doubtful: bool,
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

/// Every announcement in `text`, wherever it stands in its line. Other lines are skipped.
pub fn parse_chat(text: &str) -> Vec<ChatEvent> {
    let mut events = Vec::new();
    for (message, heard) in hear(text) {
        events.extend(heard.into_iter().map(|each| ChatEvent {
            line: message.line,
            time: message.moment.and_then(|moment| moment.time_of_day()),
            speaker: message.speaker.clone(),
            doubtful: each.doubt.is_some(),
            announcement: each.announcement,
        }));
    }
    events
}
