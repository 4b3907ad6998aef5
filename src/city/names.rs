//! Names that the game master gives. A group's own name belongs to its battle, not to its set-up.

use super::limits::MAX_NAME_CHARS;
use super::{Group, Player, Rules, Setup, Technique};
use crate::error::Problems;
use crate::input::{person_name, trim_typed};
use serde::Serialize;

/// A group, with the name that it was given.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[non_exhaustive]
pub struct NamedGroup {
    /// Absent when it goes by its kind's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Its kind, size and stats.
    #[serde(flatten)]
    pub group: Group,
}

/// A set-up with its groups' own names. A new battle takes it as it is.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[non_exhaustive]
pub struct NamedSetup {
    /// One to three players.
    pub players: Vec<Player>,
    /// One to six groups.
    pub enemies: Vec<NamedGroup>,
    /// The techniques that anybody may use.
    pub techniques: Vec<Technique>,
    /// The reading of the rules.
    pub rules: Rules,
}

impl NamedSetup {
    pub(super) fn of(setup: &Setup, names: &[Option<String>]) -> Self {
        let Setup { players, enemies, techniques, rules } = setup.clone();
        let named = enemies.into_iter().zip(names.iter().cloned());
        let enemies = named.map(|(group, name)| NamedGroup { name, group }).collect();
        Self { players, enemies, techniques, rules }
    }
}

/// A blank name is no name.
pub(super) fn own_name(typed: Option<&str>, path: &str, problems: &mut Problems) -> Option<String> {
    let typed = typed.filter(|typed| !trim_typed(typed).is_empty())?;
    Some(person_name(typed, MAX_NAME_CHARS, path, problems))
}
