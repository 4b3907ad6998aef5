//! Who is paid what, and typed places.

use crate::engine::{call, each, new};
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

/// The Nukenin dies at (150,150) of prt_fild02. The members are named P0, P1 and so on.
fn kill(rank: &str, places: &[(&str, u32, u32)]) -> Value {
    let members: Vec<Value> = (0..)
        .zip(places)
        .map(|(n, (map, x, y))| json!({ "name": format!("P{n}"), "map": map, "x": x, "y": y }))
        .collect();
    json!({
        "rank": rank,
        "death": { "map": MAP, "x": 150, "y": 150 },
        "killer": "P0",
        "party": { "name": "Akatsuki", "members": members },
    })
}

const MAP: &str = "prt_fild02";
const BESIDE: (&str, u32, u32) = (MAP, 151, 150);

#[wasm_bindgen_test]
pub fn the_first_members_get_the_remainder() {
    let five = call("splitReward", json!([kill("S", &[BESIDE; 5])]));
    assert_eq!(five["announcement"], "O grupo 'Akatsuki' derrotou o Nukenin Rank S!");
    assert_eq!(each(&five["shares"], "certificates"), json!([15, 15, 14, 14, 14]));
    assert_eq!(each(&five["shares"], "zeny"), json!(vec![120_000; 5]));

    let seven = call("explainSplit", json!([kill("C", &[BESIDE; 7])]));
    assert_eq!(each(&seven["shares"], "certificates"), json!([2, 2, 2, 2, 2, 1, 1]));
    assert_eq!(
        each(&seven["shares"], "zeny"),
        json!([14_286, 14_286, 14_286, 14_286, 14_286, 14_285, 14_285])
    );
    assert_eq!(
        each(&seven["reasons"], "extraZeny"),
        json!([true, true, true, true, true, false, false])
    );
}

#[wasm_bindgen_test]
fn the_range_is_a_square_unless_the_rules_say_circle() {
    let places = [("prontera", 150, 150), (MAP, 170, 170), (MAP, 171, 150), (MAP, 130, 150)];
    let mut kill = kill("B", &places);
    assert_eq!(
        call("splitReward", json!([kill]))["shares"],
        json!([
            { "name": "P0", "certificates": 0, "zeny": 0, "status": "other-map" },
            { "name": "P1", "certificates": 12, "zeny": 100_000, "status": "paid", "distance": 20 },
            { "name": "P2", "certificates": 0, "zeny": 0, "status": "too-far", "distance": 21 },
            { "name": "P3", "certificates": 12, "zeny": 100_000, "status": "paid", "distance": 20 },
        ])
    );
    kill["rules"] = json!({ "share": { "metric": "circle" } });
    let shares = &call("splitReward", json!([kill]))["shares"];
    assert_eq!(each(shares, "certificates"), json!([0, 0, 0, 24]));
    assert_eq!(shares[1]["distance"], 27);
}

#[wasm_bindgen_test]
fn a_party_out_of_range_is_announced_and_not_paid() {
    let split = call("explainSplit", json!([kill("A", &[(MAP, 171, 150), (MAP, 150, 129)])]));
    assert_eq!(split["announcement"], "O grupo 'Akatsuki' derrotou o Nukenin Rank A!");
    assert_eq!(each(&split["shares"], "zeny"), json!([0, 0]));
    assert_eq!(each(&split["reasons"], "beyond"), json!([1, 1]));
}

