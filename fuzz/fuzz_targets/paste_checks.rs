use bingo_book::hunt::diary::{ChatClock, parse_chat, place_chat};
use bingo_book::hunt::{Ruleset, find_map, read_party, read_place};

/// No text is refused or panics, every line told of exists, and no doubt is lost on the way.
pub fn read_every_way(text: &str) {
    let rules = Ruleset::default();
    let lines = 1..=text.split(['\n', '\r']).count();
    let events = parse_chat(text);
    assert!(events.iter().all(|event| lines.contains(&event.line)));
    for now in [0, 29_976_370, 2_000_000_000] {
        let clock = ChatClock { now, ..ChatClock::default() };
        for placed in place_chat(text, &clock, &[], &rules).unwrap() {
            let Some(event) = placed.event.map(|index| &events[index as usize]) else { continue };
            assert!(placed.doubtful || !event.doubtful);
            assert_eq!(placed.speaker, event.speaker);
        }
    }
    let party = read_party(text, &["Ana", "^_^", "Ninja 3"], &rules);
    for member in &party.members {
        assert!(lines.contains(&member.line) && !party.unread.contains(&member.line));
        assert!((1..=23).contains(&member.name.chars().count()), "{member:?}");
    }
    let _ = (read_place(text), find_map(text, &rules));
}
