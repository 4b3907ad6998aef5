//! The hunt's rules as data.

use crate::engine::{assert_near, call, list};
use serde_json::json;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
pub fn the_default_rules_are_the_published_ones() {
    let rules = call("defaultRules", json!([]));
    let of_ranks = |field| json!(["C", "B", "A", "S"].map(|rank| &rules["ranks"][rank][field]));
    assert_eq!(of_ranks("chance"), json!([90, 30, 10, 3]));
    assert_eq!(of_ranks("certificates"), json!([12, 24, 48, 72]));
    assert_eq!(of_ranks("zeny"), json!([100_000, 200_000, 400_000, 600_000]));
    assert_eq!(rules["spawn"], json!({ "x": 153, "y": 150, "spread": 100, "tries": 100 }));

    let facts = call("describeRules", json!([]));
    assert_eq!((list(&facts["maps"]).len(), &facts["attemptsADay"]), (33, &json!(15)));
    assert_near(&facts["chances"]["A"], 0.07, 1e-12);
    assert_eq!(facts["changes"], json!({}));

    let limits = call("huntLimits", json!([]));
    assert_eq!([&limits["members"], &limits["nameLength"]], [12, 23]);
}

#[wasm_bindgen_test]
pub fn a_rules_file_reads_back_as_the_rules_that_wrote_it() {
    let patch = json!({ "draw": "weights", "share": { "range": 25 } });
    let rules = call("parseRules", json!([call("writeRules", json!([patch]))]));
    assert_eq!(rules["share"], json!({ "range": 25, "metric": "square" }));
    assert_eq!(call("describeRules", json!([rules]))["changes"], patch);
}
