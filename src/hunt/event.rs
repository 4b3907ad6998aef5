//! What a hunt reports.

use super::{Place, Rank, Share};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum HuntEvent {
    #[serde(rename_all = "camelCase")]
    Spawn {
        at: u32,
        rank: Rank,
        map: String,
        x: u16,
        y: u16,
        mob_id: u32,
        by_pity: bool,
        forced: bool,
        announcement: String,
    },
    Miss {
        at: u32,
    },
    Blocked {
        at: u32,
    },
    Defeat {
        at: u32,
        rank: Rank,
        announcement: String,
        shares: Vec<Share>,
    },
}

/// The living Nukenin.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Nukenin {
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
    pub alive: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rank: Option<Rank>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub map: Option<String>,
}
