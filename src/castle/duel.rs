//! Any two classes or monsters in a corridor, many times over.

use super::table::{NUMBERS, rule, sheet};
use super::{
    Ability, Battle, Cell, Event, Fighter, Forecast, Kind, Purpose, School, Stats, StatsPatch,
    detection_chance, forecast,
};
use crate::dice::Dice;
use crate::error::{Problems, Result, field};
use crate::map::{Grid, Terrain};
use serde::{Deserialize, Serialize};

/// The most duels of one query.
pub const MAX_DUELS: i32 = 10_000;
/// The furthest apart that a duel can start, in cells.
pub const MAX_DISTANCE: i32 = NUMBERS.chase;
/// The cells behind each side.
const CELLS_BEHIND: i32 = 3;

/// A class or a monster, with any of its stats changed.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
pub struct Contender {
    /// Whose sheet it starts from.
    pub kind: Kind,
    /// The stats that differ from the sheet's.
    #[cfg_attr(feature = "wasm", tsify(optional, type = "Partial<CastleStats>"))]
    pub stats: Option<StatsPatch>,
}

/// Who fights whom, from how far and how many times.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
#[serde(rename_all = "camelCase")]
pub struct DuelQuery {
    /// One side.
    pub first: Contender,
    /// The other side.
    pub second: Contender,
    /// How far apart they start, in cells; 1 by default.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub distance: Option<i32>,
    /// How many are fought; 1,000 by default.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub duels: Option<i32>,
    /// The seed of the dice; 0 by default.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub seed: Option<u32>,
    /// The second has not noticed the first, who moves first.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub ambush: Option<bool>,
    /// Both sides use nothing but their melee attacks.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub melee_only: Option<bool>,
}

/// One attack of a side on the other, as a duel starts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
#[serde(rename_all = "camelCase")]
pub struct AttackPreview {
    /// The attack.
    pub ability: Ability,
    /// Whether it reaches from where the duel starts.
    pub in_reach: bool,
    /// Its MP cost for this side.
    pub mp: i32,
    /// How long it takes this side; a turn is 100.
    pub time: i32,
    /// What it would do.
    pub forecast: Forecast,
}

/// How one side of a duel fares.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
pub struct DuelSide {
    /// The duels that it won.
    pub wins: i32,
    /// Each of its attacks on the other, as the duel starts.
    pub attacks: Vec<AttackPreview>,
    /// The chance, in percent, that it notices the other with one look from where it starts.
    pub detection: i32,
}

/// What came of many seeded duels.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
#[serde(rename_all = "camelCase")]
pub struct DuelReport {
    /// How many were fought.
    pub duels: i32,
    /// The query's first side.
    pub first: DuelSide,
    /// The query's second side.
    pub second: DuelSide,
    /// Both fell, or neither did in time.
    pub draws: i32,
    /// The mean length, in hundredths of a turn.
    pub mean_time: i32,
    /// The first duel, blow by blow.
    pub sample: Vec<Event>,
}

impl Contender {
    pub(super) fn checked_stats(self, path: &str) -> Result<Stats> {
        let stats = sheet(self.kind).stats.patched(self.stats.unwrap_or_default());
        let mut problems = Problems::default();
        stats.check(&field(path, "stats"), &mut problems);
        problems.finish().map(|()| stats)
    }
}

impl DuelQuery {
    /// A query with the sheets' stats and every default.
    pub fn between(first: Kind, second: Kind) -> Self {
        let [first, second] = [first, second].map(|kind| Contender { kind, stats: None });
        Self {
            first,
            second,
            distance: None,
            duels: None,
            seed: None,
            ambush: None,
            melee_only: None,
        }
    }
}

struct Setup {
    pair: [Fighter; 2],
    ambush: bool,
    melee_only: bool,
}

/// Fights the duels, or lists all that is wrong with the query.
pub fn duel(query: &DuelQuery) -> Result<DuelReport> {
    let (distance, duels) = (query.distance.unwrap_or(1), query.duels.unwrap_or(1000));
    let mut problems = Problems::default();
    problems.range("distance", distance, 1, MAX_DISTANCE.into());
    problems.range("duels", duels, 1, MAX_DUELS.into());
    let mut enter = |path, contender: Contender, x: i32| {
        let kind = contender.kind;
        let stats = problems.keep(contender.checked_stats(path)).unwrap_or(sheet(kind).stats);
        Fighter::with_stats(kind, stats, Cell { x: x.saturating_add(CELLS_BEHIND), y: 0 })
    };
    let pair = [enter("first", query.first, 0), enter("second", query.second, distance)];
    problems.finish()?;
    let (ambush, melee_only) = (query.ambush == Some(true), query.melee_only == Some(true));
    let setup = Setup { pair, ambush, melee_only };

    let (mut wins, mut time, mut sample) = ([0; 2], 0, Vec::new());
    for index in 0..duels {
        // The first of a battle wins ties, so the sides take turns at it.
        let swap = index as usize % 2;
        let battle = setup.fight(swap, Dice::new(query.seed.unwrap_or(0), index as u32));
        for (side, wins) in wins.iter_mut().enumerate() {
            let alive = |side: usize| battle.fighters[side ^ swap].is_alive();
            *wins += i32::from(alive(side) && !alive(1 - side));
        }
        time += battle.clock;
        if index == 0 {
            sample = battle.events;
        }
    }
    Ok(DuelReport {
        duels,
        first: setup.side(0, wins[0]),
        second: setup.side(1, wins[1]),
        draws: duels - wins[0] - wins[1],
        mean_time: time / duels,
        sample,
    })
}

impl Setup {
    fn fight(&self, swap: usize, dice: Dice) -> Battle {
        let length = self.pair[1].at.x + CELLS_BEHIND + 2;
        let corridor = Grid::filled(length as u16, 2, Terrain::Ground);
        let fighters = vec![self.pair[swap].clone(), self.pair[1 - swap].clone()];
        let mut battle = Battle::new(corridor, fighters, dice);
        for who in 0..2 {
            let is_first = who == swap;
            battle.set_noticed(who, 1 - who, is_first || !self.ambush);
            let reaction = battle.fighters[who].time_for(NUMBERS.turn);
            battle.fighters[who].wait =
                if is_first && self.ambush { 0 } else { battle.dice.between(1, reaction) };
        }
        while battle.fighters[1].is_alive() && battle.turn() < NUMBERS.duel_turns {
            match battle.next_actor() {
                Some(who) if battle.fighters[1].is_alive() => {
                    battle.act_alone(who, self.melee_only)
                }
                _ => break,
            }
        }
        battle
    }

    fn side(&self, side: usize, wins: i32) -> DuelSide {
        let (own, other) = (&self.pair[side], &self.pair[1 - side]);
        let distance = own.at.distance(other.at);
        let mut attacks = Vec::new();
        for &ability in own.sheet().abilities {
            let rule = rule(ability);
            if rule.deed == Purpose::Attack && (!self.melee_only || rule.school == School::Melee) {
                attacks.push(AttackPreview {
                    ability,
                    in_reach: distance <= rule.range,
                    mp: own.mp_cost(ability),
                    time: own.time_for(rule.time),
                    forecast: forecast(own, ability, other, self.ambush && side == 0),
                });
            }
        }
        let detection = match other.sheet().hides {
            _ if distance > own.sight() => 0,
            true => detection_chance(own, other.base.stealth, distance),
            false => 100,
        };
        DuelSide { wins, attacks, detection }
    }
}
