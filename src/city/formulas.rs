//! The game's arithmetic, on numbers that are already within their limits.

use crate::shares::equal_share;
use serde::Serialize;

/// Assumed: it fits every posted result.
const SP_PER_KILL: u64 = 5;

/// A technique as one or more players use it together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[serde(rename_all = "camelCase")]
pub struct TeamAttack {
    /// The technique's attack times the number of attackers.
    pub attack: u32,
    /// What each attacker pays, rounded down.
    pub ki_each: u32,
    /// Whether it can be dodged, which only a lone player's attack can.
    pub dodgeable: bool,
}

/// What one attack does to one target.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[serde(rename_all = "camelCase")]
pub struct Damage {
    /// Attack minus defence, and at least 0.
    pub damage: u32,
    /// The target's HP afterwards, and at least 0.
    pub hp_left: u32,
}

/// What kills pay.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
pub struct Reward {
    /// Experience.
    pub exp: u64,
    /// SP, the points that the forum pays beside EXP.
    pub sp: u64,
}

impl Reward {
    /// Assumed: a team divides equally, and the remainder goes to its first members.
    pub(super) fn share(self, takers: usize, place: usize) -> Self {
        let share = |total| equal_share(total, takers, place);
        Self { exp: share(self.exp), sp: share(self.sp) }
    }
}

impl std::ops::AddAssign for Reward {
    fn add_assign(&mut self, more: Self) {
        self.exp = self.exp.saturating_add(more.exp);
        self.sp = self.sp.saturating_add(more.sp);
    }
}

pub(super) fn team_attack(attack: u32, ki: u32, attackers: u32) -> TeamAttack {
    TeamAttack { attack: attack * attackers, ki_each: ki / attackers, dodgeable: attackers == 1 }
}

pub(super) fn damage(attack: u32, defense: u32) -> u32 {
    attack.saturating_sub(defense)
}

pub(super) fn hit(attack: u32, defense: u32, hp: u32) -> Damage {
    let damage = damage(attack, defense);
    Damage { damage, hp_left: hp.saturating_sub(damage) }
}

pub(super) fn blows_to_kill(player_level: u32, enemy_level: u32, extra_blow: bool) -> u32 {
    (enemy_level.saturating_sub(player_level) + u32::from(extra_blow)).max(1)
}

pub(super) fn reward(kills: u32, exp_each: u32) -> Reward {
    Reward { exp: u64::from(kills) * u64::from(exp_each), sp: u64::from(kills) * SP_PER_KILL }
}
