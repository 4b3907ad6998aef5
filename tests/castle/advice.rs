//! The main button's move, pressed again and again.

use crate::player::{Player, start};
use crate::runs::champion;
use bingo_book::castle::Kind::{Archer, Knight};
use bingo_book::castle::{
    Ability, Action, Cell, EventKind, Intent, Kind, Run, SpikeState, Status, View,
};

fn shows_danger(view: &View, cell: Cell) -> bool {
    view.doomed.contains(&cell)
        || view.spikes.iter().any(|spike| spike.at == cell && spike.state == SpikeState::Rising)
        || view.traps.iter().any(|trap| trap.at == cell && trap.owner.is_none())
}

/// Follows the advice to the end of the run, solving only the locks by other means.
fn follow(mut run: Run, mut watch: impl FnMut(&View, Intent)) -> Status {
    let mut locksmith = Player::default();
    for _ in 0..2000 {
        // Aiming at the furthest enemy now and then, as a player may.
        let seen = run.view(None);
        let furthest = seen.enemies.iter().max_by_key(|enemy| enemy.distance);
        let target = furthest.filter(|_| seen.seed % 4 == 3).map(|enemy| enemy.id);
        let advice = run.advice(target);
        let place = format!("{} in castle {}, {advice:?}", seen.hero.kind, seen.seed);
        watch(&seen, advice.intent);
        let action = match (advice.action, &seen.puzzle) {
            (Some(action), _) => action,
            _ if advice.intent == Intent::Again => return run.status(),
            (None, Some(puzzle)) => Action::Touch(locksmith.solve(puzzle)),
            (None, None) => panic!("no move for the {place}"),
        };
        let events = run.act(action).unwrap_or_else(|error| panic!("{place}: {error}"));
        let (from, to) = (seen.hero.at, run.view(None).hero.at);
        let is_cornered = seen.safe_steps.is_empty() && from == to;
        let has_bumped = events.iter().any(|event| event.kind == EventKind::Bumped);
        assert!(is_cornered || has_bumped || !shows_danger(&seen, to), "{place}");
    }
    panic!("the advice goes nowhere: {:?}\n{}", run.advice(None), run.save(true));
}

#[test]
fn it_is_always_legal_never_enters_a_shown_danger_and_ends_every_run() {
    for kind in Kind::CLASSES {
        let outcomes = (0..150).map(|seed| follow(start(kind, seed), |_, _| {}));
        let wins = outcomes.filter(|&status| status == Status::Won).count();
        println!("{kind}: {wins} wins in 150 by the advice alone");
    }
}

#[test]
fn it_takes_a_strong_hero_through_every_castle() {
    for seed in 0..150 {
        assert_eq!(follow(champion(40, seed), |_, _| {}), Status::Won, "castle {seed}");
    }
}

#[test]
fn a_hero_near_death_is_told_to_drink_before_attacking() {
    let mut moments = 0;
    for seed in 0..20 {
        follow(start(Archer, seed), |view, intent| {
            let has_potion = view.choices.iter().any(|choice| choice.ability == Ability::Potion);
            if view.status == Status::Playing && view.hero.hp <= 10 && has_potion {
                assert!(matches!(intent, Intent::Heal | Intent::Dodge), "castle {seed}: {intent}");
                moments += 1;
            }
        });
    }
    assert!(moments > 0);
}

#[test]
fn only_a_run_with_other_stats_than_its_class_is_edited() {
    let mut plain = start(Knight, 5);
    Player::play(&mut plain, |view| !view.relics.is_empty());
    assert!(!plain.is_edited(), "a relic's bonus is no edit");
    assert!(Run::restore(&champion(40, 5).save(false)).unwrap().is_edited());
}
