//! Raising a stat never lowers a win rate in silence.

use bingo_book::castle::Kind::{Archer, Champion, Knight};
use bingo_book::castle::{Ability, Corner, DipQuery, DuelQuery, Kind, Stat, dip, duel};
use bingo_book::input::{parse_json, read};

const DUELS: i32 = 200;
/// Three standard errors of the difference between two counts of 200 are 30.
const BEYOND_NOISE: i32 = 36;

/// From as far as a bow shoots.
fn with_stat(first: Kind, second: Kind, stat: Stat, value: i32) -> DuelQuery {
    let mut query = DuelQuery::between(first, second);
    let stats = parse_json(&format!(r#"{{ "{stat}": {value} }}"#)).unwrap();
    query.first.stats = Some(read(&stats, "").unwrap());
    DuelQuery { distance: Some(6), duels: Some(DUELS), seed: Some(1), ..query }
}

fn wins(query: &DuelQuery) -> i32 {
    duel(query).unwrap().first.wins
}

#[test]
fn for_every_class_and_stat_a_higher_value_wins_no_less_or_the_dip_is_explained() {
    let mut explained = 0;
    for first in Kind::CLASSES {
        for second in Kind::CLASSES.into_iter().filter(|&second| second != first) {
            for &stat in Stat::ALL {
                let mut best = 0;
                for value in (5..=100).step_by(if stat == Stat::Agility { 5 } else { 15 }) {
                    let query = with_stat(first, second, stat, value);
                    let won = wins(&query);
                    if won + BEYOND_NOISE < best {
                        let found = dip(&DipQuery { duel: query, side: Corner::First, stat });
                        let case = format!("{first} against {second} with {stat} {value}");
                        let found = found.unwrap().unwrap_or_else(|| panic!("{case}"));
                        assert!(found.value < value && found.wins > won, "{case}");
                        assert_eq!(found.wins, wins(&with_stat(first, second, stat, found.value)));
                        let is_a_guard = matches!(stat, Stat::Evasion | Stat::Defense);
                        assert_eq!(found.answer.is_some(), is_a_guard, "{case}");
                        explained += 1;
                    }
                    best = best.max(won);
                }
            }
        }
    }
    println!("{explained} dips, each explained");
}

#[test]
fn a_fast_archer_keeps_his_distance_from_the_knight() {
    for agility in (60..=100).step_by(5) {
        let query = with_stat(Archer, Knight, Stat::Agility, agility);
        assert!(wins(&query) > DUELS * 9 / 10, "agility {agility}");
        let shots = duel(&query).unwrap().sample.into_iter().filter(|event| event.id == 0);
        let places: Vec<_> = shots.filter_map(|event| event.from).collect();
        assert!(places.len() > 1 && places.iter().all(|&place| place == places[0]));
    }
}

#[test]
fn a_dip_is_found_from_either_side_and_only_where_there_is_one() {
    let slow = DuelQuery { distance: Some(1), ..with_stat(Knight, Champion, Stat::Agility, 10) };
    let swapped = DuelQuery { first: slow.second, second: slow.first, ..slow };
    for (duel, side) in [(slow, Corner::First), (swapped, Corner::Second)] {
        let found = dip(&DipQuery { duel, side, stat: Stat::Agility }).unwrap().unwrap();
        assert!(found.value < 10 && found.uses != found.uses_now);
        // Both have noticed each other from the start, so stealth changes nothing.
        assert_eq!(dip(&DipQuery { duel, side, stat: Stat::Stealth }).unwrap(), None);
    }
    let far = DuelQuery { distance: Some(11), ..slow };
    let error = dip(&DipQuery { duel: far, side: Corner::First, stat: Stat::Hp }).unwrap_err();
    assert_eq!(error.path(), Some("duel.distance"));
}

#[test]
fn an_evasive_archer_loses_more_because_the_knight_turns_to_an_area_attack() {
    let duel = DuelQuery { duels: Some(2000), ..with_stat(Archer, Knight, Stat::Evasion, 60) };
    let found = dip(&DipQuery { duel, side: Corner::First, stat: Stat::Evasion }).unwrap().unwrap();
    let answer = found.answer.unwrap();
    assert_eq!(answer.ability, Ability::Whirlwind);
    assert!(answer.uses_now > answer.uses);
}
