//! Comparing two sets of rules, and working backwards from a goal.

use crate::rules;
use bingo_book::hunt::odds::odds;
use bingo_book::hunt::staff::Bound::{AtLeast, AtMost};
use bingo_book::hunt::staff::{Bound, Goal, Lever, Quantity, compare, solve};
use bingo_book::hunt::{PerRank, Rules, Ruleset};

const AT_ONCE: PerRank<u32> = PerRank { c: 0, b: 0, a: 0, s: 0 };
const SLOW: PerRank<u32> = PerRank { c: 10, b: 61, a: 130, s: 700 };

fn starts() -> [Ruleset; 5] {
    [
        "{}",
        r#"{"pity": {"after": 20}, "ranks": {"S": {"chance": 5}}}"#,
        r#"{"draw": "sequential", "pity": {"counts": "attempts", "forcesSpawn": true}}"#,
        r#"{"draw": "weights", "schedule": {"firstHour": 18, "lastHour": 1}}"#,
        r#"{"draw": "independent", "ranks": {"C": {"zeny": 0}, "S": {"chance": 0}}}"#,
    ]
    .map(rules)
}

#[test]
fn a_comparison_holds_the_odds_of_both_sets() {
    for (after, kills) in starts().iter().flat_map(|after| [(after, AT_ONCE), (after, SLOW)]) {
        let before = Ruleset::default();
        let both = compare(&before, after, &kills).unwrap();
        let [old, new] = [&before, after].map(|rules| odds(0, &kills, rules).unwrap());
        for (flow, days) in [(both.per_day, 1.0), (both.per_month, 30.0)] {
            let PerRank { c, b, a, s } = flow.spawns;
            let figures = |day: bingo_book::hunt::odds::PerDay| {
                [day.c, day.b, day.a, day.s, day.certificates, day.zeny].map(|each| each * days)
            };
            let shifts = [c, b, a, s, flow.certificates, flow.zeny];
            assert_eq!(shifts.map(|shift| shift.before), figures(old.per_day));
            assert_eq!(shifts.map(|shift| shift.after), figures(new.per_day));
            assert_eq!(flow.zeny.difference, flow.zeny.after - flow.zeny.before);
        }
        assert_eq!(
            [both.pity_share.before, both.pity_share.after],
            [old.pity_share, new.pity_share]
        );
        assert_eq!(both.days_between_s.after, 1.0 / new.per_day.s);
        for (wait, level) in [(both.median_attempts, 0.5), (both.unlucky_attempts, 0.9)] {
            let attempts = wait.unwrap().after as usize;
            assert!(
                new.attempts_to_s[attempts - 2] < level && new.attempts_to_s[attempts - 1] >= level
            );
        }
    }
}

#[test]
fn more_s_and_a_shorter_pity_give_the_figures_worked_by_hand() {
    let both = compare(&Ruleset::default(), &starts()[1], &AT_ONCE).unwrap();
    // 13.5 spawns a day, each an S with chance 5/90 unless 20 came without one.
    let spawns_an_s = (1.0 - (85.0 / 90.0_f64).powi(21)) / (5.0 / 90.0);
    assert!((both.per_day.spawns.s.after - 13.5 / spawns_an_s).abs() < 1e-9);
    assert!((both.per_day.zeny.before - 2_299_544.88).abs() < 0.01);
    assert_eq!((both.per_day.zeny.relative.unwrap() * 1000.0).round(), 43.0);
    assert_eq!(both.median_attempts.unwrap().before, 23.0);
}

fn meets(goal: Goal, kills: &PerRank<u32>, rules: Rules) -> bool {
    let Ok(rules) = Ruleset::new(rules) else { return false };
    let day = odds(0, kills, &rules).unwrap().per_day;
    let figure = match goal.quantity {
        Quantity::S => day.s,
        Quantity::Certificates => day.certificates,
        Quantity::Zeny => day.zeny,
    };
    let slack = goal.per_day * 1e-12;
    if goal.bound == AtLeast {
        figure >= goal.per_day - slack
    } else {
        figure <= goal.per_day + slack
    }
}

