//! Whole castles, and runs through them.

use crate::arena::count;
use crate::player::{Player, start};
use bingo_book::castle::Kind::{Archer, Knight, Wizard};
use bingo_book::castle::{
    Ability, Action, Cell, Contender, EventKind, Kind, Layout, Puzzle, Relic, Run, SpikeState,
    StatsPatch, Status, View,
};
use bingo_book::map::{Grid, Terrain};

/// Strong enough to get anywhere.
pub fn champion(intellect: i32, seed: u32) -> Run {
    let [attack, hp, defense, agility] = [Some(100); 4];
    let intellect = Some(intellect);
    let stats = StatsPatch { attack, hp, defense, agility, intellect, ..StatsPatch::default() };
    Run::new(Contender { kind: Knight, stats: Some(stats) }, seed).unwrap()
}

fn played_until(mut run: Run, stop: impl Fn(&View) -> bool) -> Run {
    Player::play(&mut run, &stop);
    assert!(stop(&run.view(None)), "the run ended first");
    run
}

fn is_connected(grid: &Grid, from: Cell, to: Cell) -> bool {
    let (mut left, mut pending) = (grid.clone(), vec![from]);
    while let Some(cell) = pending.pop() {
        if left.walkable(cell.x, cell.y) {
            left.set(cell.x, cell.y, Terrain::Wall);
            pending.extend(&cell.neighbours()[..4]);
        }
    }
    grid.walkable(to.x, to.y) && !left.walkable(to.x, to.y)
}

#[test]
fn in_1000_castles_every_relic_is_reachable_and_only_through_its_challenge() {
    for seed in 0..1000 {
        let Layout { grid, entrance, monsters, fittings, .. } = Layout::new(seed);
        let (mut open, mut barred) = (grid.clone(), grid);
        fittings.gates.iter().for_each(|gate| open.set(gate.at.x, gate.at.y, Terrain::Ground));
        fittings.spikes.iter().for_each(|spike| barred.set(spike.at.x, spike.at.y, Terrain::Wall));
        assert_eq!(fittings.shrines.iter().map(|s| s.relic).collect::<Vec<_>>(), Relic::ALL);
        for shrine in &fittings.shrines {
            assert!(is_connected(&open, entrance, shrine.at), "seed {seed}");
            assert!(!is_connected(&barred, entrance, shrine.at), "seed {seed}");
            let guardian = monsters.iter().find(|each| each.kind == shrine.relic.guardian());
            assert!(guardian.unwrap().at.distance(shrine.at) <= 2);
        }
        assert!(fittings.loot.iter().all(|loot| is_connected(&open, entrance, loot.at)));
    }
}

#[test]
fn a_strong_hero_with_no_intellect_wins_every_castle_by_public_actions() {
    for seed in 0..300 {
        let mut run = champion(0, seed);
        Player::play(&mut run, |_| false);
        assert_eq!(run.status(), Status::Won, "seed {seed}");
    }
}

#[test]
fn the_scripted_player_wins_between_20_and_90_percent_with_each_class() {
    for kind in Kind::CLASSES {
        let (mut wins, mut actions) = (0, 0);
        for seed in 0..200 {
            let mut run = start(kind, seed);
            let taken = Player::play(&mut run, |_| false);
            if run.status() == Status::Won {
                (wins, actions) = (wins + 1, actions + taken);
            }
        }
        println!("{kind:?}: {wins} wins in 200, of {} actions on average", actions / wins.max(1));
        assert!((40..=180).contains(&wins), "{kind:?} won {wins} of 200");
    }
}

#[test]
fn a_seed_gives_every_class_the_same_castle_and_hides_most_of_it() {
    let rows = |kind, seed| start(kind, seed).view(None).rows;
    assert_eq!(rows(Knight, 7), rows(Wizard, 7));
    assert_ne!(Layout::new(7), Layout::new(8));
    let view = start(Knight, 7).view(None);
    for (y, row) in view.rows.iter().enumerate() {
        for (x, _) in row.char_indices().filter(|&(_, mark)| mark != ' ') {
            assert!(view.hero.at.distance(Cell { x: x as i32, y: y as i32 }) <= 7);
        }
    }
    assert!(view.shrines.is_empty() && view.foreseen.is_empty());
}

#[test]
fn intellect_finds_better_paths() {
    let passages_found = |intellect, seed| {
        let (mut run, mut player, mut found) = (champion(intellect, seed), Player::default(), 0);
        while run.status() == Status::Playing && !run.view(None).relics.contains(&Relic::Book) {
            let events = run.act(player.choose(&run.view(None))).or_else(|_| run.act(Action::Wait));
            found += count(&events.unwrap(), EventKind::PassageFound);
        }
        found
    };
    let [dull, medium, sharp] =
        [39, 40, 55].map(|i| (0..20).map(|s| passages_found(i, s)).sum::<usize>());
    assert_eq!(dull, 0);
    assert!(0 < medium && medium < sharp, "{medium}, {sharp}");
}

