//! The castle of the three relics: class sheets, duels and a playable castle.
//!
//! Every number is in [`table`]. A duel and a run are both a [`Battle`], so they share each rule.

mod ability;
mod battle;
mod blow;
mod challenge;
mod duel;
mod event;
mod fighter;
mod layout;
mod names;
mod perform;
mod rulebook;
mod run;
mod save;
mod space;
mod stats;
pub mod table;
mod tactics;
mod travel;
mod view;

pub use ability::{AbilityRule, Deed, School};
pub use battle::{Battle, HERO, Trap};
pub use blow::{Forecast, Step, StepRule, detection_chance, forecast};
pub use challenge::{Clue, Puzzle, SpikeState};
pub use duel::{
    AttackPreview, Contender, DuelQuery, DuelReport, DuelSide, MAX_DISTANCE, MAX_DUELS, duel,
};
pub use event::{Event, EventKind};
pub use fighter::Fighter;
pub use layout::{Layout, Loot, Passage, Shrine};
pub use names::{Ability, Effect, Item, Kind, Relic};
pub use rulebook::{ClassSheet, Classes, Cost, Rulebook, classes, costs, rulebook};
pub use run::{Action, Run, Status};
pub use space::Cell;
pub use stats::{Stats, StatsPatch};
pub use view::{Choice, Creature, View};
