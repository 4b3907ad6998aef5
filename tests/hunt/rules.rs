use bingo_book::hunt::*;

const FILE: &str = include_str!("../fixtures/rules-v1.json");

fn refusal(text: &str) -> Vec<String> {
    let error = parse_rules(text).unwrap_err();
    error.problems().iter().map(|p| format!("{} {}", p.code(), p.path().unwrap_or("-"))).collect()
}

#[test]
fn the_defaults_are_the_published_table() {
    let rules = Ruleset::new(Rules::default()).unwrap();
    let rows = Rank::ALL
        .map(|rank| &rules.ranks[rank])
        .map(|r| (r.chance, r.certificates, r.zeny, r.mob_id, r.maps.len()));
    assert_eq!(
        rows,
        [
            (90.0, 12, 100_000, 2010, 12),
            (30.0, 24, 200_000, 2011, 12),
            (10.0, 48, 400_000, 2012, 8),
            (3.0, 72, 600_000, 2013, 3)
        ]
    );
    let mut maps = rules.maps();
    maps.sort_unstable();
    assert_eq!(maps, bingo_book::map::figures::HUNT_MAPS.map(|(name, _)| name));
}

#[test]
fn a_rules_file_of_version_1_lies_over_the_defaults_and_survives_a_round_trip() {
    let mut expected = Rules { draw: DrawRule::Weights, ..Rules::default() };
    (expected.pity.after, expected.pity.counts) = (20, PityCounts::Attempts);
    expected.ranks.s = RankRule {
        chance: 4.5,
        zeny: 750_000,
        maps: vec!["pay_gld".into(), "prt_fild09".into()],
        ..expected.ranks.s
    };
    let rules = parse_rules(FILE).unwrap();
    assert_eq!(*rules, expected);
    assert_eq!(parse_rules(&write_rules(&rules)).unwrap(), rules);
}

#[test]
fn a_file_as_people_save_it_reads_as_a_clean_one() {
    let variants = [
        format!("\u{feff}{FILE}"),
        FILE.replace('\n', "\r\n"),
        format!("// \"regras\" de 100.000\r{}", FILE.replace('\n', "\r")),
        format!("/* a, b */{}// end", FILE.replace("20,", "20, // it's new\n")),
        FILE.replace("\"]", "\",]").replace("  }\n}", "  },\n}"),
        FILE.replace("weights", " Weights ")
            .replace("pay_gld", "PAY_GLD.gat ")
            .replace("attempts", "ATTEMPTS"),
        FILE.replace("  ", "\u{a0}\t"),
        FILE.replace("750000", "750000.0").replace("4.5", "4.50"),
    ];
    for variant in variants {
        assert_eq!(parse_rules(&variant), parse_rules(FILE), "{variant}");
    }
}

#[test]
fn every_problem_is_reported_with_its_path() {
    let text = r#"{"pitty": {}, "draw": "dice", "schedule": {"minute": 60, "firstHour": -1}, "gmLevel": 1.5, "share": 20,
        "ranks": {"S": {"chance": 0.0005, "maps": []}, "A": {"zeny": 2147483648, "maps": ["a", "A", "b c"]}, "B": {"chance": "30"}}}"#;
    let mut found = refusal(text);
    found.sort();
    let expected = [
        "bad-map-name rules.ranks.A.maps[2]",
        "map-count rules.ranks.S.maps",
        "out-of-range rules.ranks.A.zeny",
        "out-of-range rules.schedule.firstHour",
        "out-of-range rules.schedule.minute",
        "repeated-map rules.ranks.A.maps[1]",
        "too-precise rules.ranks.S.chance",
        "unknown-choice rules.draw",
        "unknown-key rules.pitty",
        "wrong-type rules.gmLevel",
        "wrong-type rules.ranks.B.chance",
        "wrong-type rules.share",
    ];
    assert_eq!(found, expected);
    assert!(parse_rules(text).unwrap_err().to_string().contains("did you mean \"pity\"?"));
}

#[test]
fn rules_that_make_no_sense_are_refused() {
    assert_eq!(
        refusal(r#"{"ranks": {"S": {"chance": 11}}}"#),
        ["thresholds-rise rules.ranks.S.chance"]
    );
    assert!(parse_rules(r#"{"draw": "weights", "ranks": {"S": {"chance": 11}}}"#).is_ok());
    let never = r#""ranks": {"C": {"chance": 0}, "B": {"chance": 0}, "A": {"chance": 0}, "S": {"chance": 0}}"#;
    assert_eq!(refusal(&format!("{{{never}}}")), ["nothing-spawns rules.ranks"]);
    assert!(
        parse_rules(&format!(
            r#"{{{never}, "pity": {{"counts": "attempts", "forcesSpawn": true}}}}"#
        ))
        .is_ok()
    );
}

#[test]
fn what_could_be_misread_gets_a_message() {
    assert_eq!(refusal(&FILE.replace("750000", "750.000")), ["ambiguous-number line 6"]);
    assert_eq!(refusal(r#"{"gmLevel": 1, "gmLevel": 2}"#), ["repeated-key rules.gmLevel"]);
    assert_eq!(
        refusal(&FILE.replace("\"version\": 1", "\"version\": 2")),
        ["newer-version version"]
    );
    assert_eq!(
        parse_rules(&FILE.replace("4.5", "4,5")).unwrap_err().problems()[0].detail("line"),
        Some("6")
    );
    let commented = format!("/* one\ntwo */\n// three\n{}", FILE.replace("4.5", "4,5"));
    assert_eq!(parse_rules(&commented).unwrap_err().problems()[0].detail("line"), Some("9"));
    for (text, code) in [
        ("", "json-cut -"),
        ("[]", "wrong-type rules"),
        ("null", "wrong-type rules"),
        (&"[".repeat(9000), "bad-json -"),
        (&" ".repeat(2 << 20), "text-too-long -"),
    ] {
        assert_eq!(refusal(text), [code]);
    }
}

#[test]
fn trying_a_lower_pity_limit_keeps_the_count_even_through_a_save() {
    use crate::rules;
    use bingo_book::hunt::{Hunt, Start};
    let mut hunt = Hunt::new(Start { pity: 25, ..Start::with_seed(1) }, rules("{}")).unwrap();
    let before = hunt.save();
    hunt.set_rules(rules(r#"{"pity": {"after": 5}}"#));
    assert_eq!((hunt.pity(), hunt.is_pity_due()), (5, true));
    let mut hunt = Hunt::restore(&hunt.save()).unwrap();
    hunt.set_rules(rules("{}"));
    assert_eq!((hunt.pity(), hunt.save()), (25, before));
}
