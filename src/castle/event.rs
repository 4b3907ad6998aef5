//! What happened, with the numbers behind it. The page words it.

use super::names::names;
use super::{Ability, Cell, Effect, Item, Kind, Relic, Step};
use serde::{Deserialize, Serialize};

names! {
    /// What an event tells of.
    pub enum EventKind {
        /// An attack landed or was evaded.
        Attack,
        /// An area attack was announced.
        WindUp,
        /// An area attack caught nobody.
        Missed,
        /// An ability was used that neither attacks, heals nor brews.
        Used,
        /// HP was restored.
        Healed,
        /// MP was restored.
        Refilled,
        /// An item was made.
        Brewed,
        /// An effect began or was renewed.
        Gained,
        /// An effect was cured.
        Cured,
        /// Poison, burning or bleeding took HP.
        Suffered,
        /// A fighter fell.
        Died,
        /// A hidden fighter was detected.
        Noticed,
        /// The hero walked into a hidden monster.
        Bumped,
        /// The hero detected a trap.
        TrapFound,
        /// A fighter stepped on a foe's snare.
        Snared,
        /// The hero stepped on one of the castle's darts.
        Dart,
        /// Spikes came up under the hero.
        Spikes,
        /// The hero touched a rune out of order.
        WrongRune,
        /// A lock was solved.
        GateOpened,
        /// The hero found a secret passage.
        PassageFound,
        /// The hero picked up an item.
        Found,
        /// The hero reached a relic whose guardian lives.
        Sealed,
        /// The hero took a relic.
        RelicTaken,
        /// Slain monsters rose again.
        Risen,
        /// The hero took the third relic.
        Won,
    }
}

macro_rules! event {
    ($($(#[$doc:meta])* $name:ident: $type:ty,)+) => {
        /// One thing that happened. Which optional fields it has depends on its kind.
        #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
        pub struct Event {
            /// What happened.
            pub kind: EventKind,
            /// The turn in which it did.
            pub turn: i32,
            /// Who did it, or to whom it happened.
            pub who: Kind,
            /// That fighter's id: 0 is the hero, or the first of a duel.
            pub id: u32,
            /// Where it took effect.
            pub at: Cell,
            $($(#[$doc])* #[serde(skip_serializing_if = "Option::is_none")] pub $name: Option<$type>,)+
        }

        impl Event {
            pub(super) fn new(kind: EventKind, turn: i32, id: u32, who: Kind, at: Cell) -> Self {
                Self { kind, turn, who, id, at, $($name: None),+ }
            }

            $(pub(super) fn $name(&mut self, value: $type) -> &mut Self {
                self.$name = Some(value);
                self
            })+
        }
    };
}

event! {
    /// Whom it was aimed at, or who was noticed.
    target: Kind,
    /// Where an attack came from.
    from: Cell,
    /// The ability used.
    ability: Ability,
    /// The effect gained, cured or suffered.
    effect: Effect,
    /// The item found or made.
    item: Item,
    /// The relic reached or taken.
    relic: Relic,
    /// HP, MP, turns, intellect or a count, by the kind of event.
    amount: i32,
    /// The MP paid.
    mp: i32,
    /// The chance, in percent, of the roll that came up: detection, evasion or a critical hit.
    chance: i32,
    /// An attack's arithmetic.
    steps: Vec<Step>,
}
