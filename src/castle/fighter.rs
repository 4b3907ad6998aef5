//! One hero or monster, and what its stats make of time and costs.

use super::table::{NUMBERS, Sheet, rule, sheet};
use super::{Ability, Cell, Effect, Item, Kind, Relic, School, Stats};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer<T> {
    pub of: T,
    /// A turn is 100.
    pub left: i32,
}

/// An area attack that has been announced.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindUp {
    pub ability: Ability,
    pub centre: Cell,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fighter {
    pub kind: Kind,
    /// Before effects and relics.
    pub base: Stats,
    pub at: Cell,
    pub hp: i32,
    pub mp: i32,
    /// The time until its next action.
    pub wait: i32,
    /// Whether it has noticed the hero.
    pub alert: bool,
    /// Whether the hero has noticed it.
    pub spotted: bool,
    pub effects: Vec<Timer<Effect>>,
    pub cooldowns: Vec<Timer<Ability>>,
    pub wind_up: Option<WindUp>,
    pub pack: Vec<Item>,
    pub relics: Vec<Relic>,
}

impl Fighter {
    pub fn new(kind: Kind, at: Cell) -> Self {
        Self::with_stats(kind, sheet(kind).stats, at)
    }

    pub fn with_stats(kind: Kind, base: Stats, at: Cell) -> Self {
        Self {
            kind,
            base,
            at,
            hp: base.hp,
            mp: base.mp,
            wait: 0,
            alert: false,
            spotted: false,
            effects: Vec::new(),
            cooldowns: Vec::new(),
            wind_up: None,
            pack: Vec::new(),
            relics: Vec::new(),
        }
    }

    pub fn sheet(&self) -> Sheet {
        sheet(self.kind)
    }

    pub fn is_alive(&self) -> bool {
        self.hp > 0
    }

    pub fn has(&self, effect: Effect) -> bool {
        self.effects.iter().any(|timer| timer.of == effect)
    }

    pub fn holds(&self, relic: Relic) -> bool {
        self.relics.contains(&relic)
    }

    pub fn is_helpless(&self) -> bool {
        self.has(Effect::Stun) || self.has(Effect::Stopped)
    }

    /// With effects and relics, which can push a stat below 0 or past 100.
    pub fn stats(&self) -> Stats {
        let when = |applies: bool, points: i32| if applies { points } else { 0 };
        let base = self.base;
        Stats {
            attack: base.attack + when(self.holds(Relic::Sword), NUMBERS.sword_attack),
            defense: base.defense + when(self.has(Effect::Barrier), NUMBERS.barrier_defense),
            intellect: base.intellect + when(self.holds(Relic::Book), NUMBERS.book_intellect),
            targeting: base.targeting - when(self.has(Effect::Blind), NUMBERS.blind_targeting),
            ..base
        }
    }

    pub fn sight(&self) -> i32 {
        if self.has(Effect::Blind) { NUMBERS.blind_sight } else { NUMBERS.sight }
    }

    /// How long this fighter takes over an action of the given time.
    pub fn time_for(&self, time: i32) -> i32 {
        time * 100 / (NUMBERS.agility_base + self.base.agility)
    }

    pub fn mp_cost(&self, ability: Ability) -> i32 {
        let rule = rule(ability);
        let class = if rule.school == School::Spell { self.sheet().spell_cost } else { 100 };
        let discount = self.stats().intellect / NUMBERS.intellect_per_discount;
        rule.mp * class * (100 - discount.min(NUMBERS.max_discount)) / 10_000
    }

    /// The whole turns until it can use the ability again.
    pub fn cooldown(&self, ability: Ability) -> i32 {
        self.cooldowns.iter().find(|timer| timer.of == ability).map_or(0, Timer::turns)
    }

    /// Its sheet's, then its relics', then its items'.
    pub fn abilities(&self) -> Vec<Ability> {
        let mut all = self.sheet().abilities.to_vec();
        all.extend(self.holds(Relic::Clock).then_some(Ability::StopTime));
        all.extend(self.holds(Relic::Sword).then_some(Ability::PowerStrike));
        for &ability in Ability::ALL {
            let rule = rule(ability);
            if rule.makes.is_none() && rule.needs.is_some_and(|item| self.pack.contains(&item)) {
                all.push(ability);
            }
        }
        all
    }

    /// An effect doesn't stack: a second dose only renews it, and a second stun not even that.
    pub fn gain(&mut self, effect: Effect, turns: i32) {
        let mut left = turns * NUMBERS.turn;
        if matches!(effect, Effect::Stun | Effect::Stopped) {
            // Or a crowd could keep its victim from ever acting.
            if self.has(effect) {
                return;
            }
            self.wait += left;
            left = self.wait;
            self.wind_up = self.wind_up.filter(|_| effect == Effect::Stopped);
        }
        match self.effects.iter_mut().find(|timer| timer.of == effect) {
            Some(timer) => timer.left = timer.left.max(left),
            None => self.effects.push(Timer { of: effect, left }),
        }
    }

    pub(super) fn pass(&mut self, time: i32) {
        self.wait = (self.wait - time).max(0);
        self.effects.retain_mut(|timer| timer.survives(time));
        self.cooldowns.retain_mut(|timer| timer.survives(time));
    }
}

impl<T> Timer<T> {
    /// Rounded up.
    pub fn turns(&self) -> i32 {
        (self.left + NUMBERS.turn - 1) / NUMBERS.turn
    }

    fn survives(&mut self, time: i32) -> bool {
        self.left -= time;
        self.left > 0
    }
}
