//! JavaScript bindings of the exact odds and the simulation.

use super::boundary::{options_without, seed_or_random, to_js, to_ts, to_ts_list};
use super::diary::{SIGHTINGS, sightings_of};
pub use super::long_run::{OddsQuery, attempt_after, exact_odds};
use super::long_run::{Setting, read_options, read_query};
use crate::error::{OddsProblem, Result};
use crate::hunt::diary;
use crate::hunt::odds::{
    self, Counter, Evidence, Forecast, Habits, MAX_DAYS, MAX_SIGHTINGS, PartyPlan, Plan,
    ReadingOdds, Sightings, Tally, Trial, TrialReport,
};
use crate::hunt::{PerRank, Rank};
use crate::input::{Value, read};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The argument of `compareReadings`.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReadingsQuery {
    #[tsify(optional, type = "KillMinutes")]
    kill_minutes: Option<Value>,
    #[tsify(optional, type = "RulesPatch")]
    rules: Option<Value>,
}

/// The long-run figures under each value of `rules.draw` that accepts the rules' chances.
#[wasm_bindgen(js_name = compareReadings)]
pub fn compare_readings(
    #[wasm_bindgen(unchecked_optional_param_type = "ReadingsQuery")] query: &JsValue,
) -> Result<Vec<Ts<ReadingOdds>>> {
    let (_, (kills, rules)) = read_query(query, |q: &ReadingsQuery| [&q.kill_minutes, &q.rules])?;
    Ok(to_ts_list(&odds::compare_readings(&kills, &rules)?))
}

/// The argument of `forecastS`.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ForecastQuery {
    /// Minutes since 00:00 of day 0, on the server's clock.
    now: u32,
    /// The counter now; 0 by default.
    #[tsify(optional)]
    pity: Option<u32>,
    /// When the last S spawned, in place of `pity`.
    #[tsify(optional)]
    last_s: Option<u32>,
    /// What was seen up to `now`, in any order, in place of `pity` and `lastS`.
    #[tsify(optional, type = "readonly Sighting[]")]
    #[expect(dead_code, reason = "read apart, under its own limits")]
    sightings: Option<Value>,
    #[tsify(optional, type = "KillMinutes")]
    kill_minutes: Option<Value>,
    #[tsify(optional, type = "RulesPatch")]
    rules: Option<Value>,
}

#[wasm_bindgen(typescript_custom_section)]
const FORECAST_FROM_SIGHTINGS: &str = r#"
/** The chance of an S by each scheduled attempt after `now`, from what players saw. */
export function forecastS(query: ForecastQuery & { sightings: readonly Sighting[] }): DiaryForecast;
"#;

/// The chance of an S by each scheduled attempt after `now`.
#[wasm_bindgen(js_name = forecastS)]
pub fn forecast_s(
    #[wasm_bindgen(unchecked_param_type = "ForecastQuery")] query: &JsValue,
) -> Result<Ts<Forecast>> {
    let (options, sightings) = (options_without(query, Some(SIGHTINGS))?, sightings_of(query));
    let (query, (kills, rules)) =
        read_options(&options, |q: &ForecastQuery| [&q.kill_minutes, &q.rules])?;
    if let Some(sightings) = sightings? {
        if query.pity.or(query.last_s).is_some() {
            return Err(OddsProblem::SightingsAndCounter.at(SIGHTINGS).into());
        }
        let forecast = diary::forecast(&sightings, query.now, &kills, &rules)?;
        return Ok(Ts::new_unchecked(to_js(&forecast)));
    }
    let counter = match (query.pity, query.last_s) {
        (pity, None) => Counter::Known(pity.unwrap_or(0)),
        (None, Some(time)) => Counter::LastS(time),
        (Some(_), Some(_)) => return Err(OddsProblem::PityAndLastS.at("lastS").into()),
    };
    Ok(to_ts(&odds::forecast(counter, query.now, &kills, &rules)?))
}

/// The argument of `planEarnings`.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PlanQuery {
    /// 1 by default.
    #[tsify(optional)]
    party_size: Option<u32>,
    /// In the party's order, from 1. The average member by default.
    #[tsify(optional)]
    place: Option<u32>,
    /// Those that the party can beat; all by default.
    #[tsify(optional)]
    ranks: Option<Vec<Rank>>,
    /// The hours of the server's clock, 0 to 23, whose attempts the player is there for; all by default.
    #[tsify(optional)]
    hours: Option<Vec<u32>>,
    /// One rate for all ranks, or one for each; 100 by default.
    #[tsify(optional, type = "number | Partial<PerRank<number>>")]
    win_percent: Option<Value>,
    #[tsify(optional)]
    target_certificates: Option<u32>,
    #[tsify(optional)]
    target_zeny: Option<u32>,
    #[tsify(optional, type = "KillMinutes")]
    kill_minutes: Option<Value>,
    #[tsify(optional, type = "RulesPatch")]
    rules: Option<Value>,
}

