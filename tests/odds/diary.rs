//! The forecast from sightings: worked rows, conflicts and refusals.

use crate::support::{AT_ONCE, all, assert_near, assert_refused, rules_with};
use bingo_book::hunt::diary::{Cause, DiaryReport, Hours, Seen, Sighting, forecast, read_diary};
use bingo_book::hunt::odds::odds;
use bingo_book::hunt::{DAY, Rank, Ruleset};

/// The time of attempt `number` under the published schedule; 0 is 09:57 of day 0.
pub fn attempt(number: u32) -> u32 {
    number / 15 * DAY + (9 + number % 15) * 60 + 57
}

pub fn spawn(rank: Rank) -> Seen {
    Seen::Spawn { rank: Some(rank), map: None, forced: false }
}

pub fn spawn_on(map: &str) -> Seen {
    Seen::Spawn { rank: None, map: Some(map.into()), forced: false }
}

pub fn at(at: u32, seen: Seen) -> Sighting {
    Sighting { at, seen }
}

/// An S at 09:57, then one sighting an attempt.
fn after_an_s(seen: impl IntoIterator<Item = Seen>) -> Vec<Sighting> {
    let all = [spawn(Rank::S)].into_iter().chain(seen);
    all.zip(0..).map(|(seen, number)| at(attempt(number), seen)).collect()
}

fn read(sightings: &[Sighting], now: u32) -> DiaryReport {
    read_diary(sightings, now, Hours::default(), &AT_ONCE, &Ruleset::default()).unwrap()
}

fn counts(sightings: &[Sighting], now: u32) -> Vec<f64> {
    let report = read(sightings, now);
    assert_eq!(report.conflicts, []);
    report.forecast.counts
}

fn causes(sightings: &[Sighting], now: u32) -> Vec<(Cause, Vec<usize>)> {
    let conflicts = read(sightings, now).conflicts.into_iter();
    conflicts.map(|conflict| (conflict.cause, conflict.sightings)).collect()
}

#[test]
fn the_worked_rows() {
    let seen = after_an_s([spawn(Rank::C), Seen::Miss, spawn(Rank::B)]);
    assert_eq!(counts(&seen, attempt(3))[2], 1.0);

    let unseen = counts(&after_an_s([]), attempt(1));
    assert_near(unseen[0], 0.13, 1e-12);
    assert_near(unseen[1], 0.87, 1e-12);

    assert_eq!(counts(&after_an_s([spawn_on("moc_fild11")]), attempt(1))[1], 1.0);

    for map in [None, Some("prontera".to_owned())] {
        let some =
            counts(&after_an_s([Seen::Spawn { rank: None, map, forced: false }]), attempt(1));
        assert_near(some[0], 1.0 / 30.0, 1e-12);
        assert_near(some[1], 29.0 / 30.0, 1e-12);
    }

    let due = read(&after_an_s(vec![spawn(Rank::C); 30]), attempt(30)).forecast;
    assert_eq!(due.counts[30], 1.0);
    assert_near(due.attempts[0].exactly, 0.9, 1e-12);
}

#[test]
fn a_map_weighs_each_rank_by_its_lists_length() {
    let rules = rules_with(|rules| rules.ranks.s.maps.push("moc_fild11".into()));
    let seen = after_an_s([spawn_on("moc_fild11")]);
    let counts = forecast(&seen, attempt(1), &AT_ONCE, &rules).unwrap().forecast.counts;
    assert_near(counts[0], (3.0 / 4.0) / (3.0 / 4.0 + 60.0 / 12.0 + 20.0 / 12.0), 1e-12);
}

#[test]
fn an_empty_diary_gives_the_long_run() {
    let report = read(&[], 20_000 * DAY);
    assert_near(report.forecast.attempts[0].exactly, 0.691888 / 15.0, 1e-7);
    assert_near(report.forecast.counts[1] / report.forecast.counts[0], 29.0 / 30.0, 1e-12);

    // With slow kills the attempts differ, but a day's still add up to the long run's.
    let rules = Ruleset::default();
    let chance = |number| {
        let report = forecast(&[], attempt(number) - 1, &all(61), &rules).unwrap();
        report.forecast.attempts[0].exactly
    };
    assert_near((0..15).map(chance).sum(), 0.378019, 1e-6);
}

