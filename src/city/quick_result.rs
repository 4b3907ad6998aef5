//! The result of a fight that the players won, with no turns played.

use super::limits::{MAX_AMOUNT, MAX_NAME_CHARS, MAX_PLAYERS, check_party_size};
use super::names::own_name;
use super::roster::find_enemy;
use super::setup::name_taken;
use super::{Reward, formulas};
use crate::error::{CityProblem, Problems, Result, item};
use crate::input::person_name;
use serde::{Deserialize, Serialize};

/// Asks what one to three players earn for defeating some enemies of one kind.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[serde(rename_all = "camelCase")]
pub struct ResultQuery {
    /// Their names. The first get the remainder of the division.
    pub players: Vec<String>,
    /// The kind's name in the roster.
    pub enemy: String,
    /// The enemy's own name.
    #[serde(default)]
    pub name: Option<String>,
    /// How many were defeated.
    pub count: u32,
    /// Overrides the kind's EXP a kill.
    #[serde(default)]
    pub exp_each: Option<u32>,
}

/// One player's part of a result.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[non_exhaustive]
pub struct ResultShare {
    /// The player's name, trimmed.
    pub player: String,
    /// What they earn.
    pub reward: Reward,
}

/// A won fight and what it pays.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct QuickResult {
    /// The enemy's own name, or else its kind's.
    pub enemy: String,
    /// How many were defeated.
    pub count: u32,
    /// What one kill pays.
    pub each: Reward,
    /// What all the kills pay.
    pub total: Reward,
    /// The total, divided in the query's order.
    pub shares: Vec<ResultShare>,
}

impl ResultQuery {
    /// The result, or all that is wrong with the query.
    pub fn answer(&self) -> Result<QuickResult> {
        let mut problems = Problems::default();
        let players = self.checked_players(&mut problems);
        let kind = find_enemy(&self.enemy, "enemy", &mut problems);
        let name = own_name(self.name.as_deref(), "name", &mut problems);
        let exp_each = self.exp_each.unwrap_or(kind.exp_each);
        problems.range("count", self.count, 1, MAX_AMOUNT);
        problems.range("expEach", exp_each, 0, MAX_AMOUNT);
        problems.finish()?;

        let (total, takers) = (formulas::reward(self.count, exp_each), players.len());
        let share = |(place, player)| ResultShare { player, reward: total.share(takers, place) };
        Ok(QuickResult {
            enemy: name.unwrap_or_else(|| kind.name.to_owned()),
            count: self.count,
            each: formulas::reward(1, exp_each),
            total,
            shares: players.into_iter().enumerate().map(share).collect(),
        })
    }

    fn checked_players(&self, problems: &mut Problems) -> Vec<String> {
        check_party_size(self.players.len(), "players", problems);
        if self.players.is_empty() {
            problems.add(CityProblem::NoPlayers.at("players"));
        }
        let mut names = Vec::new();
        for (index, typed) in self.players.iter().take(MAX_PLAYERS).enumerate() {
            let path = item("players", index);
            let name = person_name(typed, MAX_NAME_CHARS, &path, problems);
            if names.contains(&name) {
                problems.add(name_taken(&name).at(&path));
            }
            names.push(name);
        }
        names
    }
}
