//! A run as its hero knows it: all that a player or a script needs to choose an action.

use super::table::rule;
use super::{
    Ability, Cell, Effect, Forecast, HERO, Kind, Loot, Purpose, Puzzle, Relic, Run, SpikeState,
    Stats, Status, Trap, detection_chance, forecast,
};
use crate::Problem;
use serde::Serialize;

/// An effect that is on a fighter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
pub struct ActiveEffect {
    /// The effect.
    pub effect: Effect,
    /// The turns left, rounded up.
    pub turns: i32,
}

/// The hero, or an enemy that the hero sees.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
#[serde(rename_all = "camelCase")]
pub struct Creature {
    /// Its id; the hero's is 0.
    pub id: u32,
    /// Its class, or the monster that it is.
    pub kind: Kind,
    /// Where it stands.
    pub at: Cell,
    /// The HP left.
    pub hp: i32,
    /// The MP left.
    pub mp: i32,
    /// Its stats, with effects and relics.
    pub stats: Stats,
    /// Its debuffs and boons.
    pub effects: Vec<ActiveEffect>,
    /// The cells from the hero.
    pub distance: i32,
    /// Whether it has noticed the hero.
    pub alert: bool,
    /// The chance, in percent, that it does so at its next look.
    pub detection: i32,
}

/// One of the hero's abilities or items.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
pub struct Choice {
    /// The ability or item.
    pub ability: Ability,
    /// Its MP cost for the hero.
    pub mp: i32,
    /// How long it takes the hero; a turn is 100.
    pub time: i32,
    /// The turns until it is ready.
    pub cooldown: i32,
    /// How many of the item that it spends are in the pack.
    pub stock: Option<u32>,
    /// Why it can't be used now.
    #[cfg_attr(feature = "wasm", tsify(type = "Problem | null"))]
    pub hindrance: Option<Problem>,
    /// What it would do to the target.
    pub forecast: Option<Forecast>,
}

/// A spike that the hero has seen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
pub struct SeenSpike {
    /// Its cell.
    pub at: Cell,
    /// Where it is in its cycle.
    pub state: SpikeState,
}

/// A relic that the hero has seen and not taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
pub struct SeenRelic {
    /// Its cell.
    pub at: Cell,
    /// The relic.
    pub relic: Relic,
    /// Whether its guardian lives.
    pub sealed: bool,
}

/// A run as its hero knows it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// The seed that drew the castle.
    pub seed: u32,
    /// Whether the run goes on.
    pub status: Status,
    /// The whole turns that have passed.
    pub turn: i32,
    /// Whether the hero has acted yet.
    pub started: bool,
    /// From the bottom. ` ` unseen, `#` wall, `+` closed gate, `.` floor in sight, `,` floor
    /// remembered.
    pub rows: Vec<String>,
    /// The hero.
    pub hero: Creature,
    /// The relics taken.
    pub relics: Vec<Relic>,
    /// The monsters slain.
    pub kills: u16,
    /// Those in sight that the hero has noticed.
    pub enemies: Vec<Creature>,
    /// The id of the enemy that the choices are aimed at.
    pub target: Option<u32>,
    /// Where the Book shows the enemies that are out of sight.
    pub foreseen: Vec<Cell>,
    /// The hero's abilities and items.
    pub choices: Vec<Choice>,
    /// The items that the hero has seen on the floor.
    pub loot: Vec<Loot>,
    /// The relics that the hero has seen and not taken.
    pub shrines: Vec<SeenRelic>,
    /// The traps that the hero knows of.
    pub traps: Vec<Trap>,
    /// The spikes that the hero has seen.
    pub spikes: Vec<SeenSpike>,
    /// The cells on which an announced attack will fall.
    pub doomed: Vec<Cell>,
    /// The lock of the gate beside the hero.
    pub puzzle: Option<Puzzle>,
    /// The attack that `go` would make on the target, if one is in reach.
    pub usual_attack: Option<Ability>,
    /// The free cells beside the hero on which nothing is about to fall, rise or spring.
    pub safe_steps: Vec<Cell>,
    /// Where `explore` would step.
    pub next_step: Option<Cell>,
    /// Nothing calls for care: no enemy in sight and no spikes beside the hero.
    pub calm: bool,
}

