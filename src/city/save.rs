//! A battle as text: its set-up and actions. Opening plays them again, so a save cannot hold a
//! state that the rules would not reach, and the whole log comes back with it.

use super::{Action, Battle, NamedSetup};
use crate::Result;
use crate::input::{open_snapshot, read, seal_snapshot};
use serde::Serialize;

const FORMAT: &str = "bingo-book-city";
/// Version 2 adds a group's own name.
const VERSION: u32 = 2;

#[derive(Serialize)]
struct Saved<'a> {
    #[serde(flatten)]
    setup: NamedSetup,
    actions: &'a [Action],
}

impl Battle {
    /// The set-up and every action, as versioned JSON.
    pub fn save(&self) -> String {
        let names = &self.state.group_names;
        // A battle that needs nothing newer still opens on a copy of the page that is older.
        let version = if names.iter().any(Option::is_some) { VERSION } else { 1 };
        let setup = NamedSetup::of(&self.start, names);
        seal_snapshot(FORMAT, version, &Saved { setup, actions: &self.actions })
    }

    /// Opens what [`save`](Self::save) gave, by playing its actions again.
    pub fn restore(text: &str) -> Result<Self> {
        let (_, mut saved) = open_snapshot(text, FORMAT, VERSION)?;
        let actions = read(&saved.take("actions"), "actions")?;
        Self::read(&saved)?.replay(actions)
    }
}
