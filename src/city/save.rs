//! A battle as text: its set-up and actions. Opening plays them again, so a save cannot hold a
//! state that the rules would not reach, and the whole log comes back with it.

use super::{Action, Battle, Setup};
use crate::Result;
use crate::input::{open_snapshot, read, seal_snapshot};
use serde::Serialize;

const FORMAT: &str = "bingo-book-city";
const VERSION: u32 = 1;

#[derive(Serialize)]
struct Saved<'a> {
    #[serde(flatten)]
    setup: &'a Setup,
    actions: &'a [Action],
}

impl Battle {
    /// The set-up and every action, as versioned JSON.
    pub fn save(&self) -> String {
        seal_snapshot(FORMAT, VERSION, &Saved { setup: &self.start, actions: &self.actions })
    }

    /// Opens what [`save`](Self::save) gave, by playing its actions again.
    pub fn restore(text: &str) -> Result<Self> {
        let (_, mut saved) = open_snapshot(text, FORMAT, VERSION)?;
        let actions = read(&saved.take("actions"), "actions")?;
        Self::replay(Setup::read(&saved)?, actions)
    }
}
