//! The castle of the three relics: class sheets, duels and a playable castle.
//!
//! Every number is in [`table`]. A duel and a run are both a [`Battle`], so they share each rule.

mod ability;
mod advice;
mod battle;
mod blow;
mod challenge;
mod dip;
mod duel;
mod event;
mod fighter;
mod layout;
mod names;
mod perform;
mod route;
mod rulebook;
mod run;
mod save;
mod space;
mod stats;
pub mod table;
mod tactics;
mod view;

// A re-export, since `use Deed::Attack` would not work through a type alias.
#[deprecated(note = "renamed to `Purpose`")]
#[doc(hidden)]
pub use ability::Purpose as Deed;
pub use ability::{AbilityRule, Purpose, School};
pub use advice::{Advice, Intent};
pub use battle::{Battle, HERO, Trap};
pub use blow::{Forecast, Step, StepRule, detection_chance, forecast};
pub use challenge::{Clue, Gate, Lock, Puzzle, Spike, SpikeState};
pub use dip::{Answer, Corner, Dip, DipQuery, Stat, dip};
pub use duel::{
    AttackPreview, Contender, DuelQuery, DuelReport, DuelSide, MAX_DISTANCE, MAX_DUELS, duel,
};
pub use event::{Event, EventKind};
pub use fighter::{Fighter, Timer, WindUp};
pub use layout::{Fittings, Layout, Loot, Passage, Shrine};
pub use names::{Ability, Effect, Item, Kind, Relic};
pub use rulebook::{ClassSheet, Classes, Cost, Keyed, Rulebook, classes, costs, rulebook};
pub use run::{Action, Run, Status};
pub use space::Cell;
pub use stats::{STAT_BOUND, Stats, StatsPatch};
pub use view::{ActiveEffect, Choice, Creature, SeenRelic, SeenSpike, View};
