use bingo_book::Result;
use bingo_book::hunt::{
    AutoDefeat, DrawRule, Hunt, HuntEvent, PerRank, PityCounts, Rank, Rules, Ruleset, Run, Start,
};
use bingo_book::map::Atlas;

pub const READINGS: [DrawRule; 4] =
    [DrawRule::Thresholds, DrawRule::Sequential, DrawRule::Independent, DrawRule::Weights];
pub const AT_ONCE: PerRank<u32> = all(0);

pub const fn all(value: u32) -> PerRank<u32> {
    by_rank([value; 4])
}

pub const fn by_rank([c, b, a, s]: [u32; 4]) -> PerRank<u32> {
    PerRank { c, b, a, s }
}

pub fn rules_with(change: impl FnOnce(&mut Rules)) -> Ruleset {
    let mut rules = Rules::default();
    change(&mut rules);
    Ruleset::new(rules).unwrap()
}

pub fn set_chances(rules: &mut Rules, chances: [f64; 4]) {
    for rank in Rank::ALL {
        rules.ranks[rank].chance = chances[rank as usize];
    }
}

#[track_caller]
pub fn assert_near(got: f64, expected: f64, tolerance: f64) {
    assert!((got - expected).abs() <= tolerance, "{got} is not within {tolerance} of {expected}");
}

#[track_caller]
pub fn assert_refused<T: std::fmt::Debug>(result: Result<T>, code: &str, path: &str) {
    let error = result.unwrap_err();
    assert_eq!((error.code(), error.path()), (code, Some(path)));
}

/// Each reading of the draw with each reading of pity.
pub fn every_reading() -> Vec<Ruleset> {
    let mut all = Vec::new();
    for draw in READINGS {
        for counts in [PityCounts::Spawns, PityCounts::Attempts] {
            for forces_spawn in [false, true] {
                all.push(rules_with(|rules| {
                    rules.draw = draw;
                    (rules.pity.counts, rules.pity.forces_spawn) = (counts, forces_spawn);
                }));
            }
        }
    }
    all
}

thread_local!(static ATLAS: Atlas = Atlas::default());

/// The events of a real hunt whose Nukenins each live their `kill_minutes`.
pub fn play(
    start: Start,
    minutes: u32,
    kill_minutes: PerRank<u32>,
    rules: &Ruleset,
) -> Vec<HuntEvent> {
    let auto = AutoDefeat { kill_minutes, killer: "Ana".into(), formation: None, death: None };
    let run = Run { minutes, stop_at_spawn: false, auto_defeat: Some(auto) };
    ATLAS.with(|atlas| Hunt::new(start, rules.clone()).unwrap().run(&run, atlas)).unwrap()
}
