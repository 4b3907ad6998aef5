//! The atlas, on a small map drawn here.

use crate::engine::{Object, assert_refused, call, each, engine, list, new, plain, problems_of};
use js_sys::Uint8Array;
use serde_json::json;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::wasm_bindgen_test;

/// `.` is ground, `~` water, `#` a wall and `^` a cliff. The top right ground is cut off.
pub const PICTURE: [&str; 6] =
    ["########", "#....#.#", "#.~~.###", "#.~~..^#", "#.....^#", "########"];

/// A client's `.gat`, whose rows run from the bottom.
pub fn gat(picture: &[&str]) -> Vec<u8> {
    let mut file = b"GRAT\x01\x02".to_vec();
    file.extend((picture[0].len() as u32).to_le_bytes());
    file.extend((picture.len() as u32).to_le_bytes());
    for cell in picture.iter().rev().flat_map(|row| row.chars()) {
        file.extend([0; 16]);
        file.extend((".#.~.^".find(cell).unwrap() as u32).to_le_bytes());
    }
    file
}

pub fn bytes(file: &[u8]) -> JsValue {
    Uint8Array::from(file).into()
}

/// An atlas in which pay_gld is `picture`.
pub fn atlas_of(picture: &[&str]) -> Object {
    let atlas = new("Atlas", json!([]));
    let names = atlas.call_js("load", &[bytes(&gat(picture)), "PAY_GLD (1).gat".into()]);
    assert_eq!(plain(&names.unwrap()), json!(["pay_gld"]));
    atlas
}

fn bytes_from(atlas: &Object, method: &str, args: serde_json::Value) -> Vec<u8> {
    atlas.try_call(method, args).unwrap().dyn_into::<Uint8Array>().unwrap().to_vec()
}

#[wasm_bindgen_test]
pub fn a_loaded_map_is_measured_cell_by_cell() {
    let atlas = atlas_of(&PICTURE);
    let info = json!({ "width": 8, "height": 6, "source": "file" });
    assert_eq!(atlas.call("info", json!(["pay_gld"])), info);
    let walkable = |(x, y)| atlas.call("walkable", json!(["pay_gld", x, y]));
    assert_eq!([(1, 1), (2, 2), (6, 1), (0, 0)].map(walkable), [true, true, false, false]);
    assert_eq!(bytes_from(&atlas, "cells", json!(["pay_gld"]))[16..24], [2, 0, 1, 1, 0, 0, 3, 2]);

    // The window is x 4 to 6 and y 2 to 4.
    let with_window = json!(["pay_gld", { "spawn": { "x": 5, "y": 3, "spread": 1 } }]);
    let survey = atlas.call("survey", with_window.clone());
    assert_eq!(
        ["walkableCells", "windowCells", "spawnCells", "pocketCells"].map(|key| &survey[key]),
        [19, 9, 5, 1]
    );
    assert_eq!(survey["baseWalkable"], false);
    assert_eq!(bytes_from(&atlas, "spawnCells", with_window)[35..39], [0, 8, 2, 24]);
}

#[wasm_bindgen_test]
pub fn an_export_loads_elsewhere_and_a_forgotten_map_is_a_stand_in_again() {
    let (atlas, copy) = (atlas_of(&PICTURE), new("Atlas", json!([])));
    let cache = bytes_from(&atlas, "export", json!([["pay_gld", "gef_fild10"]]));
    let names = copy.call_js("load", &[bytes(&cache), "map_cache.dat".into()]).unwrap();
    assert_eq!(plain(&names), json!(["pay_gld"]));
    let cells = |atlas| bytes_from(atlas, "cells", json!(["pay_gld"]));
    assert_eq!(cells(&copy), cells(&atlas));

    assert_eq!([(); 2].map(|()| atlas.call("forget", json!(["pay_gld"]))), [true, false]);
    copy.call("clear", json!([]));
    for atlas in [atlas, copy] {
        let stand_in = json!({ "width": 400, "height": 400, "source": "stand-in" });
        assert_eq!(atlas.call("info", json!(["pay_gld"])), stand_in);
        assert_eq!(atlas.call("survey", json!(["pay_gld"]))["spawnCells"], 9241);
    }
}

#[wasm_bindgen_test]
pub fn a_hunt_spawns_on_the_walkable_cells_of_its_atlas() {
    let only = json!({ "maps": ["pay_gld"] });
    let rules = json!({
        "ranks": { "C": only, "B": only, "A": only, "S": only },
        "spawn": { "x": 4, "y": 3, "spread": 4 },
    });
    let (hunt, atlas) = (new("Hunt", json!([{ "seed": 1, "rules": rules }])), atlas_of(&PICTURE));
    hunt.call_js("setAtlas", std::slice::from_ref(&atlas.0)).unwrap();
    let events = hunt.call("advance", json!([3 * 1440, { "autoDefeat": { "killer": "Ana" } }]));
    let spawns: Vec<_> = list(&events).iter().filter(|event| event["kind"] == "spawn").collect();
    assert!(spawns.len() > 30);
    for spawn in spawns {
        let [x, y] = ["x", "y"].map(|axis| spawn[axis].as_u64().unwrap() as usize);
        assert!(b".~".contains(&PICTURE[5 - y].as_bytes()[x]), "{spawn}");
    }
}

