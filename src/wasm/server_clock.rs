//! Real time as the engine counts it. The host's `Intl` knows the time zones.

use super::boundary::{from_js, to_js, value_of, whole_of};
use crate::error::{OddsProblem, Result, check_range, shorten};
use crate::hunt::{DAY, MAX_CLOCK};
use crate::input::{trim_typed, wrong_type};
use js_sys::Date;
use serde::Serialize;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

/// Assumed: the wiki does not say where the server's clock is.
const DEFAULT_ZONE: &str = "America/Sao_Paulo";
const MINUTE: f64 = 60_000.0;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    type Zone;
    #[wasm_bindgen(catch, js_namespace = Intl, js_name = DateTimeFormat)]
    fn open_zone(locale: &str, options: &JsValue) -> std::result::Result<Zone, JsValue>;
    #[wasm_bindgen(method)]
    fn format(zone: &Zone, instant: f64) -> String;
    #[wasm_bindgen(catch, js_namespace = ["Date", "prototype", "getTime"], js_name = call)]
    fn instant_of(date: &JsValue) -> std::result::Result<f64, JsValue>;
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ZoneOptions<'a> {
    time_zone: &'a str,
    time_zone_name: &'a str,
}

thread_local! {
    /// Opening a zone costs far more than using it.
    static LAST_ZONE: RefCell<Option<(String, Zone)>> = const { RefCell::new(None) };
}

impl Zone {
    fn named(argument: &JsValue) -> Result<Self> {
        let typed: Option<String> = from_js(argument, "zone")?;
        let name = trim_typed(typed.as_deref().unwrap_or(DEFAULT_ZONE));
        let zone = match LAST_ZONE.take().filter(|(last, _)| last == name) {
            Some((_, zone)) => zone,
            None => {
                let options = ZoneOptions { time_zone: name, time_zone_name: "longOffset" };
                let unknown = OddsProblem::UnknownZone { got: shorten(name.to_owned(), 40) };
                open_zone("en-US", &to_js(&options)).map_err(|_| unknown.at("zone"))?
            }
        };
        LAST_ZONE.set(Some((name.to_owned(), zone.clone())));
        Ok(zone)
    }

    /// The minutes by which the zone is ahead of UTC, `utc` minutes after 1970 began.
    fn offset_at(&self, utc: i64) -> i64 {
        let text = self.format(utc as f64 * MINUTE);
        let offset = text.rsplit("GMT").next().unwrap_or("");
        let mut parts = offset.split(':').map(|part| part.trim_start_matches(['+', '-', '−']));
        let mut next = || parts.next().and_then(|part| part.parse::<i64>().ok()).unwrap_or(0);
        let minutes = next() * 60 + next();
        if offset.starts_with('+') { minutes } else { -minutes }
    }
}

/// The minutes since 1970-01-01 00:00 on the wall clock of `zone`, America/Sao_Paulo by default:
/// a valid `now` for every other function.
#[wasm_bindgen(js_name = serverMinutes)]
pub fn server_minutes(
    #[wasm_bindgen(unchecked_param_type = "Date | number")] date: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] zone: &JsValue,
) -> Result<u32> {
    let instant = date.as_f64().or_else(|| instant_of(date).ok());
    let Some(instant) = instant.filter(|instant| instant.is_finite()) else {
        let expected = "a valid Date, or milliseconds since 1970";
        return Err(wrong_type(&value_of(date, "date")?, expected).at("date").into());
    };
    let utc = (instant / MINUTE).floor() as i64;
    // Far outside the clock's range, `Intl` would throw.
    let nearby = utc.clamp(-i64::from(DAY), i64::from(MAX_CLOCK + DAY));
    let minutes = utc.saturating_add(Zone::named(zone)?.offset_at(nearby));
    check_range("date", minutes, 0, MAX_CLOCK.into())?;
    Ok(minutes as u32)
}

/// The instant at which the wall clock of `zone` shows `minutes`. Where summer time repeats an
/// hour, it is the first; where it skips one, it is as if the clocks had not changed yet.
#[wasm_bindgen(js_name = serverDate)]
pub fn server_date(
    #[wasm_bindgen(unchecked_param_type = "number")] minutes: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] zone: &JsValue,
) -> Result<Date> {
    let wall = whole_of(minutes, "minutes", 0, MAX_CLOCK.into())?;
    let zone = Zone::named(zone)?;
    let offsets = [-1, 1].map(|days| zone.offset_at(wall + days * i64::from(DAY)));
    let holds = offsets.into_iter().find(|&offset| zone.offset_at(wall - offset) == offset);
    Ok(Date::new(&((wall - holds.unwrap_or(offsets[0])) as f64 * MINUTE).into()))
}
