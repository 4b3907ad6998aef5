//! The game's limits and ours. Ours keep every product exact in a `u64` and in JavaScript.

use crate::error::{Problem, Problems};

/// Published.
pub const MIN_LEVEL: u32 = 4;
/// Published.
pub const MAX_PLAYERS: usize = 3;
/// Published: the scale of ATK, DEF and Speed.
pub const MAX_STAT: i64 = 655;

pub const MAX_LEVEL: i64 = 999;
/// HP, ki, a technique's attack, EXP a kill, and the kills of one reward.
pub const MAX_AMOUNT: i64 = 1_000_000;
/// The numbers of a bare damage sum, which must take any team's attack.
pub const MAX_OPERAND: i64 = 1_000_000_000;
pub const MAX_GROUPS: usize = 6;
pub const MAX_GROUP_SIZE: i64 = 1_500;
pub const MAX_TECHNIQUES: usize = 12;
pub const MAX_NAME_CHARS: usize = 30;
/// Lets one player fell a full group blow by blow, and keeps any save under the 1 MB of a text.
pub const MAX_ACTIONS: usize = 4_000;

pub(super) fn check_party_size(players: usize, path: &str, problems: &mut Problems) {
    if players > MAX_PLAYERS {
        let template = "the City admits at most {max} players at a time, not {got}";
        let problem = Problem::new("too-many-players", template);
        problems.add(problem.with("max", &MAX_PLAYERS).with("got", &players).at(path));
    }
}

/// `index` as a place in a list of `length`.
pub(super) fn place_in(length: usize, index: u32, path: &str) -> crate::Result<usize> {
    if (index as usize) < length {
        return Ok(index as usize);
    }
    let template = "there is no entry {got} in a list of {length}, counted from 0";
    let problem = Problem::new("no-such-entry", template);
    Err(problem.with("got", &index).with("length", &length).at(path).into())
}
