//! The obvious next move: one that is always legal, and never enters a danger that the hero can see.

use super::names::names;
use super::table::{NUMBERS, rule};
use super::{Ability, Action, Cell, Effect, HERO, Purpose, Run, Status, forecast};
use serde::Serialize;

names! {
    /// What a piece of advice is for.
    pub enum Intent {
        /// Walks towards something new.
        Explore,
        /// Attacks an enemy in reach.
        Attack,
        /// Walks towards an enemy.
        Approach,
        /// Leaves a cell on which an attack is about to fall or spikes are about to rise.
        Dodge,
        /// Waits, since the way ahead is dangerous or closed.
        Hold,
        /// Waits for a bleeding wound to close.
        Rest,
        /// Restores HP that has run low.
        Heal,
        /// The lock of a gate is the player's to solve.
        Gate,
        /// The run is over.
        Again,
    }
}

/// What the page's main button does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
#[non_exhaustive]
pub struct Advice {
    /// What it is for.
    pub intent: Intent,
    /// What to pass to `act`. There is none at a gate, or once the run is over.
    pub action: Option<Action>,
}

/// The strongest first. A herb heals too little to be worth a turn.
const CURES: [Ability; 3] = [Ability::Potion, Ability::Remedy, Ability::Mend];

fn advise(intent: Intent, action: Action) -> Advice {
    Advice { intent, action: Some(action) }
}

fn using(ability: Ability, target: Option<usize>) -> Action {
    Action::Use { ability, target: target.map(|id| id as u32) }
}

impl Run {
    /// The obvious next move, against the enemy whose id is `target` or else the nearest. It uses
    /// only what the view shows. It is safe rather than best: it saves special attacks and scrolls.
    pub fn advice(&self, target: Option<u32>) -> Advice {
        if self.status() != Status::Playing {
            return Advice { intent: Intent::Again, action: None };
        }
        let target = self.aim(target);
        let safe = self.safe_steps();
        let approach = target.and_then(|foe| self.step_to_enemy(foe));
        let ahead = approach.or_else(|| self.exploring_step().ok());
        let safe_ahead = ahead.filter(|step| safe.contains(step));

        if self.is_about_to_be_hit(self.hero().at)
            && let Some(way_out) = safe_ahead.or(safe.first().copied())
        {
            return advise(Intent::Dodge, Action::Go(way_out));
        }
        if let Some(cure) = self.needed_cure() {
            return advise(Intent::Heal, using(cure, None));
        }
        let hero = self.hero();
        if hero.has(Effect::Bleed) && (target.is_none() || hero.hp <= NUMBERS.bleed_damage) {
            return advise(Intent::Rest, Action::Wait);
        }
        // Another enemy is fought only when there is no safe way to the target.
        let others = if safe_ahead.is_some() && approach.is_some() {
            Vec::new()
        } else {
            self.enemies_in_sight()
        };
        if let Some(attack) = target.into_iter().chain(others).find_map(|foe| self.attack_on(foe)) {
            return advise(Intent::Attack, attack);
        }
        match safe_ahead {
            Some(step) if approach.is_some() => advise(Intent::Approach, Action::Go(step)),
            Some(_) => advise(Intent::Explore, Action::Explore),
            None if approach.is_none() && self.gate_beside().is_some() => {
                Advice { intent: Intent::Gate, action: None }
            }
            None => advise(Intent::Hold, Action::Wait),
        }
    }

    fn step_to_enemy(&self, foe: usize) -> Option<Cell> {
        let goal = self.battle.fighters[foe].at;
        self.step_towards(|cell| cell == goal)
    }

    fn can_use(&self, ability: Ability, target: Option<usize>) -> bool {
        self.hero().abilities().contains(&ability)
            && self.battle.hindrance(HERO, ability, target).is_none()
    }

    fn needed_cure(&self) -> Option<Ability> {
        let is_needed = self.hero().is_badly_hurt();
        CURES.into_iter().find(|&cure| is_needed && self.can_use(cure, None))
    }

    /// The usual attack, unless it would do nothing and another one of the hero's own would.
    fn attack_on(&self, foe: usize) -> Option<Action> {
        let (hero, enemy) = (self.hero(), &self.battle.fighters[foe]);
        let damage = |&ability: &Ability| forecast(hero, ability, enemy, !enemy.alert).damage;
        let usual = self.usual_attack(Some(foe))?;
        let mut own = hero.abilities();
        own.retain(|&ability| {
            let rule = rule(ability);
            rule.deed == Purpose::Attack && !rule.spends && self.can_use(ability, Some(foe))
        });
        let stronger = own.into_iter().max_by_key(damage).filter(|best| damage(best) > 0);
        let ability = stronger.filter(|_| damage(&usual) == 0).unwrap_or(usual);
        Some(using(ability, Some(foe)))
    }
}