#[wasm_bindgen_test]
pub fn a_party_travels_in_formation() {
    let members = call("parseMembers", json!(["Ana 150,150; Beto 160,145", "prt_fild02"]));
    let formation = json!({
        "party": { "name": "Folha", "members": members },
        "anchor": { "map": "prt_fild02", "x": 150, "y": 150 },
    });
    let to = json!({ "map": "gef_fild10", "x": 100, "y": 200 });
    let moved = &new("Atlas", json!([])).call("travel", json!([formation, to]))["members"];
    assert_eq!([each(moved, "x"), each(moved, "y")], [json!([100, 110]), json!([200, 195])]);
    assert_eq!(moved[1]["map"], "gef_fild10");
}

#[wasm_bindgen_test]
pub fn a_file_is_screened_by_its_first_bytes_and_its_size() {
    let screen = |head: &[u8], size: f64| {
        engine().call_js("screenMapFile", &[bytes(head), JsValue::from_f64(size)])
    };
    let file = gat(&PICTURE);
    assert!(screen(&file[..256], file.len() as f64).unwrap().is_undefined());
    assert_eq!(
        problems_of(screen(&file[..256], 65.0 * 1024.0 * 1024.0))[0]["code"],
        "file-too-big"
    );
    let text = new("Atlas", json!([])).try_call("load", json!(["GRAT", "pay_gld.gat"]));
    assert_refused(text, "wrong-type", "bytes");
}

#[wasm_bindgen_test]
pub fn an_announcement_names_its_map() {
    let announcement = "Um Nukenin foi invocado no mapa moc_fild14!";
    assert_eq!(call("findMap", json!([announcement])), "moc_fild14");
    assert_refused(engine().try_call("findMap", json!(["prontera"])), "unknown-map", "");
}

#[wasm_bindgen_test]
pub fn a_slip_gets_a_suggestion_and_another_real_map_none() {
    let meant = |typed: &str| {
        problems_of(engine().try_call("findMap", json!([typed])))[0]["details"]["suggestion"]
            .clone()
    };
    for slip in ["pay_gdl", " PAY_GDL ", "pya_gld", "paygld", "pay_gdl.gat"] {
        assert_eq!(meant(slip), "pay_gld", "{slip}");
    }
    for real in ["prt_fild08", "gef_fild13", "gef_fild01", "prt_fild08a", "prt_gld", "ra_fild01"] {
        assert!(meant(real).is_null(), "{real}");
    }
}

#[wasm_bindgen_test]
pub fn the_atlas_knows_a_maps_bounds() {
    let atlas = new("Atlas", json!([]));
    assert_eq!(atlas.call("size", json!(["pay_arche"])), json!([200, 200]));
    assert!(atlas.try_call("size", json!(["academia"])).unwrap().is_undefined());
    let place = |x, y| json!({ "map": "pay_arche", "x": x, "y": y });
    assert_eq!(atlas.call("clamp", json!([place(253, -4)])), place(199, 0));
    atlas.call("checkPlace", json!([place(199, 0)]));
    assert_refused(atlas.try_call("checkPlace", json!([place(200, 0)])), "off-map", "");
}

#[wasm_bindgen_test]
pub fn each_cell_has_a_kind() {
    let atlas = atlas_of(&PICTURE);
    let rules = json!({ "spawn": { "x": 5, "y": 3, "spread": 1 } });
    let kind = |x| atlas.call("cellKind", json!(["pay_gld", x, 4, rules]));
    assert_eq!([3, 4, 5, 6].map(kind), ["open", "spawnable", "blocked", "pocket"]);
    assert_eq!(atlas.call("pockets", json!(["pay_gld", rules])), json!([{ "x": 6, "y": 4 }]));
}

#[wasm_bindgen_test]
pub fn an_atlas_takes_terrain_from_a_function() {
    let source = js_sys::Function::new_with_args(
        "map",
        "if (map === 'pay_gld') return { width: 3, height: 2, cells: Uint8Array.of(0, 2, 0, 0, 0, 0) }",
    );
    let atlas = new("Atlas", json!([]));
    atlas.call_js("setSource", &[source.into()]).unwrap();
    assert_eq!([0, 1].map(|x| atlas.call("walkable", json!(["pay_gld", x, 0]))), [true, false]);
    let source = |map| atlas.call("info", json!([map]))["source"].take();
    assert_eq!(["pay_gld", "pay_arche"].map(source), ["file", "stand-in"]);
}
