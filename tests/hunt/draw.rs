use crate::rules;
use bingo_book::hunt::*;
use bingo_book::map::Atlas;

const OUTCOMES: [Option<Rank>; 5] =
    [Some(Rank::C), Some(Rank::B), Some(Rank::A), Some(Rank::S), None];
const READINGS: [(&str, [f64; 5]); 4] = [
    ("thresholds", [60.0, 20.0, 7.0, 3.0, 10.0]),
    ("sequential", [90.0, 3.0, 0.7, 0.189, 6.111]),
    ("independent", [54.999, 26.19, 9.7, 3.0, 6.111]),
    ("weights", [67.669, 22.556, 7.519, 2.256, 0.0]),
];

/// Within four standard errors.
fn assert_share(count: usize, trials: usize, chance: f64) {
    let error = (chance * (1.0 - chance) / trials as f64).sqrt();
    assert!(
        (count as f64 / trials as f64 - chance).abs() <= 4.0 * error,
        "{count} of {trials} against {chance}"
    );
}

#[test]
fn each_reading_has_its_chances_and_rolls_them() {
    for (reading, percents) in READINGS {
        let draw = Draw::new(&rules(&format!(r#"{{"draw": "{reading}"}}"#)));
        let mut dice = Hunt::draw_dice(3);
        let rolls: Vec<u64> = (0..200_000).map(|_| dice.raw()).collect();
        for (outcome, percent) in OUTCOMES.into_iter().zip(percents) {
            assert!(
                (draw.chance(outcome) * 100.0 - percent).abs() < 0.0005,
                "{reading} {outcome:?}"
            );
            assert_share(
                rolls.iter().filter(|&&roll| draw.outcome(roll) == outcome).count(),
                rolls.len(),
                percent / 100.0,
            );
            let given_a_spawn =
                if outcome.is_some() { percent / (100.0 - percents[4]) } else { 0.0 };
            assert_share(
                rolls.iter().filter(|&&roll| draw.forced_outcome(roll) == outcome).count(),
                rolls.len(),
                given_a_spawn,
            );
        }
    }
}

#[test]
fn equal_thresholds_leave_a_rank_out_at_every_roll() {
    let draw = Draw::new(&rules(
        r#"{"ranks": {"C": {"chance": 100}, "B": {"chance": 100}, "S": {"chance": 0}}}"#,
    ));
    assert_eq!((draw.outcome(0), draw.outcome(u64::MAX)), (Some(Rank::B), Some(Rank::A)));
}

#[test]
fn pity_moves_as_each_reading_says() {
    let settle = |count, outcome, counts, forces_spawn| {
        let mut pity = Pity(count);
        let drawn = pity.settle(outcome, &PityRule { after: 30, counts, forces_spawn });
        (drawn.map(|drawn| (drawn.rank, drawn.by_pity)), pity.0)
    };
    use PityCounts::{Attempts, Spawns};
    assert_eq!(settle(5, Some(Rank::A), Spawns, false), (Some((Rank::A, false)), 6));
    assert_eq!(settle(5, Some(Rank::S), Spawns, false), (Some((Rank::S, false)), 0));
    assert_eq!(settle(5, None, Spawns, true), (None, 5));
    assert_eq!(settle(5, None, Attempts, false), (None, 6));
    assert_eq!(settle(30, None, Attempts, false), (None, 30));
    assert_eq!(settle(30, None, Spawns, true), (Some((Rank::S, true)), 0));
    assert_eq!(settle(30, Some(Rank::S), Spawns, false), (Some((Rank::S, true)), 0));
}

#[test]
fn a_rank_uses_its_maps_evenly() {
    let mut hunt = Hunt::new(Start::with_seed(4), Ruleset::default()).unwrap();
    let events = hunt.run(&crate::clock::killing(3000 * DAY, 0), &Atlas::new()).unwrap();
    for wanted in Rank::ALL {
        let maps: Vec<_> = events
            .iter()
            .filter_map(|event| match event {
                HuntEvent::Spawn { rank, map, .. } if *rank == wanted => Some(map),
                _ => None,
            })
            .collect();
        let listed = &hunt.rules().ranks[wanted].maps;
        assert!(maps.iter().all(|map| listed.contains(map)));
        for map in listed {
            assert_share(
                maps.iter().filter(|each| **each == map).count(),
                maps.len(),
                1.0 / listed.len() as f64,
            );
        }
    }
}