#[wasm_bindgen_test]
pub fn places_and_members_are_read_as_typed() {
    let place = json!({ "map": MAP, "x": 153, "y": 150 });
    assert_eq!(call("parsePlace", json!(["Prontera Field(prt_fild02) : 153, 150"])), place);
    assert_eq!(call("parsePlace", json!(["/navi prt_fild02 153/150"])), place);
    assert_eq!(call("parsePlace", json!(["153,150"])), json!({ "x": 153, "y": 150 }));

    assert_eq!(
        call("parsePlace", json!(["Ana: 153,150"])),
        json!({ "map": "ana", "x": 153, "y": 150, "doubtful": true })
    );

    let members = call("parseMembers", json!(["Ana 150,150; João 171,150", MAP]));
    assert_eq!(each(&members, "name"), json!(["Ana", "João"]));
    assert_eq!(each(&members, "x"), json!([150, 171]));
    assert_eq!(each(&members, "map"), json!([MAP, MAP]));

    let arguments =
        json!(["[20:15] ana: 1,2 off\nbom dia\nAlvo: 3,4\nAna: 5,6 vem", { "known": ["Ana"] }]);
    let members = json!([
        { "line": 1, "name": "Ana", "online": false, "x": 1, "y": 2 },
        { "line": 4, "name": "Ana", "online": true, "x": 5, "y": 6, "doubtful": true },
    ]);
    let expected = json!({ "target": { "x": 3, "y": 4 }, "members": members, "unread": [2] });
    assert_eq!(call("readParty", arguments.clone()), expected);
    let subjects = each(&call("readPartyLines", arguments), "subject");
    assert_eq!(subjects, json!(["member", "unread", "target", "member"]));
}

#[wasm_bindgen_test]
pub fn a_party_is_checked_and_put_on_open_ground() {
    let atlas = new("Atlas", json!([]));
    let is_open = |x: &Value, y: &Value| atlas.call("walkable", json!([MAP, x, y])) == true;
    let edge = (150..400).find(|x| !is_open(&json!(x), &json!(150))).unwrap();
    let member = json!({ "name": " Ana ", "map": MAP, "x": edge, "y": 150 });
    let party = call("checkParty", json!([{ "name": "Folha", "members": [member] }]));
    assert_eq!(party["members"][0]["name"], "Ana");
    let centre = json!({ "map": MAP, "x": edge - 5, "y": 150 });
    let footing =
        json!({ "party": party, "movable": ["Ana"], "centre": centre, "metric": "square" });
    let moved = atlas.call("onOpenGround", json!([footing]));
    assert!(is_open(&moved["members"][0]["x"], &moved["members"][0]["y"]));
    let kill = json!({ "rank": "C", "death": centre, "killer": "Ana", "party": moved });
    assert_eq!(call("splitReward", json!([kill]))["shares"][0]["distance"], 5);
}

#[wasm_bindgen_test]
pub fn a_lineup_gathers_and_arrives_in_formation() {
    let atlas = new("Atlas", json!([]));
    let centre = json!({ "map": MAP, "x": 150, "y": 150 });
    let lineup = json!({ "centre": centre, "spots": [{ "x": 180, "y": 150 }] });
    let corner = json!({ "x": 157, "y": 143 });
    let rules = json!({ "share": { "range": 10 } });
    assert_eq!(atlas.call("freeSpot", json!([lineup, rules]))["example"], corner);
    assert_eq!(atlas.call("gather", json!([lineup, [0], rules]))["spots"][0]["example"], corner);
    assert_eq!(atlas.call("settle", json!([lineup, [0]])), lineup);
    let to = json!({ "map": MAP, "x": 100, "y": 90 });
    let arrived = json!({ "centre": to, "spots": [{ "x": 130, "y": 90 }] });
    assert_eq!(atlas.call("arrive", json!([lineup, to])), arrived);
    let chase = json!({ "party": kill("S", &[BESIDE])["party"], "spawn": to, "death": centre });
    assert_eq!(call("formationAnchor", json!([chase])), centre);
}

#[wasm_bindgen_test]
pub fn kills_add_up_past_32_bits() {
    let shares = &call("splitReward", json!([kill("S", &[BESIDE])]))["shares"];
    let ledger = |kills: u32, certificates: u32, zeny: u64| {
        let total = json!({ "name": "P0", "certificates": certificates, "zeny": zeny });
        json!({ "totals": [total], "kills": { "C": 0, "B": 0, "A": 0, "S": kills } })
    };
    let kills = json!([{ "rank": "S", "shares": shares }]);
    let after = call("addKills", json!([ledger(1, 72, 5_000_000_000), kills]));
    assert_eq!(after, ledger(2, 144, 5_000_600_000));
}
