use crate::{NOW, SPAWN, check, log, placed};
use bingo_book::hunt::diary::{Basis, ChatClock, parse_chat};
use bingo_book::hunt::{Ruleset, find_map};

#[test]
fn a_players_repeat_is_never_a_second_or_a_forced_spawn() {
    check(
        "[20:57] S!!⏎[21:02] (Guilda) Beto : S!! corre => 29 20:57 pay_gld
        S!!⏎Beto : S!! => 29 21:57 pay_gld
        [21:02] Beto : S!! => 29 20:57 pay_gld?
        [20:58] Beto : S!! => 29 20:57 pay_gld
        [21:20] S!! => 29 21:20 pay_gld forced
        [20:57] Ana: S!!⏎[21:57] Ana: S!! => 29 20:57 pay_gld + 29 21:57 pay_gld
        [20:57] Ana: Um Nukenin foi invocado no mapa minha_casa! => 29 20:57 minha_casa?
        Um Nukenin foi invocado no mapa pay_gl => 29 21:57 pay_gl?
        Ana — Hoje às 20:57⏎> S!! => 29 20:57 pay_gld?
        Ana, [29/12/2026 20:57]⏎[Forwarded from Beto]⏎S!! => 29 20:57 pay_gld?
        [21:10] Beto : Goku derrotou o Nukenin Rank S! => 29 21:10 S?
        ~~Goku derrotou o Nukenin Rank S!~~ => 29 22:10 S?",
        log,
    );
}

#[test]
fn the_logs_own_stamps_tell_the_day() {
    check(
        "[20:57] S!!⏎[21:00] Beto : anotei⏎10:57 C⏎23:57 S⏎[21:05] Ana derrotou o Nukenin Rank S! => 29 20:57 pay_gld + 29 21:05 S
        [20:57] S!! [21:05] Ana derrotou o Nukenin Rank S! => 29 20:57 pay_gld + 29 21:05 S
        --- 26/12/2026 ---⏎[23:57] S!!⏎[00:05] Ana derrotou o Nukenin Rank S! => 26 23:57 pay_gld + 27 00:05 S
        12/11/26, 8:57 PM - Ana: S!!⏎12/26/26, 9:00 PM - Ana: oi => 11 20:57 pay_gld
        11/12/26, 8:57 PM - Ana: S!! => 11 20:57 pay_gld?
        11/12/26 20:57 - Ana: S!! => 11 20:57 pay_gld
        Ana — 26/12/2026 19:50⏎oi⏎[19:57]⏎S!! => 26 19:57 pay_gld",
        log,
    );
}

#[test]
fn a_date_that_cannot_be_read_leaves_a_doubt() {
    check(
        "[31/02/2026 20:57] S!! => 29 20:57 pay_gld?
        [30/12/2026 20:57] S!! => 29 20:57 pay_gld?
        [26 décembre 2026 20:57] S!! => 29 20:57 pay_gld?
        26 décembre 2026 20:57 S!! => 29 21:57 pay_gld?
        Ana — gestern um 20:57⏎S!! => 29 20:57 pay_gld?
        [25:61] S!! => 29 21:57 pay_gld?
        --- 26/12/2026 ---⏎S!! => 26 23:57 pay_gld?",
        log,
    );
}

#[test]
fn a_doubtful_line_moves_no_other_and_proves_no_silence() {
    let joke = "Beto : minha vó derrotou o Nukenin Rank S! kkkk";
    assert_eq!(log(&format!("S!!\n{joke}")), ["29 21:57 pay_gld", "29 22:10 S?"]);
    let placed = placed(&format!("[18:57] S!!\n[21:10] {joke}"));
    assert!(placed.iter().all(|each| each.basis == Basis::Stamp));
}

#[test]
fn an_event_has_its_speaker_and_the_servers_time() {
    let events = parse_chat(&format!(
        "Ana [KAGE] — Hoje às 20:57\n{0}\n2026-12-26T12:57Z Anúncio: {0}",
        SPAWN.1
    ));
    let told: Vec<_> =
        events.iter().map(|each| (each.line, each.time, each.speaker.as_deref())).collect();
    assert_eq!(told, [(2, Some(1257), Some("Ana")), (3, Some(597), None)]);
    let clock = ChatClock { now: NOW, shift: 60, pins: Vec::new() };
    let in_lisbon =
        clock.place(&format!("2026-12-29T20:57Z {}", SPAWN.1), Some(0), &[], &Ruleset::default());
    assert_eq!(in_lisbon.unwrap()[0].sighting.at, NOW - 73);
}

#[test]
fn an_announcement_outweighs_the_talk_after_it() {
    let rules = Ruleset::default();
    let text = format!("{}\nBeto : to em prt_fild01, ja vou", SPAWN.1);
    assert_eq!(find_map(&text, &rules), Some("pay_gld"));
    assert_eq!(find_map(&text.replace("pay_gld", "prontera"), &rules), None);
    assert_eq!(find_map("[20:57] Ana: bora gef 10", &rules), Some("gef_fild10"));
}
