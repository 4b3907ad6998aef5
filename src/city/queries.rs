//! Single sums that need no battle.

use super::formulas::{self, Damage, Reward, TeamAttack};
use super::limits::{MAX_AMOUNT, MAX_LEVEL, MAX_OPERAND, MAX_PLAYERS, MAX_STAT, check_party_size};
use super::roster::find_enemy;
use crate::error::{Problems, Result};
use serde::{Deserialize, Serialize};

/// Asks for a technique's attack and cost in a team.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
pub struct TeamQuery {
    /// The technique's attack.
    pub attack: u32,
    /// The technique's cost.
    pub ki: u32,
    /// How many players use it, from 1 to 3.
    pub attackers: u32,
}

impl TeamQuery {
    fn check(self, problems: &mut Problems) {
        problems.range("attack", self.attack, 0, MAX_AMOUNT);
        problems.range("ki", self.ki, 0, MAX_AMOUNT);
        check_party_size(self.attackers as usize, "attackers", problems);
        problems.range("attackers", self.attackers, 1, MAX_PLAYERS as i64);
    }

    /// The team's attack, or every number that is out of range.
    pub fn answer(self) -> Result<TeamAttack> {
        let mut problems = Problems::default();
        self.check(&mut problems);
        problems.finish().map(|()| formulas::team_attack(self.attack, self.ki, self.attackers))
    }
}

/// Asks what one attack does to one target.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
pub struct DamageQuery {
    /// The whole attack.
    pub attack: u32,
    /// The target's DEF.
    pub defense: u32,
    /// The target's HP.
    pub hp: u32,
}

impl DamageQuery {
    /// The damage, or every number that is out of range.
    pub fn answer(self) -> Result<Damage> {
        let mut problems = Problems::default();
        problems.range("attack", self.attack, 0, MAX_OPERAND);
        problems.range("defense", self.defense, 0, MAX_OPERAND);
        problems.range("hp", self.hp, 0, MAX_OPERAND);
        problems.finish().map(|()| formulas::hit(self.attack, self.defense, self.hp))
    }
}

/// Asks how many plain blows kill an enemy under the level rule.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[serde(rename_all = "camelCase")]
pub struct BlowsQuery {
    /// The player's level.
    pub player_level: u32,
    /// The enemy's level.
    pub enemy_level: u32,
    /// Reads the level rule as 1 + the difference.
    #[serde(default)]
    pub extra_blow: Option<bool>,
}

impl BlowsQuery {
    /// The number of blows, or every level that is out of range.
    pub fn answer(self) -> Result<u32> {
        let mut problems = Problems::default();
        problems.range("playerLevel", self.player_level, 1, MAX_LEVEL);
        problems.range("enemyLevel", self.enemy_level, 1, MAX_LEVEL);
        problems.finish()?;
        let extra_blow = self.extra_blow == Some(true);
        Ok(formulas::blows_to_kill(self.player_level, self.enemy_level, extra_blow))
    }
}

/// Asks what some kills of one enemy pay.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[serde(rename_all = "camelCase")]
pub struct RewardQuery {
    /// Its name in the roster.
    pub enemy: String,
    /// How many were killed.
    pub count: u32,
    /// Overrides the enemy's EXP a kill.
    #[serde(default)]
    pub exp_each: Option<u32>,
}

impl RewardQuery {
    /// The reward, or all that is wrong with the query.
    pub fn answer(&self) -> Result<Reward> {
        let mut problems = Problems::default();
        let enemy = find_enemy(&self.enemy, "enemy", &mut problems);
        let exp_each = self.exp_each.unwrap_or(enemy.exp_each);
        problems.range("count", self.count, 0, MAX_AMOUNT);
        problems.range("expEach", exp_each, 0, MAX_AMOUNT);
        problems.finish().map(|()| formulas::reward(self.count, exp_each))
    }
}

/// One team attack, from the technique to the enemy's HP.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[serde(rename_all = "camelCase")]
pub struct StrikeQuery {
    /// The technique's attack.
    pub attack: u32,
    /// The technique's cost.
    pub ki: u32,
    /// How many players use it, from 1 to 3.
    pub attackers: u32,
    /// The leader's ATK. Left out, nothing is added to the multiplied attack.
    #[serde(default)]
    pub leader_attack: Option<u32>,
    /// The target's DEF.
    pub defense: u32,
    /// The target's HP.
    pub hp: u32,
}

/// What one team attack does to one target.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[serde(rename_all = "camelCase")]
pub struct Strike {
    /// The technique's attack and cost for the team.
    pub team: TeamAttack,
    /// The team's attack and the leader's ATK.
    pub total: u32,
    /// The total minus the target's DEF, and at least 0.
    pub damage: u32,
    /// The target's HP afterwards.
    pub hp_left: u32,
    /// How many such attacks kill the target. Absent when they do no damage.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub uses_to_kill: Option<u32>,
}

impl StrikeQuery {
    /// The whole sum, or every number that is out of range.
    pub fn answer(self) -> Result<Strike> {
        let Self { attack, ki, attackers, defense, hp, .. } = self;
        let leader_attack = self.leader_attack.unwrap_or(0);
        let mut problems = Problems::default();
        TeamQuery { attack, ki, attackers }.check(&mut problems);
        problems.range("leaderAttack", leader_attack, 0, MAX_STAT);
        problems.range("defense", defense, 0, MAX_STAT);
        problems.range("hp", hp, 1, MAX_AMOUNT);
        problems.finish()?;
        let team = formulas::team_attack(attack, ki, attackers);
        let total = team.attack + leader_attack;
        let Damage { damage, hp_left } = formulas::hit(total, defense, hp);
        let uses_to_kill = (damage > 0).then(|| hp.div_ceil(damage));
        Ok(Strike { team, total, damage, hp_left, uses_to_kill })
    }
}
