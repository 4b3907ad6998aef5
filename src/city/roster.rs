//! The enemies that the City offers.

use crate::error::{CityProblem, Problems};
use serde::Serialize;

/// An enemy of the roster. All is published except `expEach`, which is fitted to the posted
/// results.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[serde(rename_all = "camelCase")]
pub struct Enemy {
    /// Its name on the forum.
    pub name: &'static str,
    /// Whether the forum calls it a boss.
    pub boss: bool,
    /// Its level.
    pub level: u32,
    /// Its full HP.
    pub hp: u32,
    /// Its ATK.
    pub attack: u32,
    /// Its DEF.
    pub defense: u32,
    /// Its Speed.
    pub speed: u32,
    /// Its ki.
    pub ki: u32,
    /// The EXP for killing one.
    pub exp_each: u32,
}

const SAIBAMAN: Enemy = Enemy {
    name: "Saibaman",
    boss: false,
    level: 2,
    hp: 200,
    attack: 30,
    defense: 30,
    speed: 10,
    ki: 50,
    exp_each: 1,
};

/// Every enemy that the City offers.
pub const ROSTER: [Enemy; 4] = [
    SAIBAMAN,
    Enemy { name: "Cell Jr.", ..SAIBAMAN },
    Enemy { name: "Robô", ki: 0, ..SAIBAMAN },
    Enemy {
        name: "Krillin",
        boss: true,
        level: 10,
        hp: 2000,
        attack: 175,
        defense: 150,
        speed: 100,
        ki: 350,
        exp_each: 20,
    },
];

/// Without case, spaces, the dot of "Jr." or the accent of "Robô", composed or not.
fn letters(name: &str) -> impl Iterator<Item = char> {
    let plain = |c: char| if matches!(c, 'ô' | 'Ô') { 'o' } else { c.to_ascii_lowercase() };
    name.chars().filter(|c| !c.is_whitespace() && !matches!(c, '.' | '\u{302}')).map(plain)
}

/// The enemy called `typed`. If there is none, records that and gives a placeholder.
pub(super) fn find_enemy(typed: &str, path: &str, problems: &mut Problems) -> Enemy {
    let typed = crate::input::trim_typed(typed);
    ROSTER.into_iter().find(|enemy| letters(enemy.name).eq(letters(typed))).unwrap_or_else(|| {
        let options = ROSTER.map(|enemy| enemy.name).join(", ");
        problems.add(CityProblem::UnknownEnemy { got: typed.to_owned(), options }.at(path));
        SAIBAMAN
    })
}
