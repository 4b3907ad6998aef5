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

/// A query that has been checked.
#[derive(Clone)]
pub(super) struct Setup {
    pub duels: i32,
    seed: u32,
    pair: [Fighter; 2],
    ambush: bool,
    melee_only: bool,
}

/// One finished duel.
pub(super) struct Fight {
    pub battle: Battle,
    swap: usize,
}

impl Fight {
    pub fn id_of(&self, side: usize) -> usize {
        side ^ self.swap
    }

    pub fn is_won_by(&self, side: usize) -> bool {
        let alive = |side| self.battle.fighters[self.id_of(side)].is_alive();
        alive(side) && !alive(1 - side)
    }
}

/// Fights the duels, or lists all that is wrong with the query.
pub fn duel(query: &DuelQuery) -> Result<DuelReport> {
    let setup = Setup::of(query, "")?;
    let (mut wins, mut time, mut sample) = ([0; 2], 0, None);
    for fight in setup.fights(setup.duels) {
        for (side, wins) in wins.iter_mut().enumerate() {
            *wins += i32::from(fight.is_won_by(side));
        }
        time += fight.battle.clock;
        sample.get_or_insert(fight.battle.events);
    }
    Ok(DuelReport {
        duels: setup.duels,
        first: setup.side(0, wins[0]),
        second: setup.side(1, wins[1]),
        draws: setup.duels - wins[0] - wins[1],
        mean_time: time / setup.duels,
        sample: sample.unwrap_or_default(),
    })
}

impl Setup {
    pub fn of(query: &DuelQuery, path: &str) -> Result<Self> {
        let (distance, duels) = (query.distance.unwrap_or(1), query.duels.unwrap_or(1000));
        let mut problems = Problems::default();
        problems.range(&field(path, "distance"), distance, 1, MAX_DISTANCE.into());
        problems.range(&field(path, "duels"), duels, 1, MAX_DUELS.into());
        let mut enter = |side, contender: Contender, x: i32| {
            let (kind, checked) = (contender.kind, contender.checked_stats(&field(path, side)));
            let stats = problems.keep(checked).unwrap_or(sheet(kind).stats);
            Fighter::with_stats(kind, stats, Cell { x: x.saturating_add(CELLS_BEHIND), y: 0 })
        };
        let pair = [enter("first", query.first, 0), enter("second", query.second, distance)];
        problems.finish()?;
        let (ambush, melee_only) = (query.ambush == Some(true), query.melee_only == Some(true));
        Ok(Self { duels, seed: query.seed.unwrap_or(0), pair, ambush, melee_only })
    }

    pub fn stats(&self, side: usize) -> Stats {
        self.pair[side].base
    }

    pub fn abilities(&self, side: usize) -> &'static [Ability] {
        self.pair[side].sheet().abilities
    }

    pub fn with_stats(&self, side: usize, stats: Stats) -> Self {
        let (mut changed, Fighter { kind, at, .. }) = (self.clone(), &self.pair[side]);
        changed.pair[side] = Fighter::with_stats(*kind, stats, *at);
        changed
    }

    pub fn fights(&self, duels: i32) -> impl Iterator<Item = Fight> {
        (0..duels as u32).map(|index| {
            // The first of a battle wins ties, so the sides take turns at it.
            let swap = index as usize % 2;
            Fight { battle: self.fight(swap, Dice::new(self.seed, index)), swap }
        })
    }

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
