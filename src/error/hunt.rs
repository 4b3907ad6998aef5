//! What a running hunt refuses, and what can be wrong with its rules.

use super::declare::{Detail, problems};
use crate::hunt::Rank;

problems! {
    /// An action that the hunt's state does not allow.
    pub enum HuntProblem in Hunt {
        NoNukenin = "no-nukenin", "no Nukenin is alive";
        NukeninAlive { map: String } = "nukenin-alive", "a Nukenin is already alive, on {map}";
        WrongMap { map: String, got: String } = "wrong-map",
            "the Nukenin stays on {map}, and cannot die on {got}";
        UnknownCommand { got: String } = "unknown-command",
            "unknown command \"{got}\"; the only one is @forcenukenin";
        GmLevel { min: u32, got: u32 } = "gm-level",
            "@forcenukenin needs GM level {min}, not {got}";
    }
}

problems! {
    /// Rules that no hunt could run under.
    pub enum RulesProblem in Rules {
        TooPrecise { got: String } = "too-precise",
            "a chance is in percent with at most two decimals, not {got}";
        MapCount { max: usize, got: usize } = "map-count",
            "a rank needs 1 to {max} maps, not {got}";
        RepeatedMap { map: String } = "repeated-map", "{map} is listed twice";
        ThresholdsRise { rank: Rank, lower: Rank } = "thresholds-rise",
            "under the thresholds draw, {rank}'s chance cannot be above {lower}'s";
        NothingSpawns = "nothing-spawns", "every chance is 0, so no Nukenin could ever spawn";
    }
}

impl Detail for Rank {}
