//! One attack's arithmetic, and the chance of being noticed. No dice are rolled here.

use super::names::names;
use super::table::{NUMBERS, rule};
use super::{Ability, Effect, Fighter, School};
use serde::{Deserialize, Serialize};

names! {
    /// One step of an attack's arithmetic. `attack` to `sneak` build the attack, `defense` to
    /// `weakPoint` the defence, and the rest the damage.
    pub enum StepRule {
        /// The attacker's attack, or an item's own power.
        Attack,
        /// The class's skill with a weapon against a neighbour.
        Melee,
        /// The ability's share of the attack.
        Technique,
        /// The ability's added power.
        Bonus,
        /// What the class gets from magic items.
        MagicItem,
        /// The bonus against a target that has not noticed.
        Sneak,
        /// The target's defence.
        Defense,
        /// The share of the defence that the ability leaves.
        Pierce,
        /// What a higher intellect takes off the defence.
        WeakPoint,
        /// The attack in excess of the defence.
        Excess,
        /// A critical hit.
        Critical,
        /// What is left of an evaded attack.
        Evaded,
    }
}

/// One line of an attack's arithmetic.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
pub struct Step {
    /// The rule that applies.
    pub rule: StepRule,
    /// What the rule takes in.
    pub from: i32,
    /// Its points or percentage.
    pub by: i32,
    /// What comes out.
    pub total: i32,
}

/// What an attack would do, before any dice are rolled.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
#[serde(rename_all = "camelCase")]
pub struct Forecast {
    /// The arithmetic, up to the damage of a plain hit.
    pub steps: Vec<Step>,
    /// The damage of a plain hit.
    pub damage: i32,
    /// The further step of a critical hit.
    pub critical: Step,
    /// The further step of an evaded attack.
    pub evaded: Step,
    /// The chance, in percent, that the target evades. It is rolled first.
    pub evasion_chance: i32,
    /// The chance, in percent, that an attack which was not evaded is critical.
    pub critical_chance: i32,
    /// The mean damage, in hundredths.
    pub mean_hundredths: i32,
    /// Whether the target has not noticed the attacker.
    pub sneak: bool,
}

#[derive(Default)]
struct Sum {
    steps: Vec<Step>,
    total: i32,
}

impl Sum {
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

/// Works out an attack. With `sneak`, the target has not noticed the attacker. Each step rounds
/// down.
pub fn forecast(attacker: &Fighter, ability: Ability, target: &Fighter, sneak: bool) -> Forecast {
    let (rule, traits) = (rule(ability), attacker.sheet());
    let (own, other) = (attacker.stats(), target.stats());
    let mut sum = Sum::default();

    if rule.percent == 0 {
        sum.start(StepRule::Attack, rule.amount);
    } else {
        sum.start(StepRule::Attack, own.attack);
        let close = rule.school == School::Melee || attacker.at.distance(target.at) <= 1;
        sum.scale(StepRule::Melee, if rule.is_physical() && close { traits.melee } else { 100 });
        sum.scale(StepRule::Technique, rule.percent);
        if rule.amount > 0 {
            sum.note(StepRule::Bonus, rule.amount, sum.total + rule.amount);
        }
    }
    if rule.school == School::MagicItem {
        sum.scale(StepRule::MagicItem, traits.magic_items);
    }
    if sneak && rule.is_physical() {
        sum.scale(StepRule::Sneak, traits.sneak);
    }
    let power = sum.total;

    sum.start(StepRule::Defense, other.defense);
    sum.scale(StepRule::Pierce, 100 - rule.pierce);
    let insight = (own.intellect - other.intellect) / NUMBERS.intellect_per_weak_point;
    let weak_point = insight.min(sum.total);
    if weak_point > 0 {
        sum.note(StepRule::WeakPoint, weak_point, sum.total - weak_point);
    }
    let defense = std::mem::replace(&mut sum.total, power);
    let damage = (power - defense).max(0);
    sum.note(StepRule::Excess, defense, damage);

    let shadowed = rule.is_physical() && target.has(Effect::Shadow);
    let aim = own.targeting / NUMBERS.targeting_per_point;
    let evasion = other.evasion + if shadowed { NUMBERS.shadow_evasion } else { 0 };
    let evasion_chance = if rule.radius > 0 || sneak || target.is_helpless() {
        0
    } else {
        (evasion - aim - traits.accuracy).clamp(0, NUMBERS.max_evasion)
    };
    // Both come after the defence, so that neither lets a weak attack through armour.
    let outcome = |rule, by| Step { rule, from: damage, by, total: damage * by / 100 };
    let critical = outcome(StepRule::Critical, NUMBERS.critical_damage);
    let kept = if shadowed { NUMBERS.shadow_evaded_damage } else { NUMBERS.evaded_damage };
    let evaded = outcome(StepRule::Evaded, kept);
    let critical_chance = aim.clamp(0, 100);
    let landed = critical_chance * critical.total + (100 - critical_chance) * damage;
    Forecast {
        steps: sum.steps,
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
    let cover = i64::from(stealth) + i64::from(NUMBERS.detection_per_cell) * i64::from(distance);
    (i64::from(NUMBERS.detection_base + keenness) - cover).clamp(0, 100) as i32
}
