//! The one reader of pasted text. `docs/pasting.md` says what it understands.
//!
//! [`frames`] cuts a text into messages, and alone knows the chat apps. [`announcements`], [`place`]
//! and [`party`] read a message's body against what is known. A word that is not known is never
//! taken for a map or a time: it is left over, and leaves a [`Doubt`].

pub(super) mod announcements;
mod entry;
pub(super) mod frames;
pub(super) mod moment;
mod names;
mod party;
mod place;
mod prefix;
mod sheet;
mod stamp;
mod text;
mod vocabulary;

pub use announcements::find_map;
pub use party::{PartyLine, PartyReading, ReadMember, Subject, read_party, read_party_lines};
pub use place::{PlaceReading, parse_place, read_place};

use serde::Serialize;

/// Why a line may not mean what it was read as.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Doubt {
    /// It has words that were not understood.
    Words,
    /// It quotes another message.
    Quoted,
    /// A player said it, perhaps late or in jest.
    Retold,
    /// Its date can't be read, is still to come, or may be another line's.
    Date,
    /// What was taken for a name may be none, or somebody else's.
    Name,
    /// Its map is misspelt, or is none of the hunt's.
    Map,
}