impl Run {
    /// What the hero knows, with the choices aimed at the enemy whose id is `target`. If that one
    /// is not in sight, the nearest is taken.
    pub fn view(&self, target: Option<u32>) -> View {
        let (battle, hero, fittings) = (&self.battle, self.hero(), &self.fittings);
        let enemies = self.enemies_in_sight();
        let target = self.aim(target);
        let lit = self.floor_in_sight();
        let mut foreseen = battle.foes_of(HERO);
        foreseen.retain(|foe| hero.holds(Relic::Book) && !enemies.contains(foe));
        let shrines = fittings.shrines.iter().filter(|shrine| self.has_seen(shrine.at));
        let spikes = fittings.spikes.iter().filter(|spike| self.has_seen(spike.at));
        let puzzle = |gate: usize| fittings.gates[gate].lock.puzzle(hero.stats().intellect);
        View {
            seed: self.seed,
            status: self.status(),
            turn: battle.turn(),
            started: battle.clock > 0,
            rows: self.rows(&lit),
            hero: self.creature(HERO),
            relics: hero.relics.clone(),
            kills: self.kills,
            enemies: enemies.iter().map(|&foe| self.creature(foe)).collect(),
            target: target.map(|id| id as u32),
            foreseen: foreseen.into_iter().map(|foe| battle.fighters[foe].at).collect(),
            choices: hero.abilities().into_iter().map(|each| self.choice(each, target)).collect(),
            loot: fittings.loot.iter().copied().filter(|loot| self.has_seen(loot.at)).collect(),
            shrines: shrines
                .map(|shrine| SeenRelic {
                    at: shrine.at,
                    relic: shrine.relic,
                    sealed: self.guardian_of(shrine.relic).is_some(),
                })
                .collect(),
            traps: battle.traps.iter().copied().filter(|trap| trap.known).collect(),
            spikes: spikes.map(|spike| SeenSpike { at: spike.at, state: spike.state() }).collect(),
            doomed: lit.into_iter().filter(|&cell| battle.is_threatened(HERO, cell)).collect(),
            puzzle: self.gate_beside().map(puzzle),
            usual_attack: self.usual_attack(target),
            safe_steps: self.safe_steps(),
            next_step: self.exploring_step().ok(),
            calm: enemies.is_empty() && fittings.spikes.iter().all(|s| s.at.distance(hero.at) > 1),
        }
    }

    fn rows(&self, lit: &[Cell]) -> Vec<String> {
        let grid = &self.battle.grid;
        let mut marks = self.cell_marks(|seen, floor| match (seen, floor) {
            (false, _) => b' ',
            (true, false) => b'#',
            (true, true) => b',',
        });
        let gates = self.fittings.gates.iter().filter(|gate| self.has_seen(gate.at));
        for (cell, mark) in lit.iter().map(|&at| (at, b'.')).chain(gates.map(|g| (g.at, b'+'))) {
            grid.index(cell.x, cell.y).inspect(|&index| marks[index] = mark);
        }
        self.in_rows(&marks)
    }

    /// One mark a cell, from whether it has been seen and whether it is floor.
    pub(super) fn cell_marks(&self, mark: fn(bool, bool) -> u8) -> Vec<u8> {
        let cells = self.battle.grid.cells().iter().zip(&self.seen);
        cells.map(|(terrain, &seen)| mark(seen, terrain.is_walkable())).collect()
    }

    pub(super) fn in_rows(&self, marks: &[u8]) -> Vec<String> {
        let rows = marks.chunks(self.battle.grid.width().into());
        rows.map(|row| row.iter().copied().map(char::from).collect()).collect()
    }

    fn creature(&self, id: usize) -> Creature {
        let (battle, fighter) = (&self.battle, &self.battle.fighters[id]);
        let distance = battle.distance(HERO, id);
        let watching = id != HERO && battle.in_sight(id, self.hero().at);
        let detection = detection_chance(fighter, self.hero().stats().stealth, distance);
        let effects = fighter.effects.iter();
        Creature {
            id: id as u32,
            kind: fighter.kind,
            at: fighter.at,
            hp: fighter.hp,
            mp: fighter.mp,
            stats: fighter.stats(),
            effects: effects.map(|t| ActiveEffect { effect: t.of, turns: t.turns() }).collect(),
            distance,
            alert: fighter.alert,
            detection: if watching { detection } else { 0 },
        }
    }

    fn choice(&self, ability: Ability, target: Option<usize>) -> Choice {
        let (battle, hero, rule) = (&self.battle, self.hero(), rule(ability));
        let stock = hero.pack.iter().filter(|&&item| Some(item) == rule.needs).count();
        let blow = |foe: usize| {
            forecast(hero, ability, &battle.fighters[foe], !battle.fighters[foe].alert)
        };
        Choice {
            ability,
            mp: hero.mp_cost(ability),
            time: hero.time_for(rule.time),
            cooldown: hero.cooldown(ability),
            stock: rule.spends.then_some(stock as u32),
            hindrance: battle.hindrance(HERO, ability, target).map(Problem::from),
            forecast: target.filter(|_| rule.deed == Purpose::Attack).map(blow),
        }
    }
}
