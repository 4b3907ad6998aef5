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

#[test]
fn a_seed_gives_the_same_events_under_each_reading() {
    let play = |draw| {
        let rules = Ruleset::new(Rules { draw, ..Rules::default() }).unwrap();
        let (mut hunt, atlas) = (Hunt::new(Start::with_seed(2010), rules).unwrap(), Atlas::new());
        let auto = AutoDefeat {
            kill_minutes: PerRank { c: 5, b: 30, a: 61, s: 200 },
            killer: "Ana".into(),
            formation: None,
            death: None,
        };
        let mut events = vec![hunt.command("@forcenukenin", 99, &atlas).unwrap()];
        events.extend(
            hunt.run(
                &Run { minutes: 60 * DAY, stop_at_spawn: false, auto_defeat: Some(auto) },
                &atlas,
            )
            .unwrap(),
        );
        digest(to_json(&events))
    };
    let digests =
        [DrawRule::Thresholds, DrawRule::Sequential, DrawRule::Independent, DrawRule::Weights]
            .map(play);
    assert_eq!(
        digests,
        [
            "0592ae88278e9ec3bcf8cf9575549357",
            "be8778e6d26424a8c30686ff23f0cd02",
            "30c801167d4d7fa09d2ba5345299a7f2",
            "78103c960442095643dbb2d0a957ae4f"
        ]
    );
}

#[test]
fn stand_ins_are_the_same_on_every_machine() {
    let cells = |name| {
        Atlas::new().grid(name).unwrap().cells().iter().map(|&cell| cell as u8).collect::<Vec<_>>()
    };
    assert_eq!(
        digest(HUNT_MAPS.map(|(name, _)| cells(name)).concat()),
        "0786dc442b38878efe734fe4afeec158"
    );
}
