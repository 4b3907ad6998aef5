//! The Nukenin hunt. `docs/hunt.md` says which rules are published and which are assumed.

mod announce;
pub mod diary;
mod draw;
mod event;
mod footing;
mod game;
mod kill_minutes;
mod ledger;
mod lineup;
pub mod odds;
mod party;
mod paste;
mod rank;
mod reward;
mod rules;
mod rules_file;
mod ruleset;
mod save;
mod schedule;
pub mod search;
mod spawn;
pub(crate) mod spelling;
pub mod staff;
mod survey;
mod typed;

pub use draw::{Draw, Drawn, Pity};
pub use event::{Defeated, HuntEvent, Mural, Nukenin, Spawned};
pub use game::{AutoDefeat, Defeat, Hunt, MAX_ADVANCE, MAX_CLOCK, Run, Start};
pub use kill_minutes::{MAX_KILL_MINUTES, kill_minutes_of};
pub use ledger::{Ledger, Total};
pub use lineup::{ExampleCell, Lineup, Spot};
pub use party::{Formation, MAX_MEMBERS, MAX_NAME_CHARS, Member, Party, Place};
pub use paste::{
    Doubt, PartyLine, PartyReading, PlaceReading, ReadMember, Subject, find_map, parse_place,
    read_party, read_party_lines, read_place,
};
pub use rank::{PerRank, Rank};
pub use reward::{
    Kill, Reason, Share, ShareStatus, Split, explain_split, range_outline, split_reward,
};
pub use rules::{DrawRule, Metric, PityCounts, PityRule, RankRule, Rules, ShareRule, SpawnRule};
pub use rules_file::{parse_rules, write_rules};
pub use ruleset::Ruleset;
pub use schedule::{DAY, Schedule};
pub use survey::{MapSurvey, POCKET, SPAWNABLE, survey, survey_cells};
pub use typed::{TypedPlace, parse_members};
