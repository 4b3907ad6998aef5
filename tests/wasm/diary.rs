//! The diary, from a chat log to a forecast.

use crate::engine::{assert_near, call, each};
use serde_json::json;
use wasm_bindgen_test::wasm_bindgen_test;

const LOG: &str = "[09:57] Um Nukenin foi invocado no mapa pay_gld!
[10:20] O grupo 'Akatsuki' derrotou o Nukenin Rank S!";

#[wasm_bindgen_test]
pub fn a_chat_log_becomes_a_forecast() {
    let events = json!([
        { "line": 1, "time": 597, "kind": "spawn", "map": "pay_gld" },
        { "line": 2, "time": 620, "kind": "defeat", "rank": "S", "winner": "Akatsuki", "party": true },
    ]);
    assert_eq!(call("parseChat", json!([LOG])), events);
    let sightings = each(&call("placeChat", json!([LOG, { "now": 660 }])), "sighting");
    let query = json!([{ "now": 660, "sightings": sightings }]);
    let forecast = call("forecastS", query.clone());
    assert_near(&forecast["counts"][0], 0.13, 1e-12);
    assert_eq!(forecast["conflicts"], json!([]));
    assert_eq!(call("readDiary", query)["tally"]["spawns"]["S"], 1);
}

#[wasm_bindgen_test]
pub fn the_servers_clock_is_brasilias() {
    // Noon UTC of 1 January 2026, which is day 20,454.
    let noon = 20_454 * 1440 + 720;
    assert_eq!(call("serverMinutes", json!([f64::from(noon) * 60_000.0])), noon - 180);
    assert_eq!(call("serverDate", json!([noon - 180])), "2026-01-01T12:00:00.000Z");
}
