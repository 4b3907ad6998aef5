//! The things of the game, by the names that the API and saves use.

/// Declares an enum that is written and read by its variants' names in camel case.
macro_rules! names {
    ($(#[$doc:meta])* pub enum $name:ident { $($(#[$about:meta])* $variant:ident,)+ }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
        #[serde(rename_all = "camelCase")]
        pub enum $name { $($(#[$about])* $variant),+ }

        impl $name {
            /// Every variant, in the order of declaration.
            pub const ALL: &[Self] = &[$(Self::$variant),+];
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                serde::Serialize::serialize(self, out)
            }
        }

        impl std::str::FromStr for $name {
            type Err = crate::Error;

            fn from_str(text: &str) -> crate::Result<Self> {
                crate::input::read(&crate::input::Value::Text(text.to_owned()), "")
            }
        }
    };
}
pub(super) use names;

names! {
    /// A class or a monster.
    pub enum Kind {
        /// The class with the most HP and defence.
        Knight,
        /// The class with the most MP, which fights with spells.
        Wizard,
        /// The class that shoots from afar and brews potions.
        Archer,
        /// The class with the most stealth, and a bonus on sneak attacks.
        Assassin,
        /// A fast, frail monster whose bite bleeds.
        Rat,
        /// A monster whose thrust pierces armour.
        Skeleton,
        /// A monster that hides, and poisons.
        Spider,
        /// A monster that casts spells, and blinds.
        Wraith,
        /// The guardian of the Clock.
        Golem,
        /// The guardian of the Sword.
        Champion,
        /// The guardian of the Book.
        Lich,
    }
}

names! {
    /// Anything that a fighter can use. The table gives each one's numbers.
    pub enum Ability {
        /// A plain blow, which every class has.
        Strike,
        /// A healing spell, which every class has.
        Mend,
        /// The Knight's slow, strong blow.
        HeavyBlow,
        /// The Knight's stunning blow.
        ShieldBash,
        /// The Knight's blow on every neighbour.
        Whirlwind,
        /// The Wizard's long-range spell.
        Bolt,
        /// The Wizard's short-range spell, which stuns.
        Shock,
        /// The Wizard's area spell, which burns.
        Fireball,
        /// The Wizard's defensive spell.
        Barrier,
        /// The Archer's plain arrow.
        Shoot,
        /// The Archer's arrow that ignores most armour.
        PiercingArrow,
        /// The Archer's arrow that poisons.
        PoisonArrow,
        /// The Archer's arrow that burns.
        FireArrow,
        /// The Archer turns a herb into a potion.
        BrewPotion,
        /// The Archer turns a herb into a remedy.
        BrewRemedy,
        /// The Archer turns a herb into an antidote.
        BrewAntidote,
        /// The Archer turns a herb into venom.
        BrewVenom,
        /// The Assassin's cut, which bleeds.
        Lacerate,
        /// The Assassin's projectile.
        ThrowKnife,
        /// The Assassin poisons a blade.
        Envenom,
        /// The Assassin lays a snare.
        SetTrap,
        /// The Assassin's exclusive skill of evasion.
        ShadowDance,
        /// The Assassin blinds those nearby, who lose track.
        SmokeBomb,
        /// Drinks a potion.
        Potion,
        /// Takes a remedy.
        Remedy,
        /// Takes an antidote.
        Antidote,
        /// Coats a weapon in venom.
        Venom,
        /// Drinks an ether.
        Ether,
        /// Eats a herb.
        Herb,
        /// Reads a scroll.
        Scroll,
        /// Points the wand.
        Wand,
        /// The Clock's power, which stops every monster.
        StopTime,
        /// The Sword's power, a blow that ignores defence.
        PowerStrike,
        /// The Rat's attack.
        Bite,
        /// A monster's blow that pierces armour.
        Thrust,
        /// The Spider's attack.
        Fangs,
        /// The spell of the Wraith and the Lich.
        Hex,
        /// The Wraith's blinding spell.
        Gloom,
        /// The Golem's announced area attack.
        Quake,
        /// The Champion's announced area attack.
        Cleave,
        /// The Lich's announced area attack.
        Hellfire,
    }
}

names! {
    /// A debuff or a boon, for some turns.
    pub enum Effect {
        /// Costs HP each turn.
        Poison,
        /// Shortens sight and lowers targeting.
        Blind,
        /// Costs HP for each step or ability.
        Bleed,
        /// Delays the next action.
        Stun,
        /// Costs more HP each turn than poison does.
        Burn,
        /// Held still by the Clock.
        Stopped,
        /// Raises defence.
        Barrier,
        /// Raises evasion of physical attacks, and cuts what they deal when evaded.
        Shadow,
        /// Makes the fighter's physical attacks poison.
        Envenomed,
    }
}

names! {
    /// Something that the hero can carry.
    pub enum Item {
        /// Restores HP.
        Potion,
        /// Restores some HP, and cures bleeding and burning.
        Remedy,
        /// Cures poison and blindness.
        Antidote,
        /// Makes physical attacks poison for a while.
        Venom,
        /// Restores MP.
        Ether,
        /// Restores a little HP, or is brewed by the Archer.
        Herb,
        /// One burning area attack.
        Scroll,
        /// A blinding attack that takes intellect, and is never used up.
        Wand,
    }
}

names! {
    /// One of the three things that the hero came for.
    pub enum Relic {
        /// The Clock that controls time.
        Clock,
        /// The Sword of Power.
        Sword,
        /// The Book of all knowledge.
        Book,
    }
}

impl Kind {
    /// The four that a hero can be.
    pub const CLASSES: [Self; 4] = [Self::Knight, Self::Wizard, Self::Archer, Self::Assassin];

    /// Whether a hero can be of this kind.
    pub fn is_class(self) -> bool {
        Self::CLASSES.contains(&self)
    }

    /// Whether it guards a relic.
    pub fn is_guardian(self) -> bool {
        Relic::ALL.iter().any(|relic| relic.guardian() == self)
    }
}

impl Relic {
    /// The monster that keeps it sealed.
    pub fn guardian(self) -> Kind {
        match self {
            Self::Clock => Kind::Golem,
            Self::Sword => Kind::Champion,
            Self::Book => Kind::Lich,
        }
    }
}
