//! A battle at one moment.

use super::{Fighter, Outcome, Reward};
use serde::Serialize;

/// A player at one moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
pub struct PlayerStatus {
    /// The HP left.
    pub hp: u32,
    /// The ki left.
    pub ki: u32,
    /// Whether this round's turn is spent.
    pub acted: bool,
    /// What their kills have paid so far.
    pub earned: Reward,
}

/// A group at one moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[serde(rename_all = "camelCase")]
pub struct GroupStatus {
    /// How many still stand.
    pub alive: u32,
    /// How many have fallen.
    pub fallen: u32,
    /// The HP of the most wounded, which single attacks hit.
    pub front_hp: u32,
    /// The HP of each of the others; the front one's when it is alone.
    pub hp: u32,
    /// The ki that each has left.
    pub ki: u32,
    /// Whether this round's turn is spent.
    pub acted: bool,
    /// Whether it will lose its next turn.
    pub thrown: bool,
}

/// A battle at one moment.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
pub struct Status {
    /// The round, from 1.
    pub round: u32,
    /// Whose turn it is. Absent once the battle is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<Fighter>,
    /// How the battle ended. Absent while it goes on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    /// Those still standing, fastest first.
    pub order: Vec<Fighter>,
    /// The players who may join a team attack on this turn.
    pub allies: Vec<usize>,
    /// Each player, in the set-up's order.
    pub players: Vec<PlayerStatus>,
    /// Each group, in the set-up's order.
    pub enemies: Vec<GroupStatus>,
}
