//! A hunt as text. It holds the living Nukenin's cell and no terrain, so it opens alike anywhere.

use super::ruleset::MAX_PITY;
use super::{Hunt, Nukenin, Pity, Ruleset, Start};
use crate::dice::Dice;
use crate::error::{Problems, Result, check_range};
use crate::input::{Value, open_snapshot, read, seal_snapshot};
use serde::{Deserialize, Serialize};

const FORMAT: &str = "bingo-book-hunt";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Saved {
    seed: u32,
    now: u32,
    pity: u32,
    draws: String,
    positions: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    nukenin: Option<Nukenin>,
    /// What differs from the defaults.
    rules: Value,
}

impl Hunt {
    /// The whole hunt as versioned JSON.
    pub fn save(&self) -> String {
        let saved = Saved {
            seed: self.seed,
            now: self.now(),
            pity: self.state.pity.0,
            draws: self.state.draws.save(),
            positions: self.state.positions.save(),
            nukenin: self.nukenin().cloned(),
            rules: self.rules().patch(),
        };
        seal_snapshot(FORMAT, VERSION, &saved)
    }

    /// Opens what [`Hunt::save`] wrote, in this release or an earlier one.
    pub fn restore(text: &str) -> Result<Self> {
        let saved: Saved = read(&open_snapshot(text, FORMAT, VERSION)?.1, "")?;
        check_range("now", saved.now, 0, super::MAX_CLOCK.into())?;
        // The count may come from earlier rules, with a higher limit than the saved ones.
        check_range("pity", saved.pity, 0, MAX_PITY)?;
        let start = Start { seed: saved.seed, time: saved.now, pity: 0 };
        let mut hunt = Self::new(start, Ruleset::from_patch(&saved.rules)?)?;
        hunt.state.pity = Pity(saved.pity);
        hunt.state.draws = Dice::restore(&saved.draws, "draws")?;
        hunt.state.positions = Dice::restore(&saved.positions, "positions")?;
        let mut problems = Problems::default();
        hunt.state.nukenin = saved.nukenin.map(|nukenin| {
            problems.range("nukenin.since", nukenin.since, 0, saved.now.into());
            Nukenin { place: nukenin.place.checked("nukenin.place", &mut problems), ..nukenin }
        });
        problems.finish().map(|()| hunt)
    }
}
