//! The hunt's numbers and switchable readings, unchecked. [`Ruleset`](super::Ruleset) checks them.

use super::{PerRank, Schedule};
use crate::map::figures::{WINDOW_CENTRE, WINDOW_SPREAD};
use serde::{Deserialize, Serialize};

/// Every rule of the hunt. The default is what the server publishes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    /// When attempts happen.
    pub schedule: Schedule,
    /// How the ranks' chances are read.
    pub draw: DrawRule,
    /// The guarantee of an S.
    pub pity: PityRule,
    /// Each rank's chance, reward and maps.
    pub ranks: PerRank<RankRule>,
    /// Where on its map a Nukenin appears.
    pub spawn: SpawnRule,
    /// Who in a party is paid.
    pub share: ShareRule,
    /// The GM level that `@forcenukenin` needs.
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

/// The guarantee of an S after a run without one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PityRule {
    /// The count at which the next Nukenin is an S.
    pub after: u32,
    /// What raises the counter.
    pub counts: PityCounts,
    /// Whether an attempt always spawns once pity is due.
    pub forces_spawn: bool,
}

/// What raises the pity counter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum PityCounts {
    /// Each spawn other than an S.
    Spawns,
    /// Each unblocked attempt that brings no S.
    Attempts,
}

/// One row of the table of ranks.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RankRule {
    /// In percent, to two decimals.
    pub chance: f64,
    /// The certificates that one kill pays, before any sharing.
    pub certificates: u32,
    /// The zeny that one kill pays, before any sharing.
    pub zeny: u32,
    /// The monster's id on the server.
    pub mob_id: u32,
    /// Where the rank spawns; all are equally likely.
    pub maps: Vec<String>,
}

/// The square window in which a Nukenin appears.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SpawnRule {
    /// The column of the window's centre, which is also the fallback cell.
    pub x: u16,
    /// The row of the centre, from the bottom.
    pub y: u16,
    /// How many cells the window reaches to each side.
    pub spread: u16,
    /// How many blocked cells are rolled before falling back.
    pub tries: u32,
}

/// How near a member must be to share a reward.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ShareRule {
    /// The greatest distance that is paid, in cells.
    pub range: u32,
    /// How that distance is measured.
    pub metric: Metric,
}

/// A way to measure the distance between two cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Metric {
    /// The larger of the two offsets, the emulators' default.
    Square,
    /// The emulators' `CIRCULAR_AREA` build.
    Circle,
}

crate::input::written_by_name!(DrawRule, PityCounts, Metric);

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
