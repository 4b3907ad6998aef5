use crate::support::*;
use bingo_book::hunt::odds::{Habits, compare_parties, plan, plan_by_rank};
use bingo_book::hunt::{DAY, DrawRule, HuntEvent, PerRank, Rank, Ruleset, Start};

#[test]
fn a_lone_player_who_wins_everything_earns_the_whole_day() {
    let result = plan(&Habits::default(), &AT_ONCE, &Ruleset::default()).unwrap();
    assert_near(result.certificates.per_day, 275.945386, 5e-7);
    assert_near(result.zeny.per_day, 2_299_544.88, 5e-3);
    assert_eq!((result.attempts_a_day, result.zeny.days_to_target), (15, Some(0.0)));
}

#[test]
fn party_ranks_hours_and_wins_each_take_their_part() {
    let habits = Habits {
        party_size: 5,
        ranks: vec![Rank::S],
        hours: vec![21, 22, 23, 0, 1, 21],
        win_percent: 50.0,
        target_certificates: 100,
        ..Habits::default()
    };
    let earned = |place| {
        plan(&Habits { place, ..habits.clone() }, &AT_ONCE, &Ruleset::default())
            .unwrap()
            .certificates
    };
    // Three of the 15 attempts; five players split an S into 15, 15, 14, 14 and 14.
    let wins = 0.691888 * 3.0 / 15.0 / 2.0;
    for (place, share) in [(None, 14.4), (Some(2), 15.0), (Some(3), 14.0)] {
        assert_near(earned(place).per_day, wins * share, 1e-6);
    }
    assert_eq!(earned(None).days_to_target, Some(101.0));
}

#[test]
fn a_target_met_exactly_takes_no_extra_day() {
    let rules = rules_with(|rules| set_chances(rules, [100.0; 4]));
    let habits = Habits { target_certificates: 15 * 72 * 7, ..Habits::default() };
    assert_eq!(plan(&habits, &AT_ONCE, &rules).unwrap().certificates.days_to_target, Some(7.0));
}

#[test]
fn earning_nothing_never_reaches_a_target() {
    let habits = Habits { hours: vec![3], target_zeny: 1, ..Habits::default() };
    let zeny = plan(&habits, &AT_ONCE, &Ruleset::default()).unwrap().zeny;
    assert_eq!((zeny.per_day, zeny.days_to_target), (0.0, None));
}

#[test]
fn slow_kills_make_some_hours_better_than_others() {
    let wins_at = |hour, rules: &Ruleset| {
        let habits = Habits { hours: vec![hour], ..Habits::default() };
        let wins = plan(&habits, &all(61), rules).unwrap().wins_a_day;
        wins.c + wins.b + wins.a + wins.s
    };
    let no_misses = rules_with(|rules| rules.draw = DrawRule::Weights);
    assert_near(wins_at(9, &no_misses), 1.0, 1e-12);
    assert_eq!(wins_at(10, &no_misses), 0.0);
    // 10:57 is free only after a miss at 09:57.
    assert_near(wins_at(10, &Ruleset::default()), 0.1 * 0.9, 1e-12);
}

#[test]
fn an_evening_pays_what_it_does_in_a_real_hunt() {
    const DAYS: u32 = 6000;
    let (rules, kills) = (Ruleset::default(), by_rank([70, 130, 700, 30]));
    let habits = Habits { hours: vec![19, 20], ..Habits::default() };
    let paid = |event: &HuntEvent| match event {
        HuntEvent::Spawn { at, rank, .. } if habits.hours.contains(&(at / 60 % 24)) => {
            rules.ranks[*rank].certificates
        }
        _ => 0,
    };
    let total: u32 = play(Start::with_seed(3), DAYS * DAY, kills, &rules).iter().map(paid).sum();
    let expected = plan(&habits, &kills, &rules).unwrap().certificates.per_day;
    assert_near(f64::from(total) / f64::from(DAYS) / expected, 1.0, 0.05);
}

#[test]
fn every_bad_habit_is_named() {
    let habits = Habits {
        party_size: 13,
        place: Some(0),
        hours: vec![1, 24],
        win_percent: f64::NAN,
        ..Habits::default()
    };
    let error = plan(&habits, &AT_ONCE, &Ruleset::default()).unwrap_err();
    let paths: Vec<_> = error.problems().iter().filter_map(|problem| problem.path()).collect();
    assert_eq!(paths, ["partySize", "place", "hours[1]", "winPercent"]);
}

#[test]
fn each_rank_has_its_own_win_rate() {
    let rates = PerRank { c: 100.0, b: 50.0, a: 0.0, s: 10.0 };
    let rules = Ruleset::default();
    let all = plan(&Habits::default(), &AT_ONCE, &rules).unwrap().wins_a_day;
    let wins = plan_by_rank(&Habits::default(), &rates, &AT_ONCE, &rules).unwrap().wins_a_day;
    for rank in Rank::ALL {
        assert_near(wins[rank], all[rank] * rates[rank] / 100.0, 1e-12);
    }
    let too_high = PerRank { a: 101.0, ..rates };
    let refused = plan_by_rank(&Habits::default(), &too_high, &AT_ONCE, &rules);
    assert_refused(refused, "out-of-range", "winPercent.A");
}

#[test]
fn a_party_that_wins_at_its_break_even_rate_pays_what_the_players_own_does() {
    let rates = PerRank { c: 80.0, b: 50.0, a: 20.0, s: 0.0 };
    let rules = Ruleset::default();
    let own = Habits { party_size: 3, hours: vec![19, 20, 21], ..Habits::default() };
    let earned = plan_by_rank(&own, &rates, &AT_ONCE, &rules).unwrap().certificates.per_day;
    let rows = compare_parties(&own, &rates, &AT_ONCE, &rules).unwrap();
    assert_near(rows[2].certificates, earned, 1e-9);
    assert_eq!((rows.len(), rows[11].break_even_percent), (12, None));
    for row in rows {
        let win_percent = row.break_even_percent.unwrap_or(100.0);
        let other = Habits { party_size: row.size, win_percent, ..own.clone() };
        let paid = plan(&other, &AT_ONCE, &rules).unwrap().certificates.per_day;
        match row.break_even_percent {
            Some(_) => assert_near(paid, earned, 1e-9),
            None => assert!(paid < earned),
        }
    }
}
