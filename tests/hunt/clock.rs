use crate::rules;
use bingo_book::hunt::HuntEvent::{Blocked, Miss, Spawn};
use bingo_book::hunt::*;
use bingo_book::map::{
    Atlas,
    formats::{PackedMap, write_cache},
};

const ALWAYS_C: &str = r#""ranks": {"C": {"chance": 100, "maps": ["prt_fild02"]}, "B": {"chance": 0}, "A": {"chance": 0}, "S": {"chance": 0}}"#;

fn always_c(more: &str) -> Hunt {
    Hunt::new(Start::with_seed(1), rules(&format!("{{{ALWAYS_C}, {more}}}"))).unwrap()
}

pub fn alone() -> Defeat {
    Defeat { killer: "Ana".into(), party: None, death: None }
}

pub fn killing(minutes: u32, after: u32) -> Run {
    let auto = AutoDefeat {
        kill_minutes: PerRank::from_fn(|_| after),
        killer: "Ana".into(),
        formation: None,
        death: None,
    };
    Run { minutes, stop_at_spawn: false, auto_defeat: Some(auto) }
}

fn timeline(events: &[HuntEvent]) -> Vec<(&'static str, u32)> {
    let line = |event: &HuntEvent| match *event {
        Spawn { at, .. } => ("spawn", at),
        Miss { at } => ("miss", at),
        Blocked { at } => ("blocked", at),
        HuntEvent::Defeat { at, .. } => ("defeat", at),
    };
    events.iter().map(line).collect()
}

fn hours_of_a_day(json: &str) -> Vec<u32> {
    let mut hunt = Hunt::new(Start { time: 0, ..Start::with_seed(1) }, rules(json)).unwrap();
    let events = timeline(&hunt.advance(DAY, &Atlas::new()).unwrap());
    assert!(events.iter().all(|(_, at)| at % 60 == 57));
    events.iter().map(|(_, at)| at / 60).collect()
}

