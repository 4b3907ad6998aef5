//! City battles: the forum's examples and posted results.

use crate::engine::{assert_refused, call, each, list, new};
use serde_json::json;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
pub fn the_calculators_give_the_forums_examples() {
    assert_eq!(
        call("teamAttack", json!([{ "attack": 12, "ki": 7, "attackers": 2 }])),
        json!({ "attack": 24, "kiEach": 3, "dodgeable": false })
    );
    assert_eq!(
        call("cityDamage", json!([{ "attack": 543, "defense": 50, "hp": 100 }])),
        json!({ "damage": 493, "hpLeft": 0 })
    );
    let strike = json!({
        "attack": 12, "ki": 7, "attackers": 3, "leaderAttack": 507, "defense": 50, "hp": 100,
    });
    let strike = call("cityStrike", json!([strike]));
    assert_eq!([&strike["total"], &strike["damage"], &strike["hpLeft"]], [543, 493, 0]);

    let blows = |level| call("blowsToKill", json!([{ "playerLevel": 4, "enemyLevel": level }]));
    assert_eq!([2, 4, 5, 6].map(blows), [1, 1, 1, 2]);
}

#[wasm_bindgen_test]
pub fn rewards_match_the_posted_results() {
    for (fought, exp) in [
        (json!({ "enemy": "Saibaman", "count": 150 }), 150),
        (json!({ "enemy": "Krillin", "count": 150 }), 3000),
        (json!({ "enemy": "Krillin", "count": 150, "expEach": 7 }), 1050),
    ] {
        assert_eq!(call("cityReward", json!([fought])), json!({ "exp": exp, "sp": 750 }));
    }
}

#[wasm_bindgen_test]
pub fn the_roster_and_kamehameha_are_as_published() {
    let roster = call("cityRoster", json!([]));
    assert_eq!(each(&roster, "name"), json!(["Saibaman", "Cell Jr.", "Robô", "Krillin"]));
    assert_eq!(each(&roster, "hp"), json!([200, 200, 200, 2000]));
    let kamehameha = json!({ "name": "Kamehameha", "attack": 12, "ki": 7, "reach": "all" });
    assert_eq!(
        call("cityTechniques", json!([]))[0],
        json!({ "technique": kamehameha, "published": true })
    );
    let example = call("cityExample", json!([]));
    assert_eq!(new("CityBattle", json!([example])).get("setup"), example);
}

#[wasm_bindgen_test]
pub fn a_team_kamehameha_of_543_fells_40_saibaman() {
    let player = |name, attack| {
        json!({
            "name": name, "level": 5, "hp": 800, "attack": attack, "defense": 28, "speed": 40,
            "ki": 25,
        })
    };
    let enemies = json!([{ "enemy": "Saibaman", "count": 40, "defense": 50, "hp": 100 }]);
    let players = [player("Ana", 519), player("Beto", 45)];
    let battle = new("CityBattle", json!([{ "players": players, "enemies": enemies }]));
    let kamehameha = json!([{ "technique": { "index": 0, "attackers": [0, 1] } }]);

    let preview = battle.call("preview", kamehameha.clone());
    let events = battle.call("act", kamehameha.clone());
    assert_eq!(preview, json!({ "events": events, "status": battle.get("status") }));
    assert_eq!([&events[0]["hits"][0]["damage"], &events[0]["hits"][0]["kills"]], [493, 40]);
    assert_eq!(list(&battle.get("log")).last().unwrap()["outcome"], "victory");
    assert_refused(battle.try_call("act", kamehameha), "battle-over", "");

    battle.call("setExp", json!([0, 7]));
    let players = &battle.restored("CityBattle").get("status")["players"];
    assert_eq!(each(players, "ki"), json!([22, 22]));
    assert_eq!(each(players, "earned"), json!(vec![json!({ "exp": 140, "sp": 100 }); 2]));
}

#[wasm_bindgen_test]
pub fn npcs_left_to_themselves_deal_attack_minus_defence() {
    let ana = json!({
        "name": "Ana", "level": 5, "hp": 800, "attack": 50, "defense": 28, "speed": 5, "ki": 25,
    });
    let enemies = json!([{ "enemy": "Robô", "count": 10 }]);
    let battle = new("CityBattle", json!([{ "players": [ana], "enemies": enemies }]));
    assert_eq!(battle.call("playNpcs", json!([]))[0]["hits"][0]["hpLeft"], 800 - 10 * (30 - 28));
}

#[wasm_bindgen_test]
pub fn a_result_in_one_step_is_shared_by_the_team() {
    let fight = json!({ "players": ["Ana", "Beto"], "enemy": "Saibaman", "count": 151 });
    let result = call("cityResult", json!([fight]));
    assert_eq!(result["total"], json!({ "exp": 151, "sp": 755 }));
    assert_eq!(
        each(&result["shares"], "reward"),
        json!([{ "exp": 76, "sp": 378 }, { "exp": 75, "sp": 377 }])
    );
}

#[wasm_bindgen_test]
pub fn renaming_keeps_the_battle_and_is_saved() {
    let battle = new("CityBattle", json!([call("cityExample", json!([]))]));
    battle.call("act", json!([{ "blow": {} }]));
    let status = battle.get("status");
    battle.call("rename", json!(["enemies", 0, "Guarda"]));
    assert_refused(battle.try_call("rename", json!(["players", 0, "Beto"])), "name-taken", "name");
    let restored = battle.restored("CityBattle");
    assert_eq!(restored.get("status"), status);
    let again = new("CityBattle", json!([restored.get("setup")]));
    assert_eq!(again.get("setup")["enemies"][0]["name"], "Guarda");
}