#[test]
fn a_count_ages() {
    let count = [at(540, Seen::Count { pity: 0 })];
    assert_near(read(&count, 540).forecast.attempts[14].within, 0.366748811, 1e-9);
    let nearly_due = [at(540, Seen::Count { pity: 29 })];
    assert!(read(&nearly_due, 540).forecast.attempts[1].within > 0.75);
    assert!(read(&nearly_due, 540 + DAY).forecast.attempts[1].within < 0.1);
}

#[test]
fn a_block_or_a_defeat_overrides_the_kill_time() {
    let mut seen = after_an_s([spawn(Rank::A), Seen::Blocked, Seen::Blocked]);
    seen.push(at(attempt(3) + 10, Seen::Defeat { rank: Rank::A }));
    assert_eq!(counts(&seen, attempt(3) + 20)[1], 1.0);

    let rules = Ruleset::default();
    let next = |seen: &[Sighting], now| {
        let report = forecast(seen, now, &all(200), &rules).unwrap();
        (report.forecast.attempts[0].exactly, report.conflicts)
    };
    let mut seen = after_an_s([]);
    assert_eq!(next(&seen, 620), (0.0, vec![]));
    seen.push(at(610, Seen::Defeat { rank: Rank::S }));
    assert_near(next(&seen, 620).0, 0.03, 1e-12);
    assert_eq!(next(&after_an_s([spawn(Rank::C)]), 660), (0.0, vec![]));
}

#[test]
fn a_defeat_tells_the_rank_of_a_spawn_that_was_not_seen() {
    let mut seen = after_an_s([spawn(Rank::C)]);
    seen.push(at(attempt(2) + 5, Seen::Defeat { rank: Rank::S }));
    assert_eq!(counts(&seen, attempt(2) + 5)[0], 1.0);

    // Pity is due, so the A can only be the one that was seen.
    let mut seen = after_an_s(vec![spawn(Rank::A); 30]);
    seen.push(at(attempt(31) + 5, Seen::Defeat { rank: Rank::A }));
    assert_eq!(counts(&seen, attempt(31) + 5)[30], 1.0);
}

#[test]
fn a_defeat_in_an_attempts_minute_may_come_before_or_after_it() {
    for (defeated, rank) in [(attempt(1), Rank::S), (attempt(1), Rank::C)] {
        let mut seen = after_an_s([spawn(Rank::C)]);
        seen.push(at(defeated, Seen::Defeat { rank }));
        assert_eq!(counts(&seen, attempt(1))[1], 1.0);
    }
    let mut seen = after_an_s([]);
    seen.push(at(attempt(1), Seen::Defeat { rank: Rank::S }));
    assert_near(counts(&seen, attempt(1))[1], 0.87, 1e-12);
}

#[test]
fn a_forced_spawn_moves_the_counter_in_any_minute() {
    let mut seen = after_an_s([]);
    seen.push(at(615, Seen::Spawn { rank: None, map: None, forced: true }));
    assert_near(counts(&seen, 620)[1], 29.0 / 30.0, 1e-12);
}

#[test]
fn an_impossible_sighting_is_a_conflict_and_the_pass_starts_afresh_there() {
    let seen = after_an_s(vec![spawn(Rank::C); 31]);
    assert_eq!(causes(&seen, attempt(31)), [(Cause::Pity, vec![31])]);
    assert_eq!(read(&seen, attempt(31)).forecast, read(&seen[31..], attempt(31)).forecast);

    for (last, cause) in [
        (at(attempt(2), Seen::Blocked), Cause::NoneAlive),
        (at(attempt(1) + 5, Seen::Defeat { rank: Rank::S }), Cause::NoneAlive),
        (at(attempt(1) + 5, Seen::Count { pity: 7 }), Cause::OtherCount),
        (at(attempt(1) + 5, Seen::Miss), Cause::OffSchedule),
        (at(605, Seen::Defeat { rank: Rank::B }), Cause::OtherRank),
        (
            at(
                attempt(2),
                Seen::Spawn { rank: Some(Rank::C), map: Some("pay_gld".into()), forced: false },
            ),
            Cause::AgainstRules,
        ),
    ] {
        let mut seen = after_an_s([Seen::Miss]);
        seen.push(last);
        assert_eq!(causes(&seen, attempt(2)), [(cause, vec![2])]);
    }
}