#[test]
fn attempts_follow_the_schedule_across_midnight() {
    assert_eq!(hours_of_a_day("{}"), (9..=23).collect::<Vec<_>>());
    assert_eq!(
        hours_of_a_day(r#"{"schedule": {"lastHour": 0}}"#),
        [0].into_iter().chain(9..=23).collect::<Vec<_>>()
    );
    assert_eq!(hours_of_a_day(r#"{"schedule": {"firstHour": 22, "lastHour": 1}}"#), [0, 1, 22, 23]);
    assert_eq!(hours_of_a_day(r#"{"schedule": {"lastHour": 9}}"#), [9]);
}

#[test]
fn advance_excludes_now_and_includes_its_end() {
    let (mut hunt, atlas) = (always_c(""), Atlas::new());
    assert_eq!(hunt.advance(56, &atlas).unwrap(), []);
    assert_eq!(timeline(&hunt.advance(1, &atlas).unwrap()), [("spawn", 597)]);
    assert_eq!(hunt.advance(59, &atlas).unwrap(), []);
}

#[test]
fn a_nukenin_survives_the_night_and_blocks_without_moving_pity() {
    let (mut hunt, atlas) = (always_c(""), Atlas::new());
    let events = hunt.advance(2 * DAY, &atlas).unwrap();
    assert!(
        matches!(&events[0], Spawn { announcement, mob_id: 2010, .. } if announcement == "Um Nukenin foi invocado no mapa prt_fild02!")
    );
    assert_eq!(events.iter().filter(|event| matches!(event, Blocked { .. })).count(), 29);
    assert_eq!(hunt.pity(), 1);
    assert_eq!(
        hunt.mural(),
        Mural { alive: true, rank: Some(Rank::C), map: Some("prt_fild02".into()) }
    );
    hunt.defeat(alone(), &atlas).unwrap();
    assert!(!hunt.mural().alive);
}

#[test]
fn a_kill_in_the_minute_of_an_attempt_comes_first() {
    let run = |after| timeline(&always_c("").run(&killing(120, after), &Atlas::new()).unwrap());
    assert_eq!(run(60), [("spawn", 597), ("defeat", 657), ("spawn", 657)]);
    assert_eq!(run(61), [("spawn", 597), ("blocked", 657), ("defeat", 658)]);
}

#[test]
fn stopping_at_a_spawn_stops_the_clock_there() {
    let mut hunt = always_c("");
    let events = hunt.run(&Run { stop_at_spawn: true, ..killing(DAY, 0) }, &Atlas::new()).unwrap();
    assert_eq!(
        (timeline(&events), hunt.now(), hunt.mural().alive),
        (vec![("spawn", 597)], 597, true)
    );
}

#[test]
fn the_31st_spawn_is_the_s_by_pity() {
    let events = always_c("").run(&killing(5 * DAY, 0), &Atlas::new()).unwrap();
    let spawns = events.iter().filter_map(|event| match event {
        Spawn { rank, by_pity, .. } => Some((*rank, *by_pity)),
        _ => None,
    });
    for (index, spawn) in spawns.enumerate() {
        assert_eq!(
            spawn,
            if index % 31 == 30 { (Rank::S, true) } else { (Rank::C, false) },
            "spawn {index}"
        );
    }
}

#[test]
fn the_gm_command_needs_its_level_and_an_empty_field() {
    let (mut hunt, atlas) = (
        Hunt::new(Start { time: 0, pity: 30, seed: 5 }, Ruleset::default()).unwrap(),
        Atlas::new(),
    );
    let before = hunt.save();
    assert_eq!(hunt.command("@forcenukenin", 98, &atlas).unwrap_err().code(), "gm-level");
    assert_eq!(hunt.command("@force", 99, &atlas).unwrap_err().code(), "unknown-command");
    assert_eq!(hunt.defeat(alone(), &atlas).unwrap_err().code(), "no-nukenin");
    assert_eq!(hunt.save(), before);
    let event = hunt.command(" @ForceNukenin\n", 99, &atlas).unwrap();
    assert!(matches!(event, Spawn { at: 0, rank: Rank::S, by_pity: true, forced: true, .. }));
    assert_eq!(hunt.pity(), 0);
    assert_eq!(hunt.command("@forcenukenin", 99, &atlas).unwrap_err().code(), "nukenin-alive");
}

#[test]
fn a_nukenin_dies_on_its_own_map_or_not_at_all() {
    let (mut hunt, atlas) = (always_c(""), Atlas::new());
    hunt.advance(60, &atlas).unwrap();
    let mut dying_at =
        |map, x| hunt.defeat(Defeat { death: Some(Place::new(map, x, 5)), ..alone() }, &atlas);
    assert_eq!(dying_at("pay_gld", 5).unwrap_err().code(), "wrong-map");
    assert_eq!(dying_at("prt_fild02", 400).unwrap_err().path(), Some("death.x"));
    assert!(dying_at("PRT_FILD02", 399).is_ok());
}

fn atlas_where(is_open: impl Fn(usize, usize) -> bool) -> Atlas {
    let types: Vec<u8> = (0..160_000).map(|i| u8::from(!is_open(i % 400, i / 400))).collect();
    let file = write_cache(&[&PackedMap::of_cell_types("prt_fild02", (400, 400), &types)]).unwrap();
    let mut atlas = Atlas::new();
    atlas.load(&file, "map_cache.dat").unwrap();
    atlas
}

fn spawn_cells(atlas: &Atlas) -> Vec<(u16, u16)> {
    let events = always_c(r#""pity": {"after": 1000}"#).run(&killing(400 * DAY, 0), atlas).unwrap();
    let cell = |event: &HuntEvent| match event {
        Spawn { x, y, rank: Rank::C, .. } => Some((*x, *y)),
        _ => None,
    };
    events.iter().filter_map(cell).collect()
}

#[test]
fn positions_fill_the_window_with_both_ends() {
    let cells = spawn_cells(&atlas_where(|_, _| true));
    let span = |values: Vec<u16>| (values.iter().min().copied(), values.iter().max().copied());
    assert_eq!(span(cells.iter().map(|c| c.0).collect()), (Some(53), Some(253)));
    assert_eq!(span(cells.iter().map(|c| c.1).collect()), (Some(50), Some(250)));
}

#[test]
fn after_100_blocked_tries_the_blocked_base_cell_is_used() {
    // One open column of the window's 201, so all 100 tries fail (200/201)^100 = 60.7% of the time.
    let cells = spawn_cells(&atlas_where(|x, _| x == 60));
    assert!(cells.iter().all(|&cell| cell.0 == 60 || cell == (153, 150)));
    let fallbacks =
        cells.iter().filter(|&&cell| cell == (153, 150)).count() as f64 / cells.len() as f64;
    assert!((fallbacks - (200.0f64 / 201.0).powi(100)).abs() < 0.025, "{fallbacks}");
}

#[test]
fn terrain_changes_positions_and_nothing_else() {
    let without_cells = |atlas: &Atlas| {
        let mut events = Hunt::new(Start::with_seed(9), Ruleset::default())
            .unwrap()
            .run(&killing(30 * DAY, 75), atlas)
            .unwrap();
        for event in &mut events {
            if let Spawn { x, y, .. } = event {
                (*x, *y) = (0, 0);
            }
        }
        events
    };
    assert_eq!(without_cells(&Atlas::new()), without_cells(&atlas_where(|_, _| false)));
}

#[test]
fn the_clock_refuses_to_pass_its_limits() {
    let mut hunt =
        Hunt::new(Start { time: MAX_CLOCK - 10, ..Start::with_seed(1) }, Ruleset::default())
            .unwrap();
    assert_eq!(hunt.advance(11, &Atlas::new()).unwrap_err().code(), "out-of-range");
    assert!(hunt.advance(10, &Atlas::new()).is_ok());
    assert_eq!(
        always_c("").advance(MAX_ADVANCE + 1, &Atlas::new()).unwrap_err().path(),
        Some("minutes")
    );
}

#[test]
fn a_save_of_version_1_opens_whole() {
    let saved = include_str!("../fixtures/hunt-save-v1.json").trim();
    let hunt = Hunt::restore(saved).unwrap();
    assert_eq!(
        (hunt.seed(), hunt.now(), hunt.pity(), hunt.rules().share.metric),
        (7, 2000, 12, Metric::Circle)
    );
    assert_eq!(hunt.nukenin().unwrap().place, Place::new("moc_fild14", 101, 202));
    assert_eq!(hunt.save(), saved);
    let code = |text: &str| Hunt::restore(text).unwrap_err().code();
    assert_eq!(code(&saved.replace(r#""version":1"#, r#""version":2"#)), "newer-version");
    assert_eq!(code(&saved[..saved.len() - 9]), "json-cut");
    assert_eq!(code(&saved.replace("0123", "012")), "bad-dice");
    assert_eq!(code("{}"), "not-a-save");
}
