//! Pasted text: any body in any frame is read rightly or with a doubt, and never surely and wrongly.
#![cfg(all(feature = "hunt", not(target_arch = "wasm32")))]

mod cases;
mod logs;
mod parties;
mod product;

#[path = "../../fuzz/fuzz_targets/paste_checks.rs"]
mod checks;
#[path = "../support/seeded.rs"]
mod seeded;

use bingo_book::hunt::diary::{ChatClock, Placed, Seen, place_chat};
use bingo_book::hunt::{DAY, Ruleset, read_party};

/// Stands for this announcement in the cases.
const SPAWN: (&str, &str) = ("S!!", "Um Nukenin foi invocado no mapa pay_gld!");
const PARTY: [&str; 8] =
    ["Ana", "Beto", "Caio", "Eva", "Zé do Caixão", "Ninja 3", "@everyone", "**x**"];
/// 29 December 2026 is day 20,816, a Tuesday.
const NOW: u32 = 20_816 * DAY + 22 * 60 + 10;

fn placed(log: &str) -> Vec<Placed> {
    let clock = ChatClock { now: NOW, ..ChatClock::default() };
    place_chat(&log.replace(SPAWN.0, SPAWN.1), &clock, &[], &Ruleset::default()).unwrap()
}

/// Each announcement as `26 20:57 pay_gld` or `26 21:10 S`, with a `?` if it is doubtful.
fn log(text: &str) -> Vec<String> {
    let told = |each: Placed| {
        let what = match each.sighting.seen {
            Seen::Spawn { map, forced, .. } => map? + if forced { " forced" } else { "" },
            Seen::Defeat { rank } => rank.to_string(),
            _ => return None,
        };
        let (day, time) = (i64::from(each.sighting.at / DAY) - 20_787, each.sighting.at % DAY);
        let doubt = if each.doubtful { "?" } else { "" };
        Some(format!("{day} {:02}:{:02} {what}{doubt}", time / 60, time % 60))
    };
    placed(text).into_iter().filter_map(told).collect()
}

/// Each member as `Ana 150,150 pay_gld off`, with a `?` if doubtful; then the target and the rank.
fn party(text: &str) -> Vec<String> {
    let reading = read_party(text, &PARTY, &Ruleset::default());
    let mut told = Vec::new();
    for member in reading.members {
        let cell = member.x.zip(member.y).map(|(x, y)| format!("{x},{y}"));
        let parts = [Some(member.name), cell, member.map, (!member.online).then(|| "off".into())];
        let words: Vec<_> = parts.into_iter().flatten().collect();
        told.push(words.join(" ") + if member.doubtful { "?" } else { "" });
    }
    told.extend(reading.target.map(|target| format!("target {target}")));
    told.extend(reading.rank.map(|rank| format!("rank {rank}")));
    told
}

/// Cases are lines of `text => result + result`, with `⏎` for a line break. Tells every one that fails.
fn check(cases: &str, read: fn(&str) -> Vec<String>) {
    let wrong = cases::of(cases).filter_map(|(text, expected)| {
        let got = read(&text);
        (got != expected).then(|| format!("{text:?} gave {got:?}, not {expected:?}"))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