#[test]
fn equal_sightings_count_once_and_different_ones_conflict_in_any_order() {
    let with = |other: Seen| {
        let mut seen = after_an_s([spawn(Rank::C)]);
        seen.push(at(attempt(1), other));
        seen
    };
    for agreeing in [spawn(Rank::C), spawn_on("moc_fild11")] {
        assert_eq!(counts(&with(agreeing), attempt(1))[1], 1.0);
    }
    for differing in [spawn(Rank::B), spawn_on("pay_gld"), Seen::Miss, Seen::Blocked] {
        let mut seen = with(differing);
        let report = forecast(&seen, attempt(1), &AT_ONCE, &Ruleset::default()).unwrap();
        assert_eq!(report.conflicts, [1, 2]);
        seen.reverse();
        let reversed = forecast(&seen, attempt(1), &AT_ONCE, &Ruleset::default()).unwrap();
        assert_eq!((reversed.forecast, reversed.conflicts), (report.forecast, vec![0, 1]));
    }
    // Whoever is right, it was no S.
    assert_eq!(read(&with(spawn(Rank::B)), attempt(1)).forecast.counts[1], 1.0);

    let mut seen = after_an_s([]);
    seen.extend([605, 607].map(|time| at(time, Seen::Defeat { rank: Rank::S })));
    assert_eq!(counts(&seen, 610)[0], 1.0);
}

#[test]
fn the_evening_is_what_is_left_of_the_players_hours() {
    let rules = Ruleset::default();
    let count = [at(540, Seen::Count { pity: 0 })];
    let evening = |now, from, until| {
        read_diary(&count, now, Hours { from, until }, &AT_ONCE, &rules).unwrap().evening
    };
    // An S earlier in the day does not rule one out tonight.
    let tonight = evening(540, 19, 0);
    assert_eq!(tonight.attempts, [10, 11, 12, 13, 14].map(attempt));
    assert_near(tonight.chance, 1.0 - 0.97_f64.powi(5), 1e-12);
    assert_eq!(evening(22 * 60, 19, 0).attempts, [13, 14].map(attempt));
    assert_eq!(evening(22 * 60, 19, 21).attempts, [25, 26].map(attempt));
    assert_eq!(evening(540, 22, 11).attempts, [0, 1].map(attempt));
    assert_eq!(evening(12 * 60, 22, 11).attempts, [13, 14, 15, 16].map(attempt));
    assert_eq!(evening(21 * 60, 0, 0).attempts, [12, 13, 14].map(attempt));
    assert_eq!((evening(540, 1, 5).attempts, evening(540, 1, 5).chance), (vec![], 0.0));
    assert_near(
        evening(540, 0, 0).chance,
        odds(0, &AT_ONCE, &rules).unwrap().attempts_to_s[14],
        1e-12,
    );
}

#[test]
fn the_tally_takes_ranks_from_maps_and_defeats_and_shares_out_the_rest() {
    let mut seen = after_an_s([Seen::Miss, spawn_on("prt_fild02"), spawn_on("gef_fild00")]);
    seen.push(at(attempt(3) + 9, Seen::Defeat { rank: Rank::A }));
    seen.push(at(attempt(4), spawn_on("moc_fild11")));
    let tally = read(&seen, attempt(4)).tally;
    assert_eq!(Rank::ALL.map(|rank| tally.spawns[rank]), [2, 0, 1, 1]);
    assert_eq!((tally.misses, tally.unsure), (1, 1));
}

#[test]
fn a_sighting_that_no_diary_could_hold_is_refused_by_its_path() {
    let refusal = |sighting, now| {
        forecast(&[at(now, Seen::Count { pity: 0 }), sighting], now, &AT_ONCE, &Ruleset::default())
    };
    assert_refused(refusal(at(598, Seen::Miss), 600), "not-an-attempt", "sightings[1].at");
    assert_refused(refusal(at(657, Seen::Miss), 600), "sighting-ahead", "sightings[1].at");
    assert_refused(refusal(at(597, Seen::Miss), 4000 * DAY), "sighting-too-old", "sightings[1].at");
    assert_refused(
        refusal(at(5, Seen::Count { pity: 31 }), 600),
        "out-of-range",
        "sightings[1].pity",
    );
}
