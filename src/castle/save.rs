//! A run as text. It holds the castle itself, so it opens alike whatever a later release draws
//! from the same seed.

use super::challenge::SPIKE_BEATS;
use super::fighter::{Timer, WindUp};
use super::layout::Fittings;
use super::perform::MAX_TRAPS;
use super::run::{MAX_CLOCK, MAX_LOG};
use super::table::{rule, sheet};
use super::{
    Ability, Battle, Cell, Effect, Event, Fighter, HERO, Item, Kind, Relic, Run, Stats, Trap,
};
use crate::dice::Dice;
use crate::error::{CastleProblem, Problems, Result, field, item};
use crate::input::{open_snapshot, read, seal_snapshot};
use crate::map::{Grid, Terrain};
use serde::{Deserialize, Serialize};

const FORMAT: &str = "bingo-book-castle";
const VERSION: u32 = 1;
const MAX_SIDE: usize = 64;
/// Of any one list.
const MAX_THINGS: usize = 64;
const MAX_POINTS: i64 = 1000;
const MAX_WAIT: i64 = 10_000;
/// An unseen wall, unseen floor, a seen wall and seen floor.
const MARKS: [u8; 4] = *b"x-#.";

#[derive(Serialize, Deserialize)]
struct Saved {
    seed: u32,
    clock: i32,
    kills: u16,
    dice: String,
    rows: Vec<String>,
    /// The hero's sheet. Monsters take theirs from the table.
    stats: Stats,
    pack: Vec<Item>,
    relics: Vec<Relic>,
    fighters: Vec<SavedFighter>,
    traps: Vec<Trap>,
    fittings: Fittings,
    log: Vec<Event>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct SavedFighter {
    kind: Kind,
    at: Cell,
    hp: i32,
    max_hp: i32,
    mp: i32,
    wait: i32,
    alert: bool,
    spotted: bool,
    effects: Vec<Timer<Effect>>,
    cooldowns: Vec<Timer<Ability>>,
    wind_up: Option<WindUp>,
}

impl Run {
    /// The whole castle as versioned JSON. Without its log, a save is short enough for a link.
    pub fn save(&self, with_log: bool) -> String {
        let (battle, hero) = (&self.battle, self.hero());
        let marks =
            self.cell_marks(|seen, floor| MARKS[2 * usize::from(seen) + usize::from(floor)]);
        let saved = Saved {
            seed: self.seed,
            clock: battle.clock,
            kills: self.kills,
            dice: battle.dice.save(),
            rows: self.in_rows(&marks),
            stats: hero.base,
            pack: hero.pack.clone(),
            relics: hero.relics.clone(),
            fighters: battle.fighters.iter().map(SavedFighter::of).collect(),
            traps: battle.traps.clone(),
            fittings: self.fittings.clone(),
            log: if with_log { self.log.clone() } else { Vec::new() },
        };
        seal_snapshot(FORMAT, VERSION, &saved)
    }

    /// Opens what [`save`](Self::save) gave, or names the parts that are not possible.
    pub fn restore(text: &str) -> Result<Self> {
        let saved: Saved = read(&open_snapshot(text, FORMAT, VERSION)?.1, "")?;
        let (grid, seen) =
            read_rows(&saved.rows).ok_or_else(|| CastleProblem::DamagedRun.at("rows"))?;
        let mut check = Check { grid: &grid, problems: Problems::default() };
        check.run(&saved);
        check.problems.finish()?;

        let fighters =
            saved.fighters.into_iter().map(|each| each.into_fighter(saved.stats)).collect();
        let mut battle = Battle::new(grid, fighters, Dice::restore(&saved.dice, "dice")?);
        (battle.clock, battle.traps) = (saved.clock, saved.traps);
        let hero = &mut battle.fighters[HERO];
        (hero.pack, hero.relics) = (saved.pack, saved.relics);
        let Saved { seed, fittings, kills, log, .. } = saved;
        Ok(Self { seed, battle, fittings, seen, kills, log })
    }
}

fn read_rows(rows: &[String]) -> Option<(Grid, Vec<bool>)> {
    let width = rows.first()?.len();
    if width == 0 || width.max(rows.len()) > MAX_SIDE || rows.iter().any(|r| r.len() != width) {
        return None;
    }
    let mut grid = Grid::filled(width as u16, rows.len() as u16, Terrain::Wall);
    let mut seen = Vec::new();
    for mark in rows.iter().flat_map(|row| row.bytes()) {
        let mark = MARKS.iter().position(|&known| known == mark)?;
        let (x, y) = grid.position(seen.len());
        grid.set(x, y, if mark % 2 == 1 { Terrain::Ground } else { Terrain::Wall });
        seen.push(mark >= 2);
    }
    Some((grid, seen))
}

impl SavedFighter {
    fn of(fighter: &Fighter) -> Self {
        let Fighter { kind, at, hp, mp, wait, alert, spotted, wind_up, .. } = *fighter;
        let (effects, cooldowns) = (fighter.effects.clone(), fighter.cooldowns.clone());
        let max_hp = fighter.base.hp;
        Self { kind, at, hp, max_hp, mp, wait, alert, spotted, effects, cooldowns, wind_up }
    }

