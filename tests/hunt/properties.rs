use crate::clock::killing;
use bingo_book::hunt::*;
use bingo_book::map::Atlas;
use proptest::prelude::*;
use proptest::sample::select;

fn any_rules() -> impl Strategy<Value = Ruleset> {
    let draws =
        vec![DrawRule::Thresholds, DrawRule::Sequential, DrawRule::Independent, DrawRule::Weights];
    let counts = vec![PityCounts::Spawns, PityCounts::Attempts];
    (select(draws), select(counts), any::<bool>(), 0..24u32, 0..24u32, 0..60u32).prop_map(
        |(draw, counts, forces_spawn, first_hour, last_hour, minute)| {
            let (pity, schedule) = (
                PityRule { after: 30, counts, forces_spawn },
                Schedule { first_hour, last_hour, minute },
            );
            Ruleset::new(Rules { draw, pity, schedule, ..Rules::default() }).unwrap()
        },
    )
}

fn any_hunt() -> impl Strategy<Value = Hunt> {
    (any_rules(), any::<u32>(), 0..3000u32)
        .prop_map(|(rules, seed, time)| Hunt::new(Start { seed, time, pity: 0 }, rules).unwrap())
}

fn any_party() -> impl Strategy<Value = Party> {
    let member = (120..180u16, 120..180u16, prop::bool::weighted(0.9), prop::bool::weighted(0.9));
    prop::collection::vec(member, 1..=12).prop_map(|members| {
        let build = |(index, (x, y, is_here, online))| Member {
            online: Some(online),
            ..Member::new(&format!("m{index}"), if is_here { "here" } else { "away" }, x, y)
        };
        Party { name: "P".into(), members: members.into_iter().enumerate().map(build).collect() }
    })
}

proptest! {
    #![proptest_config(crate::seeded::cases(300))]

    #[test]
    fn shares_add_up_and_differ_by_at_most_one(party in any_party(), certificates in 0..100u32, zeny in 0..=i32::MAX as u32) {
        let mut rules = Rules::default();
        (rules.ranks.a.certificates, rules.ranks.a.zeny) = (certificates, zeny);
        let is_near = |m: &Member| m.map == "here" && m.online == Some(true) && (130..=170).contains(&m.x) && (130..=170).contains(&m.y);
        let near: Vec<bool> = party.members.iter().map(is_near).collect();
        let kill = Kill { rank: Rank::A, death: Place::new("here", 150, 150), killer: "m0".into(), party: Some(party) };
        let shares = split_reward(&kill, &Ruleset::new(rules).unwrap()).unwrap().shares;
        prop_assert_eq!(shares.iter().map(|s| s.status == ShareStatus::Paid).collect::<Vec<_>>(), near.clone());
        for (whole, parts) in [(certificates, shares.iter().map(|s| s.certificates).collect::<Vec<_>>()), (zeny, shares.iter().map(|s| s.zeny).collect())] {
            prop_assert_eq!(parts.iter().sum::<u32>(), if near.contains(&true) { whole } else { 0 });
            let paid: Vec<u32> = parts.iter().zip(&near).filter(|(_, near)| **near).map(|(part, _)| *part).collect();
            prop_assert!(paid.is_sorted_by(|a, b| a >= b) && paid.iter().all(|part| paid[0] - part <= 1));
        }
    }

    #[test]
    fn never_two_alive_and_never_31_spawns_without_an_s(mut hunt in any_hunt(), life in 0..200u32) {
        let (mut alive, mut since_s) = (false, 0);
        for event in hunt.run(&killing(60 * DAY, life), &Atlas::new()).unwrap() {
            prop_assert_eq!(alive, matches!(event, HuntEvent::Blocked { .. } | HuntEvent::Defeat { .. }));
            alive = matches!(event, HuntEvent::Spawn { .. } | HuntEvent::Blocked { .. });
            if let HuntEvent::Spawn { rank, .. } = event {
                since_s = if rank == Rank::S { 0 } else { since_s + 1 };
                prop_assert!(since_s <= 30);
            }
        }
    }

    #[test]
    fn one_long_advance_equals_many_short_ones(mut long in any_hunt(), steps in prop::collection::vec(0..400u32, 1..40), life in prop::option::of(0..200u32)) {
        let run = |minutes| life.map_or(Run { minutes, ..Run::default() }, |life| killing(minutes, life));
        let (mut short, atlas) = (long.clone(), Atlas::new());
        let in_steps: Vec<_> = steps.iter().flat_map(|&minutes| short.run(&run(minutes), &atlas).unwrap()).collect();
        prop_assert_eq!(long.run(&run(steps.iter().sum()), &atlas).unwrap(), in_steps);
        prop_assert_eq!(long, short);
    }

    #[test]
    fn a_restored_hunt_goes_on_identically(mut hunt in any_hunt(), before in 0..9000u32, life in 0..200u32) {
        let atlas = Atlas::new();
        hunt.run(&killing(before, life), &atlas).unwrap();
        let mut restored = Hunt::restore(&hunt.save()).unwrap();
        prop_assert_eq!(restored.run(&killing(5 * DAY, life), &atlas).unwrap(), hunt.run(&killing(5 * DAY, life), &atlas).unwrap());
    }

    #[test]
    fn no_text_makes_a_parser_panic(text in r#"[ -~ãé×\n\u{feff}]{0,40}|[0-9xy:=,;/() ]{0,20}|[{}\[\]",:/*0-9.a\\\n]{0,30}"#) {
        for error in [parse_place(&text).err(), parse_members(&text, "m").err(), parse_rules(&text).err(), Hunt::restore(&text).err()].into_iter().flatten() {
            prop_assert!(!error.to_string().is_empty());
        }
    }
}
