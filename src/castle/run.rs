//! One game: a hero in a castle, changed only by actions.

use super::challenge::SPIKE_BEATS;
use super::layout::{Fittings, carve};
use super::names::names;
use super::table::NUMBERS;
use super::{
    Ability, Battle, Cell, Contender, Event, EventKind, Fighter, HERO, Item, Layout, Relic,
    SpikeState, detection_chance,
};
use crate::dice::Dice;
use crate::error::{CastleProblem, Result, check_range};
use serde::{Deserialize, Serialize};

/// A million turns.
pub(super) const MAX_CLOCK: i32 = 100_000_000;
pub(super) const MAX_LOG: usize = 80;

names! {
    /// Whether a run goes on.
    pub enum Status {
        /// The hero can act.
        Playing,
        /// The hero holds the three relics.
        Won,
        /// The hero is dead.
        Lost,
    }
}

/// One thing that the hero does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
#[serde(rename_all = "camelCase")]
pub enum Action {
    /// Does nothing for an action's time.
    Wait,
    /// One step towards the nearest item, gate, relic or unseen ground.
    Explore,
    /// One step towards a known cell; or the usual attack, if an enemy in reach stands there.
    Go(Cell),
    /// Uses an ability or an item.
    Use {
        /// What to use.
        ability: Ability,
        /// An enemy's id; the nearest by default.
        #[cfg_attr(feature = "wasm", tsify(optional))]
        #[serde(skip_serializing_if = "Option::is_none")]
        target: Option<u32>,
    },
    /// A brazier or a rune of the gate beside the hero, counted from 0.
    Touch(u32),
}

/// One game in a seeded castle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Run {
    pub(super) seed: u32,
    pub(super) battle: Battle,
    pub(super) fittings: Fittings,
    /// By the grid's index.
    pub(super) seen: Vec<bool>,
    pub(super) kills: u16,
    pub(super) log: Vec<Event>,
}

impl Run {
    /// A seed gives every class the same castle.
    pub fn new(class: Contender, seed: u32) -> Result<Self> {
        if !class.kind.is_class() {
            return Err(CastleProblem::NotAClass.at("class").into());
        }
        let Layout { grid, entrance, monsters, traps, fittings } = Layout::new(seed);
        let mut hero = Fighter::with_stats(class.kind, class.checked_stats("")?, entrance);
        hero.pack = vec![Item::Potion; NUMBERS.starting_potions as usize];
        let seen = vec![false; grid.cells().len()];
        let mut battle = Battle::new(grid, vec![hero], Dice::new(seed, 1));
        battle.fighters.extend(monsters);
        battle.traps = traps;
        let mut run = Self { seed, battle, fittings, seen, kills: 0, log: Vec::new() };
        run.look_around();
        run.log = std::mem::take(&mut run.battle.events);
        Ok(run)
    }

    pub(super) fn hero(&self) -> &Fighter {
        &self.battle.fighters[HERO]
    }

    /// Whether the run goes on, is won or is lost.
    pub fn status(&self) -> Status {
        match self.hero() {
            hero if hero.relics.len() == Relic::ALL.len() => Status::Won,
            hero if hero.is_alive() => Status::Playing,
            _ => Status::Lost,
        }
    }

    /// Whether the hero's stats differ from those of its class.
    pub fn is_edited(&self) -> bool {
        self.hero().base != self.hero().sheet().stats
    }

    /// The latest events, oldest first.
    pub fn log(&self) -> &[Event] {
        &self.log
    }

