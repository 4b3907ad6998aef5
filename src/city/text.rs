//! The City's values as text, written as the forum writes them.

use super::roster::find_enemy;
use super::{Enemy, Group, Outcome, Player, Reach, Reward, Side, Technique};
use crate::error::{Error, Problems, Result};
use crate::input::{Value, read, trim_typed, wrong_type};
use serde::Serialize;
use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

/// These go by the names that saves and the API give their variants.
macro_rules! by_variant {
    ($($choice:ty),+) => {$(
        impl Display for $choice {
            fn fmt(&self, out: &mut Formatter) -> fmt::Result {
                self.serialize(out)
            }
        }

        impl FromStr for $choice {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self> {
                read(&Value::Text(text.to_owned()), "")
            }
        }
    )+};
}
by_variant!(Reach, Side, Outcome);

macro_rules! by_name {
    ($($named:ty),+) => {$(
        /// Its name.
        impl Display for $named {
            fn fmt(&self, out: &mut Formatter) -> fmt::Result {
                self.name.fmt(out)
            }
        }
    )+};
}
by_name!(Enemy, Player, Technique);

/// Finds a name in the roster, whatever its case, spaces, dot or accent.
impl FromStr for Enemy {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let mut problems = Problems::default();
        let enemy = find_enemy(name, "", &mut problems);
        problems.finish().map(|()| enemy)
    }
}

/// Written as `150 Saibaman`.
impl Display for Group {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{} {}", self.count, self.enemy)
    }
}

/// Reads `150 Saibaman` as a group with the roster's stats.
impl FromStr for Group {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let parts = trim_typed(text).split_once(char::is_whitespace);
        let (count, name) = parts
            .and_then(|(count, name)| Some((count.parse().ok()?, name)))
            .ok_or_else(|| wrong_type(&Value::Text(text.to_owned()), "a count and an enemy"))?;
        Ok(Self::of(name.parse()?, count))
    }
}

/// Written as `150 EXP, 750 SP`.
impl Display for Reward {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{} EXP, {} SP", self.exp, self.sp)
    }
}
