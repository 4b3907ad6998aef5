use bingo_book::Result;
use bingo_book::hunt::{DrawRule, PerRank, Rank, Rules, Ruleset};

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
