//! Exact odds, forecasts and simulations.

use crate::engine::{assert_near, call, each, list, new};
use serde_json::json;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
pub fn each_reading_of_the_draw_has_its_worked_figures() {
    let compared = call("compareReadings", json!([]));
    for (draw, s_a_day, by_pity, certificates, zeny) in [
        ("thresholds", 0.691888, 0.361662, 275.945386, 2_299_544.88),
        ("sequential", 0.468167, 0.941340, 205.982941, 1_716_524.50),
        ("independent", 0.709133, 0.377484, 309.178534, 2_576_487.78),
        ("weights", 0.667343, 0.504372, 299.421453, 2_495_178.78),
    ] {
        let alone = call("odds", json!([{ "rules": { "draw": draw } }]));
        for odds in [&alone, list(&compared).iter().find(|row| row["draw"] == draw).unwrap()] {
            assert_near(&odds["perDay"]["S"], s_a_day, 1e-6);
            assert_near(&odds["pityShare"], by_pity, 1e-6);
            assert_near(&odds["perDay"]["certificates"], certificates, 1e-6);
            assert_near(&odds["perDay"]["zeny"], zeny, 0.01);
        }
    }
}

#[wasm_bindgen_test]
fn a_kill_of_61_minutes_blocks_an_attempt_and_one_of_60_does_not() {
    let s_a_day = |minutes| call("odds", json!([{ "killMinutes": minutes }]))["perDay"]["S"].take();
    assert_near(&s_a_day(60), 0.691888, 1e-6);
    assert_near(&s_a_day(61), 0.378019, 1e-6);
}

#[wasm_bindgen_test]
pub fn the_wait_for_an_s_from_pity_0_has_its_worked_figures() {
    let forecast = call("forecastS", json!([{ "now": 540 }]));
    for (attempts, chance) in [(15, 0.366748811), (31, 0.624361331), (45, 0.999993302)] {
        assert_near(&forecast["attempts"][attempts - 1]["within"], chance, 1e-9);
    }
    // The 23rd attempt is the eighth of day 1, at 16:57.
    let median = json!({ "level": 0.5, "attempts": 23, "at": 1440 + 16 * 60 + 57 });
    assert_eq!(forecast["milestones"][0], median);
    assert_eq!(call("attemptAfter", json!([23 * 60 + 57])), 1440 + 9 * 60 + 57);
}

#[wasm_bindgen_test]
pub fn pity_raises_the_long_run_share_of_s() {
    // One spawn in 30 is drawn as S, so an S ends a run of at most 31 spawns; 90% of attempts spawn.
    let spawns_an_s = 30.0 * (1.0 - (29.0_f64 / 30.0).powi(31));
    let shares = call("longRun", json!([]));
    assert_near(&shares["S"], 0.9 / spawns_an_s, 1e-9);
    assert_near(&shares["none"], 0.1, 1e-9);
    assert_eq!(call("longRun", json!([{ "draw": "weights" }]))["none"], 0);
}

#[wasm_bindgen_test]
pub fn a_map_that_serves_two_ranks_tells_their_odds() {
    assert_near(&call("rankOnMap", json!(["moc_fild11"]))["C"], 3.0 / 4.0, 1e-9);
    assert_near(&call("rankOnMap", json!(["gef_fild00"]))["B"], 40.0 / 61.0, 1e-9);
}

#[wasm_bindgen_test]
pub fn one_of_four_earns_a_quarter_of_the_bounties() {
    let plan = call("planEarnings", json!([{ "partySize": 4, "targetCertificates": 690 }]));
    assert_near(&plan["certificates"]["perDay"], 275.945386 / 4.0, 1e-6);
    assert_eq!(plan["certificates"]["daysToTarget"], 11);
}

#[wasm_bindgen_test]
pub fn counts_in_the_default_proportions_point_to_the_default_reading() {
    let seen = json!({ "spawns": { "C": 600, "B": 200, "A": 70, "S": 30 }, "misses": 100 });
    let evidence = call("weighReadings", json!([seen]));
    assert_eq!([&evidence["verdict"], &evidence["best"]], ["likely", "thresholds"]);
}

#[wasm_bindgen_test]
pub fn a_simulation_in_batches_counts_what_one_call_does() {
    let run = json!([{ "days": 1000, "seed": 7 }]);
    let tally = call("simulate", run.clone());
    let spawns: u64 = tally["spawns"].as_object().unwrap().values().flat_map(|n| n.as_u64()).sum();
    assert_eq!(spawns + tally["misses"].as_u64().unwrap(), 15 * 1000);

    let simulation = new("Simulation", run);
    while simulation.call("step", json!([])) == true {}
    let report = simulation.call("report", json!([]));
    assert_eq!((&report["tally"], &report["days"]), (&tally, &json!(1000)));
    assert!(list(&each(&report["estimates"], "measure")).contains(&json!("S")));
    assert_eq!(call("oddsLimits", json!([]))["days"], 10_000_000);
}

#[wasm_bindgen_test]
pub fn a_party_twice_the_size_must_win_twice_as_often() {
    let rows = call("compareParties", json!([{ "partySize": 3, "winPercent": 40 }]));
    assert_near(&rows[5]["breakEvenPercent"], 80.0, 1e-9);
    assert_near(&rows[5]["certificates"], 275.945386 * 0.4 / 6.0, 1e-6);
    let only_s = json!([{ "winPercent": { "C": 0, "B": 0, "A": 0 } }]);
    assert_near(&call("planEarnings", only_s)["certificates"]["perDay"], 0.691888 * 72.0, 1e-4);
}