fn goals() -> Vec<Goal> {
    let figures = [
        (Quantity::S, [0.0, 0.2, 1.0, 3.0, 16.0]),
        (Quantity::Certificates, [0.0, 100.0, 250.0, 1000.0, 1e12]),
        (Quantity::Zeny, [1.0, 5e5, 2e6, 3e6, 1e12]),
    ];
    let both = |quantity, per_day| [AtLeast, AtMost].map(|bound| Goal { quantity, bound, per_day });
    figures
        .into_iter()
        .flat_map(|(quantity, all)| all.map(|each| both(quantity, each)))
        .flatten()
        .collect()
}

#[test]
fn every_answer_worked_backwards_holds_forwards() {
    let (mut reached, mut missed) = (0, 0);
    for (start, kills) in starts().iter().zip([AT_ONCE, SLOW].into_iter().cycle()) {
        for goal in goals() {
            let solution = solve(goal, &kills, start).unwrap();
            assert_eq!(solution.already_met, meets(goal, &kills, (**start).clone()), "{goal:?}");
            assert_eq!(solution.answers.is_empty(), solution.already_met);
            for answer in solution.answers {
                let forwards =
                    odds(0, &kills, &Ruleset::new(answer.rules.clone()).unwrap()).unwrap();
                assert_eq!(answer.per_day, forwards.per_day);
                assert_eq!(answer.reaches, meets(goal, &kills, answer.rules), "{goal:?}");
                *(if answer.reaches { &mut reached } else { &mut missed }) += 1;
            }
        }
    }
    assert!(reached > 50 && missed > 50, "{reached} reached, {missed} missed");
}

/// Tries every limit of pity, where `solve` takes growing steps.
#[test]
fn the_pity_found_is_the_nearest_that_meets_the_goal_and_a_miss_means_none_does() {
    let start = Ruleset::default();
    let with = |after| {
        let mut rules = (*start).clone();
        rules.pity.after = after;
        rules
    };
    for (quantity, bound, per_day) in [
        (Quantity::S, AtLeast, 1.0),
        (Quantity::S, AtMost, 0.5),
        (Quantity::S, AtLeast, 8.0),
        (Quantity::Zeny, AtLeast, 3e6),
        (Quantity::Zeny, AtMost, 2e6),
    ] {
        let goal = Goal { quantity, bound, per_day };
        let answers = solve(goal, &AT_ONCE, &start).unwrap().answers;
        let found = answers.iter().find(|answer| answer.lever == Lever::Pity).unwrap();
        let mut limits: Vec<u32> = (1..=1000).collect();
        limits.sort_by_key(|after| after.abs_diff(30));
        let nearest = limits.into_iter().find(|&after| meets(goal, &AT_ONCE, with(after)));
        assert_eq!(found.reaches.then_some(found.rules.pity.after), nearest, "{goal:?}");
    }
}

fn answer(quantity: Quantity, bound: Bound, per_day: f64, lever: Lever) -> Rules {
    let solution = solve(Goal { quantity, bound, per_day }, &AT_ONCE, &Ruleset::default()).unwrap();
    solution.answers.into_iter().find(|each| each.lever == lever && each.reaches).unwrap().rules
}

#[test]
fn a_chance_or_a_reward_is_changed_no_further_than_it_must_be() {
    let s_a_day = |chance: f64| 13.5 * (chance / 90.0) / (1.0 - (1.0 - chance / 90.0).powi(31));
    let chance = answer(Quantity::S, AtLeast, 1.0, Lever::SChance).ranks.s.chance;
    assert!(s_a_day(chance) >= 1.0 && s_a_day(chance - 0.01) < 1.0, "{chance}");
    // 2,000,000 is 869.7 thousandths of the published 2,299,544.88.
    let ranks = answer(Quantity::Zeny, AtMost, 2e6, Lever::Rewards).ranks;
    assert_eq!([ranks.c.zeny, ranks.s.zeny, ranks.s.certificates], [86_900, 521_400, 72]);
}

#[test]
fn a_goal_out_of_range_is_refused() {
    for per_day in [-1.0, 2e12, f64::NAN] {
        let goal = Goal { quantity: Quantity::S, bound: AtLeast, per_day };
        let error = solve(goal, &AT_ONCE, &Ruleset::default()).unwrap_err();
        assert_eq!((error.code(), error.path()), ("out-of-range", Some("goal.perDay")));
    }
}