#[test]
fn intellect_gives_rune_clues_and_a_wrong_rune_hurts() {
    for (intellect, expected) in [(0, 1), (40, 2), (55, 3), (100, 3)] {
        let at_runes = |view: &View| view.calm && matches!(view.puzzle, Some(Puzzle::Runes { .. }));
        let mut run = played_until(champion(intellect, 3), at_runes);
        let view = run.view(None);
        let Some(Puzzle::Runes { clues, .. }) = view.puzzle else { unreachable!() };
        assert_eq!(clues.len(), expected);
        assert_eq!(run.act(Action::Explore).unwrap_err().code(), "gate-closed");
        assert_eq!(run.act(Action::Touch(4)).unwrap_err().code(), "out-of-range");
        let events = run.act(Action::Touch(clues[0].after.into())).unwrap();
        assert_eq!((events[0].kind, events[0].amount), (EventKind::WrongRune, Some(8)));
    }
}

#[test]
fn a_brazier_flips_with_both_its_neighbours() {
    let braziers = |view: &View| match &view.puzzle {
        Some(Puzzle::Braziers { lit }) => Some(lit.clone()),
        _ => None,
    };
    let mut run = played_until(champion(0, 3), |view| braziers(view).is_some());
    let before = braziers(&run.view(None)).unwrap();
    run.act(Action::Touch(0)).unwrap();
    let after = braziers(&run.view(None)).unwrap();
    let flipped: Vec<bool> = before.iter().zip(after).map(|(&was, is)| was != is).collect();
    assert_eq!(flipped, [true, true, false, false, true]);
}

#[test]
fn a_spike_hurts_exactly_when_it_was_shown_as_rising() {
    let underfoot =
        |view: &View| view.spikes.iter().find(|s| s.at == view.hero.at).map(|s| s.state);
    let mut run = played_until(champion(0, 3), |view| underfoot(view).is_some());
    let mut hits = 0;
    for _ in 0..6 {
        let warned = underfoot(&run.view(None)) == Some(SpikeState::Rising);
        assert_eq!(count(&run.act(Action::Wait).unwrap(), EventKind::Spikes), usize::from(warned));
        hits += usize::from(warned);
    }
    assert_eq!(hits, 2);
}

#[test]
fn a_relic_is_sealed_while_its_guardian_lives() {
    let mut run = played_until(champion(0, 3), |view| !view.shrines.is_empty());
    let shrine = run.view(None).shrines[0];
    assert!(shrine.sealed);
    for _ in 0..40 {
        if run.view(None).hero.at != shrine.at {
            run.act(Action::Go(shrine.at)).or_else(|_| run.act(Action::Wait)).unwrap();
        }
    }
    assert!(count(run.log(), EventKind::Sealed) > 0);
    assert!(run.view(None).relics.is_empty());
}

#[test]
fn each_relic_grants_its_power_and_the_third_wins() {
    let can = |view: &View, ability| view.choices.iter().any(|choice| choice.ability == ability);
    for seed in 0..12 {
        for held in 1..=3 {
            let mut run = played_until(champion(0, seed), |view| view.relics.len() == held);
            let view = run.view(None);
            assert_eq!(can(&view, Ability::StopTime), view.relics.contains(&Relic::Clock));
            assert_eq!(can(&view, Ability::PowerStrike), view.relics.contains(&Relic::Sword));
            if view.relics.contains(&Relic::Book) {
                assert_eq!((view.hero.stats.intellect, view.shrines.len()), (40, 3 - held));
                assert!(view.enemies.len() + view.foreseen.len() >= 3 - held, "the guardians left");
            }
            assert_eq!(view.status == Status::Won, held == 3);
            assert_eq!(run.act(Action::Wait).is_err(), held == 3);
        }
    }
}

#[test]
fn taking_a_relic_heals_the_hero_and_stirs_the_castle() {
    let run = played_until(start(Knight, 5), |view| view.relics.len() == 1);
    let save: serde_json::Value = serde_json::from_str(&run.save(false)).unwrap();
    let (view, fighters) = (run.view(None), save["fighters"].as_array().unwrap());
    assert_eq!((view.hero.hp, view.hero.mp), (90, 25));
    assert_eq!(fighters.iter().filter(|each| each["hp"] == 100 + 40).count(), 2);
    let dead = fighters.iter().filter(|each| each["hp"] == 0).count();
    assert_eq!(dead + 3, usize::from(view.kills), "three rose again");
}

#[test]
fn a_refused_action_changes_nothing() {
    let mut run = start(Archer, 1);
    let before = run.clone();
    let using = |ability, target| Action::Use { ability, target };
    for (action, code) in [
        (Action::Go(Cell { x: i32::MIN, y: i32::MAX }), "out-of-range"),
        (Action::Go(Cell { x: 22, y: 15 }), "no-way"),
        (Action::Go(run.view(None).hero.at), "no-way"),
        (Action::Touch(0), "no-gate"),
        (using(Ability::Shoot, None), "no-target"),
        (using(Ability::Shoot, Some(0)), "no-target"),
        (using(Ability::Shoot, Some(u32::MAX)), "no-target"),
        (using(Ability::StopTime, None), "no-such-ability"),
        (using(Ability::Potion, None), "not-needed"),
    ] {
        assert_eq!(run.act(action).unwrap_err().code(), code, "{action:?}");
        assert_eq!(run, before);
    }
    let rat = Run::new(Contender { kind: Kind::Rat, stats: None }, 1);
    assert_eq!(rat.unwrap_err().code(), "not-a-class");
}