    /// Plays the hero's action, then the monsters' until the hero can act again.
    pub fn act(&mut self, action: Action) -> Result<Vec<Event>> {
        if self.status() != Status::Playing || self.battle.clock >= MAX_CLOCK {
            return Err(CastleProblem::RunOver.into());
        }

        match action {
            Action::Wait => self.battle.rest(HERO),
            Action::Explore => self.step(self.exploring_step()?),
            Action::Go(cell) => self.go(cell)?,
            Action::Use { ability, target } => {
                let target = target.map(|id| id as usize).or_else(|| self.nearest_enemy());
                self.battle.perform(HERO, ability, target)?;
            }
            Action::Touch(index) => self.touch(index)?,
        }
        self.move_spikes();
        self.take_relic(action);
        while self.status() == Status::Playing {
            match self.battle.next_actor() {
                Some(HERO) | None => break,
                Some(monster) => self.battle.act_alone(monster, false),
            }
        }
        let slain = self.battle.events.iter().filter(|e| e.kind == EventKind::Died && e.id > 0);
        let kills = slain.count() as u16;
        self.kills = self.kills.saturating_add(kills);
        if self.status() == Status::Playing {
            let mp_each = self.hero().base.mp * NUMBERS.mp_per_kill / 100;
            self.battle.refill(HERO, i32::from(kills) * mp_each);
            self.look_around();
        }
        let events = std::mem::take(&mut self.battle.events);
        self.log.extend_from_slice(&events);
        self.log.drain(..self.log.len().saturating_sub(MAX_LOG));
        Ok(events)
    }

    pub(super) fn step(&mut self, to: Cell) {
        if let Some(hidden) = self.battle.fighter_at(to) {
            let kind = self.battle.fighters[hidden].kind;
            self.battle.set_noticed(HERO, hidden, true);
            self.battle.set_noticed(hidden, HERO, true);
            self.battle.report(EventKind::Bumped, HERO).target(kind);
            return self.battle.rest(HERO);
        }
        self.battle.walk(HERO, to);
        let loot = self.fittings.loot.iter().position(|loot| loot.at == to);
        if let Some(index) = loot.filter(|_| self.hero().is_alive()) {
            let item = self.fittings.loot.remove(index).item;
            self.battle.fighters[HERO].pack.push(item);
            self.battle.report(EventKind::Found, HERO).item(item);
        }
    }

    pub(super) fn gate_beside(&self) -> Option<usize> {
        self.fittings.gates.iter().position(|gate| gate.at.distance(self.hero().at) == 1)
    }

    fn touch(&mut self, index: u32) -> Result<()> {
        let beside = self.gate_beside().ok_or(CastleProblem::NoGate)?;
        let gate = &mut self.fittings.gates[beside];
        check_range("touch", index, 0, gate.lock.size() as i64 - 1)?;
        self.battle.rest(HERO);
        if !gate.lock.touch(index as usize) {
            self.battle.harm(EventKind::WrongRune, HERO, NUMBERS.rune_damage);
        } else if gate.lock.is_open() {
            let at = self.fittings.gates.remove(beside).at;
            carve(&mut self.battle.grid, at, at);
            self.battle.report(EventKind::GateOpened, HERO).at = at;
        }
        Ok(())
    }

    fn move_spikes(&mut self) {
        for spike in &mut self.fittings.spikes {
            spike.beat = (spike.beat + 1) % SPIKE_BEATS;
            let hero = &self.battle.fighters[HERO];
            if spike.state() == SpikeState::Up && spike.at == hero.at && hero.is_alive() {
                self.battle.harm(EventKind::Spikes, HERO, NUMBERS.spike_damage);
            }
        }
    }

    /// A relic stays sealed while its guardian lives.
    pub(super) fn guardian_of(&self, relic: Relic) -> Option<&Fighter> {
        self.battle.fighters.iter().find(|each| each.kind == relic.guardian() && each.is_alive())
    }

    fn take_relic(&mut self, action: Action) {
        let hero = self.hero();
        let here = self.fittings.shrines.iter().position(|shrine| shrine.at == hero.at);
        let Some(index) = here.filter(|_| hero.is_alive()) else { return };
        let relic = self.fittings.shrines[index].relic;
        if self.guardian_of(relic).is_some() {
            if matches!(action, Action::Go(_) | Action::Explore) {
                self.battle.report(EventKind::Sealed, HERO).relic(relic).target(relic.guardian());
            }
            return;
        }
        self.fittings.shrines.remove(index);
        let hero = &mut self.battle.fighters[HERO];
        hero.relics.push(relic);
        (hero.hp, hero.mp) = (hero.base.hp, hero.base.mp);
        hero.effects.clear();
        for guardian in &mut self.battle.fighters {
            if guardian.kind.is_guardian() && guardian.is_alive() {
                guardian.base.hp += NUMBERS.guardian_hp_per_relic;
                guardian.hp += NUMBERS.guardian_hp_per_relic;
            }
        }
        self.battle.report(EventKind::RelicTaken, HERO).relic(relic);
        if self.status() == Status::Won {
            self.battle.report(EventKind::Won, HERO);
        } else {
            self.raise_the_dead();
        }
        match relic {
            Relic::Clock => self.fittings.spikes.clear(),
            Relic::Sword => {}
            Relic::Book => self.reveal_castle(),
        }
    }

