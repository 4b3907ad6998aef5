//! The tools for a server's staff.

use crate::engine::{assert_near, assert_refused, call, engine, list};
use crate::maps::{PICTURE, atlas_of};
use serde_json::json;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
pub fn a_proposal_is_compared_with_the_published_rules() {
    let weights = json!({ "draw": "weights" });
    let both = call("compareRules", json!([{ "rules": weights }]));
    assert_near(&both["perDay"]["spawns"]["S"]["before"], 0.691888, 1e-6);
    assert_near(&both["perDay"]["spawns"]["S"]["after"], 0.667343, 1e-6);
    assert_near(&both["perMonth"]["zeny"]["difference"], 30.0 * (2_495_178.78 - 2_299_544.88), 1.0);
    let same = call("compareRules", json!([{ "before": weights, "rules": weights }]));
    assert_eq!(same["perDay"]["zeny"]["difference"], 0);
    let bad = json!([{ "before": { "pity": { "after": 0 } } }]);
    assert_refused(engine().try_call("compareRules", bad), "out-of-range", "before.pity.after");
}

#[wasm_bindgen_test]
pub fn a_goal_gives_the_rules_that_reach_it() {
    let goal = |bound| json!([{ "goal": { "quantity": "S", "bound": bound, "perDay": 1 } }]);
    let solution = call("solveRules", goal("at-least"));
    let reaching = list(&solution["answers"]).iter().filter(|answer| answer["reaches"] == true);
    let forwards = reaching.map(|answer| call("odds", json!([{ "rules": answer["rules"] }])));
    let s_a_day: Vec<_> = forwards.map(|odds| odds["perDay"]["S"].as_f64().unwrap()).collect();
    assert!(s_a_day.len() == 3 && s_a_day.iter().all(|s| (1.0..1.1).contains(s)), "{s_a_day:?}");
    assert_eq!(call("solveRules", goal("at-most"))["alreadyMet"], true);
    assert_refused(engine().try_call("solveRules", goal("about")), "unknown-choice", "goal.bound");
}

#[wasm_bindgen_test]
pub fn an_audit_finds_a_typo_and_a_fallback_off_the_map() {
    let rules = json!({ "ranks": { "S": { "maps": ["pay_gld", "prt_fild9"] } } });
    let rows = atlas_of(&PICTURE).call("audit", json!([rules]));
    let expected = json!([
        { "map": "pay_gld", "ranks": ["S"], "known": true, "spawnCells": 0, "fallbackChance": 1, "fallback": "off-map" },
        { "map": "prt_fild9", "ranks": ["S"], "known": false, "suggestion": "prt_fild09" },
    ]);
    assert_eq!(json!(list(&rows)[30..]), expected);
}
