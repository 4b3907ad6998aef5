//! What can be done in a battle. Players, groups and techniques go by their place in the set-up.

use super::Technique;
use serde::{Deserialize, Serialize};

/// One thing that the game master does to a battle.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[serde(rename_all = "camelCase")]
pub enum Action {
    /// The player whose turn it is strikes a plain blow.
    Blow(Blow),
    /// The player whose turn it is uses a technique, alone or in a team.
    Technique(TechniqueUse),
    /// The group whose turn it is attacks.
    Npcs(NpcOrders),
    /// Gives up the turn, whoever's it is.
    Pass,
    /// The game master ends the battle where it stands.
    Stop,
    /// Replaces the technique at `index`, or adds one just past the last. Takes no turn.
    SetTechnique {
        /// Its place in the list.
        index: u32,
        /// What goes there.
        technique: Technique,
    },
    /// Removes a technique, and moves the later ones up. Takes no turn.
    RemoveTechnique {
        /// Its place in the list.
        index: u32,
    },
}

/// A plain blow, on the most wounded enemy of a group.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
pub struct Blow {
    /// The first group still standing by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<u32>,
    /// Whether the target dodged it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dodged: Option<bool>,
}

/// A technique, used by one player or a team.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
pub struct TechniqueUse {
    /// The technique's place in the list.
    pub index: u32,
    /// The leader first. Holds the player whose turn it is, who is alone by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attackers: Option<Vec<u32>>,
    /// The target of a technique that hits one enemy; the first group still standing by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<u32>,
    /// Whether the target dodged it. Only a lone player's attack can be dodged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dodged: Option<bool>,
}

/// A group's turn. With no orders its attacks are spread evenly, and all land.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
pub struct NpcOrders {
    /// Every enemy of the group uses it on its own, and pays its ki.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub technique: Option<u32>,
    /// For each player, how many enemies attack them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attacks: Option<Vec<u32>>,
    /// For each player, how many of those attacks they dodge.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dodges: Option<Vec<u32>>,
}
