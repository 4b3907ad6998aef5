//! Small battles, set up by hand.

use bingo_book::castle::table::sheet;
use bingo_book::castle::{
    Ability, Battle, Cell, Event, EventKind, Fighter, Forecast, HERO, Kind, Stats, forecast,
};
use bingo_book::dice::Dice;
use bingo_book::map::{Grid, Terrain};

pub fn stats(kind: Kind) -> Stats {
    sheet(kind).stats
}

pub fn at(x: i32) -> Cell {
    Cell { x, y: 5 }
}

/// A target of 100 HP that neither blocks nor evades, and is too clever to have a weak point.
pub fn dummy(x: i32) -> Fighter {
    Fighter::with_stats(Kind::Skeleton, Stats::of([0, 100, 0, 0, 0, 100, 0, 50, 0]), at(x))
}

pub fn changed(mut fighter: Fighter, change: impl FnOnce(&mut Stats)) -> Fighter {
    change(&mut fighter.base);
    (fighter.hp, fighter.mp) = (fighter.base.hp, fighter.base.mp);
    fighter
}

/// At x = 0, and with no targeting: it never lands a critical hit.
pub fn hero(kind: Kind) -> Fighter {
    changed(Fighter::new(kind, at(0)), |stats| stats.targeting = 0)
}

pub fn blow(attacker: &Fighter, ability: Ability, target: &Fighter) -> Forecast {
    forecast(attacker, ability, target, false)
}

/// Open ground, where everybody has noticed everybody.
pub fn arena(seed: u32, fighters: &[Fighter]) -> Battle {
    let aware = |fighter: &Fighter| Fighter { alert: true, spotted: true, ..fighter.clone() };
    let fighters = fighters.iter().map(aware).collect();
    Battle::new(Grid::filled(14, 12, Terrain::Ground), fighters, Dice::new(seed, 0))
}

/// The battle after the hero uses an ability on the first foe.
pub fn after(ability: Ability, fighters: &[Fighter]) -> Battle {
    let mut battle = arena(1, fighters);
    battle.perform(HERO, ability, Some(1)).unwrap();
    battle
}

/// Everybody rests for so many turns.
pub fn pass(battle: &mut Battle, turns: i32) {
    let end = battle.turn() + turns;
    while let Some(who) = battle.next_actor().filter(|_| battle.turn() < end) {
        battle.rest(who);
    }
}

pub fn count(events: &[Event], kind: EventKind) -> usize {
    events.iter().filter(|event| event.kind == kind).count()
}

/// Checks a chance in percent against 4,000 seeded tries, to within four standard deviations.
pub fn assert_rate(percent: i32, happens: impl Fn(u32) -> bool) {
    let (tries, chance) = (4000.0, f64::from(percent) / 100.0);
    let hits = (0..4000).filter(|&seed| happens(seed)).count() as f64;
    let slack = 4.0 * (tries * chance * (1.0 - chance)).sqrt();
    assert!((hits - tries * chance).abs() <= slack, "{hits} of {tries} is not {percent}%");
}
