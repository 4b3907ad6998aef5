use crate::support::*;
use bingo_book::hunt::odds::{MAX_WAIT_ATTEMPTS, compare_readings, odds, rank_on_map};
use bingo_book::hunt::{DAY, DrawRule, MAX_KILL_MINUTES, PerRank, PityCounts, Ruleset};

#[test]
fn each_reading_gives_its_worked_figures() {
    let figures = [
        ([0.6, 0.2, 0.07, 0.03, 0.1], [0.691888, 0.361662, 275.945386, 2_299_544.88]),
        ([0.9, 0.03, 0.007, 0.00189, 0.06111], [0.468167, 0.941340, 205.982941, 1_716_524.50]),
        ([0.54999, 0.2619, 0.097, 0.03, 0.06111], [0.709133, 0.377484, 309.178534, 2_576_487.78]),
        (
            [90.0, 30.0, 10.0, 3.0, 0.0].map(|weight| weight / 133.0),
            [0.667343, 0.504372, 299.421453, 2_495_178.78],
        ),
    ];
    let rows = compare_readings(&AT_ONCE, &Ruleset::default()).unwrap();
    for (index, (chances, [s, pity_share, certificates, zeny])) in figures.into_iter().enumerate() {
        let odds = odds(0, &AT_ONCE, &rules_with(|rules| rules.draw = READINGS[index])).unwrap();
        let plain = odds.per_attempt;
        for (got, expected) in [plain.c, plain.b, plain.a, plain.s, plain.none].iter().zip(chances)
        {
            assert_near(*got, expected, 1e-15);
        }
        assert_near(odds.per_day.s, s, 5e-7);
        assert_near(odds.pity_share, pity_share, 5e-7);
        assert_near(odds.per_day.certificates, certificates, 5e-7);
        assert_near(odds.per_day.zeny, zeny, 5e-3);
        assert_eq!((rows[index].draw, rows[index].per_day), (READINGS[index], odds.per_day));
        assert_near(rows[index].misses_a_day, 15.0 * chances[4], 1e-12);
        assert_near(rows[index].days_between_s, 1.0 / s, 1e-5);
        assert_eq!(rows[index].blocked_a_day, 0.0);
    }
    assert_eq!(rows[0].median_attempts, Some(23));
}

#[test]
fn a_kill_of_60_minutes_blocks_nothing_and_one_of_61_does() {
    let after = |minutes| odds(0, &all(minutes), &Ruleset::default()).unwrap();
    assert_eq!(after(60), after(0));
    assert_near(after(61).per_day.s, 0.378019, 5e-7);
    assert_eq!(after(61).attempts_to_s, after(0).attempts_to_s);
}

#[test]
fn the_wait_for_an_s_follows_the_worked_figures() {
    let within = odds(0, &AT_ONCE, &Ruleset::default()).unwrap().attempts_to_s;
    for (attempts, chance) in [(15, 0.366748811), (31, 0.624361331), (45, 0.999993302)] {
        assert_near(within[attempts - 1], chance, 5e-10);
    }
    let [.., before, last] = within[..] else { panic!("too short") };
    assert!(1.0 - before > 1e-9 && 1.0 - last <= 1e-9 && last < 1.0);
}

#[test]
fn once_pity_is_due_only_a_miss_delays_the_s() {
    let within = odds(30, &AT_ONCE, &Ruleset::default()).unwrap().attempts_to_s;
    for (index, chance) in within.iter().enumerate() {
        assert_near(*chance, 1.0 - 0.1f64.powi(index as i32 + 1), 1e-14);
    }
    let forced = rules_with(|rules| rules.pity.forces_spawn = true);
    assert_eq!(odds(30, &AT_ONCE, &forced).unwrap().attempts_to_s, [1.0]);
}

#[test]
fn pity_alone_gives_an_s_every_31_attempts() {
    let rules = rules_with(|rules| {
        set_chances(rules, [0.0; 4]);
        (rules.pity.counts, rules.pity.forces_spawn) = (PityCounts::Attempts, true);
    });
    let odds = odds(0, &AT_ONCE, &rules).unwrap();
    assert_near(odds.per_day.s, 15.0 / 31.0, 1e-14);
    assert_eq!((odds.per_day.c, odds.pity_share), (0.0, 1.0));
    assert_eq!(odds.attempts_to_s, [&[0.0; 30][..], &[1.0]].concat());
}

#[test]
fn a_certain_s_never_needs_pity() {
    let odds = odds(0, &AT_ONCE, &rules_with(|rules| set_chances(rules, [100.0; 4]))).unwrap();
    assert_near(odds.per_day.s, 15.0, 1e-12);
    assert_eq!((odds.pity_share, odds.attempts_to_s), (0.0, vec![1.0]));
}

