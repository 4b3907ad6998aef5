//! Announcements in chat logs, and where they land in a diary.

use crate::diary::{at, attempt, spawn, spawn_on};
use bingo_book::hunt::diary::{
    Announcement, Basis, ChatClock, Pin, Seen, Sighting, parse_chat, place_chat,
};
use bingo_book::hunt::{DAY, Rank, Ruleset};
use proptest::prelude::*;

const SPAWN: &str = "Um Nukenin foi invocado no mapa pay_gld!";
const DEFEAT: &str = "Ana derrotou o Nukenin Rank S!";
const S_FELL: Seen = Seen::Defeat { rank: Rank::S };

fn only(line: &str) -> (Option<u32>, Announcement) {
    let mut events = parse_chat(line);
    assert_eq!(events.len(), 1, "{line}");
    let event = events.remove(0);
    (event.time, event.announcement)
}

#[test]
fn a_stamp_is_read_in_any_common_form() {
    for stamp in [
        "[20:57] ",
        "[20:57:03]",
        "20:57 ",
        "(20:57) Anúncio: ",
        "20h57 - ",
        "[8:57 PM] ",
        "[26/12/2026 20:57:03] ",
        "2026-12-26T20:57:03.120 ",
        "\u{feff}[Global] [20:57]\u{a0}",
    ] {
        let spawned = Announcement::Spawn { map: "pay_gld".into() };
        assert_eq!(only(&format!("{stamp}{SPAWN}")), (Some(1257), spawned));
        let won = Announcement::Defeat { rank: Rank::S, winner: "Ana".into(), party: false };
        assert_eq!(only(&format!("{stamp}{DEFEAT}")), (Some(1257), won));
    }
    assert_eq!(only(&format!("[12:05 AM] {SPAWN}")).0, Some(5));
    assert_eq!(only(&format!("[25:61] {SPAWN} às 21:30")).0, None);
}

#[test]
fn a_winner_is_a_player_or_a_party() {
    for (line, winner, party) in [
        ("O grupo 'Akatsuki'", "Akatsuki", true),
        ("[20:57] O grupo ‘D'Arc: os 7’", "D'Arc: os 7", true),
        ("Zé do Caixão", "Zé do Caixão", false),
        ("[20:57] [GM]Ana", "[GM]Ana", false),
    ] {
        let expected = Announcement::Defeat { rank: Rank::B, winner: winner.into(), party };
        assert_eq!(only(&format!("{line} derrotou o Nukenin Rank B!")).1, expected);
    }
}

#[test]
fn other_lines_are_skipped_and_still_counted() {
    let log = format!(
        "Ana: bora pay_gld?\r\nquem derrotou o nukenin rank s\r\n\r\n{SPAWN} {DEFEAT}\rBeto derrotou o Nukenin Rank X!\n\
         alguém derrotou o Nukenin Rank S?\nUM NUKENIN FOI  INVOCADO NO MAPA PAY_GLD.gat !"
    );
    let events = parse_chat(&log);
    assert_eq!(events.iter().map(|event| event.line).collect::<Vec<_>>(), [4, 4, 7]);
    assert_eq!(events[1].announcement, only(DEFEAT).1);
    assert_eq!(events[2].announcement, only(SPAWN).1);
}

fn placed(log: &str, clock: &ChatClock, diary: &[Sighting]) -> Vec<Sighting> {
    let placed = place_chat(log, clock, diary, &Ruleset::default()).unwrap();
    placed.into_iter().map(|placed| placed.sighting).collect()
}

fn ending(now: u32) -> ChatClock {
    ChatClock { now, ..ChatClock::default() }
}

#[test]
fn a_log_lands_on_the_same_minutes_before_and_after_midnight_and_in_any_zone() {
    let expected = [at(attempt(14), spawn_on("pay_gld")), at(DAY + 10, S_FELL)];
    for now in [DAY + 10, DAY + 600, 2 * DAY] {
        assert_eq!(
            placed(&format!("[23:58] {SPAWN}\n[00:10] {DEFEAT}"), &ending(now), &[]),
            expected
        );
        let lisbon = ChatClock { shift: -180, ..ending(now) };
        assert_eq!(placed(&format!("[02:57] {SPAWN}\n[03:10] {DEFEAT}"), &lisbon, &[]), expected);
    }
}

#[test]
fn dates_and_other_lines_stamps_tell_the_day() {
    // 26 December 2026 is day 20,813.
    let now = 20_813 * DAY + 22 * 60;
    let days_back = |log: String| (now - placed(&log, &ending(now), &[])[0].at) / DAY;
    assert_eq!(days_back(format!("[20:57] {SPAWN}\nAna: voltamos às 09:00")), 0);
    assert_eq!(days_back(format!("[20:57] {SPAWN}\n[09:00] Ana: bom dia")), 1);
    assert_eq!(days_back(format!("[23/12/2026 20:57] {SPAWN}")), 3);
    assert_eq!(days_back(format!("2026-02-28 20:57 {SPAWN}")), 301);
}

#[test]
fn a_spawn_off_the_schedule_is_a_forced_one() {
    let forced = Seen::Spawn { rank: None, map: Some("pay_gld".into()), forced: true };
    assert_eq!(placed(&format!("[10:30] {SPAWN}"), &ending(700), &[]), [at(630, forced)]);
}

#[test]
fn unstamped_lines_take_the_latest_attempts_and_follow_a_pin() {
    let log = [SPAWN, DEFEAT, SPAWN, DEFEAT].join("\n");
    let times =
        |clock| placed(&log, &clock, &[]).iter().map(|sighting| sighting.at).collect::<Vec<_>>();
    let now = attempt(15) + 20;
    assert_eq!(times(ending(now)), [attempt(14), attempt(14) + 1, attempt(15), now]);
    let pins = vec![Pin { event: 1, at: attempt(3) + 5 }];
    assert_eq!(
        times(ChatClock { pins, ..ending(now) }),
        [attempt(3), attempt(3) + 5, attempt(15), now]
    );
}

#[test]
fn a_short_silence_is_blocked_before_a_defeat_and_a_miss_after_one() {
    let log = format!("[11:05] {DEFEAT}\n[12:57] {SPAWN}");
    let diary = [at(attempt(0), spawn(Rank::S))];
    let found = place_chat(&log, &ending(DAY), &diary, &Ruleset::default()).unwrap();
    let silent = found.into_iter().filter(|placed| placed.basis == Basis::Silence);
    let silent: Vec<_> = silent.map(|placed| placed.sighting).collect();
    assert_eq!(silent, [at(attempt(1), Seen::Blocked), at(attempt(2), Seen::Miss)]);
    assert_eq!(placed(&log, &ending(DAY), &[at(attempt(0), spawn(Rank::C))]).len(), 3);
    assert_eq!(placed(&format!("[11:05] {DEFEAT}\n[20:57] {SPAWN}"), &ending(DAY), &[]).len(), 2);
}

proptest! {
    #[test]
    fn no_log_panics(
        log in "(é|İ|’|'|O grupo | derrotou o Nukenin Rank |Um Nukenin foi invocado no mapa |[S!T:/ \n\\[\\]]|[0-9]{1,4}| pm){0,30}",
        now in prop_oneof![0..3000_u32, Just(2_000_000_000)],
    ) {
        let placed = place_chat(&log, &ending(now), &[], &Ruleset::default()).unwrap();
        prop_assert_eq!(placed.iter().filter(|one| one.event.is_some()).count(), parse_chat(&log).len());
    }
}
