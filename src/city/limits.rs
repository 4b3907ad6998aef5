//! The game's limits and ours. Ours keep every product exact in a `u64` and in JavaScript.

use crate::error::{CityProblem, Problems};

/// The lowest level that the City admits. Published.
pub const MIN_LEVEL: u32 = 4;
/// The most players in one battle. Published.
pub const MAX_PLAYERS: usize = 3;
/// Published: the scale of ATK, DEF and Speed.
pub const MAX_STAT: i64 = 655;

/// The highest level of a player or an enemy.
pub const MAX_LEVEL: i64 = 999;
/// HP, ki, a technique's attack, EXP a kill, and the kills of one reward.
pub const MAX_AMOUNT: i64 = 1_000_000;
/// The numbers of a bare damage sum, which must take any team's attack.
pub const MAX_OPERAND: i64 = 1_000_000_000;
/// The most groups of enemies in one battle.
pub const MAX_GROUPS: usize = 6;
/// The most enemies in one group.
pub const MAX_GROUP_SIZE: i64 = 1_500;
/// The most techniques in one battle.
pub const MAX_TECHNIQUES: usize = 12;
/// The longest name, in characters.
pub const MAX_NAME_CHARS: usize = 30;
/// Lets one player fell a full group blow by blow, and keeps any save under the 1 MB of a text.
pub const MAX_ACTIONS: usize = 4_000;

pub(super) fn check_party_size(players: usize, path: &str, problems: &mut Problems) {
    if players > MAX_PLAYERS {
        problems.add(CityProblem::TooManyPlayers { max: MAX_PLAYERS, got: players }.at(path));
    }
}

/// `index` as a place in a list of `length`.
pub(super) fn place_in(length: usize, index: u32, path: &str) -> crate::Result<usize> {
    if (index as usize) < length {
        return Ok(index as usize);
    }
    Err(CityProblem::NoSuchEntry { got: index, length }.at(path).into())
}
