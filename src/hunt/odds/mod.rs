//! Exact odds, and the simulation that checks them. `docs/odds.md` gives the method.

mod belief;
mod chance;
mod cycle;
mod evidence;
mod forecast;
mod ladder;
mod long_run;
mod parties;
mod plan;
mod readings;
mod roller;
mod simulation;
mod summary;
mod timetable;
mod trial;
mod wait;

pub(super) use belief::{Belief, Likelihood, Model};
pub use cycle::rank_on_map;
pub use evidence::{Evidence, MAX_SIGHTINGS, ReadingChance, Sightings, Verdict, weigh_readings};
pub use forecast::{
    Counter, Forecast, ForecastPoint, MAX_FORECAST_ATTEMPTS, MAX_LAST_S_DAYS, Milestone, forecast,
};
pub use parties::{PartyPlan, compare_parties};
pub use plan::{Earnings, Habits, Plan, plan, plan_by_rank};
pub use readings::{ReadingOdds, compare_readings};
pub use simulation::{MAX_DAYS, Tally, simulate};
pub use summary::{Odds, PerAttempt, PerDay, long_run_shares, odds};
pub use trial::{Estimate, Measure, Trial, TrialReport};
pub use wait::MAX_WAIT_ATTEMPTS;
