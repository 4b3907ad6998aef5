use crate::player::{Player, start};
use bingo_book::castle::{Ability, Action, Cell, Kind, Relic, Run, Status};
use bingo_book::dice::Dice;
use serde_json::{Value, json};

const VERSION_1: &str = include_str!("../fixtures/castle-v1.json");

fn any_action(run: &Run, dice: &mut Dice) -> Action {
    let view = run.view(None);
    match dice.below(8) {
        0 => Action::Wait,
        1 => Action::Touch(dice.below(6)),
        2 => Action::Go(Cell { x: dice.between(-1, 46), y: dice.between(-1, 32) }),
        3 | 4 => {
            let ability = view.choices[dice.below(view.choices.len() as u32) as usize].ability;
            Action::Use { ability, target: None }
        }
        _ => Action::Explore,
    }
}

#[test]
fn a_run_restored_at_any_point_is_the_same_run() {
    for (seed, kind) in (0..8).zip(Kind::CLASSES.into_iter().cycle()) {
        let (mut run, mut player) = (start(kind, seed), Player::default());
        while run.status() == Status::Playing {
            run.act(player.choose(&run.view(None))).or_else(|_| run.act(Action::Wait)).unwrap();
            if run.view(None).turn % 5 == 0 || run.status() != Status::Playing {
                assert_eq!(Run::restore(&run.save(true)).unwrap(), run);
            }
        }
    }
}

#[test]
fn aimless_play_changes_nothing_when_refused_and_always_saves() {
    for (seed, kind) in (0..20).zip(Kind::CLASSES.into_iter().cycle()) {
        let (mut run, mut dice) = (start(kind, seed), Dice::new(seed, 9));
        for _ in 0..300 {
            let before = run.clone();
            if run.act(any_action(&before, &mut dice)).is_err() {
                assert_eq!(run, before);
            }
        }
        assert_eq!(Run::restore(&run.save(false)).unwrap().view(None), run.view(None));
    }
}

#[test]
fn a_save_of_version_1_opens_whole_and_plays_on() {
    let mut run = Run::restore(VERSION_1).unwrap();
    let (view, file) = (run.view(None), serde_json::from_str::<Value>(VERSION_1).unwrap());
    assert_eq!((view.hero.kind, &view.relics[..]), (Kind::Archer, &[Relic::Clock][..]));
    assert_eq!(json!(view.hero.at), file["fighters"][0]["at"]);
    assert_eq!(json!(view.hero.hp), file["fighters"][0]["hp"]);
    assert_eq!(json!(run.log()), file["log"]);
    run.act(Action::Use { ability: Ability::StopTime, target: None }).unwrap();
}

#[test]
fn a_damaged_save_is_refused_with_its_path() {
    for (pointer, value, code, path) in [
        ("/version", json!(2), "newer-version", Some("version")),
        ("/format", json!("bingo-book-hunt"), "not-a-save", None),
        ("/dice", json!("00"), "bad-dice", Some("dice")),
        ("/rows/3", json!("##"), "damaged-run", Some("rows")),
        ("/fighters", json!([]), "damaged-run", Some("fighters")),
        ("/fighters/0/kind", json!("rat"), "damaged-run", Some("fighters[0].kind")),
        ("/fighters/1/at/x", json!(0), "damaged-run", Some("fighters[1].at")),
        ("/stats/agility", json!(-50), "out-of-range", Some("stats.agility")),
        ("/relics", json!(["clock", "clock"]), "damaged-run", Some("relics")),
    ] {
        let mut file: Value = serde_json::from_str(VERSION_1).unwrap();
        *file.pointer_mut(pointer).unwrap() = value;
        let error = Run::restore(&file.to_string()).unwrap_err();
        assert_eq!((error.code(), error.path()), (code, path));
    }
}

fn pointers(value: &Value, path: String, all: &mut Vec<String>) {
    match value {
        Value::Object(map) => map.iter().for_each(|(k, v)| pointers(v, format!("{path}/{k}"), all)),
        Value::Array(list) => {
            list.iter()
                .take(2)
                .enumerate()
                .for_each(|(i, v)| pointers(v, format!("{path}/{i}"), all));
        }
        _ => {}
    }
    all.push(path);
}

/// Tests run with overflow checks, so a number that slipped through would panic here.
#[test]
fn a_tampered_save_is_refused_or_plays_and_saves_again() {
    let file: Value = serde_json::from_str(VERSION_1).unwrap();
    let (mut all, mut dice, mut opened) = (Vec::new(), Dice::new(1, 0), 0);
    pointers(&file, String::new(), &mut all);
    for pointer in &all {
        for value in [json!(i32::MIN), json!(0), json!(1), json!(255), json!(i32::MAX), json!([])] {
            let mut tampered = file.clone();
            *tampered.pointer_mut(pointer).unwrap() = value;
            let Ok(mut run) = Run::restore(&tampered.to_string()) else { continue };
            opened += 1;
            for _ in 0..20 {
                run.act(any_action(&run, &mut dice)).ok();
            }
            assert!(Run::restore(&run.save(false)).is_ok(), "{pointer}");
        }
    }
    assert!(0 < opened && opened < all.len() * 6);
}
