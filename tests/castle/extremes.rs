//! The fields of a fighter and a battle are public, so no value of theirs may lead to a panic.
//! Tests run with overflow checks.

use crate::arena::{arena, changed, dummy, hero};
use bingo_book::castle::{
    Ability, Battle, Cell, Effect, Fighter, HERO, Item, Kind, Relic, STAT_BOUND, Stats, Timer,
    Trap, WindUp, detection_chance, forecast,
};
use bingo_book::dice::Dice;
use bingo_book::map::{Grid, Terrain};

#[test]
fn agility_of_minus_50_and_below_is_the_slowest_pace() {
    let turn = |agility| changed(hero(Kind::Knight), |stats| stats.agility = agility).time_for(100);
    assert_eq!([-48, -49, -50, -51, i32::MIN].map(turn), [5000, 10_000, 10_000, 10_000, 10_000]);
}

#[test]
fn a_stat_counts_up_to_its_bound() {
    let giant = changed(hero(Kind::Knight), |stats| stats.attack = i32::MAX);
    assert_eq!(forecast(&giant, Ability::Strike, &dummy(1), false).damage, STAT_BOUND);
}

#[test]
fn an_id_that_no_fighter_has_changes_nothing() {
    for fighters in [vec![], vec![hero(Kind::Knight), dummy(1)]] {
        let before = arena(1, &fighters);
        let mut battle = before.clone();
        for who in [fighters.len(), usize::MAX] {
            battle.look(who);
            battle.rest(who);
            battle.walk(who, Cell { x: 1, y: 1 });
            battle.act_alone(who, false);
            assert!(battle.perform(who, Ability::Strike, Some(HERO)).is_err());
            assert!(!battle.has_noticed(who, HERO) && !battle.has_noticed(HERO, who));
        }
        assert_eq!(battle, before);
    }
}

#[test]
fn nobody_acts_in_a_battle_with_no_fighters_and_a_lone_hero_rests() {
    assert_eq!(arena(1, &[]).next_actor(), None);
    let mut battle = arena(1, &[hero(Kind::Knight)]);
    battle.act_alone(HERO, false);
    assert_eq!(battle.fighters[HERO].wait, 125);
}

#[test]
fn the_furthest_cells_have_a_distance_and_a_direction() {
    let [low, high] = [i32::MIN, i32::MAX].map(|end| Cell { x: end, y: end });
    assert_eq!(low.distance(high), i32::MAX);
    assert_eq!(high.towards(low), Cell { x: i32::MAX - 1, y: i32::MAX - 1 });
    assert!(high.neighbours().iter().all(|&cell| cell.distance(high) <= 1));
}

struct Junk(Dice);

impl Junk {
    fn of<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.0.below(options.len() as u32) as usize]
    }

    fn number(&mut self) -> i32 {
        self.of(&[i32::MIN, i32::MIN + 1, -100, -50, -1, 0, 1, 40, 100, i32::MAX - 1, i32::MAX])
    }

    /// Mostly on the grid, or the fighters would never meet.
    fn cell(&mut self) -> Cell {
        let mut part = || if self.0.below(8) == 0 { self.number() } else { self.0.between(0, 3) };
        Cell { x: part(), y: part() }
    }

    fn fighter(&mut self) -> Fighter {
        Fighter {
            kind: self.of(Kind::ALL),
            base: Stats::of(std::array::from_fn(|_| self.number())),
            at: self.cell(),
            hp: self.number(),
            mp: self.number(),
            wait: self.number(),
            alert: self.of(&[true, true, false]),
            spotted: self.of(&[true, true, false]),
            effects: vec![Timer { of: self.of(Effect::ALL), left: self.number() }],
            cooldowns: vec![Timer { of: self.of(Ability::ALL), left: self.number() }],
            wind_up: Some(WindUp { ability: self.of(Ability::ALL), centre: self.cell() }),
            pack: vec![self.of(Item::ALL), self.of(Item::ALL)],
            relics: vec![self.of(Relic::ALL)],
        }
    }
}

#[test]
fn a_battle_of_extreme_values_plays_on() {
    let mut performed = 0;
    for seed in 0..3000 {
        let mut junk = Junk(Dice::new(seed, 0));
        let side = junk.of(&[0, 1, 6, 6, 6]);
        let fighters = vec![junk.fighter(), junk.fighter(), junk.fighter()];
        let mut battle =
            Battle::new(Grid::filled(side, side, Terrain::Ground), fighters, junk.0.clone());
        battle.clock = junk.number();
        battle.traps = vec![Trap { at: junk.cell(), owner: Some(junk.0.below(9)), known: false }];
        for _ in 0..12 {
            let (who, foe) = (junk.of(&[0, 0, 1, 2]), junk.of(&[0, 1, 2]));
            let (own, other) = (&battle.fighters[who], &battle.fighters[foe]);
            let ability = junk.of(&own.abilities());
            assert!(forecast(own, ability, other, who == 0).damage >= 0);
            assert!((0..=100).contains(&detection_chance(own, junk.number(), junk.number())));
            assert!(own.mp_cost(ability) >= 0 && own.time_for(i32::MAX) > 0);
            performed += u32::from(battle.perform(who, ability, Some(foe)).is_ok());
            battle.act_alone(foe, false);
            battle.walk(who, junk.cell());
            battle.fighters[foe].gain(junk.of(Effect::ALL), junk.number());
            // Time passes a turn at a time, so the longest waits are slow to sit out.
            battle.fighters[HERO].wait = battle.fighters[HERO].wait.min(300);
            assert!(battle.next_actor().is_none_or(|who| battle.fighters[who].is_alive()));
        }
    }
    assert!(performed > 1000, "only {performed} abilities were used");
}
