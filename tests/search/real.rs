//! The hunt's maps: the real ones from `BINGO_BOOK_MAPS`, or else the stand-ins' invented terrain.

use crate::judge::{atlas_of, cell, judge, judge_spacing};
use bingo_book::hunt::Ruleset;
use bingo_book::hunt::search::{SearchQuery, search_plan};
use bingo_book::map::{Atlas, Source, figures::HUNT_MAPS};
use std::io::Write;

fn hunt_maps() -> Atlas {
    let mut atlas = Atlas::new();
    match std::env::var_os("BINGO_BOOK_MAPS") {
        Some(folder) => {
            let file = std::path::Path::new(&folder).join("rathena/map_cache.dat");
            atlas.load(&std::fs::read(file).unwrap(), "map_cache.dat").unwrap();
        }
        // Straight to stderr: the test runner hides `eprintln!`.
        None => {
            std::io::stderr().write_all(b"BINGO_BOOK_MAPS is not set: using stand-ins\n").unwrap()
        }
    }
    atlas
}

#[test]
fn each_maps_plan_is_legal_complete_and_as_reported() {
    let (maps, rules) = (hunt_maps(), Ruleset::default());
    for ((map, _), searchers) in HUNT_MAPS.into_iter().zip([1, 3, 6, 12].into_iter().cycle()) {
        let grid = maps.grid(map).unwrap();
        let plan =
            search_plan(&atlas_of(&grid), map, &SearchQuery::new(searchers), &rules).unwrap();
        judge(&plan, &grid, &rules, &[]);
        judge_spacing(&plan);
    }
}

#[test]
fn a_draft_is_as_complete_and_over_many_maps_walks_further() {
    let (maps, rules) = (hunt_maps(), Ruleset::default());
    let mut walks = [0.0, 0.0];
    for (map, _) in HUNT_MAPS.into_iter().step_by(4) {
        let grid = maps.grid(map).unwrap();
        for (walk, draft) in walks.iter_mut().zip([true, false]) {
            let mut query = SearchQuery::new(6);
            query.draft = draft;
            let plan = search_plan(&atlas_of(&grid), map, &query, &rules).unwrap();
            judge(&plan, &grid, &rules, &[]);
            *walk += plan.mean_walk;
        }
    }
    assert!(walks[0] > walks[1], "{walks:?}");
}

/// The greedy planner's figures and the floors are those of `benches/search/`.
#[test]
fn the_plan_lies_between_the_greedy_planner_and_the_floor() {
    let (maps, rules) = (hunt_maps(), Ruleset::default());
    let cases = [
        ("gef_fild10", cell(153, 150), 1, 356.0..606.0),
        ("gef_fild10", cell(153, 150), 6, 59.0..104.0),
        ("prt_fild09", cell(153, 150), 3, 128.0..232.0),
        ("pay_gld", cell(151, 152), 1, 94.0..323.0),
        ("pay_gld", cell(151, 152), 6, 16.0..84.0),
    ];
    for (map, start, searchers, range) in cases {
        let plan = search_plan(&maps, map, &SearchQuery::new(searchers), &rules).unwrap();
        if plan.source == Source::File {
            assert_eq!(plan.routes[0].path[0], start);
            assert!(range.contains(&plan.mean_walk), "{map}, {searchers}: {}", plan.mean_walk);
        } else {
            // 40,401 open cells, of which 841 are in sight at once and 57 more each 1.4 walked.
            let floor = 39_560.0f64.powi(2) / (2.0 * 40_401.0 * 57.0 / 1.4) / f64::from(searchers);
            assert!((0.97..1.5).contains(&(plan.mean_walk / floor)), "{}", plan.mean_walk);
        }
    }
}
