//! How monsters, and both sides of a duel, choose what to do.

use super::space::first_step;
use super::table::{NUMBERS, rule};
use super::{Ability, Battle, Cell, Effect, HERO, Purpose, School, forecast};

/// What a turn of a debuff is worth, in HP, when choosing an attack.
const DEBUFF_WORTH: i32 = 4;
/// An idle monster takes a step in one action of this many.
const WANDER_ODDS: u32 = 3;

impl Battle {
    /// Plays one action for `who`. With `melee_only` it uses nothing but its melee attacks.
    pub fn act_alone(&mut self, who: usize, melee_only: bool) {
        let foe = if who == HERO { 1 } else { HERO };
        if who.max(foe) >= self.fighters.len() {
            return self.rest(who);
        }
        if let Some(wind_up) = self.fighters[who].wind_up.take() {
            self.blast(who, wind_up.ability, wind_up.centre);
            return self.spend_time(who, rule(wind_up.ability).time);
        }
        self.look(who);
        if self.distance(who, foe) > NUMBERS.chase && self.gives_up(who) {
            self.fighters[who].alert = false;
        }
        if !self.has_noticed(who, foe) {
            return self.idle(who, foe);
        }
        let from = self.fighters[who].at;
        let way_out = |&to: &Cell| self.is_free(from, to) && !self.is_threatened(who, to);
        if self.is_threatened(who, from)
            && let Some(to) = from.neighbours().into_iter().find(way_out)
        {
            return self.walk(who, to);
        }
        let target = self.perceives(who, foe).then_some(foe);
        let best = self.best_ability(who, foe, target, melee_only);
        if best.is_some_and(|ability| self.perform(who, ability, target).is_ok()) {
            return;
        }
        match self.time_to_next_attack(who, target, melee_only) {
            Some(time) => self.fighters[who].wait = self.fighters[who].wait.saturating_add(time),
            None => self.approach(who, foe),
        }
    }

    /// How long a class must stand still for an attack that is worth making. Walking up to the foe
    /// meanwhile, or resting past that moment, would turn its speed against it.
    fn time_to_next_attack(
        &self,
        who: usize,
        target: Option<usize>,
        melee_only: bool,
    ) -> Option<i32> {
        let (user, foe) = (&self.fighters[who], target?);
        let shoots =
            !melee_only && user.sheet().abilities.first().is_some_and(|&a| rule(a).range > 1);
        if !user.kind.is_class() || (!shoots && self.distance(who, foe) > 1) {
            return None;
        }
        let attacks = user.cooldowns.iter().filter(|timer| {
            rule(timer.of).deed == Purpose::Attack
                && user.mp >= user.mp_cost(timer.of)
                && self.worth(who, timer.of, foe) > 0
        });
        attacks.map(|timer| timer.left.max(1)).min()
    }

    fn gives_up(&self, who: usize) -> bool {
        let kind = self.fighters[who].kind;
        who != HERO && !kind.is_guardian() && !kind.is_class()
    }

    /// Whether a foe's announced attack will fall on the cell.
    pub(super) fn is_threatened(&self, who: usize, cell: Cell) -> bool {
        let foes = if who == HERO { &self.fighters[1..] } else { &self.fighters[..1] };
        foes.iter().filter_map(|foe| foe.wind_up).any(|w| self.covers(w.ability, w.centre, cell))
    }

    fn is_free(&self, from: Cell, to: Cell) -> bool {
        from.can_step(to, &self.grid) && self.fighter_at(to).is_none()
    }

    fn idle(&mut self, who: usize, foe: usize) {
        let fighter = &self.fighters[who];
        let roams = self.gives_up(who) && !fighter.sheet().hides;
        if roams && self.distance(who, foe) <= NUMBERS.chase {
            let from = fighter.at;
            let pick = self.dice.below(8 * WANDER_ODDS) as usize;
            if let Some(&to) = from.neighbours().get(pick).filter(|&&to| self.is_free(from, to)) {
                return self.walk(who, to);
            }
        }
        self.rest(who);
    }

    fn approach(&mut self, who: usize, foe: usize) {
        let (from, goal) = (self.fighters[who].at, self.fighters[foe].at);
        let straight = Some(from.towards(goal))
            .filter(|&to| self.is_free(from, to) && from.sees(goal, &self.grid));
        let open = |cell: Cell| self.fighter_at(cell).is_none();
        let step = straight
            .or_else(|| first_step(&self.grid, from, open, |cell| cell == goal))
            .filter(|&to| to != goal && !self.is_threatened(who, to));
        match step {
            Some(to) => self.walk(who, to),
            None => self.rest(who),
        }
    }

    fn best_ability(
        &self,
        who: usize,
        foe: usize,
        target: Option<usize>,
        melee_only: bool,
    ) -> Option<Ability> {
        let mut best = (0, None);
        for &ability in self.fighters[who].sheet().abilities {
            if melee_only && rule(ability).school != School::Melee {
                continue;
            }
            let worth = self.worth(who, ability, foe);
            if worth > best.0 && self.hindrance(who, ability, target).is_none() {
                best = (worth, Some(ability));
            }
        }
        best.1
    }

    /// In hundredths of HP a turn. Whatever is urgent outranks any attack.
    fn worth(&self, who: usize, ability: Ability, foe: usize) -> i32 {
        let (user, other, rule) = (&self.fighters[who], &self.fighters[foe], rule(ability));
        let (distance, noticed) = (self.distance(who, foe), self.has_noticed(foe, who));
        let urgent = match rule.deed {
            // Whoever has a sneak bonus saves it for the blade.
            Purpose::Attack if !noticed && user.sheet().sneak > 100 && rule.range > 1 => false,
            Purpose::Attack if distance > rule.range => false,
            Purpose::Attack => {
                let blow = forecast(user, ability, other, !noticed);
                let fresh = rule.effect.is_some_and(|effect| !other.has(effect));
                let debuff = i32::from(fresh) * rule.turns * DEBUFF_WORTH;
                let worth = blow.mean_hundredths + debuff * (100 - blow.evasion_chance);
                return worth * NUMBERS.turn / rule.time;
            }
            Purpose::Heal => user.is_badly_hurt() && distance > 1,
            Purpose::Boost if rule.effect == Some(Effect::Envenomed) => (2..=3).contains(&distance),
            Purpose::Boost => noticed && distance <= 2 && rule.effect.is_some_and(|e| !user.has(e)),
            Purpose::Trap => noticed && distance == 3,
            Purpose::Vanish => noticed && distance <= 1 && user.is_badly_hurt(),
            _ => false,
        };
        if urgent { i32::MAX } else { 0 }
    }
}
