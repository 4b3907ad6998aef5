//! A hero and its foes on a grid: time, steps, traps, wounds and who has noticed whom.

use super::table::{NUMBERS, rule};
use super::{Ability, Cell, Effect, Event, EventKind, Fighter, Relic, detection_chance};
use crate::dice::Dice;
use crate::map::Grid;
use serde::{Deserialize, Serialize};

/// The first fighter is the hero, and all the others are its foes.
pub const HERO: usize = 0;

/// A dart in the floor, or a fighter's snare.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
pub struct Trap {
    /// Its cell.
    pub at: Cell,
    /// The fighter who set it. The castle's own darts have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owner: Option<u32>,
    /// Whether the hero knows of it.
    pub known: bool,
}

impl Trap {
    pub(super) fn threatens(&self, who: usize) -> bool {
        (self.owner == Some(HERO as u32)) != (who == HERO)
    }
}

/// A hero and its foes on a grid. A fighter's id is its index, and a method given an id that no
/// fighter has does nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Battle {
    /// The floor and the walls.
    pub grid: Grid,
    /// The dead stay, so that a fighter's index is its id.
    pub fighters: Vec<Fighter>,
    /// The traps that have not been sprung.
    pub traps: Vec<Trap>,
    /// The time since the start; a turn is 100.
    pub clock: i32,
    /// The source of every roll.
    pub dice: Dice,
    /// What has happened, oldest first.
    pub events: Vec<Event>,
}

impl Battle {
    /// A battle at time 0, with no traps. The first fighter is the hero.
    pub fn new(grid: Grid, fighters: Vec<Fighter>, dice: Dice) -> Self {
        Self { grid, fighters, traps: Vec::new(), clock: 0, dice, events: Vec::new() }
    }

    /// The whole turns that have passed.
    pub fn turn(&self) -> i32 {
        self.clock / NUMBERS.turn
    }

    /// The id of the living fighter on a cell.
    pub fn fighter_at(&self, cell: Cell) -> Option<usize> {
        self.fighters.iter().position(|fighter| fighter.at == cell && fighter.is_alive())
    }

    pub(super) fn foes_of(&self, who: usize) -> Vec<usize> {
        let side = if who == HERO { 1..self.fighters.len() } else { 0..1 };
        side.filter(|&foe| self.fighters[foe].is_alive()).collect()
    }

    pub(super) fn distance(&self, who: usize, other: usize) -> i32 {
        self.fighters[who].at.distance(self.fighters[other].at)
    }

    pub(super) fn in_sight(&self, who: usize, cell: Cell) -> bool {
        let watcher = &self.fighters[who];
        watcher.at.distance(cell) <= watcher.sight() && watcher.at.sees(cell, &self.grid)
    }

    /// Whether `who` knows that `foe` is there.
    pub fn has_noticed(&self, who: usize, foe: usize) -> bool {
        let pair = self.fighters.get(who).zip(self.fighters.get(foe));
        pair.is_some_and(|(watcher, other)| if who == HERO { other.spotted } else { watcher.alert })
    }

    pub(super) fn set_noticed(&mut self, who: usize, foe: usize, noticed: bool) {
        if who == HERO {
            self.fighters[foe].spotted = noticed;
        } else {
            self.fighters[who].alert = noticed;
        }
    }

    pub(super) fn perceives(&self, who: usize, foe: usize) -> bool {
        self.has_noticed(who, foe) && self.in_sight(who, self.fighters[foe].at)
    }

    pub(super) fn roll(&mut self, percent: i32) -> bool {
        (self.dice.below(100) as i32) < percent
    }

    pub(super) fn report(&mut self, kind: EventKind, who: usize) -> &mut Event {
        let (fighter, index) = (&self.fighters[who], self.events.len());
        self.events.push(Event::new(kind, self.turn(), who as u32, fighter.kind, fighter.at));
        &mut self.events[index]
    }

    /// One try at noticing each foe in sight.
    pub fn look(&mut self, who: usize) {
        if who >= self.fighters.len() {
            return;
        }
        for foe in self.foes_of(who) {
            let (watcher, other) = (&self.fighters[who], &self.fighters[foe]);
            if self.has_noticed(who, foe) || !self.in_sight(who, other.at) {
                continue;
            }
            let (kind, hidden) = (other.kind, other.sheet().hides && !watcher.holds(Relic::Book));
            let chance = detection_chance(watcher, other.stats().stealth, self.distance(who, foe));
            if !hidden {
                self.set_noticed(who, foe, true);
            } else if self.roll(chance) {
                self.set_noticed(who, foe, true);
                self.report(EventKind::Noticed, who).target(kind).chance(chance);
            }
        }
    }

