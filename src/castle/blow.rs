//! One attack's arithmetic, and the chance of being noticed. No dice are rolled here.

use super::names::names;
use super::table::{NUMBERS, rule};
use super::{Ability, Effect, Fighter, School};
use serde::{Deserialize, Serialize};

names! {
    /// `attack` to `sneak` build the attack, `defense` to `weakPoint` the defence, and the rest
    /// the damage.
    StepRule: Attack, Melee, Technique, Bonus, MagicItem, Sneak,
    Defense, Pierce, WeakPoint,
    Excess, Critical, Evaded
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
pub struct Step {
    pub rule: StepRule,
    /// What the rule takes in.
    pub from: i32,
    /// Its points or percentage.
    pub by: i32,
    pub total: i32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
#[serde(rename_all = "camelCase")]
pub struct Forecast {
    /// Up to the damage of a plain hit.
    pub steps: Vec<Step>,
    pub damage: i32,
    pub critical: Step,
    pub evaded: Step,
    /// In percent. Evasion is rolled first.
    pub evasion_chance: i32,
    /// In percent, of an attack that was not evaded.
    pub critical_chance: i32,
    /// The mean damage, in hundredths.
    pub mean_hundredths: i32,
    pub sneak: bool,
}

#[derive(Default)]
struct Working {
    steps: Vec<Step>,
    total: i32,
}

impl Working {
    fn note(&mut self, rule: StepRule, by: i32, total: i32) {
        self.steps.push(Step { rule, from: self.total, by, total });
        self.total = total;
    }

    fn start(&mut self, rule: StepRule, points: i32) {
        self.total = 0;
        self.note(rule, points, points);
    }

    fn scale(&mut self, rule: StepRule, percent: i32) {
        if percent != 100 && self.total > 0 {
            self.note(rule, percent, self.total * percent / 100);
        }
    }
}

/// `sneak`: the target has not noticed the attacker. Each step rounds down.
pub fn forecast(attacker: &Fighter, ability: Ability, target: &Fighter, sneak: bool) -> Forecast {
    let (rule, traits) = (rule(ability), attacker.sheet());
    let (own, other) = (attacker.stats(), target.stats());
    let mut working = Working::default();

    if rule.percent == 0 {
        working.start(StepRule::Attack, rule.amount);
    } else {
        working.start(StepRule::Attack, own.attack);
        let close = rule.school == School::Melee || attacker.at.distance(target.at) <= 1;
        working
            .scale(StepRule::Melee, if rule.is_physical() && close { traits.melee } else { 100 });
        working.scale(StepRule::Technique, rule.percent);
        if rule.amount > 0 {
            working.note(StepRule::Bonus, rule.amount, working.total + rule.amount);
        }
    }
    if rule.school == School::MagicItem {
        working.scale(StepRule::MagicItem, traits.magic_items);
    }
    if sneak && rule.is_physical() {
        working.scale(StepRule::Sneak, traits.sneak);
    }
    let power = working.total;

    working.start(StepRule::Defense, other.defense);
    working.scale(StepRule::Pierce, 100 - rule.pierce);
    let insight = (own.intellect - other.intellect) / NUMBERS.intellect_per_weak_point;
    let weak_point = insight.min(working.total);
    if weak_point > 0 {
        working.note(StepRule::WeakPoint, weak_point, working.total - weak_point);
    }
    let defense = std::mem::replace(&mut working.total, power);
    let damage = (power - defense).max(0);
    working.note(StepRule::Excess, defense, damage);

    let dancing = rule.is_physical() && target.has(Effect::Shadow);
    let aim = own.targeting / NUMBERS.targeting_per_point;
    let evasion = other.evasion + if dancing { NUMBERS.shadow_evasion } else { 0 };
    let evasion_chance = if rule.radius > 0 || sneak || target.is_helpless() {
        0
    } else {
        (evasion - aim - traits.accuracy).clamp(0, NUMBERS.max_evasion)
    };
    // Both come after the defence, so that neither lets a weak attack through armour.
    let outcome = |rule, by| Step { rule, from: damage, by, total: damage * by / 100 };
    let critical = outcome(StepRule::Critical, NUMBERS.critical_damage);
    let kept = if dancing { NUMBERS.shadow_evaded_damage } else { NUMBERS.evaded_damage };
    let evaded = outcome(StepRule::Evaded, kept);
    let critical_chance = aim.clamp(0, 100);
    let landed = critical_chance * critical.total + (100 - critical_chance) * damage;
    Forecast {
        steps: working.steps,
        damage,
        critical,
        evaded,
        evasion_chance,
        critical_chance,
        mean_hundredths: evasion_chance * evaded.total + (100 - evasion_chance) * landed / 100,
        sneak,
    }
}

/// The chance, in percent, that `watcher` notices something in its sight with one look.
pub fn detection_chance(watcher: &Fighter, stealth: i32, distance: i32) -> i32 {
    let keenness = watcher.stats().targeting / NUMBERS.targeting_per_detection;
    (NUMBERS.detection_base + keenness - stealth - NUMBERS.detection_per_cell * distance)
        .clamp(0, 100)
}
