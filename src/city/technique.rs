//! Techniques: attacks that cost ki.

use super::limits::{MAX_AMOUNT, MAX_NAME_CHARS, MAX_TECHNIQUES};
use crate::error::{CityProblem, Problems, field};
use crate::input::person_name;
use serde::{Deserialize, Serialize};

/// Whom a technique hits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[serde(rename_all = "camelCase")]
pub enum Reach {
    /// One opponent.
    One,
    /// Every opponent.
    All,
    /// Every opponent, and throws them back when two or more players use it.
    Explosion,
}

/// An attack that costs ki.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
pub struct Technique {
    /// A name that no other technique of the battle has.
    pub name: String,
    /// Its attack, for one attacker.
    pub attack: u32,
    /// Its cost, which a team shares.
    pub ki: u32,
    /// Whom it hits.
    pub reach: Reach,
}

/// A technique that a battle has by default.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
pub struct StockTechnique {
    /// The technique.
    pub technique: Technique,
    /// Whether its numbers are the game's. The others are ours.
    pub published: bool,
}

/// What a battle has unless its set-up lists its own.
pub fn stock_techniques() -> [StockTechnique; 4] {
    let stock = |name: &str, attack, ki, reach, published| StockTechnique {
        technique: Technique { name: name.to_owned(), attack, ki, reach },
        published,
    };
    [
        stock("Kamehameha", 12, 7, Reach::All, true),
        stock("Genki Dama", 40, 30, Reach::All, false),
        stock("Explosão de ki", 5, 16, Reach::Explosion, false),
        stock("Masenko", 30, 4, Reach::One, false),
    ]
}

impl Technique {
    pub(super) fn check(&mut self, path: &str, problems: &mut Problems) {
        self.name = person_name(&self.name, MAX_NAME_CHARS, &field(path, "name"), problems);
        problems.range(&field(path, "attack"), self.attack, 0, MAX_AMOUNT);
        problems.range(&field(path, "ki"), self.ki, 0, MAX_AMOUNT);
    }
}

pub(super) fn check_technique_count(count: usize, path: &str, problems: &mut Problems) {
    if count > MAX_TECHNIQUES {
        problems.add(CityProblem::TooManyTechniques { max: MAX_TECHNIQUES }.at(path));
    }
}
