//! City battles: up to three players against groups of NPCs, a turn at a time.
//!
//! Nothing here is random. A [`Battle`] is its [`Setup`] and the [`Action`]s played so far.

mod action;
mod battle;
mod event;
mod formulas;
mod group_hp;
pub mod limits;
mod names;
mod npc_turn;
mod player_turn;
mod queries;
mod quick_result;
mod roster;
mod save;
mod setup;
mod state;
mod status;
mod technique;
mod text;

pub use action::{Action, Blow, NpcOrders, TechniqueUse};
pub use battle::{Battle, Preview};
pub use event::{Event, Fighter, GroupHit, Outcome, PlayerHit, PlayerReward, Side};
pub use formulas::{Damage, Reward, TeamAttack};
pub use names::{NamedGroup, NamedSetup};
pub use queries::{BlowsQuery, DamageQuery, RewardQuery, Strike, StrikeQuery, TeamQuery};
pub use quick_result::{QuickResult, ResultQuery, ResultShare};
pub use roster::{Enemy, ROSTER};
pub use setup::{Group, Player, Rules, Setup};
pub use status::{GroupStatus, PlayerStatus, Status};
pub use technique::{Reach, StockTechnique, Technique, stock_techniques};
