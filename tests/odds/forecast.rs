use crate::support::*;
use bingo_book::hunt::odds::{Counter, MAX_FORECAST_ATTEMPTS, forecast, odds};
use bingo_book::hunt::{
    DAY, DrawRule, HuntEvent, MAX_CLOCK, MAX_KILL_MINUTES, PityCounts, Rank, Ruleset, Start,
};

const fn at(day: u32, hour: u32, minute: u32) -> u32 {
    day * DAY + hour * 60 + minute
}

#[test]
fn quick_kills_put_the_plain_wait_on_the_clock() {
    let rules = Ruleset::default();
    let result = forecast(Counter::Known(0), at(3, 22, 57), &all(60), &rules).unwrap();
    let plain = odds(0, &AT_ONCE, &rules).unwrap().attempts_to_s;
    assert_eq!(result.attempts.len(), plain.len());
    for (point, chance) in result.attempts.iter().zip(plain) {
        assert_near(point.within, chance, 1e-14);
    }
    assert_eq!([result.attempts[0].at, result.attempts[1].at], [at(3, 23, 57), at(4, 9, 57)]);
    assert_near(result.attempts[1].exactly, 0.97 * 0.03, 1e-15);
    let median = result.milestones[0];
    assert_eq!((median.level, median.attempts, median.at), (0.5, 23, at(5, 15, 57)));
    assert_eq!((result.milestones.len(), result.chance_of_wait), (3, 1.0));
}

#[test]
fn an_s_is_certain_only_where_misses_cannot_delay_it() {
    let rules = rules_with(|rules| rules.draw = DrawRule::Weights);
    let result = forecast(Counter::Known(28), 0, &all(61), &rules).unwrap();
    let certain = result.milestones[3];
    assert_eq!((certain.level, certain.attempts, certain.at), (1.0, 5, at(0, 13, 57)));
    assert_eq!(result.attempts[1].exactly, 0.0);
}

#[test]
fn the_count_since_the_last_s_is_binomial_until_pity_is_due() {
    let last = Counter::LastS(at(0, 22, 57));
    let result = forecast(last, at(1, 11, 0), &AT_ONCE, &Ruleset::default()).unwrap();
    // Three attempts without an S, each a miss 10 times in 97.
    let (miss, spawn) = (10.0f64 / 97.0, 87.0f64 / 97.0);
    let expected =
        [miss.powi(3), 3.0 * miss * miss * spawn, 3.0 * miss * spawn * spawn, spawn.powi(3), 0.0];
    for (got, expected) in result.counts.iter().zip(expected) {
        assert_near(*got, expected, 1e-14);
    }
    assert_near(result.chance_of_wait, 0.97f64.powi(3), 1e-14);
    assert_eq!(result.likely_counts, [2, 3]);
}

#[test]
fn counting_attempts_makes_the_counter_known() {
    let rules = rules_with(|rules| rules.pity.counts = PityCounts::Attempts);
    let result = forecast(Counter::LastS(at(0, 9, 57)), at(1, 9, 57), &AT_ONCE, &rules).unwrap();
    assert_eq!(result.counts[15], 1.0);
}

#[test]
fn the_last_s_blocks_attempts_while_it_lives() {
    let (rules, spawned) = (Ruleset::default(), at(0, 9, 57));
    let result = forecast(Counter::LastS(spawned), spawned, &by_rank([0, 0, 0, 180]), &rules);
    let first: Vec<f64> = result.unwrap().attempts[..3].iter().map(|point| point.within).collect();
    assert_eq!(first[..2], [0.0, 0.0]);
    assert_near(first[2], 0.03, 1e-15);
}

#[test]
fn a_forecast_from_the_last_s_matches_real_hunts() {
    const HUNTS: u32 = 6000;
    let (rules, kills) = (rules_with(|rules| rules.pity.after = 8), by_rank([30, 90, 200, 0]));
    let (last, now) = (at(0, 18, 57), at(1, 12, 30));
    let result = forecast(Counter::LastS(last), now, &kills, &rules).unwrap();
    let first_s = |seed| {
        let events = play(Start { seed, time: last, pity: 0 }, 2 * DAY, kills, &rules);
        let time_of_s = |event: &HuntEvent| match event {
            HuntEvent::Spawn { at, rank: Rank::S, .. } => Some(*at),
            _ => None,
        };
        events.iter().find_map(time_of_s).unwrap_or(u32::MAX)
    };
    let waited: Vec<u32> = (0..HUNTS).map(first_s).filter(|&time| time > now).collect();
    assert_near(waited.len() as f64 / f64::from(HUNTS), result.chance_of_wait, 0.02);
    for point in &result.attempts[..15] {
        let seen = waited.iter().filter(|&&time| time <= point.at).count();
        assert_near(seen as f64 / waited.len() as f64, point.within, 0.025);
    }
}

#[test]
fn the_slowest_hunt_stops_at_the_cap() {
    let last = Counter::LastS(MAX_CLOCK - 90 * DAY);
    let rules = rules_with(|rules| (rules.pity.after, rules.ranks.s.chance) = (1000, 0.01));
    let result = forecast(last, MAX_CLOCK, &all(MAX_KILL_MINUTES), &rules).unwrap();
    assert_eq!((result.attempts.len(), result.milestones.len()), (MAX_FORECAST_ATTEMPTS, 0));
    assert_near(result.counts.iter().sum(), 1.0, 1e-12);
}

#[test]
fn an_impossible_last_s_is_refused() {
    let since = |last, now, rules| forecast(Counter::LastS(last), now, &AT_ONCE, rules);
    let (usual, no_misses) =
        (Ruleset::default(), rules_with(|rules| rules.draw = DrawRule::Weights));
    assert_refused(since(601, 600, &usual), "last-s-ahead", "lastS");
    assert_refused(since(0, 90 * DAY + 1, &usual), "last-s-too-old", "lastS");
    assert_refused(since(0, 30 * DAY, &usual), "s-overdue", "lastS");
    assert_eq!(since(0, at(2, 9, 56), &no_misses).unwrap().counts[30], 1.0);
    assert_refused(since(0, at(2, 9, 57), &no_misses), "s-overdue", "lastS");
    assert_refused(since(0, MAX_CLOCK + 1, &usual), "out-of-range", "now");
    assert_refused(forecast(Counter::Known(31), 0, &AT_ONCE, &usual), "out-of-range", "pity");
}
