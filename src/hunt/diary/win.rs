//! What is known of a defeat beyond its rank: who won, and who was there.

use crate::error::{PartyProblem, Problems, Result, field};
use crate::hunt::{
    Kill, MAX_MEMBERS, MAX_NAME_CHARS, Member, Party, Place, Rank, Ruleset, Share, split_reward,
};
use crate::input::person_name;
use serde::{Deserialize, Serialize};

/// A note on the defeat that has the same minute and rank. A defeat may have several.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Win {
    /// The defeat's minute.
    pub at: u32,
    /// The defeat's rank.
    pub rank: Rank,
    /// The party or player that the announcement named.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<String>,
    /// Whether the player's party made the kill, if the player has said.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ours: Option<bool>,
    /// Who was there, in party order. All count as in range.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub present: Option<Vec<String>>,
    /// Who was there and where they stood, in place of `present`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells: Option<WinCells>,
}

/// Where a Nukenin died, and where the party stood.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct WinCells {
    /// Where it died.
    pub death: Place,
    /// In party order.
    pub members: Vec<Member>,
}

/// No share depends on the party's name, nor on the map when all stand together.
const ANY_NAME: &str = "any";

impl Win {
    /// A note that says nothing yet.
    pub fn new(at: u32, rank: Rank) -> Self {
        Self { at, rank, winner: None, ours: None, present: None, cells: None }
    }

    /// With its names tidied; records whatever no party could be.
    pub(super) fn checked(&self, path: &str, problems: &mut Problems) -> Self {
        let name = |name: &String, key, problems: &mut Problems| {
            person_name(name, MAX_NAME_CHARS, &field(path, key), problems)
        };
        let winner = self.winner.as_ref().map(|winner| name(winner, "winner", problems));
        let mut present: Vec<String> = Vec::new();
        let given = self.present.as_deref().unwrap_or_default();
        if given.len() > MAX_MEMBERS {
            let problem = PartyProblem::Size { max: MAX_MEMBERS, got: given.len() };
            problems.add(problem.at(&field(path, "present")));
        }
        for typed in given.iter().take(MAX_MEMBERS) {
            let name = name(typed, "present", problems);
            if present.contains(&name) {
                let problem = PartyProblem::RepeatedName { name: name.clone() };
                problems.add(problem.at(&field(path, "present")));
            }
            present.push(name);
        }
        let cells = self.cells.as_ref().map(|WinCells { death, members }| {
            let path = field(path, "cells");
            let party = Party { name: ANY_NAME.to_owned(), members: members.clone() };
            let death = death.checked(&field(&path, "death"), problems);
            WinCells { death, members: party.checked(&path, problems).members }
        });
        let present = (cells.is_none() && !present.is_empty()).then_some(present);
        Self { winner, present, cells, ..*self }
    }

    /// What [`split_reward`] pays those who were there; nothing if it names nobody.
    pub fn shares(&self, rules: &Ruleset) -> Result<Vec<Share>> {
        let WinCells { death, members } = self.cells.clone().unwrap_or_else(|| {
            let together = |name: &String| Member::new(name, ANY_NAME, 0, 0);
            let members = self.present.iter().flatten().map(together).collect();
            WinCells { death: Place::new(ANY_NAME, 0, 0), members }
        });
        let Some(killer) = members.first().map(|first| first.name.clone()) else {
            return Ok(Vec::new());
        };
        let party = Some(Party { name: ANY_NAME.to_owned(), members });
        let mut shares =
            split_reward(&Kill { rank: self.rank, death, killer, party }, rules)?.shares;
        for share in shares.iter_mut().filter(|_| self.cells.is_none()) {
            share.distance = None;
        }
        Ok(shares)
    }
}
