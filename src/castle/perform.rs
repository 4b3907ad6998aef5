//! Using an ability: whether it can be used, and what it does.

use super::fighter::{Timer, WindUp};
use super::table::{NUMBERS, rule};
use super::{Ability, Battle, Cell, Effect, EventKind, HERO, Purpose, School, Trap, forecast};
use crate::Result;
use crate::error::CastleProblem;

/// Keeps a save small, however long the run.
pub(super) const MAX_TRAPS: usize = 40;

impl Battle {
    /// Why `who` can't use one of its abilities now. `target` must be a foe that it perceives.
    pub(super) fn hindrance(
        &self,
        who: usize,
        ability: Ability,
        target: Option<usize>,
    ) -> Option<CastleProblem> {
        let (user, rule) = (&self.fighters[who], rule(ability));
        let (intellect, cost) = (user.stats().intellect, user.mp_cost(ability));
        if intellect < rule.intellect {
            return Some(CastleProblem::LowIntellect { needs: rule.intellect, has: intellect });
        }
        if rule.needs.is_some_and(|item| !user.pack.contains(&item)) {
            return Some(CastleProblem::NoHerb);
        }
        let turns = user.cooldown(ability);
        if turns > 0 {
            return Some(CastleProblem::CoolingDown { turns });
        }
        if user.mp < cost {
            return Some(CastleProblem::LowMp { needs: cost, has: user.mp });
        }
        let wasted = match rule.deed {
            Purpose::Heal => {
                user.hp >= user.base.hp && !rule.cures.iter().any(|&ill| user.has(ill))
            }
            Purpose::Refill => user.mp >= user.base.mp,
            _ => false,
        };
        if wasted {
            return Some(CastleProblem::NotNeeded);
        }
        match target.map(|target| self.distance(who, target)) {
            _ if rule.deed != Purpose::Attack => None,
            None => Some(CastleProblem::NoTarget),
            Some(distance) if distance > rule.range => {
                Some(CastleProblem::OutOfReach { needs: distance, has: rule.range })
            }
            Some(_) => None,
        }
    }

    /// Uses an ability. A refusal changes nothing.
    pub fn perform(&mut self, who: usize, ability: Ability, target: Option<usize>) -> Result<()> {
        if !self.fighters.get(who).is_some_and(|user| user.abilities().contains(&ability)) {
            return Err(CastleProblem::NoSuchAbility.into());
        }
        let target = target.filter(|&t| self.foes_of(who).contains(&t) && self.perceives(who, t));
        if let Some(problem) = self.hindrance(who, ability, target) {
            return Err(problem.into());
        }
        let (rule, first_event) = (rule(ability), self.events.len());
        let user = &mut self.fighters[who];
        let cost = user.mp_cost(ability);
        user.mp -= cost;
        if rule.cooldown > 0 {
            user.cooldowns.push(Timer { of: ability, left: rule.cooldown * NUMBERS.turn });
        }
        if let Some(index) = user.pack.iter().position(|&it| rule.spends && Some(it) == rule.needs)
        {
            user.pack.remove(index);
        }
        match target {
            Some(target) if rule.deed == Purpose::Attack => self.attack(who, ability, target),
            _ => self.support(who, ability, target),
        }
        if let Some(event) = self.events.get_mut(first_event).filter(|_| cost > 0) {
            event.mp(cost);
        }
        self.spend_time(who, rule.time);
        Ok(())
    }

    fn attack(&mut self, who: usize, ability: Ability, target: usize) {
        let (from, to) = (self.fighters[who].at, self.fighters[target].at);
        let rule = rule(ability);
        if rule.winds_up {
            // The target is left at the area's edge, with an action in which to step out of it.
            let centre = to.towards(from);
            self.fighters[who].wind_up = Some(WindUp { ability, centre });
            self.fighters[who].wait = self.fighters[target].wait;
            self.set_noticed(target, who, true);
            self.report(EventKind::WindUp, who).ability(ability);
        } else if rule.radius > 0 {
            self.blast(who, ability, if rule.school == School::Melee { from } else { to });
        } else {
            self.hit(who, ability, target);
        }
    }

    pub(super) fn covers(&self, ability: Ability, centre: Cell, cell: Cell) -> bool {
        centre.distance(cell) <= rule(ability).radius && centre.sees(cell, &self.grid)
    }

