//! Finds where raising a stat lowers a win rate. Both sides follow fixed tactics, so a new number
//! can change which blow is chosen or who strikes first, and not always for the better.

use super::duel::Setup;
use super::names::names;
use super::table::rule;
use super::{Ability, DuelQuery, EventKind, Purpose, Stats};
use crate::Result;
use serde::{Deserialize, Serialize};

/// The lower values that are tried are the multiples of this.
const STEP: usize = 5;
/// Each is tried in this many duels, and the few best in all of the query's.
const TRIAL_DUELS: i32 = 120;
const FINALISTS: usize = 3;

names! {
    /// One of a duel's two sides.
    pub enum Corner {
        /// The query's first.
        First,
        /// The query's second.
        Second,
    }
}

names! {
    /// One of the nine stats, in the order of [`Stats::NAMES`].
    pub enum Stat {
        /// Raw damage.
        Attack,
        /// Full HP.
        Hp,
        /// Defence.
        Defense,
        /// Full MP.
        Mp,
        /// Stealth.
        Stealth,
        /// Intellect.
        Intellect,
        /// The chance to evade.
        Evasion,
        /// Agility.
        Agility,
        /// Target acquisition.
        Targeting,
    }
}

/// Asks whether one side of a duel would win more with less of a stat.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
pub struct DipQuery {
    /// The duel as it stands.
    pub duel: DuelQuery,
    /// Whose stat it is.
    pub side: Corner,
    /// The stat to lower.
    pub stat: Stat,
}

/// A lower value of a stat that wins more, and the habit that changes most between the two.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Dip {
    /// The lower value.
    pub value: i32,
    /// The duels that the side wins with it.
    pub wins: i32,
    /// The side's ability whose use differs most.
    pub ability: Ability,
    /// Its mean uses a duel with the lower value.
    pub uses: f64,
    /// Its mean uses a duel as the query stands.
    pub uses_now: f64,
    /// For evasion and defence, which change only what the other side chooses: the attack that
    /// it turns to against the higher value.
    pub answer: Option<Answer>,
}

/// An attack that the other side makes more often as the query stands than with the lower value.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Answer {
    /// The attack.
    pub ability: Ability,
    /// Its mean uses a duel against the lower value.
    pub uses: f64,
    /// Its mean uses a duel as the query stands.
    pub uses_now: f64,
}

/// By the ability's place in [`Ability::ALL`].
type Uses = [i32; Ability::ALL.len()];

struct Tally {
    wins: i32,
    own: Uses,
    other: Uses,
}

fn tally(setup: &Setup, side: usize, duels: i32) -> Tally {
    let unused = [0; Ability::ALL.len()];
    let mut tally = Tally { wins: 0, own: unused, other: unused };
    for fight in setup.fights(duels) {
        tally.wins += i32::from(fight.is_won_by(side));
        for event in fight.battle.events.iter().filter(|event| event.kind != EventKind::WindUp) {
            let Some(ability) = event.ability else { continue };
            let is_own = event.id as usize == fight.id_of(side);
            let uses = if is_own { &mut tally.own } else { &mut tally.other };
            uses[ability as usize] += 1;
        }
    }
    tally
}

/// The best lower value, if it wins more than chance explains; or all that is wrong with the query.
pub fn dip(query: &DipQuery) -> Result<Option<Dip>> {
    let (setup, side) = (Setup::of(&query.duel, "duel")?, query.side as usize);
    let now = tally(&setup, side, setup.duels);
    // Three standard errors of the difference between two counts, at their widest.
    let noise = (3.0 * (f64::from(setup.duels) / 2.0).sqrt()) as i32;
    if now.wins + noise >= setup.duels {
        return Ok(None);
    }
    let stats = setup.stats(side).values();
    let with = |value: i32| {
        let mut lowered = stats;
        lowered[query.stat as usize] = value;
        setup.with_stats(side, Stats::of(lowered))
    };
    let least = i32::from(query.stat == Stat::Hp);
    let lower = (0..stats[query.stat as usize]).step_by(STEP).filter(|&value| value >= least);
    let trial = |value| (tally(&with(value), side, TRIAL_DUELS.min(setup.duels)).wins, value);
    let mut trials: Vec<_> = lower.map(trial).collect();
    trials.sort_unstable();
    let finalists = trials.iter().rev().take(FINALISTS);
    let best = finalists
        .map(|&(_, value)| (value, tally(&with(value), side, setup.duels)))
        .max_by_key(|(value, tally)| (tally.wins, *value));
    let Some((value, then)) = best.filter(|(_, then)| then.wins > now.wins + noise) else {
        return Ok(None);
    };
    let mean = |uses: &Uses, of: Ability| f64::from(uses[of as usize]) / f64::from(setup.duels);
    let change = |&of: &Ability| then.own[of as usize].abs_diff(now.own[of as usize]);
    let ability =
        setup.abilities(side).iter().copied().max_by_key(change).unwrap_or(Ability::Strike);
    let rise = |&of: &Ability| now.other[of as usize] - then.other[of as usize];
    let attacks = setup.abilities(1 - side).iter().filter(|&&of| rule(of).deed == Purpose::Attack);
    let answer = attacks
        .copied()
        .max_by_key(rise)
        .filter(|of| matches!(query.stat, Stat::Evasion | Stat::Defense) && rise(of) > 0)
        .map(|of| Answer {
            ability: of,
            uses: mean(&then.other, of),
            uses_now: mean(&now.other, of),
        });
    let (uses, uses_now) = (mean(&then.own, ability), mean(&now.own, ability));
    Ok(Some(Dip { value, wins: then.wins, ability, uses, uses_now, answer }))
}
