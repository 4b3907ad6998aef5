//! Pinned random streams. The same file runs natively and in a browser, so both must give these
//! very events, in every release.
#![cfg(feature = "hunt")]

use bingo_book::dice::Dice;
use bingo_book::hunt::*;
use bingo_book::input::to_json;
use bingo_book::map::{Atlas, figures::HUNT_MAPS};

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;
#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

fn digest(bytes: impl AsRef<[u8]>) -> String {
    format!("{:x}", md5::compute(bytes))
}

#[test]
fn the_dice_are_xoshiro256_plus_plus() {
    // The reference implementation's first outputs from the state 1, 2, 3, 4.
    let state = "0100000000000000020000000000000003000000000000000400000000000000";
    let mut dice = Dice::restore(state, "").unwrap();
    assert_eq!(
        [dice.raw(), dice.raw(), dice.raw()],
        [41_943_041, 58_720_359, 3_588_806_011_781_223]
    );
}

fn sixty_days(draw: DrawRule) -> Vec<HuntEvent> {
    let rules = Ruleset::new(Rules { draw, ..Rules::default() }).unwrap();
    let (mut hunt, atlas) = (Hunt::new(Start::with_seed(2010), rules).unwrap(), Atlas::new());
    let kill_minutes = PerRank { c: 5, b: 30, a: 61, s: 200 };
    let auto = AutoDefeat { kill_minutes, killer: "Ana".into(), formation: None, death: None };
    let run = Run { minutes: 60 * DAY, stop_at_spawn: false, auto_defeat: Some(auto) };
    let mut events = vec![hunt.command("@forcenukenin", 99, &atlas).unwrap()];
    events.extend(hunt.run(&run, &atlas).unwrap());
    events
}

/// Promised for good: these digests must never be updated.
#[test]
fn a_seed_gives_the_same_times_ranks_and_maps_under_each_reading() {
    let without_cells = |draw| {
        let mut events = sixty_days(draw);
        for event in &mut events {
            if let HuntEvent::Spawn { x, y, .. } = event {
                (*x, *y) = (0, 0);
            }
        }
        digest(to_json(&events))
    };
    let draws =
        [DrawRule::Thresholds, DrawRule::Sequential, DrawRule::Independent, DrawRule::Weights];
    assert_eq!(
        draws.map(without_cells),
        [
            "afedfe5e98cae232f6d968e80c79c77a",
            "8e0e101d1f8f943be122fd13a90d2676",
            "d3ce203b42698dad49f6f7bc5499980e",
            "8c00d0a0992e4d3b3fd23c1dc5c1f26a"
        ]
    );
}

/// Cells depend on terrain, so this one changes with the stand-ins.
#[test]
fn a_seed_gives_the_same_cells() {
    assert_eq!(
        digest(to_json(&sixty_days(DrawRule::Thresholds))),
        "d1a1758f64ec21fdc1152822c98f31fe"
    );
}

#[test]
fn stand_ins_are_the_same_on_every_machine() {
    let cells = |name| {
        Atlas::new().grid(name).unwrap().cells().iter().map(|&cell| cell as u8).collect::<Vec<_>>()
    };
    assert_eq!(
        digest(HUNT_MAPS.map(|(name, _)| cells(name)).concat()),
        "196828677b6e7015ff9c21079a7e8dc9"
    );
}
