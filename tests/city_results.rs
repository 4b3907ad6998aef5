//! City results in one step, and the names that a game master gives.
#![cfg(feature = "city")]

use bingo_book::city::*;
use bingo_book::input::parse_json;

fn fight(players: &[&str], enemy: &str, count: u32) -> ResultQuery {
    let players = players.iter().map(|&name| name.to_owned()).collect();
    ResultQuery { players, enemy: enemy.to_owned(), name: None, count, exp_each: None }
}

fn rewards(query: &ResultQuery) -> Vec<String> {
    query.answer().unwrap().shares.iter().map(|share| share.reward.to_string()).collect()
}

fn after_a_blow() -> Battle {
    let mut battle = Battle::new(Setup::example()).unwrap();
    battle.act(Action::Blow(Blow::default())).unwrap();
    battle
}

#[test]
fn one_step_gives_the_posted_results() {
    assert_eq!(rewards(&fight(&["Ana"], "Saibaman", 150)), ["150 EXP, 750 SP"]);
    let bosses = fight(&["Ana"], "krillin", 150);
    assert_eq!(rewards(&bosses), ["3000 EXP, 750 SP"]);
    assert_eq!(rewards(&ResultQuery { exp_each: Some(7), ..bosses }), ["1050 EXP, 750 SP"]);
}

#[test]
fn a_team_divides_with_the_remainder_to_the_first() {
    let team = fight(&["Ana", "Beto", "Caio"], "Robô", 40);
    assert_eq!(rewards(&team), ["14 EXP, 67 SP", "13 EXP, 67 SP", "13 EXP, 66 SP"]);
    let called = |name: &str| ResultQuery { name: Some(name.into()), ..team.clone() }.answer();
    assert_eq!(called(" Sentinela ").unwrap().enemy, "Sentinela");
    assert_eq!(called("  ").unwrap().enemy, "Robô");
}

#[test]
fn every_fault_of_a_result_is_named() {
    let error = fight(&["Ana", " Ana ", ""], "Freeza", 0).answer().unwrap_err();
    let paths: Vec<_> = error.problems().iter().filter_map(|problem| problem.path()).collect();
    assert_eq!(paths, ["players[1]", "players[2]", "enemy", "count"]);
    let four = fight(&["Ana", "Beto", "Caio", "Duda"], "Robô", 1);
    assert_eq!(four.answer().unwrap_err().code(), "too-many-players");
    assert_eq!(fight(&[], "Robô", 1).answer().unwrap_err().code(), "no-players");
}

#[test]
fn renaming_keeps_the_battle_and_reaches_its_refusals() {
    let (mut battle, before) = (after_a_blow(), after_a_blow());
    battle.rename(Side::Players, 1, " Bento ").unwrap();
    battle.rename(Side::Enemies, 0, "Guarda").unwrap();
    assert_eq!((battle.status(), battle.log()), (before.status(), before.log()));
    let early = battle.act(Action::Npcs(NpcOrders::default())).unwrap_err();
    assert!(early.to_string().contains("the turn of Bento"), "{early}");
    battle.act(Action::Pass).unwrap();
    battle.set_exp(0, 7).unwrap();
    let late = battle.act(Action::Blow(Blow::default())).unwrap_err();
    assert!(late.to_string().contains("the turn of Guarda"), "{late}");
    assert_eq!(Battle::restore(&battle.save()).unwrap(), battle);
}

#[test]
fn a_refused_name_changes_nothing() {
    let mut battle = after_a_blow();
    let long = "x".repeat(31);
    for (side, index, name, code) in [
        (Side::Players, 0, "Beto", "name-taken"),
        (Side::Players, 0, " ", "blank-name"),
        (Side::Players, 2, "Caio", "no-such-entry"),
        (Side::Enemies, 0, &long, "long-name"),
        (Side::Enemies, 1, "Guarda", "no-such-entry"),
    ] {
        assert_eq!(battle.rename(side, index, name).unwrap_err().code(), code);
    }
    assert_eq!(battle, after_a_blow());
}

#[test]
fn only_a_named_group_needs_version_2() {
    let saved = include_str!("fixtures/city-save-v2.json").trim();
    let mut battle = Battle::restore(saved).unwrap();
    assert_eq!(battle.named_setup().enemies[0].name.as_deref(), Some("Guarda"));
    assert_eq!(parse_json(&battle.save()), parse_json(saved));
    battle.rename(Side::Enemies, 0, "").unwrap();
    let first = include_str!("fixtures/city-save-v1.json");
    assert_eq!(parse_json(&battle.save()), parse_json(first));
}
