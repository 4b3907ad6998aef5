//! What happened, with the numbers behind it. The page words it.

use super::names::names;
use super::{Ability, Cell, Effect, Item, Kind, Relic, Step};
use serde::{Deserialize, Serialize};

names! {
    EventKind: Attack, WindUp, Missed, Used, Healed, Refilled, Brewed, Gained, Cured, Suffered,
    Died, Noticed, Bumped, TrapFound, Snared, Dart, Spikes, WrongRune, GateOpened, PassageFound,
    Found, Sealed, RelicTaken, Risen, Won
}

macro_rules! event {
    ($($(#[$doc:meta])* $name:ident: $type:ty,)+) => {
        #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
        pub struct Event {
            pub kind: EventKind,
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
    target: Kind,
    /// Where an attack came from.
    from: Cell,
    ability: Ability,
    effect: Effect,
    item: Item,
    relic: Relic,
    /// HP, MP, turns, intellect or a count, by the kind of event.
    amount: i32,
    /// The MP paid.
    mp: i32,
    /// The chance, in percent, of the roll that came up: detection, evasion or a critical hit.
    chance: i32,
    steps: Vec<Step>,
}
