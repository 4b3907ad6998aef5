//! Every frame around every body, alone and amid noise.

use crate::cases::{ANNOUNCEMENTS, FRAMES, POSITIONS, TALK, UNDATED_FRAMES, of};
use crate::{check, checks, log, party, seeded};
use bingo_book::hunt::{Ruleset, find_map, read_place};
use proptest::prelude::*;
use proptest::sample::select;

fn all_frames() -> impl Iterator<Item = (String, Vec<&'static str>)> {
    of(FRAMES).chain(of(UNDATED_FRAMES))
}

fn sure(mut results: Vec<String>) -> Vec<String> {
    results.retain(|result| !result.ends_with('?'));
    results
}

fn case(frame: &str, body: &str, results: &str) -> String {
    format!("{} => {results}\n", frame.replace('…', body).replace('\n', "⏎"))
}

#[test]
fn an_announcement_lands_surely_at_its_frames_moment() {
    let mut cases = String::new();
    for (frame, moment) in all_frames() {
        for (body, what) in of(ANNOUNCEMENTS) {
            let unstamped = if what[0].len() == 1 { "29 22:10" } else { "29 21:57" };
            let moment = if moment[0] == "29" { unstamped } else { moment[0] };
            cases += &case(&frame, &body, &format!("{moment} {}", what[0]));
        }
    }
    check(&cases, log);
}

#[test]
fn a_position_is_read_surely_in_every_frame() {
    let mut cases = String::new();
    for (frame, _) in all_frames() {
        cases.extend(of(POSITIONS).map(|(body, read)| case(&frame, &body, &read.join(" + "))));
    }
    check(&cases, party);
}

#[test]
fn a_place_and_a_map_are_found_in_every_frame() {
    let rules = Ruleset::default();
    for (frame, _) in all_frames() {
        let text = frame.replace('…', "Campo de Prontera(prt_fild09) : 175, 150");
        let read = read_place(&text).map(|read| (read.place.to_string(), read.doubtful));
        assert_eq!(read, Ok(("prt_fild09 175,150".to_owned(), false)), "{text}");
        assert_eq!(find_map(&text, &rules), Some("prt_fild09"), "{text}");
        assert!(read_place(&frame.replace('…', "onde?")).is_err(), "{frame}");
    }
}

#[test]
fn talk_gives_nothing_surely_in_any_frame() {
    let mut cases = String::new();
    for (frame, _) in all_frames() {
        cases.extend(TALK.map(|talk| case(&frame, talk, "")));
    }
    check(&cases, |text| [sure(log(text)), sure(party(text))].concat());
}

/// Messages of one app, each a clean body or talk, and what the clean ones say.
fn chat(bodies: &'static str) -> impl Strategy<Value = (String, &'static str, Vec<&'static str>)> {
    let talk = TALK.map(|talk| (talk.to_owned(), Vec::new()));
    let body = prop_oneof![select(of(bodies).collect::<Vec<_>>()), select(talk.to_vec())];
    let parts = (select(of(FRAMES).collect::<Vec<_>>()), prop::collection::vec(body, 1..8));
    (parts, select(vec!["\n", "\r\n", "\n\n"])).prop_map(|(((frame, moment), bodies), end)| {
        let lines: Vec<_> = bodies.iter().map(|(body, _)| frame.replace('…', body)).collect();
        (
            lines.join("\n").replace('\n', end),
            moment[0],
            bodies.into_iter().flat_map(|body| body.1).collect(),
        )
    })
}

const SCRAPS: &str = "(\\[|\\]|\\(|\\)|[:;,/.!?@>|*_^\"\t\n -]|: | — |é|İ|＠|😂|\u{200e}|20:57|26/12|/2026|[0-9]{1,3}| PM|Z|\
    Ontem|dez|Ana|Zeca|off|alvo|em|x|gef|prt_fild09|\\(pay_gld\\) : |150,150|Nome;X;Y\n|O grupo '|\
    derrotou o Nukenin Rank S|Um Nukenin foi invocado no mapa ){0,30}";

proptest! {
    #![proptest_config(seeded::cases(1000))]

    #[test]
    fn noise_changes_no_position((text, _, expected) in chat(POSITIONS)) {
        // The last target and the last rank win, and come after the members.
        let last = |kind| expected.iter().copied().rfind(|each| each.starts_with(kind));
        let members = expected.iter().copied().filter(|each| !each.starts_with("target") && !each.starts_with("rank"));
        let expected: Vec<_> = members.chain(last("target")).chain(last("rank")).collect();
        prop_assert_eq!(sure(party(&text)), expected);
    }

    #[test]
    fn noise_changes_no_sighting((text, moment, expected) in chat(ANNOUNCEMENTS)) {
        let mut expected: Vec<_> = expected.iter().map(|what| format!("{moment} {what}")).collect();
        let mut got = sure(log(&text));
        // A repeat may be left out.
        expected.dedup();
        got.dedup();
        prop_assert_eq!(got, expected);
    }

    #[test]
    fn junk_passes_the_fuzz_targets_checks(text in SCRAPS) {
        checks::read_every_way(&text);
    }
}
