//! A running hunt.

use crate::engine::{assert_refused, call, each, list, new, problems_of};
use serde_json::json;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
pub fn pity_brings_an_s_that_blocks_the_next_attempt_until_it_is_defeated() {
    // These rules leave the dice nothing to decide.
    let rules = json!({
        "ranks": { "S": { "maps": ["pay_gld"] } },
        "spawn": { "spread": 0 },
        "pity": { "forcesSpawn": true },
    });
    let hunt = new("Hunt", json!([{ "seed": 1, "pity": 30, "rules": rules }]));
    let state = || json!(["now", "nextAttempt", "pity", "pityDue"].map(|name| hunt.get(name)));
    assert_eq!((state(), hunt.get("seed")), (json!([540, 597, 30, true]), json!(1)));
    assert_eq!(hunt.call("mural", json!([])), json!({ "alive": false }));

    assert_eq!(
        hunt.call("advance", json!([120])),
        json!([
            {
                "kind": "spawn", "at": 597, "rank": "S", "map": "pay_gld", "x": 153, "y": 150,
                "mobId": 2013, "byPity": true, "forced": false,
                "announcement": "Um Nukenin foi invocado no mapa pay_gld!",
            },
            { "kind": "blocked", "at": 657 },
        ])
    );
    assert_eq!(state(), json!([660, 717, 0, false]));
    assert_eq!(hunt.get("nukenin")["place"], json!({ "map": "pay_gld", "x": 153, "y": 150 }));
    assert_eq!(
        hunt.restored("Hunt").call("mural", json!([])),
        json!({ "alive": true, "rank": "S", "map": "pay_gld" })
    );

    assert_eq!(
        hunt.call("defeat", json!([{ "killer": "Ana" }])),
        json!({
            "kind": "defeat", "at": 660, "rank": "S",
            "announcement": "Ana derrotou o Nukenin Rank S!",
            "shares": [{ "name": "Ana", "certificates": 72, "zeny": 600_000, "status": "paid" }],
        })
    );
    assert!(js_sys::Reflect::get(&hunt.0, &"nukenin".into()).unwrap().is_undefined());
}

#[wasm_bindgen_test]
pub fn the_gm_command_needs_level_99_and_an_empty_mural() {
    let hunt = new("Hunt", json!([{ "seed": 2, "start": 0 }]));
    let force = |level: u32| hunt.try_call("command", json!(["@forcenukenin", level]));
    assert_eq!(problems_of(force(98))[0]["code"], "gm-level");
    let spawn = hunt.call("command", json!(["@forcenukenin", 99]));
    assert_eq!(json!([spawn["kind"], spawn["at"], spawn["forced"]]), json!(["spawn", 0, true]));
    assert_refused(force(99), "nukenin-alive", "");
}

#[wasm_bindgen_test]
pub fn new_rules_change_the_schedule_of_a_running_hunt() {
    let hunt = new("Hunt", json!([{ "seed": 3, "start": 0 }]));
    assert_eq!(list(&hunt.call("advance", json!([1440]))).len(), 15);
    hunt.call("setRules", json!([{ "schedule": { "firstHour": 23, "lastHour": 0 } }]));
    assert_eq!(hunt.get("rules")["schedule"]["firstHour"], 23);
    assert_eq!(each(&hunt.call("advance", json!([1440])), "at"), json!([1497, 2877]));
}

#[wasm_bindgen_test]
fn a_hunt_and_a_simulation_of_one_seed_count_the_same() {
    let hunt = new("Hunt", json!([{ "seed": 7, "start": 0 }]));
    let events = hunt.call("advance", json!([10 * 1440, { "autoDefeat": { "killer": "Ana" } }]));
    let tally = call("simulate", json!([{ "days": 10, "seed": 7 }]));
    for rank in ["C", "B", "A", "S"] {
        let spawns = list(&events).iter().filter(|e| e["kind"] == "spawn" && e["rank"] == rank);
        assert_eq!(tally["spawns"][rank], spawns.count());
    }
}

#[wasm_bindgen_test]
fn hunts_without_a_seed_get_fresh_ones_from_the_browser() {
    let seeds = [(); 4].map(|()| new("Hunt", json!([])).get("seed"));
    assert!(seeds.iter().any(|seed| *seed != seeds[0]));
}
