//! What a refusal looks like, and that it changes nothing. `problems_of` checks each one's shape.

use crate::engine::{assert_refused, call, class, engine, js, new, problems_of, try_new};
use js_sys::{Function, Reflect};
use serde_json::{Value, json};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

fn evaluate(expression: &str) -> JsValue {
    Function::new_no_args(&format!("return {expression}")).call0(&JsValue::NULL).unwrap()
}

#[wasm_bindgen_test]
fn a_refusal_lists_every_problem_with_its_path() {
    let member = |name, x| json!({ "name": name, "map": "pay_gld", "x": x, "y": 150 });
    let kill = json!({
        "rank": "B",
        "death": { "map": "pay_gld", "x": 150, "y": 150 },
        "killer": "Ana",
        "party": { "name": "Folha", "members": [member("Ana", 1.0), member("Beto", 1.5)] },
        "raduis": 5,
        "rules": { "share": { "rnage": 25 } },
    });
    let problems = problems_of(engine().try_call("splitReward", json!([kill])));
    let found: Value = problems.iter().map(|each| json!([each["code"], each["path"]])).collect();
    assert_eq!(
        found,
        json!([
            ["unknown-key", "raduis"],
            ["wrong-type", "party.members[1].x"],
            ["unknown-key", "rules.share.rnage"],
        ])
    );
    assert_eq!(problems[2]["details"]["suggestion"], "range");
}

#[wasm_bindgen_test]
fn every_game_refuses_in_the_same_way() {
    for (function, argument, code, path) in [
        ("odds", json!({ "pity": 31 }), "out-of-range", "pity"),
        ("forecastS", json!({}), "missing", "now"),
        ("describeRules", json!({ "draw": "dice" }), "unknown-choice", "rules.draw"),
        ("cityReward", json!({ "enemy": "Freeza", "count": 1 }), "unknown-enemy", "enemy"),
        ("castleCosts", json!({ "kind": "dragon" }), "unknown-choice", "kind"),
    ] {
        assert_refused(engine().try_call(function, json!([argument])), code, path);
    }
    assert_refused(try_new("Hunt", json!([{ "seed": -1 }])), "out-of-range", "seed");
    assert_refused(try_new("CastleRun", json!([{ "class": "rat" }])), "unknown-choice", "class");
    for game in ["Hunt", "CityBattle", "CastleRun"] {
        assert_eq!(
            problems_of(class(game).try_call("restore", json!(["{"])))[0]["code"],
            "json-cut"
        );
    }
}

#[wasm_bindgen_test]
fn numbers_are_never_coerced_and_a_refusal_changes_nothing() {
    let hunt = new("Hunt", json!([{ "seed": 1 }]));
    let before = hunt.call("save", json!([]));
    for minutes in ["-1", "1.5", "NaN", "Infinity", "'60'", "60n", "null", "2 ** 32", "[60]"] {
        let refused = hunt.call_js("advance", &[evaluate(minutes)]);
        assert_eq!(problems_of(refused)[0]["path"], "minutes", "{minutes}");
    }
    assert_refused(hunt.try_call("defeat", json!([{ "killer": "Ana" }])), "no-nukenin", "");
    assert_eq!(hunt.call("save", json!([])), before);
}

#[wasm_bindgen_test]
fn values_that_json_cannot_hold_are_refused_and_leave_the_engine_working() {
    let circle = js(json!({}));
    Reflect::set(&circle, &"rules".into(), &circle).unwrap();
    for (query, code) in [
        (circle, "input-too-big"),
        (evaluate("{ get pity() { throw new Error() } }"), "unreadable"),
        (evaluate("new Map([['pity', 1]])"), "wrong-type"),
        (evaluate("document.body"), "wrong-type"),
    ] {
        assert_eq!(problems_of(engine().call_js("odds", &[query]))[0]["code"], code);
    }
    assert_eq!(call("attemptAfter", json!([540])), 597);
}
