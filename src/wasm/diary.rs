//! JavaScript bindings of the diary.

use super::boundary::{from_js, is_list, options_without, to_ts, to_ts_list, value_of};
use super::long_run::read_options;
use crate::error::{BoundaryProblem, OddsProblem, Problems, Result, Shape, item};
use crate::hunt::diary::{
    self, ChatClock, ChatEvent, DiaryReport, Hours, MAX_DIARY_SIGHTINGS, Pin, Placed, Sighting,
};
use crate::input::{Value, wrong_shape};
use js_sys::Reflect;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The key of a query whose list is too long for the limits on an ordinary argument.
pub(super) const SIGHTINGS: &str = "sightings";

/// The sightings of `query`, if it has any, read one at a time.
pub(super) fn sightings_of(query: &JsValue) -> Result<Option<Vec<Sighting>>> {
    let threw = |_| BoundaryProblem::Unreadable.at(SIGHTINGS);
    if !query.is_object() {
        return Ok(None);
    }
    let list = Reflect::get(query, &SIGHTINGS.into()).map_err(threw)?;
    if !is_list(&list).map_err(threw)? {
        let value = value_of(&list, SIGHTINGS)?;
        let refusal = wrong_shape(&value, Shape::List).at(SIGHTINGS);
        return if value.is_absent() { Ok(None) } else { Err(refusal.into()) };
    }
    let length = Reflect::get(&list, &"length".into()).map_err(threw)?.as_f64().unwrap_or(0.0);
    if length > MAX_DIARY_SIGHTINGS as f64 {
        return Err(OddsProblem::TooManySightings { max: MAX_DIARY_SIGHTINGS }
            .at(SIGHTINGS)
            .into());
    }
    let (mut sightings, mut problems) = (Vec::new(), Problems::default());
    for index in 0..length as u32 {
        let path = item(SIGHTINGS, index as usize);
        if problems.has_problem_at(&path) {
            break;
        }
        let value = value_of(&Reflect::get_u32(&list, index).map_err(threw)?, &path)?;
        sightings.extend(problems.keep(Sighting::read(&value, &path)));
    }
    problems.finish().map(|()| Some(sightings))
}

/// The server's announcements in a chat log of up to 1 MB. Other lines are skipped.
#[wasm_bindgen(js_name = parseChat)]
pub fn parse_chat(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Result<Vec<Ts<ChatEvent>>> {
    Ok(to_ts_list(&diary::parse_chat(&from_js::<String>(text, "text")?)))
}

/// The second argument of `placeChat`.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PlacementQuery {
    /// The log ends at this time on the server's clock, or in the day before it.
    now: u32,
    /// The minutes to add to a stamp to get the server's time; 0 by default.
    #[tsify(optional)]
    shift: Option<i32>,
    /// The minutes by which the server is ahead of UTC, for stamps that name a zone; -180 by default.
    #[tsify(optional)]
    utc_offset: Option<i32>,
    #[tsify(optional)]
    pins: Option<Vec<Pin>>,
    /// The diary so far. It may hold the spawn of a Nukenin whose defeat opens the log.
    #[tsify(optional, type = "readonly Sighting[]")]
    #[expect(dead_code, reason = "read apart, under its own limits")]
    sightings: Option<Value>,
    #[tsify(optional, type = "RulesPatch")]
    rules: Option<Value>,
}

/// The announcements of a chat log as sightings, each on its day and attempt.
#[wasm_bindgen(js_name = placeChat)]
pub fn place_chat(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "PlacementQuery")] query: &JsValue,
) -> Result<Vec<Ts<Placed>>> {
    let text: String = from_js(text, "text")?;
    let options = options_without(query, Some(SIGHTINGS))?;
    let (given, (_, rules)) = read_options(&options, |q: &PlacementQuery| [&None, &q.rules])?;
    let (shift, pins) = (given.shift.unwrap_or(0), given.pins.unwrap_or_default());
    let clock = ChatClock { now: given.now, shift, pins };
    let known = sightings_of(query)?.unwrap_or_default();
    Ok(to_ts_list(&clock.place(&text, given.utc_offset, &known, &rules)?))
}

/// The argument of `readDiary`.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DiaryQuery {
    /// Minutes since 00:00 of day 0, on the server's clock. Later sightings are left out.
    now: u32,
    #[tsify(optional, type = "readonly Sighting[]")]
    #[expect(dead_code, reason = "read apart, under its own limits")]
    sightings: Option<Value>,
    /// When the player hunts; all day by default.
    #[tsify(optional)]
    hours: Option<Hours>,
    #[tsify(optional, type = "KillMinutes")]
    kill_minutes: Option<Value>,
    #[tsify(optional, type = "RulesPatch")]
    rules: Option<Value>,
}

/// A diary's forecast, the chance of an S in a player's hours, its conflicts with their causes,
/// and its counts for `weighReadings`.
#[wasm_bindgen(js_name = readDiary)]
pub fn read_diary(
    #[wasm_bindgen(unchecked_param_type = "DiaryQuery")] query: &JsValue,
) -> Result<Ts<DiaryReport>> {
    let options = options_without(query, Some(SIGHTINGS))?;
    let (given, (kills, rules)) =
        read_options(&options, |q: &DiaryQuery| [&q.kill_minutes, &q.rules])?;
    let sightings = sightings_of(query)?.unwrap_or_default();
    let hours = given.hours.unwrap_or_default();
    Ok(to_ts(&diary::read_diary(&sightings, given.now, hours, &kills, &rules)?))
}
