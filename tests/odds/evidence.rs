use crate::support::*;
use bingo_book::hunt::odds::{
    Evidence, MAX_SIGHTINGS, Sightings, Verdict, simulate, weigh_readings,
};
use bingo_book::hunt::{DrawRule, Ruleset};

fn weigh(spawns: [u32; 4], misses: Option<u32>) -> Evidence {
    weigh_readings(&Sightings { spawns: by_rank(spawns), misses }, &Ruleset::default()).unwrap()
}

#[test]
fn no_sightings_favour_no_reading() {
    let evidence = weigh([0; 4], Some(0));
    assert_eq!((evidence.verdict, evidence.best), (Verdict::TooFew, None));
    assert!(evidence.readings.iter().all(|reading| reading.chance == 0.25));
}

#[test]
fn one_miss_follows_bayes_rule_and_rules_out_weights() {
    let readings = weigh([0; 4], Some(1)).readings;
    assert_near(readings[0].chance, 0.1 / (0.1 + 2.0 * 0.06111), 1e-12);
    assert_eq!(readings[3].chance, 0.0);
}

#[test]
fn ranks_alone_hardly_separate_thresholds_from_weights() {
    let evidence = weigh([600, 200, 70, 46], None);
    assert_eq!(evidence.verdict, Verdict::TooFew);
    assert_near(evidence.readings[0].chance, evidence.readings[3].chance, 0.1);
    assert!(evidence.readings[1].chance > 0.0);
    assert_eq!(weigh([600, 200, 70, 46], Some(100)).best, Some(DrawRule::Thresholds));
    assert_eq!(weigh([600, 200, 70, 46], Some(0)).best, Some(DrawRule::Weights));
}

#[test]
fn the_count_of_s_says_nothing_about_the_mix_of_ranks() {
    assert_eq!(weigh([20, 7, 2, 0], None), weigh([20, 7, 2, 30], None));
}

#[test]
fn the_true_reading_wins_however_much_pity_interferes() {
    for reading in every_reading() {
        for after in [1, 30] {
            let rules = rules_with(|rules| {
                rules.clone_from(&reading);
                rules.pity.after = after;
            });
            let tally = simulate(20_000, after, &AT_ONCE, &rules).unwrap();
            let seen = Sightings { spawns: tally.spawns, misses: Some(tally.misses) };
            assert_eq!(
                weigh_readings(&seen, &rules).unwrap().best,
                Some(rules.draw),
                "{:?}",
                rules.pity
            );
        }
    }
}

#[test]
fn a_verdict_on_a_week_of_sightings_is_seldom_wrong() {
    let (mut verdicts, mut wrong) = (0, 0);
    for (seed, draw) in (0..1000).zip(READINGS.into_iter().cycle()) {
        let tally = simulate(7, seed, &AT_ONCE, &rules_with(|rules| rules.draw = draw)).unwrap();
        let seen = Sightings { spawns: tally.spawns, misses: Some(tally.misses) };
        let best = weigh_readings(&seen, &Ruleset::default()).unwrap().best;
        verdicts += u32::from(best.is_some());
        wrong += u32::from(best.is_some_and(|best| best != draw));
    }
    assert!(verdicts > 400 && wrong * 20 < verdicts, "{wrong} wrong of {verdicts}");
}

#[test]
fn counts_that_no_reading_explains_are_called_so() {
    let evidence = weigh([0, 0, MAX_SIGHTINGS, 0], Some(MAX_SIGHTINGS));
    assert_eq!((evidence.verdict, evidence.best), (Verdict::NoneFits, None));
    assert!(evidence.readings.iter().all(|reading| (0.0..1.0).contains(&reading.chance)));

    let only_c = rules_with(|rules| set_chances(rules, [50.0, 0.0, 0.0, 0.0]));
    let seen = Sightings { spawns: by_rank([0, 1, 0, 0]), misses: None };
    let evidence = weigh_readings(&seen, &only_c).unwrap();
    assert_eq!(evidence.verdict, Verdict::NoneFits);
    assert!(evidence.readings.iter().all(|reading| reading.chance == 0.0));
}

#[test]
fn a_count_past_the_limit_is_refused() {
    let seen = Sightings { spawns: by_rank([0, MAX_SIGHTINGS + 1, 0, 0]), misses: None };
    assert_refused(weigh_readings(&seen, &Ruleset::default()), "out-of-range", "spawns.B");
}
