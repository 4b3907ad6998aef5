//! One hero or monster, and what its stats make of time and costs.

use super::table::{NUMBERS, Sheet, rule, sheet};
use super::{Ability, Cell, Effect, Item, Kind, Relic, School, Stats};
use serde::{Deserialize, Serialize};

/// Something that runs out: an effect or a cooldown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer<T> {
    /// What it times.
    pub of: T,
    /// The time left; a turn is 100.
    pub left: i32,
}

/// An area attack that has been announced.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindUp {
    /// The attack.
    pub ability: Ability,
    /// The middle of the area on which it will fall.
    pub centre: Cell,
}

/// A hero or a monster. Its fields may hold anything: the formulas count a stat only up to
/// [`STAT_BOUND`](super::STAT_BOUND) either way, and time and HP stop at the ends of an `i32`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fighter {
    /// Its class, or the monster that it is.
    pub kind: Kind,
    /// Its stats before effects and relics.
    pub base: Stats,
    /// Where it stands.
    pub at: Cell,
    /// The HP left.
    pub hp: i32,
    /// The MP left.
    pub mp: i32,
    /// The time until its next action.
    pub wait: i32,
    /// Whether it has noticed the hero.
    pub alert: bool,
    /// Whether the hero has noticed it.
    pub spotted: bool,
    /// Its debuffs and boons.
    pub effects: Vec<Timer<Effect>>,
    /// The abilities that it cannot use yet.
    pub cooldowns: Vec<Timer<Ability>>,
    /// The attack that it has announced, and makes with its next action.
    pub wind_up: Option<WindUp>,
    /// The items that it carries.
    pub pack: Vec<Item>,
    /// The relics that it holds.
    pub relics: Vec<Relic>,
}

impl Fighter {
    /// An unhurt fighter with its sheet's stats.
    pub fn new(kind: Kind, at: Cell) -> Self {
        Self::with_stats(kind, sheet(kind).stats, at)
    }

    /// An unhurt fighter with other stats than its sheet's.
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

    /// The traits and abilities of its kind.
    pub fn sheet(&self) -> Sheet {
        sheet(self.kind)
    }

    /// Whether it has HP left.
    pub fn is_alive(&self) -> bool {
        self.hp > 0
    }

    /// Whether an effect is on it.
    pub fn has(&self, effect: Effect) -> bool {
        self.effects.iter().any(|timer| timer.of == effect)
    }

    /// Whether it holds a relic.
    pub fn holds(&self, relic: Relic) -> bool {
        self.relics.contains(&relic)
    }

    /// Whether it is stunned or stopped, and so cannot evade.
    pub fn is_helpless(&self) -> bool {
        self.has(Effect::Stun) || self.has(Effect::Stopped)
    }

    /// With effects and relics, which can push a stat below 0 or past 100.
    pub fn stats(&self) -> Stats {
        let when = |applies: bool, points: i32| if applies { points } else { 0 };
        let base = self.base.bounded();
        Stats {
            attack: base.attack + when(self.holds(Relic::Sword), NUMBERS.sword_attack),
            defense: base.defense + when(self.has(Effect::Barrier), NUMBERS.barrier_defense),
            intellect: base.intellect + when(self.holds(Relic::Book), NUMBERS.book_intellect),
            targeting: base.targeting - when(self.has(Effect::Blind), NUMBERS.blind_targeting),
            ..base
        }
    }

    /// How many cells it sees.
    pub fn sight(&self) -> i32 {
        if self.has(Effect::Blind) { NUMBERS.blind_sight } else { NUMBERS.sight }
    }

    /// How long this fighter takes over an action of the given time. At agility −49 and below it is
    /// as slow as can be: a hundred times that time.
    pub fn time_for(&self, time: i32) -> i32 {
        let pace = (NUMBERS.agility_base + self.base.bounded().agility).max(1);
        time.saturating_mul(100) / pace
    }

    /// What an ability costs it, after its class and intellect.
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
        let mut left = turns.saturating_mul(NUMBERS.turn);
        if matches!(effect, Effect::Stun | Effect::Stopped) {
            // Or a crowd could keep its victim from ever acting.
            if self.has(effect) {
                return;
            }
            self.wait = self.wait.saturating_add(left);
            left = self.wait;
            self.wind_up = self.wind_up.filter(|_| effect == Effect::Stopped);
        }
        match self.effects.iter_mut().find(|timer| timer.of == effect) {
            Some(timer) => timer.left = timer.left.max(left),
            None => self.effects.push(Timer { of: effect, left }),
        }
    }

    /// Puts off its next action by what an action of this time takes it.
    pub(super) fn delay(&mut self, time: i32) {
        self.wait = self.wait.saturating_add(self.time_for(time));
    }

    pub(super) fn is_badly_hurt(&self) -> bool {
        self.hp.saturating_mul(3) < self.base.hp
    }

    pub(super) fn pass(&mut self, time: i32) {
        self.wait = self.wait.saturating_sub(time).max(0);
        self.effects.retain_mut(|timer| timer.survives(time));
        self.cooldowns.retain_mut(|timer| timer.survives(time));
    }
}

impl<T> Timer<T> {
    /// The turns left, rounded up.
    pub fn turns(&self) -> i32 {
        self.left.saturating_add(NUMBERS.turn - 1) / NUMBERS.turn
    }

    fn survives(&mut self, time: i32) -> bool {
        self.left = self.left.saturating_sub(time);
        self.left > 0
    }
}
