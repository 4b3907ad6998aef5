//! The search plan, in a corridor where the best route is plain.

use crate::engine::{Object, assert_near, assert_refused, call, list};
use crate::maps::atlas_of;
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

/// The cells from 0,0 to 99,0.
fn corridor() -> Object {
    atlas_of(&[&"#".repeat(101), &".".repeat(101)])
}

fn rules() -> Value {
    json!({ "spawn": { "x": 50, "y": 0, "spread": 50 } })
}

fn at(x: i32) -> Value {
    json!({ "x": x, "y": 0 })
}

#[wasm_bindgen_test]
pub fn one_searcher_walks_a_corridor_to_its_end() {
    let query = json!({ "searchers": 1, "start": at(0), "rules": rules() });
    let plan = corridor().call("searchPlan", json!(["pay_gld", query]));
    // 15 cells are in sight at once, and each step shows one more, until 99 of the 100 are seen.
    assert_eq!(plan["routes"][0]["waypoints"], json!([at(84)]));
    assert_eq!(list(&plan["routes"][0]["path"]).len(), 85);
    assert_near(&plan["meanWalk"], (84.0 * 85.0 / 2.0) / 99.0, 1e-9);
    assert_eq!([&plan["covered"], &plan["source"]], [&json!(0.99), &json!("file")]);
    assert_eq!(plan["missed"], json!([{ "x": 99, "y": 0, "length": 1 }]));
}

#[wasm_bindgen_test]
pub fn chosen_routes_are_scored() {
    let query = json!({ "routes": [[at(50), at(60)]], "searched": [at(0)], "rules": rules() });
    let plan = corridor().call("followRoutes", json!(["pay_gld", query]));
    assert_eq!(plan["cleared"], json!([{ "x": 0, "y": 0, "length": 15 }]));
    assert_near(&plan["left"], 0.85, 1e-9);
    assert_near(&plan["covered"], 39.0 / 85.0, 1e-9);
    assert_near(&plan["routes"][0]["seconds"], 1.5, 1e-9);

    let walks = json!([{ "cells": [at(0), at(10), at(85)], "done": 1 }]);
    let progress = json!({ "searchers": 1, "walks": walks, "rules": rules() });
    let state = corridor().call("continueSearch", json!(["pay_gld", progress]));
    assert_eq!(state["orders"]["walks"], walks);
    assert_near(&state["orders"]["plan"]["left"], 0.75, 1e-9);
}

#[wasm_bindgen_test]
pub fn the_model_is_stated() {
    let model = json!({ "sight": 14, "stepMs": 150, "maxSearchers": 12, "maxWaypoints": 500 });
    assert_eq!(call("searchModel", json!([])), model);
}

#[wasm_bindgen_test]
fn a_bad_query_is_refused_by_its_field() {
    let plan = |query: Value| corridor().try_call("searchPlan", json!(["pay_gld", query]));
    assert_refused(plan(json!({})), "missing", "searchers");
    assert_refused(plan(json!({ "searchers": 13 })), "out-of-range", "searchers");
    assert_refused(plan(json!({ "searchers": 1, "strat": at(1) })), "unknown-key", "strat");
    assert_refused(
        plan(json!({ "searchers": 1, "searched": [at(101)] })),
        "off-map",
        "searched[0]",
    );
}
