//! The nine stats.

use crate::error::{Problems, field};
use serde::{Deserialize, Serialize};

macro_rules! stats {
    ($($name:ident from $least:literal),+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
        pub struct Stats { $(pub $name: i32),+ }

        /// Any of the stats, to lay over a sheet's.
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
        pub struct StatsPatch { $(pub $name: Option<i32>),+ }

        impl Stats {
            pub const NAMES: [&str; 9] = [$(stringify!($name)),+];

            /// In the order of [`Self::NAMES`].
            pub const fn of([$($name),+]: [i32; 9]) -> Self {
                Self { $($name),+ }
            }

            pub(super) fn patched(self, patch: StatsPatch) -> Self {
                Self { $($name: patch.$name.unwrap_or(self.$name)),+ }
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
    attack from 0, hp from 1, defense from 0, mp from 0, stealth from 0,
    intellect from 0, evasion from 0, agility from 0, targeting from 0
}
