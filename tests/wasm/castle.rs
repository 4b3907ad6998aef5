//! The castle of the three relics.

use crate::engine::{call, list, new};
use serde_json::json;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
pub fn the_knight_has_the_published_stats() {
    let knight = &call("castleClasses", json!([]))["knight"];
    for (stat, value) in [
        ("attack", 35),
        ("hp", 90),
        ("defense", 40),
        ("mp", 25),
        ("stealth", 20),
        ("intellect", 40),
        ("evasion", 10),
        ("agility", 30),
    ] {
        assert_eq!(knight["stats"][stat], value);
        assert_eq!(knight["sources"][stat], "published");
    }
    assert_eq!(knight["sources"]["targeting"], "assumed");
    assert_eq!(call("castleRules", json!([]))["sheets"]["knight"]["stats"], knight["stats"]);
}

#[wasm_bindgen_test]
pub fn a_knights_plain_blow_cannot_hurt_a_knight() {
    let knight = json!({ "kind": "knight" });
    let duel = call("castleDuel", json!([{ "first": knight, "second": knight, "duels": 1 }]));
    let blow = &duel["first"]["attacks"][0]["forecast"];
    assert_eq!(
        list(&blow["steps"]).last(),
        Some(&json!({ "rule": "excess", "from": 35, "by": 40, "total": 0 }))
    );
}

#[wasm_bindgen_test]
pub fn agility_makes_a_blow_quicker() {
    let time = |agility| {
        let knight = json!({ "kind": "knight", "stats": { "agility": agility } });
        call("castleCosts", json!([knight]))[0]["time"].as_u64().unwrap()
    };
    assert!(time(90) < time(30));
}

#[wasm_bindgen_test]
pub fn a_restored_run_goes_on_as_the_first_does() {
    let run = new("CastleRun", json!([{ "class": "archer", "seed": 3 }]));
    let copy = run.restored("CastleRun");
    let start = run.call("view", json!([]));
    assert_eq!([&start["hero"]["kind"], &start["status"]], ["archer", "playing"]);

    let explore = json!(["explore"]);
    while list(&run.call("view", json!([]))["enemies"]).is_empty() {
        assert_eq!(run.call("act", explore.clone()), copy.call("act", explore.clone()));
    }
    let shot = run.call("act", json!([{ "use": { "ability": "fireArrow" } }]));
    assert!(list(&shot).iter().any(|event| event["ability"] == "fireArrow"));
    assert!(list(&run.call("log", json!([]))).ends_with(list(&shot)));
    assert_ne!(run.call("view", json!([]))["hero"]["at"], start["hero"]["at"]);
}

#[wasm_bindgen_test]
pub fn a_slightly_faster_knight_loses_to_the_champion_and_is_told_why() {
    let duel = |agility| {
        let knight = json!({ "kind": "knight", "stats": { "agility": agility } });
        json!({ "first": knight, "second": { "kind": "champion" }, "duels": 100 })
    };
    let wins = |agility| call("castleDuel", json!([duel(agility)]))["first"]["wins"].clone();
    let query = json!({ "duel": duel(json!(10)), "side": "first", "stat": "agility" });
    let dip = call("castleDip", json!([query]));
    assert_eq!(dip["wins"], wins(dip["value"].clone()));
    assert!(dip["wins"].as_u64() > wins(json!(10)).as_u64());
}

#[wasm_bindgen_test]
pub fn the_advice_explores_and_then_attacks() {
    let run = new("CastleRun", json!([{ "class": "archer", "seed": 3, "stats": { "hp": 60 } }]));
    assert_eq!(run.get("edited"), true);
    while list(&run.call("view", json!([]))["enemies"]).is_empty() {
        let advice = run.call("advice", json!([]));
        assert_eq!(advice, json!({ "intent": "explore", "action": "explore" }));
        run.call("act", json!([advice["action"]]));
    }
    let advice = run.call("advice", json!([]));
    assert_eq!(advice["intent"], "attack");
    assert_eq!(run.call("act", json!([advice["action"]]))[0]["ability"], "shoot");
}
