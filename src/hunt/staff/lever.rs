//! The kinds of change that [`solve`](super::solve) tries, each as one whole-numbered setting.

use super::Quantity;
use crate::hunt::ruleset::{MAX_PITY, MAX_REWARD};
use crate::hunt::{DrawRule, Rank, RankRule, Rules};
use serde::Serialize;
use std::ops::RangeInclusive;

/// 100%, in the hundredths of a percent that a chance is set in.
const CERTAIN: i64 = 10_000;
/// Rewards are scaled in thousandths, which keeps round figures round.
const UNSCALED: i64 = 1000;

/// One way to change the rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Lever {
    /// The four rewards, in proportion.
    Rewards,
    /// The chance of rank S. Under `thresholds`, any rank that it passes rises with it.
    SChance,
    /// The count at which pity is due.
    Pity,
    /// Both of those: the chance of S rises in the proportion that pity's count falls.
    SChanceAndPity,
    /// The four chances, in proportion.
    AllChances,
}

impl Lever {
    /// The levers that can move `quantity`.
    pub(super) fn all_for(quantity: Quantity) -> &'static [Self] {
        match quantity {
            Quantity::S => &[Self::SChance, Self::Pity, Self::SChanceAndPity, Self::AllChances],
            _ => &[Self::Rewards, Self::SChance, Self::Pity, Self::AllChances],
        }
    }

    /// The setting that `rules` have, and all that the limits on rules allow.
    pub(super) fn settings(self, rules: &Rules, quantity: Quantity) -> (i64, RangeInclusive<i64>) {
        match self {
            Self::Rewards => {
                let most = rewards(rules, quantity).into_iter().fold(1, i64::max);
                let pays = Rank::ALL.iter().any(|&rank| reward(&rules.ranks[rank], quantity) > 0);
                (if pays { UNSCALED } else { 0 }, 0..=MAX_REWARD * UNSCALED / most)
            }
            Self::SChance => (hundredths(&rules.ranks.s), 0..=CERTAIN),
            Self::Pity | Self::SChanceAndPity => (rules.pity.after.into(), 1..=MAX_PITY),
            Self::AllChances => (greatest_chance(rules), 1..=CERTAIN),
        }
    }

    /// `rules` with this lever at `setting`.
    pub(super) fn apply(self, rules: &Rules, quantity: Quantity, setting: i64) -> Rules {
        let mut changed = rules.clone();
        match self {
            Self::Rewards => {
                for (rank, reward) in Rank::ALL.into_iter().zip(rewards(rules, quantity)) {
                    let paid = scaled(reward, setting, UNSCALED) as u32;
                    match quantity {
                        Quantity::Certificates => changed.ranks[rank].certificates = paid,
                        _ => changed.ranks[rank].zeny = paid,
                    }
                }
            }
            Self::SChance => set_s_chance(&mut changed, setting),
            Self::Pity => changed.pity.after = setting as u32,
            Self::SChanceAndPity => {
                let chance = scaled(hundredths(&rules.ranks.s), rules.pity.after.into(), setting);
                set_s_chance(&mut changed, chance.min(CERTAIN));
                changed.pity.after = setting as u32;
            }
            Self::AllChances => {
                for rank in Rank::ALL {
                    let chance =
                        scaled(hundredths(&rules.ranks[rank]), setting, greatest_chance(rules));
                    changed.ranks[rank].chance = chance as f64 / 100.0;
                }
            }
        }
        changed
    }
}

fn set_s_chance(rules: &mut Rules, chance: i64) {
    for rank in Rank::ALL {
        let is_passed =
            rules.draw == DrawRule::Thresholds && hundredths(&rules.ranks[rank]) < chance;
        if rank == Rank::S || is_passed {
            rules.ranks[rank].chance = chance as f64 / 100.0;
        }
    }
}

fn scaled(value: i64, times: i64, over: i64) -> i64 {
    (value * times + over / 2) / over
}

fn hundredths(rule: &RankRule) -> i64 {
    (rule.chance * 100.0).round() as i64
}

fn greatest_chance(rules: &Rules) -> i64 {
    Rank::ALL.iter().map(|&rank| hundredths(&rules.ranks[rank])).fold(1, i64::max)
}

fn reward(rule: &RankRule, quantity: Quantity) -> i64 {
    if quantity == Quantity::Certificates { rule.certificates } else { rule.zeny }.into()
}

/// The rewards to scale. Where nothing is paid, the published ones give the proportions.
fn rewards(rules: &Rules, quantity: Quantity) -> [i64; 4] {
    let of = |rules: &Rules| Rank::ALL.map(|rank| reward(&rules.ranks[rank], quantity));
    if of(rules) == [0; 4] { of(&Rules::default()) } else { of(rules) }
}
