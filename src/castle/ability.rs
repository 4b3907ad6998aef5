//! The shape of an ability's rule. The values are in the table.

use super::names::names;
use super::{Effect, Item};
use serde::Serialize;

names! {
    /// What an ability is made with, which decides the class traits that apply to it.
    pub enum School {
        /// A weapon in the hand.
        Melee,
        /// An arrow or a thrown weapon.
        Projectile,
        /// Magic, whose cost depends on the class.
        Spell,
        /// A scroll or a wand, whose strength depends on the class.
        MagicItem,
        /// Something to drink, eat or apply.
        Item,
        /// Brewing.
        Craft,
        /// A trick that costs no MP.
        Skill,
        /// A relic's power.
        Relic,
    }
}

names! {
    /// What an ability is for.
    pub enum Purpose {
        /// Deals damage.
        Attack,
        /// Restores HP, and may cure.
        Heal,
        /// Restores MP.
        Refill,
        /// Gives its user an effect.
        Boost,
        /// Turns a herb into an item.
        Brew,
        /// Lays a snare.
        Trap,
        /// Makes the foes nearby lose track of its user.
        Vanish,
        /// Stops every foe.
        StopTime,
    }
}

/// The numbers of one ability.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
#[serde(rename_all = "camelCase")]
pub struct AbilityRule {
    /// What it is made with.
    pub school: School,
    /// What it is for.
    pub deed: Purpose,
    /// How far it reaches, in cells.
    pub range: i32,
    /// Above 0 it is an area: around the target, or around the user in melee.
    pub radius: i32,
    /// The share of the user's attack, in percent.
    pub percent: i32,
    /// Added to the attack; or the HP or MP that it gives.
    pub amount: i32,
    /// The share of the defence that it ignores, in percent.
    pub pierce: i32,
    /// How long it takes before agility; a turn is 100.
    pub time: i32,
    /// Its MP cost before the class and intellect.
    pub mp: i32,
    /// The turns until it can be used again.
    pub cooldown: i32,
    /// The least intellect that can use it.
    pub intellect: i32,
    /// The effect that it gives its target, or its user if it is a boost.
    pub effect: Option<Effect>,
    /// How long that effect lasts.
    pub turns: i32,
    /// The item that must be in the pack.
    pub needs: Option<Item>,
    /// Whether it uses up what it needs.
    pub spends: bool,
    /// The item that it brews.
    pub makes: Option<Item>,
    /// The effects that it ends.
    #[cfg_attr(feature = "wasm", tsify(type = "CastleEffect[]"))]
    pub cures: &'static [Effect],
    /// Announced an action ahead, so that the target can walk out of it.
    pub winds_up: bool,
}

impl AbilityRule {
    pub(super) const fn new(school: School, deed: Purpose, amount: i32) -> Self {
        Self {
            school,
            deed,
            range: 0,
            radius: 0,
            percent: 0,
            amount,
            pierce: 0,
            time: 100,
            mp: 0,
            cooldown: 0,
            intellect: 0,
            effect: None,
            turns: 0,
            needs: None,
            spends: false,
            makes: None,
            cures: &[],
            winds_up: false,
        }
    }

    pub(super) const fn lasting(self, effect: Effect, turns: i32) -> Self {
        Self { effect: Some(effect), turns, ..self }
    }

    pub(super) const fn spending(self, item: Item) -> Self {
        Self { needs: Some(item), spends: true, ..self }
    }

    /// Whether it is a weapon's attack, in the hand or from afar.
    pub fn is_physical(&self) -> bool {
        matches!(self.school, School::Melee | School::Projectile)
    }
}