    pub(super) fn blast(&mut self, who: usize, ability: Ability, centre: Cell) {
        let mut caught = self.foes_of(who);
        caught.retain(|&foe| self.covers(ability, centre, self.fighters[foe].at));
        if caught.is_empty() {
            self.report(EventKind::Missed, who).ability(ability);
        }
        for foe in caught {
            self.hit(who, ability, foe);
        }
    }

    fn hit(&mut self, who: usize, ability: Ability, target: usize) {
        let (attacker, victim) = (&self.fighters[who], &self.fighters[target]);
        let (rule, from, at, kind) = (rule(ability), attacker.at, victim.at, victim.kind);
        let envenomed = rule.is_physical() && attacker.has(Effect::Envenomed);
        let blow = forecast(attacker, ability, victim, !self.has_noticed(target, who));
        let evaded = self.roll(blow.evasion_chance);
        let luck = if evaded {
            Some((blow.evaded, blow.evasion_chance))
        } else {
            (blow.damage > 0 && self.roll(blow.critical_chance))
                .then_some((blow.critical, blow.critical_chance))
        };
        let damage = luck.map_or(blow.damage, |(step, _)| step.total);
        let mut steps = blow.steps;
        steps.extend(luck.map(|(step, _)| step));
        let event = self.report(EventKind::Attack, who);
        event.target(kind).from(from).ability(ability).amount(damage).steps(steps);
        (event.at, event.chance) = (at, luck.map(|(_, chance)| chance));

        self.wound(target, damage);
        self.set_noticed(target, who, true);
        if let Some(effect) = rule.effect.filter(|_| !evaded) {
            self.afflict(target, effect, rule.turns);
        }
        if envenomed && !evaded {
            self.afflict(target, Effect::Poison, NUMBERS.venom_turns);
        }
        if who == HERO && !blow.sneak {
            for foe in self.fighters.iter_mut().skip(1) {
                foe.alert |= foe.at.distance(at) <= NUMBERS.noise && at.sees(foe.at, &self.grid);
            }
        }
    }

    fn support(&mut self, who: usize, ability: Ability, target: Option<usize>) {
        let rule = rule(ability);
        let kind = match rule.deed {
            Purpose::Heal => EventKind::Healed,
            Purpose::Brew => EventKind::Brewed,
            _ => EventKind::Used,
        };
        self.report(kind, who).ability(ability).item = rule.makes;
        self.fighters[who].pack.extend(rule.makes);
        match (rule.deed, rule.effect) {
            (Purpose::Heal, _) => self.heal(who, rule.amount, rule.cures),
            (Purpose::Refill, _) => self.refill(who, rule.amount),
            (Purpose::Boost, Some(effect)) => self.afflict(who, effect, rule.turns),
            (Purpose::Trap, _) => self.set_trap(who, target),
            (Purpose::Vanish, Some(effect)) => {
                for foe in self.foes_of(who) {
                    if self.covers(ability, self.fighters[who].at, self.fighters[foe].at) {
                        self.afflict(foe, effect, rule.turns);
                        self.set_noticed(foe, who, false);
                    }
                }
            }
            (Purpose::StopTime, Some(effect)) => {
                for foe in self.foes_of(who) {
                    self.fighters[foe].gain(effect, rule.turns);
                }
            }
            _ => {}
        }
    }

    fn heal(&mut self, who: usize, hp: i32, cures: &[Effect]) {
        let user = &mut self.fighters[who];
        let gained = hp.min(user.base.hp.saturating_sub(user.hp));
        user.hp += gained;
        self.events.last_mut().map(|event| event.amount(gained));
        for &ill in cures {
            if self.fighters[who].has(ill) {
                self.fighters[who].effects.retain(|timer| timer.of != ill);
                self.report(EventKind::Cured, who).effect(ill);
            }
        }
    }

    /// On the next cell towards the target, or underfoot if that is taken or there is none.
    fn set_trap(&mut self, who: usize, target: Option<usize>) {
        let from = self.fighters[who].at;
        let ahead = target.map(|target| from.towards(self.fighters[target].at));
        let free = |&cell: &Cell| cell.is_floor(&self.grid) && self.fighter_at(cell).is_none();
        let at = ahead.filter(free).unwrap_or(from);
        let owner = Some(who as u32);
        self.traps.retain(|trap| trap.at != at || trap.owner != owner);
        if self.traps.len() >= MAX_TRAPS {
            let oldest = self.traps.iter().position(|trap| trap.owner.is_some());
            self.traps.remove(oldest.unwrap_or(0));
        }
        self.traps.push(Trap { at, owner, known: who == HERO });
    }
}
