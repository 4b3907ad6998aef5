//! What a hunt reports.

use super::{Place, Rank, Share};
use serde::{Deserialize, Serialize};

/// Something that happened. `at` is its time, in minutes since 00:00 of day 0.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum HuntEvent {
    /// A Nukenin appeared.
    #[serde(rename_all = "camelCase")]
    Spawn {
        /// When.
        at: u32,
        /// Its rank, which the announcement keeps secret.
        rank: Rank,
        /// Its map.
        map: String,
        /// Its column.
        x: u16,
        /// Its row, from the bottom.
        y: u16,
        /// The monster's id on the server.
        mob_id: u32,
        /// Whether pity was due.
        by_pity: bool,
        /// Whether a GM's command brought it.
        forced: bool,
        /// What the server announces.
        announcement: String,
    },
    /// An attempt drew nothing.
    Miss {
        /// When.
        at: u32,
    },
    /// An attempt was skipped, since a Nukenin was alive.
    Blocked {
        /// When.
        at: u32,
    },
    /// The Nukenin was killed.
    Defeat {
        /// When.
        at: u32,
        /// Its rank.
        rank: Rank,
        /// What the server announces.
        announcement: String,
        /// What each member got, in the party's order.
        shares: Vec<Share>,
    },
}

/// A Nukenin's appearance: what [`HuntEvent::Spawn`] holds, as a type of its own.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spawned {
    /// When.
    pub at: u32,
    /// Its rank, which the announcement keeps secret.
    pub rank: Rank,
    /// Its map and cell.
    pub place: Place,
    /// The monster's id on the server.
    pub mob_id: u32,
    /// Whether pity was due.
    pub by_pity: bool,
    /// Whether a GM's command brought it.
    pub forced: bool,
    /// What the server announces.
    pub announcement: String,
}

impl From<Spawned> for HuntEvent {
    fn from(spawned: Spawned) -> Self {
        let Spawned { at, rank, place, mob_id, by_pity, forced, announcement } = spawned;
        let Place { map, x, y } = place;
        Self::Spawn { at, rank, map, x, y, mob_id, by_pity, forced, announcement }
    }
}

/// A Nukenin's death: what [`HuntEvent::Defeat`] holds, as a type of its own.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Defeated {
    /// When.
    pub at: u32,
    /// Its rank.
    pub rank: Rank,
    /// What the server announces.
    pub announcement: String,
    /// What each member got, in the party's order.
    pub shares: Vec<Share>,
}

impl From<Defeated> for HuntEvent {
    fn from(Defeated { at, rank, announcement, shares }: Defeated) -> Self {
        Self::Defeat { at, rank, announcement, shares }
    }
}

/// The living Nukenin.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Nukenin {
    /// Its rank.
    pub rank: Rank,
    /// Where it spawned.
    pub place: Place,
    /// When it spawned.
    pub since: u32,
}

/// What the Bingo Book tells: a rank and a map, never a cell.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(
    feature = "wasm",
    tsify(type = "{ alive: false } | { alive: true; rank: Rank; map: string }")
)]
pub struct Mural {
    /// Whether a Nukenin is alive.
    pub alive: bool,
    /// The living Nukenin's rank.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rank: Option<Rank>,
    /// The living Nukenin's map.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub map: Option<String>,
}
