use bingo_book::castle::Kind::{Archer, Assassin, Knight, Wizard};
use bingo_book::castle::{DuelQuery, EventKind, Kind, StatsPatch, duel};

fn at_distance(first: Kind, second: Kind, distance: i32) -> DuelQuery {
    DuelQuery { distance: Some(distance), ..DuelQuery::between(first, second) }
}

#[test]
fn a_seed_repeats_and_another_differs() {
    let seeded = |seed| duel(&DuelQuery { seed: Some(seed), ..at_distance(Knight, Archer, 6) });
    assert_eq!(seeded(1), seeded(1));
    assert_ne!(seeded(1), seeded(2));
}

/// The same figures are pinned in wasm, in `tests/api`.
#[test]
fn the_dice_are_pinned() {
    let report = duel(&DuelQuery { seed: Some(3), ..at_distance(Knight, Archer, 6) }).unwrap();
    assert_eq!((report.first.wins, report.second.wins), (7, 993));
}

#[test]
fn neither_side_of_a_mirror_match_is_favoured() {
    for kind in Kind::CLASSES {
        let report = duel(&at_distance(kind, kind, 3)).unwrap();
        assert!((report.first.wins - report.second.wins).abs() < 130, "{kind:?}");
    }
}

#[test]
fn distance_helps_those_who_shoot() {
    for kind in [Wizard, Archer] {
        let wins = |distance| duel(&at_distance(kind, Knight, distance)).unwrap().first.wins;
        assert!(wins(6) > wins(1) + 100, "{kind:?}");
    }
}

#[test]
fn an_ambush_helps_the_assassin() {
    let open = at_distance(Assassin, Wizard, 3);
    let [open, ambush] =
        [open, DuelQuery { ambush: Some(true), ..open }].map(|q| duel(&q).unwrap());
    assert!(ambush.first.wins > open.first.wins + 100);
    assert!(ambush.first.attacks[0].forecast.sneak && !ambush.second.attacks[0].forecast.sneak);
}

#[test]
fn two_who_cannot_hurt_each_other_draw() {
    let mut query = DuelQuery { duels: Some(20), ..DuelQuery::between(Knight, Knight) };
    query.first.stats = Some(StatsPatch { defense: Some(100), ..StatsPatch::default() });
    query.second = query.first;
    assert_eq!(duel(&query).unwrap().draws, 20);
}

#[test]
fn every_pairing_ends_and_its_sample_names_the_loser() {
    for (&first, &second) in Kind::ALL.iter().flat_map(|a| Kind::ALL.iter().map(move |b| (a, b))) {
        for distance in [1, 4, 10] {
            let query = DuelQuery { duels: Some(1), ..at_distance(first, second, distance) };
            let report = duel(&query).unwrap();
            let died = |id| report.sample.iter().any(|e| e.kind == EventKind::Died && e.id == id);
            assert_eq!(report.first.wins == 1, died(1) && !died(0));
            assert_eq!(report.draws == 1, died(0) == died(1));
            assert!(report.sample.iter().any(|event| event.kind == EventKind::Attack), "{query:?}");
        }
    }
}

#[test]
fn every_bad_field_is_named() {
    let mut query = DuelQuery { duels: Some(10_001), ..at_distance(Knight, Wizard, i32::MAX) };
    query.second.stats = Some(StatsPatch { hp: Some(0), agility: Some(-50), ..Default::default() });
    let error = duel(&query).unwrap_err();
    let paths: Vec<_> = error.problems().iter().filter_map(|problem| problem.path()).collect();
    assert_eq!(paths, ["distance", "duels", "second.stats.hp", "second.stats.agility"]);
}
