//! A diary's file, its corrections, merging and totals.
#![cfg(all(feature = "hunt", not(target_arch = "wasm32")))]

use bingo_book::hunt::diary::*;
use bingo_book::hunt::{Rank, Ruleset};
use proptest::prelude::*;

const V1: &str = include_str!("fixtures/diary-v1.json");
const V2: &str = include_str!("fixtures/diary-v2.json");
/// 09:57 of 10 March 2026.
const FIRST: u32 = 29_552_277;

fn file(words: &str) -> String {
    format!(r#"{{"format":"bingo-book-diary","version":1,"sightings":"{words}"}}"#)
}

fn diary(words: &str) -> Diary {
    parse_diary(&file(&format!("{FIRST}{words}"))).unwrap().diary
}

fn none() -> DiaryEntries {
    DiaryEntries::default()
}

fn noted(diary: &Diary, at: u32, rank: Rank, say: impl FnOnce(&mut Win)) -> Diary {
    let mut win = Win::new(FIRST + at, rank);
    say(&mut win);
    diary.edit(&DiaryEntries { sightings: vec![], wins: vec![win] }, &none()).unwrap()
}

fn ours(names: &'static [&str]) -> impl FnOnce(&mut Win) {
    |win| (win.ours, win.present) = (Some(true), Some(names.iter().map(|&n| n.into()).collect()))
}

#[test]
fn each_version_is_written_back_as_it_was_read() {
    for text in [V1, V2] {
        let opened = parse_diary(&format!("\u{feff}{text}\r\n")).unwrap();
        assert_eq!(opened.diary.entries().sightings.len(), 9);
        assert_eq!(write_diary(&opened.diary), text.trim());
    }
}

#[test]
fn a_wrong_clock_or_a_damaged_word_costs_one_entry() {
    // Late in 1999, and late in 1969.
    for wrong in [15_777_897, -183] {
        let words = format!("{wrong}sC {}sS 23dX 37m 999999999b", i64::from(FIRST) - wrong);
        let opened = parse_diary(&file(&words)).unwrap();
        assert_eq!(opened.diary, diary("sS 60m"));
        assert_eq!(opened.mistimed, ["sightings[0]", "sightings[4]"]);
        assert_eq!(opened.damaged, ["sightings[2]"]);
    }
    let opened = parse_diary(&V2.replace("\"Anbu\"", "7")).unwrap();
    assert_eq!((opened.diary.entries().wins.len(), opened.damaged), (3, vec!["wins[2]".into()]));
}

#[test]
fn what_is_no_diary_is_refused() {
    for (text, code) in [
        (V1[..40].to_owned(), "damaged-diary"),
        (file("29552277m x 60m"), "damaged-diary"),
        (V2.replace("\"version\":2", "\"version\":3"), "newer-version"),
        ("{}".to_owned(), "not-a-save"),
        (file(&"0m ".repeat(100_001)), "too-many-sightings"),
        (" ".repeat(MAX_DIARY_BYTES + 1), "diary-too-long"),
    ] {
        assert_eq!(parse_diary(&text).unwrap_err().code(), code);
    }
    let early =
        DiaryEntries { sightings: vec![Sighting { at: 57, seen: Seen::Miss }], wins: vec![] };
    let error = Diary::default().edit(&early, &none()).unwrap_err();
    assert_eq!((error.code(), error.path()), ("not-a-diary-time", Some("added.sightings[0].at")));
}

#[test]
fn a_correction_outlives_an_older_copy_until_it_is_let_in() {
    let older = noted(&diary("sS 23dS 37m"), 23, Rank::S, ours(&["Ana"]));
    let corrected = older.edit(diary("sA").entries(), diary("sS 23dS").entries()).unwrap();
    assert_eq!(corrected.entries(), diary("sA 60m").entries());

    let reopened = parse_diary(&write_diary(&corrected)).unwrap().diary;
    let theirs = noted(&older, 23, Rank::S, |win| win.winner = Some("Anbu".into()));
    let merged = reopened.merge(&theirs).unwrap();
    assert_eq!((&merged.diary, &merged.added), (&corrected, &none()));
    assert_eq!((merged.kept_out.sightings.len(), merged.kept_out.wins.len()), (2, 2));

    let let_in = merged.diary.edit(&merged.kept_out, &none()).unwrap();
    assert_eq!(let_in.entries().sightings, diary("sA 0sS 23dS 37m").entries().sightings);
    assert!(let_in.removed().is_empty());
    // On a new device the memory comes along, and it never removes what is there.
    assert_eq!(Diary::default().merge(&corrected).unwrap().diary, corrected);
    assert_eq!(older.merge(&corrected).unwrap().diary.entries().sightings.len(), 4);
}

#[test]
fn totals_are_the_splits_of_our_kills() {
    let diary = parse_diary(V2).unwrap().diary;
    let rules = Ruleset::default();
    let all = totals(&diary, .., &rules).unwrap();
    let maps: Vec<_> = all.kills.iter().map(|kill| kill.map.as_deref()).collect();
    assert_eq!(maps, [Some("pay_gld"), Some("moc_fild11"), None]);
    // 72 among five is 15, 15, 14, 14, 14. Beto stood too far from the B.
    let earned: Vec<_> = all.ours.totals.iter().map(|total| total.certificates).collect();
    assert_eq!(earned, [15 + u64::from(rules.ranks.b.certificates), 15, 14, 14, 14]);
    let zeny: u64 = all.ours.totals.iter().map(|total| total.zeny).sum();
    assert_eq!(zeny, u64::from(rules.ranks.s.zeny + rules.ranks.b.zeny));
    assert_eq!((all.rivals[0].winner.as_deref(), all.rivals[0].kills.c), (Some("Anbu"), 1));
    assert_eq!(totals(&diary, FIRST + 24.., &rules).unwrap().ours.kills.s, 0);
}

#[test]
fn a_kill_that_two_mates_wrote_down_counts_once() {
    let mut both = diary("sS 20dS 3dS 37sS 5dS 60dS");
    both = noted(&both, 20, Rank::S, ours(&["Ana", "Beto"]));
    both = noted(&both, 23, Rank::S, ours(&["Ana", "Beto", "Caio"]));
    for at in [20, 65] {
        both = noted(&both, at, Rank::S, |win| win.winner = Some("Akatsuki".into()));
    }
    let all = totals(&both, .., &Ruleset::default()).unwrap();
    let marks: Vec<_> = all.kills.iter().map(|kill| (kill.ours, kill.disputed)).collect();
    assert_eq!(marks, [(Some(true), true), (Some(true), false), (None, false)]);
    assert!(all.ours.totals.iter().map(|total| total.certificates).eq([24, 24, 24]));
    assert_eq!((all.ours.kills.s, all.rivals[0].kills.s), (2, 1));
}

fn any_diary() -> impl Strategy<Value = Diary> {
    let codes = prop::sample::select(&["m", "b", "sC", "s:pay_gld", "fS:pay_gld", "dA", "n3"][..]);
    let word = (0..3_u32, codes).prop_map(|(hours, code)| format!(" {}{code}", hours * 60));
    prop::collection::vec(word, 0..8).prop_map(|words| diary(&format!("m{}", words.concat())))
}

proptest! {
    #[test]
    fn merging_is_alike_in_either_order_and_harmless_to_repeat(
        mine in any_diary(), theirs in any_diary(), gone in any_diary()
    ) {
        prop_assert_eq!(mine.merge(&theirs)?.diary, theirs.merge(&mine)?.diary);
        let once = mine.edit(&none(), gone.entries())?.merge(&theirs)?.diary;
        prop_assert_eq!(&once.merge(&theirs)?.diary, &once);
        prop_assert_eq!(once.merge(&mine)?.added, none());
        prop_assert_eq!(parse_diary(&write_diary(&once))?.diary, once);
    }
}
