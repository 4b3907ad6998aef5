use crate::support::*;
use bingo_book::hunt::odds::{MAX_DAYS, Measure, Tally, Trial, TrialReport, odds, simulate};
use bingo_book::hunt::{
    DAY, HuntEvent, MAX_KILL_MINUTES, PerRank, PityCounts, Rules, Ruleset, Schedule, Start,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const UNEVEN: PerRank<u32> = by_rank([20, 61, 200, 1500]);

fn stepped(days: u32, seed: u32, kill_minutes: PerRank<u32>, rules: &Ruleset) -> Tally {
    let mut tally = Tally::default();
    for event in play(Start { seed, time: 0, pity: 0 }, days * DAY, kill_minutes, rules) {
        match event {
            HuntEvent::Spawn { rank, by_pity, .. } => {
                tally.spawns[rank] += 1;
                tally.by_pity += u32::from(by_pity);
            }
            HuntEvent::Miss { .. } => tally.misses += 1,
            HuntEvent::Blocked { .. } => tally.blocked += 1,
            HuntEvent::Defeat { .. } => {}
        }
    }
    tally
}

fn trial(days: u32, seed: u32, kill_minutes: PerRank<u32>, rules: &Ruleset) -> TrialReport {
    let mut trial = Trial::new(days, seed, &kill_minutes, rules).unwrap();
    while trial.step() {}
    trial.report()
}

#[test]
fn a_simulation_is_a_stepped_hunt_under_every_reading() {
    for (seed, rules) in (0..).zip(every_reading()) {
        for kills in [AT_ONCE, all(60), all(61), UNEVEN] {
            assert_eq!(
                simulate(400, seed, &kills, &rules).unwrap(),
                stepped(400, seed, kills, &rules)
            );
        }
    }
}

#[test]
fn a_simulation_meets_the_exact_figures_under_every_reading() {
    for (seed, rules) in (0..).zip(every_reading()) {
        for kills in [AT_ONCE, all(61), UNEVEN] {
            let report = trial(100_000, seed, kills, &rules);
            assert_eq!(report.tally, simulate(100_000, seed, &kills, &rules).unwrap());
            assert_eq!(report.estimates[3].exact, odds(0, &kills, &rules).unwrap().per_day.s);
            for estimate in report.estimates {
                assert!(estimate.margin < 0.03);
                assert_near(estimate.simulated, estimate.exact, 2.2 * estimate.margin);
            }
        }
    }
}

#[test]
fn error_bars_hold_the_exact_figure_19_times_in_20() {
    let rules = Ruleset::default();
    let reports: Vec<_> = (0..400).map(|seed| trial(2000, seed, UNEVEN, &rules)).collect();
    for measure in 0..7 {
        let hits = reports.iter().filter(|report| report.estimates[measure].agrees).count();
        assert!((365..=394).contains(&hits), "{hits} of 400 for measure {measure}");
    }
}

#[test]
fn what_cannot_happen_has_no_error_bar() {
    let blocked = trial(1000, 1, AT_ONCE, &Ruleset::default()).estimates[5];
    assert_eq!((blocked.measure, blocked.exact, blocked.margin), (Measure::Blocked, 0.0, 0.0));
    assert!(blocked.agrees);
}

#[test]
fn a_trial_too_short_for_error_bars_still_counts() {
    for days in [0, 1, 19] {
        let report = trial(days, 5, AT_ONCE, &Ruleset::default());
        assert_eq!((report.days, report.estimates.len()), (days, 0));
        assert_eq!(report.tally, stepped(days, 5, AT_ONCE, &Ruleset::default()));
    }
}

#[test]
fn the_longest_run_is_played_and_a_longer_one_refused() {
    let rules = rules_with(|rules| rules.schedule.last_hour = 8);
    let Tally { spawns, misses, blocked, .. } = trial(MAX_DAYS, 1, all(DAY), &rules).tally;
    assert_eq!(spawns.c + spawns.b + spawns.a + spawns.s + misses + blocked, 24 * MAX_DAYS);
    // A spawn takes 24 attempts, and 1/9 of a miss comes before the next.
    assert_near(f64::from(blocked) / f64::from(24 * MAX_DAYS), 23.0 / (24.0 + 1.0 / 9.0), 1e-4);
    assert_refused(simulate(MAX_DAYS + 1, 1, &AT_ONCE, &rules), "out-of-range", "days");
    assert_refused(Trial::new(MAX_DAYS + 1, 1, &AT_ONCE, &rules), "out-of-range", "days");
}

fn any_rules() -> impl Strategy<Value = Ruleset> {
    let chance = prop_oneof![Just(0), Just(10_000), Just(1), 0..=10_000];
    let after = prop_oneof![Just(1), Just(1000), 1..60u32];
    let schedule = (0..24u32, 0..24u32, prop_oneof![Just(0), 0..60u32]);
    let parts = ([(); 4].map(|()| chance.clone()), 0..4usize, after, any::<[bool; 2]>(), schedule);
    parts.prop_filter_map(
        "nothing spawns",
        |(mut chances, draw, after, [attempts, forces], time)| {
            let mut rules = Rules { draw: READINGS[draw], ..Rules::default() };
            if draw == 0 {
                chances.sort_by(|a, b| b.cmp(a));
            }
            set_chances(&mut rules, chances.map(|hundredths| f64::from(hundredths) / 100.0));
            rules.pity.counts = if attempts { PityCounts::Attempts } else { PityCounts::Spawns };
            (rules.pity.after, rules.pity.forces_spawn) = (after, forces);
            rules.schedule = Schedule { first_hour: time.0, last_hour: time.1, minute: time.2 };
            Ruleset::new(rules).ok()
        },
    )
}

fn any_kills() -> impl Strategy<Value = PerRank<u32>> {
    let minutes = prop_oneof![3 => 0..200u32, 2 => (0..50u32).prop_map(|hours| hours * 60), 1 => 0..=MAX_KILL_MINUTES];
    [(); 4].map(|()| minutes.clone()).prop_map(by_rank)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_rules_are_simulated_as_a_hunt_plays_them(rules in any_rules(), kills in any_kills(), seed: u32) {
        prop_assert_eq!(simulate(150, seed, &kills, &rules).unwrap(), stepped(150, seed, kills, &rules));
    }

    #[test]
    fn any_rules_give_sound_odds_that_a_simulation_meets(rules in any_rules(), kills in any_kills()) {
        let odds = odds(rules.pity.after / 2, &kills, &rules).unwrap();
        prop_assert!((0.0..=1.0).contains(&odds.pity_share) && odds.per_day.s > 0.0);
        prop_assert!(odds.attempts_to_s.is_sorted());
        prop_assert!(odds.attempts_to_s.iter().all(|chance| (0.0..=1.0).contains(chance)));
        for estimate in trial(100_000, 1, kills, &rules).estimates {
            // The run's ends cut one cycle short, which shows where cycles are few.
            let one_cycle = estimate.exact / odds.per_day.s / 100_000.0;
            let slack = 2.5 * estimate.margin + one_cycle.min(estimate.exact * 0.05 + 1e-5);
            prop_assert!((estimate.simulated - estimate.exact).abs() <= slack, "{estimate:?}");
        }
    }
}