#[test]
fn pity_after_1_or_1000_matches_the_closed_form() {
    for after in [1, 1000] {
        let odds = odds(0, &AT_ONCE, &rules_with(|rules| rules.pity.after = after)).unwrap();
        // One spawn in 30 is an S by the draw, and 13.5 spawn a day.
        let not_s = 29.0f64 / 30.0;
        let spawns_a_cycle = 30.0 * (1.0 - not_s.powi(after as i32 + 1));
        assert_near(odds.per_day.s, 13.5 / spawns_a_cycle, 1e-11);
        assert_near(odds.pity_share / not_s.powi(after as i32), 1.0, 1e-10);
    }
}

#[test]
fn a_kill_that_takes_a_week_leaves_about_one_spawn_a_week() {
    // Each spawn blocks 104 attempts, and 1/9 of a miss comes before the next.
    let day = odds(0, &all(7 * DAY), &Ruleset::default()).unwrap().per_day;
    assert_near(day.c + day.b + day.a + day.s, 15.0 / (105.0 + 1.0 / 9.0), 1e-13);
    // Without misses the hunt is stuck in its first slot for ever.
    let stuck = rules_with(|rules| rules.draw = DrawRule::Weights);
    let day = odds(0, &all(7 * DAY), &stuck).unwrap().per_day;
    assert_near(day.c + day.b + day.a + day.s, 1.0 / 7.0, 1e-13);
}

#[test]
fn the_night_cuts_a_long_kill_short() {
    // With no misses and three hours a kill: 09:57, 12:57, 15:57, 18:57, 21:57.
    let rules = rules_with(|rules| rules.draw = DrawRule::Weights);
    for (minutes, spawns) in [(61, 8.0), (180, 5.0), (181, 4.0), (600, 2.0)] {
        let day = odds(0, &all(minutes), &rules).unwrap().per_day;
        assert_near(day.c + day.b + day.a + day.s, spawns, 1e-12);
    }
}

#[test]
fn the_slowest_rules_stop_at_the_cap_and_never_round_to_0() {
    let rules = rules_with(|rules| {
        set_chances(rules, [0.01, 0.0, 0.0, 0.0]);
        rules.pity.after = 1000;
    });
    let odds = odds(0, &AT_ONCE, &rules).unwrap();
    assert_near(odds.per_day.s * 1001.0 / (15.0 * 1e-4), 1.0, 1e-9);
    assert_eq!(odds.attempts_to_s.len(), MAX_WAIT_ATTEMPTS);
    assert_eq!(odds.attempts_to_s[999], 0.0);
    assert!(odds.attempts_to_s[1000] > 0.0 && odds.attempts_to_s[MAX_WAIT_ATTEMPTS - 1] < 1e-100);
    assert_eq!(compare_readings(&AT_ONCE, &rules).unwrap()[0].median_attempts, None);
}

#[test]
fn rising_chances_have_no_thresholds_reading() {
    let rules = rules_with(|rules| {
        rules.draw = DrawRule::Weights;
        set_chances(rules, [1.0, 2.0, 3.0, 4.0]);
    });
    let rows = compare_readings(&AT_ONCE, &rules).unwrap();
    assert_eq!(rows.iter().map(|row| row.draw).collect::<Vec<_>>(), READINGS[1..]);
}

#[test]
fn an_announced_map_tells_the_rank() {
    let on = |map| rank_on_map(map, &Ruleset::default()).unwrap();
    assert_near(on("moc_fild11").c, 3.0 / 4.0, 1e-14);
    assert_near(on("gef_fild00").b, 40.0 / 61.0, 1e-14);
    assert_eq!(on(" PAY_GLD.gat"), PerRank { s: 1.0, ..PerRank::default() });
    assert_eq!(on("prontera"), PerRank::default());
    assert_refused(rank_on_map("", &Ruleset::default()), "bad-map-name", "map");
}

#[test]
fn an_announced_map_counts_the_s_that_pity_brings() {
    let rules = rules_with(|rules| {
        set_chances(rules, [50.0, 0.0, 0.0, 0.0]);
        rules.ranks.c.maps = vec!["one".into(), "two".into()];
        rules.ranks.s.maps = vec!["one".into()];
    });
    // Of 30 C and an S, the map gets 15 and the S.
    assert_near(rank_on_map("one", &rules).unwrap().s, 1.0 / 16.0, 1e-14);
    assert_eq!(rank_on_map("pay_arche", &rules).unwrap(), PerRank::default());
}

#[test]
fn input_past_a_limit_is_refused() {
    let rules = Ruleset::default();
    assert_refused(odds(31, &AT_ONCE, &rules), "out-of-range", "pity");
    let slow = by_rank([0, 0, MAX_KILL_MINUTES + 1, 0]);
    assert_refused(odds(0, &slow, &rules), "out-of-range", "killMinutes.A");
    assert_refused(compare_readings(&all(u32::MAX), &rules), "out-of-range", "killMinutes.C");
}