fn read_plan(query: &JsValue) -> Result<(Habits, PerRank<f64>, Setting)> {
    let (query, setting) = read_query(query, |q: &PlanQuery| [&q.kill_minutes, &q.rules])?;
    let usual = Habits::default();
    let (win_percent, by_rank): (Option<f64>, PerRank<Option<f64>>) = match &query.win_percent {
        Some(given @ Value::Object(_)) => (None, read(given, "winPercent")?),
        Some(given) => (read(given, "winPercent")?, PerRank::default()),
        None => Default::default(),
    };
    let habits = Habits {
        party_size: query.party_size.unwrap_or(usual.party_size),
        place: query.place,
        ranks: query.ranks.unwrap_or(usual.ranks),
        hours: query.hours.unwrap_or(usual.hours),
        win_percent: win_percent.unwrap_or(usual.win_percent),
        target_certificates: query.target_certificates.unwrap_or(0),
        target_zeny: query.target_zeny.unwrap_or(0),
    };
    let win_percents = PerRank::from_fn(|rank| by_rank[rank].unwrap_or(habits.win_percent));
    Ok((habits, win_percents, setting))
}

/// One player's average earnings a day, and the days to a target.
#[wasm_bindgen(js_name = planEarnings)]
pub fn plan_earnings(
    #[wasm_bindgen(unchecked_optional_param_type = "PlanQuery")] query: &JsValue,
) -> Result<Ts<Plan>> {
    let (habits, win_percents, (kills, rules)) = read_plan(query)?;
    Ok(to_ts(&odds::plan_by_rank(&habits, &win_percents, &kills, &rules)?))
}

/// For each size of party from 1 to 12, an average member's earnings and the win rate that breaks even.
#[wasm_bindgen(js_name = compareParties)]
pub fn compare_parties(
    #[wasm_bindgen(unchecked_optional_param_type = "PlanQuery")] query: &JsValue,
) -> Result<Vec<Ts<PartyPlan>>> {
    let (habits, win_percents, (kills, rules)) = read_plan(query)?;
    Ok(to_ts_list(&odds::compare_parties(&habits, &win_percents, &kills, &rules)?))
}

/// The argument of `weighReadings`.
#[derive(Deserialize, Tsify)]
pub struct SightingsQuery {
    /// What is left out is 0.
    #[tsify(type = "Partial<PerRank<number>>")]
    spawns: PerRank<Option<u32>>,
    /// Attempts that brought nothing though no Nukenin was alive. Leave it out if they were not counted.
    #[tsify(optional)]
    misses: Option<u32>,
    #[tsify(optional, type = "RulesPatch")]
    rules: Option<Value>,
}

/// How likely each value of `rules.draw` is, given what a player has seen.
#[wasm_bindgen(js_name = weighReadings)]
pub fn weigh_readings(
    #[wasm_bindgen(unchecked_param_type = "SightingsQuery")] seen: &JsValue,
) -> Result<Ts<Evidence>> {
    let (seen, (_, rules)) = read_query(seen, |q: &SightingsQuery| [&None, &q.rules])?;
    let spawns = PerRank::from_fn(|rank| seen.spawns[rank].unwrap_or(0));
    Ok(to_ts(&odds::weigh_readings(&Sightings { spawns, misses: seen.misses }, &rules)?))
}

/// The argument of `simulate` and of `Simulation`.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SimulationRun {
    days: u32,
    /// A random one by default.
    #[tsify(optional)]
    seed: Option<u32>,
    #[tsify(optional, type = "KillMinutes")]
    kill_minutes: Option<Value>,
    #[tsify(optional, type = "RulesPatch")]
    rules: Option<Value>,
}

fn read_run(run: &JsValue) -> Result<(u32, u32, Setting)> {
    let (run, setting) = read_query(run, |q: &SimulationRun| [&q.kill_minutes, &q.rules])?;
    Ok((run.days, seed_or_random(run.seed), setting))
}

/// Counts what a `Hunt` with this seed does from 00:00 of day 0, with pity 0.
#[wasm_bindgen]
pub fn simulate(
    #[wasm_bindgen(unchecked_param_type = "SimulationRun")] run: &JsValue,
) -> Result<Ts<Tally>> {
    let (days, seed, (kills, rules)) = read_run(run)?;
    Ok(to_ts(&odds::simulate(days, seed, &kills, &rules)?))
}

/// `simulate` in batches, with error bars against the exact figures.
#[wasm_bindgen]
pub struct Simulation(Trial);

#[wasm_bindgen]
impl Simulation {
    /// A run with no day played yet.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "SimulationRun")] run: &JsValue,
    ) -> Result<Simulation> {
        let (days, seed, (kills, rules)) = read_run(run)?;
        Trial::new(days, seed, &kills, &rules).map(Self)
    }

    /// Plays one batch, of at most 50,000 days. Gives whether more are left.
    pub fn step(&mut self) -> bool {
        self.0.step()
    }

    /// The counts and the estimates so far.
    pub fn report(&self) -> Ts<TrialReport> {
        to_ts(&self.0.report())
    }
}

/// What `oddsLimits` gives.
#[derive(Serialize, Tsify)]
pub struct OddsLimits {
    days: u32,
    sightings: u32,
}

/// The most days that a simulation plays, and the largest count that `weighReadings` takes.
#[wasm_bindgen(js_name = oddsLimits)]
pub fn odds_limits() -> Ts<OddsLimits> {
    to_ts(&OddsLimits { days: MAX_DAYS, sightings: MAX_SIGHTINGS })
}
