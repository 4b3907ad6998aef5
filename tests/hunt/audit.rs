//! The audit of the map lists, and the spawns that it describes.

use crate::rules;
use bingo_book::dice::Dice;
use bingo_book::hunt::staff::{Fallback, MapAudit, audit};
use bingo_book::hunt::{Rank, SpawnRule};
use bingo_book::map::{Atlas, Grid, Terrain};
use std::collections::BTreeMap;

/// 100 cells a side, so that the published centre is off it, with 70 × 70 free ones.
fn arena() -> Grid {
    let mut grid = Grid::filled(100, 100, Terrain::Wall);
    for (x, y) in (0..70).flat_map(|x| (0..70).map(move |y| (x, y))) {
        grid.set(x, y, Terrain::Ground);
    }
    grid
}

fn row(map: &str, more: &str) -> MapAudit {
    let mut atlas = Atlas::new();
    atlas.set_source(vec!["guild_arena".into()], |map| Ok((map == "guild_arena").then(arena)));
    let rules = rules(&format!(r#"{{"ranks": {{"S": {{"maps": ["{map}"]}}}}, {more}}}"#));
    audit(&atlas, &rules).unwrap().into_iter().find(|row| row.map == map).unwrap()
}

#[test]
fn the_published_lists_are_all_known_and_14_centres_are_blocked() {
    let rows = audit(&Atlas::new(), &rules("{}")).unwrap();
    assert_eq!(rows.iter().filter(|row| row.known && row.suggestion.is_none()).count(), 33);
    assert_eq!(rows.iter().filter(|row| row.fallback == Some(Fallback::Blocked)).count(), 14);
    let shared = rows.iter().find(|row| row.map == "moc_fild11").unwrap();
    assert_eq!(shared.ranks, [Rank::C, Rank::B]);
}

#[test]
fn an_unknown_name_gets_a_suggestion_and_no_figures() {
    for (typed, meant) in
        [("prt_fild9", Some("prt_fild09")), ("guild_arnea", Some("guild_arena")), ("konoha", None)]
    {
        let row = row(typed, "");
        assert_eq!((row.known, row.suggestion.as_deref()), (false, meant));
        assert_eq!((row.spawn_cells, row.fallback_chance, row.fallback), (None, None, None));
    }
}

#[test]
fn a_slip_in_a_known_name_is_corrected() {
    for typed in
        ["prtfild09", "prt-fild09", "prt_field09", "prt_flid09", "ptr_fild09", "prt_fild009"]
    {
        assert_eq!(row(typed, "").suggestion.as_deref(), Some("prt_fild09"), "{typed}");
    }
    assert_eq!(row("pay_arch", "").suggestion.as_deref(), Some("pay_arche"));
    assert_eq!(row("mjolnir9", "").suggestion.as_deref(), Some("mjolnir_09"));
}

#[test]
fn a_name_that_may_be_a_real_maps_is_never_corrected() {
    let real = "prt_fild08 gef_fild13 gef_fild01 prt_fild08a prt_fild09b prt_gld ra_fild01 ve_fild02 \
                mjolnir_08 pay_dun00 cmd_fild07 mosk_fild02 moc_fild20 pay_fild10 man_fild03";
    for name in real.split_whitespace() {
        let row = row(name, "");
        assert_eq!((row.known, row.suggestion), (false, None), "{name}");
    }
}

#[test]
fn an_amount_that_no_field_could_hold_is_told_its_own_fields_limit() {
    let reason = |zeny: &str| {
        let text = format!(r#"{{"ranks": {{"S": {{"zeny": {zeny}}}}}}}"#);
        bingo_book::hunt::parse_rules(&text).unwrap_err().to_string()
    };
    let just_over = reason("4000000000");
    assert!(just_over.contains("must be from 0 to "), "{just_over}");
    for far in ["5000000000", "-1"] {
        assert_eq!(reason(far), just_over.replace("4000000000", far));
    }
}

#[test]
fn without_a_file_only_a_maps_size_judges_another_window() {
    let moved = row("pay_gld", r#""spawn": {"x": 200}"#);
    assert_eq!((moved.known, moved.spawn_cells, moved.fallback), (true, None, None));
    let beyond = row("pay_gld", r#""spawn": {"x": 600, "y": 600}"#);
    assert_eq!((beyond.spawn_cells, beyond.fallback_chance), (Some(0), Some(1.0)));
    assert_eq!(beyond.fallback, Some(Fallback::OffMap));
}

#[test]
fn spawns_fall_back_as_often_as_the_audit_says() {
    // The window is x 53 to 253 and y 50 to 250, and meets the free cells in 17 × 20 of them.
    let chance = (1.0 - 340.0 / (201.0 * 201.0_f64)).powi(100);
    let row = row("guild_arena", "");
    assert_eq!((row.spawn_cells, row.fallback), (Some(340), Some(Fallback::OffMap)));
    assert!((row.fallback_chance.unwrap() - chance).abs() < 1e-12);

    let (grid, spawn, mut dice) = (arena(), rules("{}").spawn, Dice::new(1, 1));
    let cells: Vec<_> = (0..4000).map(|_| spawn.pick_cell(&grid, &mut dice)).collect();
    assert!(cells.iter().all(|&(x, y)| grid.walkable(x.into(), y.into())));
    let outside = cells.iter().filter(|&&(x, y)| !spawn.covers(x.into(), y.into())).count();
    // Four standard errors are 0.031.
    assert!((outside as f64 / 4000.0 - chance * (1.0 - 340.0 / 4900.0)).abs() < 0.031, "{outside}");
}

#[test]
fn a_centre_off_the_map_gives_every_free_cell_alike_and_a_blocked_one_is_kept() {
    let mut grid = Grid::filled(4, 3, Terrain::Ground);
    grid.set(1, 1, Terrain::Wall);
    let (at, mut dice) = (|x, y| SpawnRule { x, y, spread: 0, tries: 3 }, Dice::new(1, 1));
    let mut counts = BTreeMap::new();
    for _ in 0..5000 {
        *counts.entry(at(4, 1).pick_cell(&grid, &mut dice)).or_insert(0) += 1;
    }
    // The last row and column are never free.
    assert!(counts.keys().eq(&[(0, 0), (0, 1), (1, 0), (2, 0), (2, 1)]));
    assert!(counts.values().all(|count| (880..1120).contains(count)), "{counts:?}");
    assert_eq!(at(1, 1).pick_cell(&grid, &mut dice), (1, 1));
    assert_eq!(at(9, 9).pick_cell(&Grid::filled(2, 2, Terrain::Wall), &mut dice), (0, 0));
}
