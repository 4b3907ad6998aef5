//! One thing that a player saw.

use crate::error::{Problems, Result, Shape, field};
use crate::hunt::odds::Likelihood;
use crate::hunt::{MAX_CLOCK, Rank, Ruleset};
use crate::input::{Value, read_into, unknown_key, wrong_shape, wrong_type};
use crate::map::map_name;
use serde::{Deserialize, Serialize};

/// The most sightings in a diary: ten years of every spawn and defeat.
pub const MAX_DIARY_SIGHTINGS: usize = 100_000;
/// How far back a sighting can be.
pub const MAX_DIARY_DAYS: u32 = 3_660;

/// Something seen on the real server, and when.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "wasm", tsify(type = "{ at: number } & Seen"))]
pub struct Sighting {
    /// Minutes since 00:00 of day 0, on the server's clock.
    pub at: u32,
    /// What was seen.
    #[serde(flatten)]
    pub seen: Seen,
}

/// What a [`Sighting`] says.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Seen {
    /// A Nukenin spawned.
    Spawn {
        /// Its rank, if known.
        #[serde(skip_serializing_if = "Option::is_none")]
        rank: Option<Rank>,
        /// Its map, if known.
        #[serde(skip_serializing_if = "Option::is_none")]
        map: Option<String>,
        /// By a GM, and so in any minute.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        #[cfg_attr(feature = "wasm", tsify(optional))]
        forced: bool,
    },
    /// An attempt brought nothing, though none was alive.
    Miss,
    /// An attempt found one still alive.
    Blocked,
    /// The living one died.
    Defeat {
        /// Its rank.
        rank: Rank,
    },
    /// The counter was known, and none was alive.
    Count {
        /// Its value.
        pity: u32,
    },
}

impl Seen {
    /// Whether this tells what became of a scheduled attempt.
    pub fn is_of_attempt(&self) -> bool {
        matches!(self, Self::Spawn { forced: false, .. } | Self::Miss | Self::Blocked)
    }
}

#[derive(Deserialize, Clone, Copy)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Spawn,
    Miss,
    Blocked,
    Defeat,
    Count,
}

#[derive(Deserialize)]
struct Fields {
    at: u32,
    kind: Kind,
    rank: Option<Rank>,
    map: Option<String>,
    forced: Option<bool>,
    pity: Option<u32>,
}

impl Sighting {
    /// Reads loose input, reporting every problem under `path`.
    pub fn read(value: &Value, path: &str) -> Result<Self> {
        read_into(value, path, |fields: Fields, problems| {
            if fields.at > MAX_CLOCK {
                problems.range(&field(path, "at"), fields.at, 0, MAX_CLOCK.into());
            }
            let (at, is_known) = (fields.at, !problems.has_problem_at(&field(path, "kind")));
            let (seen, keys) = fields.into_seen(path, problems);
            for (key, given) in value.entries().iter().filter(|_| is_known) {
                if !given.is_absent() && !keys.contains(&key.as_str()) {
                    problems.add(unknown_key(key, keys, path));
                }
            }
            Self { at, seen }
        })
    }
}

impl Fields {
    /// With the keys that its kind takes.
    fn into_seen(self, path: &str, problems: &mut Problems) -> (Seen, &'static [&'static str]) {
        match self.kind {
            Kind::Spawn => {
                let map =
                    self.map.and_then(|map| problems.keep(map_name(&map, &field(path, "map"))));
                let seen = Seen::Spawn { rank: self.rank, map, forced: self.forced == Some(true) };
                (seen, &["at", "kind", "rank", "map", "forced"])
            }
            Kind::Miss => (Seen::Miss, &["at", "kind"]),
            Kind::Blocked => (Seen::Blocked, &["at", "kind"]),
            Kind::Defeat => {
                if self.rank.is_none() {
                    problems
                        .add(wrong_type(&Value::Missing, "C, B, A, S").at(&field(path, "rank")));
                }
                (Seen::Defeat { rank: self.rank.unwrap_or(Rank::C) }, &["at", "kind", "rank"])
            }
            Kind::Count => {
                if self.pity.is_none() {
                    problems
                        .add(wrong_shape(&Value::Missing, Shape::Whole).at(&field(path, "pity")));
                }
                (Seen::Count { pity: self.pity.unwrap_or(0) }, &["at", "kind", "pity"])
            }
        }
    }
}

/// A map weighs each rank by one over the length of its list. A map on no list tells nothing.
pub(super) fn spawn_likelihood(
    rank: Option<Rank>,
    map: Option<&str>,
    rules: &Ruleset,
) -> Likelihood {
    let on_map = Rank::ALL.map(|each| {
        let maps = &rules.ranks[each].maps;
        let is_listed = map.is_some_and(|map| maps.iter().any(|one| one.eq_ignore_ascii_case(map)));
        if is_listed { 1.0 / maps.len() as f64 } else { 0.0 }
    });
    let best = on_map.into_iter().fold(0.0, f64::max);
    let mut likelihood = [0.0; 5];
    for each in Rank::ALL.into_iter().filter(|&each| rank.unwrap_or(each) == each) {
        likelihood[each as usize] = if best > 0.0 { on_map[each as usize] / best } else { 1.0 };
    }
    likelihood
}
