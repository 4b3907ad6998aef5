//! The things of the game, by the names that the API and saves use.

macro_rules! names {
    ($(#[$doc:meta])* $name:ident: $($variant:ident),+) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
        #[serde(rename_all = "camelCase")]
        pub enum $name { $($variant),+ }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),+];
        }
    };
}
pub(super) use names;

names! {
    /// A class or a monster.
    Kind: Knight, Wizard, Archer, Assassin, Rat, Skeleton, Spider, Wraith, Golem, Champion, Lich
}

names! {
    Ability: Strike, Mend,
    HeavyBlow, ShieldBash, Whirlwind,
    Bolt, Shock, Fireball, Barrier,
    Shoot, PiercingArrow, PoisonArrow, FireArrow, BrewPotion, BrewRemedy, BrewAntidote, BrewVenom,
    Lacerate, ThrowKnife, Envenom, SetTrap, ShadowDance, SmokeBomb,
    Potion, Remedy, Antidote, Venom, Ether, Herb, Scroll, Wand,
    StopTime, PowerStrike,
    Bite, Thrust, Fangs, Hex, Gloom, Quake, Cleave, Hellfire
}

names! {
    /// A debuff or a boon, for some turns.
    Effect: Poison, Blind, Bleed, Stun, Burn, Stopped, Barrier, Shadow, Envenomed
}

names! { Item: Potion, Remedy, Antidote, Venom, Ether, Herb, Scroll, Wand }

names! { Relic: Clock, Sword, Book }

impl Kind {
    pub const CLASSES: [Self; 4] = [Self::Knight, Self::Wizard, Self::Archer, Self::Assassin];

    pub fn is_class(self) -> bool {
        Self::CLASSES.contains(&self)
    }

    pub fn is_guardian(self) -> bool {
        Relic::ALL.iter().any(|relic| relic.guardian() == self)
    }
}

impl Relic {
    pub fn guardian(self) -> Kind {
        match self {
            Self::Clock => Kind::Golem,
            Self::Sword => Kind::Champion,
            Self::Book => Kind::Lich,
        }
    }
}