    fn into_fighter(self, hero: Stats) -> Fighter {
        let Self { kind, at, hp, max_hp, mp, wait, alert, spotted, effects, cooldowns, wind_up } =
            self;
        let base = if kind.is_class() { hero } else { Stats { hp: max_hp, ..sheet(kind).stats } };
        let fresh = Fighter::with_stats(kind, base, at);
        let (hp, mp) = (hp.min(base.hp), mp.min(base.mp));
        Fighter { hp, mp, wait, alert, spotted, effects, cooldowns, wind_up, ..fresh }
    }
}

/// Bounds every number and list, so that no save can overflow or stall a later action.
struct Check<'a> {
    grid: &'a Grid,
    problems: Problems,
}

impl Check<'_> {
    fn that(&mut self, path: &str, holds: bool) {
        if !holds {
            self.problems.add(CastleProblem::DamagedRun.at(path));
        }
    }

    fn cells(&mut self, path: &str, cells: &mut dyn Iterator<Item = Cell>) {
        for (index, cell) in cells.enumerate() {
            self.that(path, index < MAX_THINGS && self.grid.index(cell.x, cell.y).is_some());
        }
    }

    fn run(&mut self, saved: &Saved) {
        let Fittings { loot, shrines, gates, spikes, passages } = &saved.fittings;
        self.problems.range("clock", saved.clock, 0, i64::from(MAX_CLOCK) + 2 * MAX_WAIT);
        saved.stats.check("stats", &mut self.problems);
        self.that("pack", saved.pack.len() + loot.len() <= MAX_THINGS);
        self.that("log", saved.log.len() <= MAX_LOG);
        self.that("traps", saved.traps.len() <= MAX_TRAPS);
        for relic in Relic::ALL {
            let places = saved.relics.iter().chain(shrines.iter().map(|shrine| &shrine.relic));
            self.that("relics", places.filter(|&each| each == relic).count() == 1);
        }
        self.cells("traps", &mut saved.traps.iter().map(|trap| trap.at));
        self.cells("fittings.loot", &mut loot.iter().map(|loot| loot.at));
        self.cells("fittings.shrines", &mut shrines.iter().map(|shrine| shrine.at));
        self.cells("fittings.gates", &mut gates.iter().map(|gate| gate.at));
        self.cells("fittings.spikes", &mut spikes.iter().map(|spike| spike.at));
        self.cells("fittings.passages", &mut passages.iter().flat_map(|p| [p.from, p.to]));
        self.that("fittings.spikes", spikes.iter().all(|spike| spike.beat < SPIKE_BEATS));
        self.that("fittings.gates", gates.iter().all(|gate| gate.lock.is_possible()));
        self.that("fighters", (1..=MAX_THINGS).contains(&saved.fighters.len()));
        for (id, fighter) in saved.fighters.iter().enumerate().take(MAX_THINGS) {
            self.fighter(&item("fighters", id), fighter, id == HERO);
        }
    }

    fn fighter(&mut self, path: &str, fighter: &SavedFighter, is_hero: bool) {
        self.that(&field(path, "kind"), fighter.kind.is_class() == is_hero);
        self.that(&field(path, "at"), fighter.at.is_floor(self.grid));
        self.problems.range(&field(path, "hp"), fighter.hp, 0, MAX_POINTS);
        self.problems.range(&field(path, "maxHp"), fighter.max_hp, 1, MAX_POINTS);
        self.problems.range(&field(path, "mp"), fighter.mp, 0, MAX_POINTS);
        self.problems.range(&field(path, "wait"), fighter.wait, 0, MAX_WAIT);
        let effects = fighter.effects.iter().map(|timer| timer.left);
        let timers = effects.chain(fighter.cooldowns.iter().map(|timer| timer.left));
        for (index, left) in timers.enumerate() {
            self.that(path, index < MAX_THINGS && (1..=MAX_WAIT).contains(&left.into()));
        }
        if let Some(WindUp { ability, centre }) = fighter.wind_up {
            let on_grid = self.grid.index(centre.x, centre.y).is_some();
            self.that(&field(path, "windUp"), !is_hero && on_grid && rule(ability).winds_up);
        }
    }
}
