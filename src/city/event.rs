//! What happened, with every number of its arithmetic. The page puts it into words.

use super::{Reward, TeamAttack, Technique};
use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[serde(rename_all = "camelCase")]
pub enum Side {
    Players,
    Enemies,
}

/// A player or a whole group: one place in the order of turns.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
pub struct Fighter {
    pub side: Side,
    pub index: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Victory,
    Defeat,
    Stopped,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
pub struct PlayerReward {
    pub player: usize,
    pub reward: Reward,
}

/// What a technique did to one group.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[serde(rename_all = "camelCase")]
pub struct GroupHit {
    pub group: usize,
    pub targets: u32,
    pub defense: u32,
    /// To each target.
    pub damage: u32,
    pub kills: u32,
    /// Of the healthiest target.
    pub hp_left: u32,
    /// Of the most wounded target that survives.
    pub lowest_hp: u32,
}

/// What a group's attacks did to one player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[serde(rename_all = "camelCase")]
pub struct PlayerHit {
    pub player: usize,
    pub attacks: u32,
    pub dodges: u32,
    pub landed: u32,
    pub defense: u32,
    pub damage_each: u32,
    pub damage: u32,
    pub hp_left: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Event {
    Round {
        round: u32,
    },
    #[serde(rename_all = "camelCase")]
    Blow {
        player: usize,
        group: usize,
        dodged: bool,
        /// How many such blows kill an unhurt enemy.
        blows: u32,
        /// Full HP over `blows`. The battle keeps the fraction, and shows HP rounded up.
        damage: f64,
        hp_left: u32,
        rewards: Vec<PlayerReward>,
    },
    #[serde(rename_all = "camelCase")]
    Technique {
        technique: Technique,
        /// The leader first.
        attackers: Vec<usize>,
        team: TeamAttack,
        /// Absent when the rules don't add it.
        #[serde(skip_serializing_if = "Option::is_none")]
        leader_attack: Option<u32>,
        dodged: bool,
        hits: Vec<GroupHit>,
        throws_back: bool,
        rewards: Vec<PlayerReward>,
    },
    #[serde(rename_all = "camelCase")]
    Npcs {
        group: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        technique: Option<Technique>,
        /// The enemy's ATK. Absent when the rules don't add it to a technique.
        #[serde(skip_serializing_if = "Option::is_none")]
        own_attack: Option<u32>,
        hits: Vec<PlayerHit>,
    },
    /// The group loses this turn to a ki explosion.
    Thrown {
        group: usize,
    },
    Pass {
        fighter: Fighter,
    },
    End {
        outcome: Outcome,
    },
}
