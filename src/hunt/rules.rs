//! The hunt's numbers and switchable readings, unchecked. [`Ruleset`](super::Ruleset) checks them.

use super::{PerRank, Schedule};
use crate::map::figures::{WINDOW_CENTRE, WINDOW_SPREAD};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    pub schedule: Schedule,
    pub draw: DrawRule,
    pub pity: PityRule,
    pub ranks: PerRank<RankRule>,
    pub spawn: SpawnRule,
    pub share: ShareRule,
    pub gm_level: u32,
}

/// How to read chances that add up to more than 100%.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum DrawRule {
    /// One roll of 100; the last figure that covers it wins.
    Thresholds,
    /// A roll for each rank; the first success wins.
    Sequential,
    /// A roll for each rank; the last success wins.
    Independent,
    /// Shares of the figures' sum.
    Weights,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PityRule {
    pub after: u32,
    pub counts: PityCounts,
    pub forces_spawn: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum PityCounts {
    Spawns,
    Attempts,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RankRule {
    /// In percent, to two decimals.
    pub chance: f64,
    pub certificates: u32,
    pub zeny: u32,
    pub mob_id: u32,
    pub maps: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SpawnRule {
    pub x: u16,
    pub y: u16,
    pub spread: u16,
    pub tries: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ShareRule {
    pub range: u32,
    pub metric: Metric,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Metric {
    Square,
    Circle,
}

/// Saves and links of version 1 hold only what differs from these, so changing one needs a migration.
impl Default for Rules {
    fn default() -> Self {
        let rank = |chance, certificates, zeny, mob_id, maps: &str| RankRule {
            chance,
            certificates,
            zeny,
            mob_id,
            maps: maps.split(' ').map(str::to_owned).collect(),
        };
        Self {
            schedule: Schedule { first_hour: 9, last_hour: 23, minute: 57 },
            draw: DrawRule::Thresholds,
            pity: PityRule { after: 30, counts: PityCounts::Spawns, forces_spawn: false },
            ranks: PerRank {
                c: rank(90.0, 12, 100_000, 2010, C_MAPS),
                b: rank(30.0, 24, 200_000, 2011, B_MAPS),
                a: rank(10.0, 48, 400_000, 2012, A_MAPS),
                s: rank(3.0, 72, 600_000, 2013, S_MAPS),
            },
            spawn: SpawnRule {
                x: WINDOW_CENTRE.0,
                y: WINDOW_CENTRE.1,
                spread: WINDOW_SPREAD,
                tries: 100,
            },
            share: ShareRule { range: 20, metric: Metric::Square },
            gm_level: 99,
        }
    }
}

const C_MAPS: &str = "prt_fild02 mjolnir_09 prt_fild07 prt_fild04 moc_fild06 moc_fild11 \
    moc_fild09 pay_fild09 pay_fild07 pay_fild02 pay_fild06 gef_fild07";
const B_MAPS: &str = "prt_fild01 prt_fild00 gef_fild00 gef_fild02 prt_fild11 moc_fild05 \
    moc_fild15 moc_fild11 moc_fild08 pay_fild01 pay_fild11 pay_fild05";
const A_MAPS: &str =
    "gef_fild00 gef_fild09 gef_fild14 gef_fild11 moc_fild04 moc_fild14 pay_arche moc_fild03";
const S_MAPS: &str = "pay_gld gef_fild10 prt_fild09";
