//! The shape of an ability's rule. The values are in the table.

use super::names::names;
use super::{Effect, Item};
use serde::Serialize;

names! {
    /// What an ability is made with, which decides the class traits that apply to it.
    School: Melee, Projectile, Spell, MagicItem, Item, Craft, Skill, Relic
}

names! { Deed: Attack, Heal, Refill, Boost, Brew, Trap, Vanish, StopTime }

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
#[serde(rename_all = "camelCase")]
pub struct AbilityRule {
    pub school: School,
    pub deed: Deed,
    /// In cells.
    pub range: i32,
    /// Above 0 it is an area: around the target, or around the user in melee.
    pub radius: i32,
    /// The share of the user's attack, in percent.
    pub percent: i32,
    /// Added to the attack; or the HP or MP that it gives.
    pub amount: i32,
    /// The share of the defence that it ignores, in percent.
    pub pierce: i32,
    /// Before agility; a turn is 100.
    pub time: i32,
    /// Before the class and intellect.
    pub mp: i32,
    /// In turns.
    pub cooldown: i32,
    /// The least intellect that can use it.
    pub intellect: i32,
    pub effect: Option<Effect>,
    pub turns: i32,
    pub needs: Option<Item>,
    /// Whether it uses up what it needs.
    pub spends: bool,
    pub makes: Option<Item>,
    #[cfg_attr(feature = "wasm", tsify(type = "CastleEffect[]"))]
    pub cures: &'static [Effect],
    /// Announced an action ahead, so that the target can walk out of it.
    pub winds_up: bool,
}

impl AbilityRule {
    pub(super) const fn new(school: School, deed: Deed, amount: i32) -> Self {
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

    pub fn is_physical(&self) -> bool {
        matches!(self.school, School::Melee | School::Projectile)
    }
}
