//! The nine stats.

use crate::error::{Problems, field};
use serde::{Deserialize, Serialize};

/// The formulas count a stat further from 0 than this as this, so that none of them overflows.
pub const STAT_BOUND: i32 = 1000;

macro_rules! stats {
    ($($(#[$doc:meta])* $name:ident from $least:literal,)+) => {
        /// The nine stats. On a sheet each runs from 0 to 100, and HP from 1.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
        pub struct Stats { $($(#[$doc])* pub $name: i32),+ }

        /// Any of the stats, to lay over a sheet's.
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
        pub struct StatsPatch { $($(#[$doc])* pub $name: Option<i32>),+ }

        impl Stats {
            /// The names of the fields, in order.
            pub const NAMES: [&str; 9] = [$(stringify!($name)),+];

            /// In the order of [`Self::NAMES`].
            pub const fn of([$($name),+]: [i32; 9]) -> Self {
                Self { $($name),+ }
            }

            pub(super) fn values(self) -> [i32; 9] {
                [$(self.$name),+]
            }

            pub(super) fn patched(self, patch: StatsPatch) -> Self {
                Self { $($name: patch.$name.unwrap_or(self.$name)),+ }
            }

            pub(super) fn bounded(self) -> Self {
                Self { $($name: self.$name.clamp(-STAT_BOUND, STAT_BOUND)),+ }
            }

            /// A sheet stays within 0 to 100; only effects go past. Nobody starts dead.
            pub(super) fn check(&self, path: &str, problems: &mut Problems) {
                for (name, value, least) in [$((stringify!($name), self.$name, $least)),+] {
                    problems.range(&field(path, name), value, least, 100);
                }
            }
        }
    };
}

stats! {
    /// Raw damage.
    attack from 0,
    /// Full HP. A fighter dies at 0.
    hp from 1,
    /// Only the attack in excess of it reaches HP.
    defense from 0,
    /// Full MP, which pays for spells, brewing and the wand.
    mp from 0,
    /// Lowers the chance of being detected.
    stealth from 0,
    /// Finds weak points and passages, lowers MP costs and allows the wand.
    intellect from 0,
    /// The chance, in percent, to evade an attack, before the attacker's targeting.
    evasion from 0,
    /// Shortens every action.
    agility from 0,
    /// Raises detection and the critical chance, and lowers the target's evasion.
    targeting from 0,
}