    /// So that the way back is not an empty walk.
    fn raise_the_dead(&mut self) {
        let (knows_all, battle) = (self.hero().holds(Relic::Book), &mut self.battle);
        let mut risen = 0;
        while risen < NUMBERS.risen_per_relic {
            let can_rise = |&id: &usize| {
                let body = &battle.fighters[id];
                !body.kind.is_guardian() && battle.fighter_at(body.at).is_none()
            };
            let bodies = (1..battle.fighters.len()).filter(can_rise);
            let Some(id) = bodies.min_by_key(|&id| battle.distance(HERO, id)) else { break };
            let Fighter { kind, at, .. } = battle.fighters[id];
            battle.fighters[id] = Fighter { spotted: knows_all, ..Fighter::new(kind, at) };
            risen += 1;
        }
        if risen > 0 {
            battle.report(EventKind::Risen, HERO).amount(risen);
        }
    }

    fn reveal_castle(&mut self) {
        for passage in self.fittings.passages.drain(..) {
            carve(&mut self.battle.grid, passage.from, passage.to);
        }
        self.battle.traps.iter_mut().for_each(|trap| trap.known = true);
        self.battle.fighters.iter_mut().for_each(|monster| monster.spotted = true);
        for index in 0..self.seen.len() {
            let (x, y) = self.battle.grid.position(index);
            if self.battle.grid.walkable(x, y) {
                self.remember(Cell { x, y });
            }
        }
    }

    pub(super) fn has_seen(&self, cell: Cell) -> bool {
        self.battle.grid.index(cell.x, cell.y).is_some_and(|index| self.seen[index])
    }

    /// Marks a floor cell as seen, with the walls around it.
    fn remember(&mut self, floor: Cell) {
        let grid = &self.battle.grid;
        for cell in floor.around(1).filter(|&cell| cell == floor || !cell.is_floor(grid)) {
            grid.index(cell.x, cell.y).inspect(|&index| self.seen[index] = true);
        }
    }

    pub(super) fn floor_in_sight(&self) -> Vec<Cell> {
        let battle = &self.battle;
        let near = self.hero().at.around(self.hero().sight());
        near.filter(|&cell| cell.is_floor(&battle.grid) && battle.in_sight(HERO, cell)).collect()
    }

    fn look_around(&mut self) {
        let (at, intellect) = (self.hero().at, self.hero().stats().intellect);
        let battle = &mut self.battle;
        self.fittings.passages.retain(|passage| {
            let is_near =
                |end| at.distance(end) <= NUMBERS.passage_reach && battle.in_sight(HERO, end);
            let end = [passage.from, passage.to].into_iter().find(|&end| is_near(end));
            let Some(end) = end.filter(|_| intellect >= passage.intellect) else { return true };
            carve(&mut battle.grid, passage.from, passage.to);
            battle.report(EventKind::PassageFound, HERO).amount(passage.intellect).at = end;
            false
        });
        let lit = self.floor_in_sight();
        // The nook behind a pillar is taken in from its two sides, which spares a walk there.
        let is_nook =
            |cell: Cell| cell.neighbours()[..4].iter().filter(|c| lit.contains(c)).count() > 1;
        for cell in at.around(self.hero().sight()) {
            let is_new = !self.has_seen(cell) && cell.is_floor(&self.battle.grid);
            if lit.contains(&cell) || is_new && is_nook(cell) {
                self.remember(cell);
            }
        }
        self.battle.look(HERO);
        for index in 0..self.battle.traps.len() {
            let trap = self.battle.traps[index];
            if trap.known || !self.battle.in_sight(HERO, trap.at) {
                continue;
            }
            let chance = detection_chance(self.hero(), NUMBERS.trap_stealth, at.distance(trap.at));
            if self.battle.roll(chance) {
                self.battle.traps[index].known = true;
                self.battle.report(EventKind::TrapFound, HERO).chance(chance).at = trap.at;
            }
        }
    }
}
