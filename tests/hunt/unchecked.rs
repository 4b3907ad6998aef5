//! Public fields can hold anything, and nothing that they hold leads to a panic.

use bingo_book::dice::Dice;
use bingo_book::hunt::*;
use bingo_book::map::Atlas;

const EDGES: [u32; 6] = [0, 23, 24, 60, u32::MAX - 1, u32::MAX];

#[test]
fn any_schedule_has_a_next_attempt() {
    for (first_hour, last_hour) in EDGES.into_iter().flat_map(|a| EDGES.map(|b| (a, b))) {
        for (minute, time) in EDGES.into_iter().flat_map(|a| EDGES.map(|b| (a, b))) {
            let schedule = Schedule { first_hour, last_hour, minute };
            assert!((1..=24).contains(&schedule.attempts_a_day()));
            assert!(schedule.next_after(time) > time || time == u32::MAX);
        }
    }
}

#[test]
fn the_widest_window_still_gives_a_cell() {
    let spawn = SpawnRule { x: 153, y: 150, spread: u16::MAX, tries: 3 };
    assert_eq!(spawn.window_cells(), u32::MAX);
    assert!(!spawn.covers(i32::MIN, i32::MAX));
    let grid = Atlas::new().grid("pay_gld").unwrap();
    assert_eq!(spawn.pick_cell(&grid, &mut Dice::new(1, 0)), (153, 150));
}

#[test]
fn a_counter_past_any_limit_is_due() {
    let rule = PityRule { after: u32::MAX, counts: PityCounts::Attempts, forces_spawn: true };
    assert_eq!(Pity(u32::MAX).settle(None, &rule), Some(Drawn { rank: Rank::S, by_pity: true }));
}

#[test]
fn an_absurd_chance_is_refused_even_behind_a_hundred_other_problems() {
    for chance in [f64::NAN, f64::INFINITY, -1.0, 1e30] {
        for bad_maps in [1, 64] {
            let mut rules = Rules { draw: DrawRule::Sequential, ..Rules::default() };
            rules.ranks.c.maps = vec!["?".into(); bad_maps];
            rules.ranks.b.maps = vec!["?".into(); bad_maps];
            rules.ranks.s.chance = chance;
            let problems = Ruleset::new(rules).unwrap_err().problems().len();
            assert_eq!(problems, (2 * bad_maps + 1).min(100));
        }
    }
}

#[test]
fn absurd_times_are_refused() {
    let start = Start { seed: 0, time: u32::MAX, pity: u32::MAX };
    assert_eq!(Hunt::new(start, Ruleset::default()).unwrap_err().problems().len(), 2);
    let mut hunt = Hunt::new(Start::with_seed(1), Ruleset::default()).unwrap();
    let kill_minutes = PerRank::from_fn(|_| u32::MAX);
    let auto = AutoDefeat { kill_minutes, killer: "Ana".into(), formation: None, death: None };
    for (minutes, auto_defeat) in [(u32::MAX, None), (DAY, Some(auto))] {
        let run = Run { minutes, auto_defeat, ..Run::default() };
        assert_eq!(hunt.run(&run, &Atlas::new()).unwrap_err().code(), "out-of-range");
    }
}
