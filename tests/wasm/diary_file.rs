//! A diary's file, from an edit to its totals.

use crate::engine::call;
use serde_json::json;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
pub fn a_diary_is_read_corrected_merged_and_totalled() {
    let file = include_str!("../fixtures/diary-v2.json").trim();
    let diary = call("parseDiary", json!([file]))["diary"].clone();
    assert_eq!(call("writeDiary", json!([diary])), file);
    let miss = json!([{ "at": 29_552_337, "kind": "miss" }]);
    let edited = call("editDiary", json!([diary, { "removed": { "sightings": miss } }]));
    assert_eq!(call("mergeDiaries", json!([edited, diary]))["keptOut"]["sightings"], miss);
    assert_eq!(call("diaryTotals", json!([diary]))["ours"]["totals"][1]["certificates"], 15);
}
