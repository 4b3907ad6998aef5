//! A battle at one moment.

use super::{Fighter, Outcome, Reward};
use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
pub struct PlayerStatus {
    pub hp: u32,
    pub ki: u32,
    /// Whether this round's turn is spent.
    pub acted: bool,
    pub earned: Reward,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[serde(rename_all = "camelCase")]
pub struct GroupStatus {
    pub alive: u32,
    pub fallen: u32,
    /// Of the most wounded, which single attacks hit.
    pub front_hp: u32,
    /// Of each of the others; the front one's when it is alone.
    pub hp: u32,
    pub ki: u32,
    pub acted: bool,
    /// Whether it will lose its next turn.
    pub thrown: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
pub struct Status {
    pub round: u32,
    /// Absent once the battle is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<Fighter>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    /// Those still standing, fastest first.
    pub order: Vec<Fighter>,
    /// The players who may join a team attack on this turn.
    pub allies: Vec<usize>,
    pub players: Vec<PlayerStatus>,
    pub enemies: Vec<GroupStatus>,
}