    /// Takes HP for the event just reported.
    pub(super) fn wound(&mut self, who: usize, damage: i32) {
        let victim = &mut self.fighters[who];
        let was_alive = victim.is_alive();
        victim.hp = victim.hp.saturating_sub(damage).max(0);
        if victim.is_alive() || !was_alive {
            return;
        }
        victim.wind_up = None;
        victim.effects.clear();
        self.report(EventKind::Died, who);
    }

    /// Damage that ignores the defence.
    pub(super) fn harm(&mut self, kind: EventKind, who: usize, damage: i32) {
        self.report(kind, who).amount(damage);
        self.wound(who, damage);
    }

    pub(super) fn refill(&mut self, who: usize, mp: i32) {
        let fighter = &mut self.fighters[who];
        let gained = mp.min(fighter.base.mp.saturating_sub(fighter.mp));
        if gained > 0 && fighter.is_alive() {
            fighter.mp += gained;
            self.report(EventKind::Refilled, who).amount(gained);
        }
    }

    pub(super) fn afflict(&mut self, who: usize, effect: Effect, turns: i32) {
        if self.fighters[who].is_alive() {
            self.fighters[who].gain(effect, turns);
            self.report(EventKind::Gained, who).effect(effect).amount(turns);
        }
    }

    fn suffer(&mut self, who: usize, effect: Effect, damage: i32) {
        if self.fighters[who].has(effect) {
            self.report(EventKind::Suffered, who).effect(effect).amount(damage);
            self.wound(who, damage);
        }
    }

    /// Takes an action's time, and opens a bleeding wound.
    pub(super) fn spend_time(&mut self, who: usize, time: i32) {
        self.fighters[who].delay(time);
        self.suffer(who, Effect::Bleed, NUMBERS.bleed_damage);
    }

    /// Does nothing for an action's time.
    pub fn rest(&mut self, who: usize) {
        if let Some(fighter) = self.fighters.get_mut(who) {
            fighter.delay(NUMBERS.turn);
        }
    }

    /// Steps onto a free cell beside the fighter, and springs any trap on it.
    pub fn walk(&mut self, who: usize, to: Cell) {
        let Some(fighter) = self.fighters.get_mut(who) else { return };
        fighter.at = to;
        self.spend_time(who, NUMBERS.turn);
        let sprung = self.traps.iter().position(|trap| trap.at == to && trap.threatens(who));
        let Some(index) = sprung.filter(|_| self.fighters[who].is_alive()) else { return };
        if self.traps.remove(index).owner.is_some() {
            let snare = rule(Ability::SetTrap);
            self.harm(EventKind::Snared, who, snare.amount);
            snare.effect.inspect(|&effect| self.afflict(who, effect, snare.turns));
        } else {
            self.harm(EventKind::Dart, who, NUMBERS.dart_damage);
            self.afflict(who, Effect::Poison, NUMBERS.dart_poison_turns);
        }
    }

    /// Lets time pass until somebody can act, and says who. Nobody can once the hero is dead.
    pub fn next_actor(&mut self) -> Option<usize> {
        while self.fighters.get(HERO)?.is_alive() {
            let living = self.fighters.iter().enumerate().filter(|(_, each)| each.is_alive());
            let (wait, who) = living.map(|(who, each)| (each.wait, who)).min()?;
            if wait <= 0 {
                return Some(who);
            }
            let time = wait.min(NUMBERS.turn - self.clock % NUMBERS.turn);
            self.clock = self.clock.saturating_add(time);
            for who in 0..self.fighters.len() {
                if self.clock % NUMBERS.turn == 0 {
                    self.end_turn(who, time);
                }
                self.fighters[who].pass(time);
            }
        }
        None
    }

    fn end_turn(&mut self, who: usize, time_to_pass: i32) {
        let fighter = &mut self.fighters[who];
        fighter.mp += i32::from(fighter.mp < NUMBERS.mp_trickle.min(fighter.base.mp));
        // An effect that ran out before the turn's end does no more harm.
        fighter.effects.retain(|timer| timer.left >= time_to_pass);
        self.suffer(who, Effect::Poison, NUMBERS.poison_damage);
        self.suffer(who, Effect::Burn, NUMBERS.burn_damage);
    }
}
