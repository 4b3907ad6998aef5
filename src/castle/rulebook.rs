//! The table as data, for the page and for scripts.

use super::table::{NUMBERS, Numbers, Sheet, is_published, rule, sheet};
use super::{Ability, AbilityRule, Cell, Fighter, Kind, MAX_DISTANCE, Stats};
use serde::{Serialize, Serializer};

/// A list that serialises as an object, in order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Keyed<K, V>(pub Vec<(K, V)>);

impl<K: Serialize, V: Serialize> Serialize for Keyed<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

fn keyed<K: Copy, V>(keys: &[K], value: impl Fn(K) -> V) -> Keyed<K, V> {
    Keyed(keys.iter().map(|&key| (key, value(key))).collect())
}

/// A class, with where each of its stats comes from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
pub struct ClassSheet {
    /// Its stats.
    pub stats: Stats,
    /// For each stat, `published` or `assumed`.
    #[cfg_attr(
        feature = "wasm",
        tsify(type = r#"Record<keyof CastleStats, "published" | "assumed">"#)
    )]
    pub sources: Keyed<&'static str, &'static str>,
    /// What it can use from the start.
    pub abilities: Vec<Ability>,
}

/// Each class's sheet.
pub type Classes = Keyed<Kind, ClassSheet>;

/// The four classes, with each stat marked as published or assumed.
pub fn classes() -> Classes {
    keyed(&Kind::CLASSES, |kind| ClassSheet {
        stats: sheet(kind).stats,
        sources: keyed(&Stats::NAMES, |stat| {
            if is_published(kind, stat) { "published" } else { "assumed" }
        }),
        abilities: sheet(kind).abilities.to_vec(),
    })
}

/// Every number here is assumed, bar the stats that the classes mark as published.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
#[serde(rename_all = "camelCase")]
pub struct Rulebook {
    /// Every class and monster.
    #[cfg_attr(feature = "wasm", tsify(type = "Record<CastleKind, CastleSheet>"))]
    pub sheets: Keyed<Kind, Sheet>,
    /// Every ability.
    #[cfg_attr(feature = "wasm", tsify(type = "Record<CastleAbility, CastleAbilityRule>"))]
    pub abilities: Keyed<Ability, AbilityRule>,
    /// The numbers of the formulas.
    pub numbers: Numbers,
    /// The furthest apart that a duel can start, in cells.
    pub max_distance: i32,
}

/// Every sheet, ability and number of the rules.
pub fn rulebook() -> Rulebook {
    Rulebook {
        sheets: keyed(Kind::ALL, sheet),
        abilities: keyed(Ability::ALL, |ability| *rule(ability)),
        numbers: NUMBERS,
        max_distance: MAX_DISTANCE,
    }
}

/// What one of a sheet's abilities costs it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
pub struct Cost {
    /// The ability.
    pub ability: Ability,
    /// Its MP cost.
    pub mp: i32,
    /// How long it takes; a turn is 100.
    pub time: i32,
}

/// What each ability of a class or monster costs it, or every stat that is out of range.
pub fn costs(contender: super::Contender) -> crate::Result<Vec<Cost>> {
    let stats = contender.checked_stats("")?;
    let fighter = Fighter::with_stats(contender.kind, stats, Cell { x: 0, y: 0 });
    let cost = |ability| Cost {
        ability,
        mp: fighter.mp_cost(ability),
        time: fighter.time_for(rule(ability).time),
    };
    Ok(fighter.abilities().into_iter().map(cost).collect())
}
