//! What happened, with every number of its arithmetic. The page puts it into words.

use super::{Reward, TeamAttack, Technique};
use serde::{Deserialize, Serialize};

/// One of a battle's two sides.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[serde(rename_all = "camelCase")]
pub enum Side {
    /// The players' characters.
    Players,
    /// The groups of NPCs.
    Enemies,
}

/// A player or a whole group: one place in the order of turns.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
pub struct Fighter {
    /// The side that it is on.
    pub side: Side,
    /// Its place in that side's list.
    pub index: usize,
}

/// How a battle ended, for the players.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    /// Every enemy fell.
    Victory,
    /// Every player fell.
    Defeat,
    /// The game master ended it early.
    Stopped,
}

/// One player's share of an attack's kills.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
pub struct PlayerReward {
    /// The player's place in the set-up.
    pub player: usize,
    /// The share.
    pub reward: Reward,
}

/// What a technique did to one group.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[serde(rename_all = "camelCase")]
pub struct GroupHit {
    /// The group's place in the set-up.
    pub group: usize,
    /// How many of its enemies were hit.
    pub targets: u32,
    /// Each one's DEF.
    pub defense: u32,
    /// To each target.
    pub damage: u32,
    /// How many fell.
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
    /// The player's place in the set-up.
    pub player: usize,
    /// The attacks aimed at them.
    pub attacks: u32,
    /// The attacks that they dodged.
    pub dodges: u32,
    /// The attacks that hit.
    pub landed: u32,
    /// Their DEF.
    pub defense: u32,
    /// The damage of one attack.
    pub damage_each: u32,
    /// The damage of all that landed.
    pub damage: u32,
    /// Their HP afterwards.
    pub hp_left: u32,
}

/// One line of a battle's log. Players and groups go by their place in the set-up.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Event {
    /// A round begins.
    Round {
        /// Its number, from 1.
        round: u32,
    },
    /// A player struck a plain blow.
    #[serde(rename_all = "camelCase")]
    Blow {
        /// Who struck.
        player: usize,
        /// The group of the target.
        group: usize,
        /// Whether the target dodged it.
        dodged: bool,
        /// How many such blows kill an unhurt enemy.
        blows: u32,
        /// Full HP over `blows`. The battle keeps the fraction, and shows HP rounded up.
        damage: f64,
        /// The target's HP afterwards.
        hp_left: u32,
        /// What the kill paid, if there was one.
        rewards: Vec<PlayerReward>,
    },
    /// One player or a team used a technique.
    #[serde(rename_all = "camelCase")]
    Technique {
        /// The technique as it was then.
        technique: Technique,
        /// The leader first.
        attackers: Vec<usize>,
        /// Its attack and cost for that many attackers.
        team: TeamAttack,
        /// The leader's ATK. Absent when the rules don't add it.
        #[serde(skip_serializing_if = "Option::is_none")]
        leader_attack: Option<u32>,
        /// Whether the target dodged it.
        dodged: bool,
        /// What it did to each group.
        hits: Vec<GroupHit>,
        /// Whether the survivors lose their next turn.
        throws_back: bool,
        /// What the kills paid.
        rewards: Vec<PlayerReward>,
    },
    /// A group attacked.
    #[serde(rename_all = "camelCase")]
    Npcs {
        /// The group that attacked.
        group: usize,
        /// The technique that each of its enemies used, if any.
        #[serde(skip_serializing_if = "Option::is_none")]
        technique: Option<Technique>,
        /// The enemy's ATK. Absent when the rules don't add it to a technique.
        #[serde(skip_serializing_if = "Option::is_none")]
        own_attack: Option<u32>,
        /// What it did to each player.
        hits: Vec<PlayerHit>,
    },
    /// The group loses this turn to a ki explosion.
    Thrown {
        /// The group that was thrown back.
        group: usize,
    },
    /// Somebody gave up a turn.
    Pass {
        /// Who passed.
        fighter: Fighter,
    },
    /// The battle is over.
    End {
        /// How it ended.
        outcome: Outcome,
    },
}
