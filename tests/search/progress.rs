//! When a search under way gets new orders, in a corridor of the cells from 0,0 to 200,0.

use crate::judge::{MAP, assert_close, atlas_of, cell, window};
use bingo_book::Result;
use bingo_book::hunt::search::{SearchQuery, SearchState, Walk, continue_search};
use bingo_book::map::{Grid, Terrain};

fn walk(columns: &[i32], done: u32) -> Walk {
    Walk { cells: columns.iter().map(|&x| cell(x, 0)).collect(), done }
}

fn go_on(searchers: u32, walks: &[Walk]) -> Result<SearchState> {
    let atlas = atlas_of(&Grid::filled(202, 2, Terrain::Ground));
    continue_search(&atlas, MAP, &SearchQuery::new(searchers), walks, &window(100, 0, 100))
}

#[test]
fn a_search_not_begun_gets_a_walk_for_each_searcher() {
    let state = go_on(2, &[]).unwrap();
    let mut ends: Vec<_> = state.orders.walks.iter().map(|w| w.cells.last().unwrap().x).collect();
    ends.sort_unstable();
    assert_eq!(ends, [15, 185]);
    assert!(state.orders.walks.iter().all(|w| w.done == 0 && w.cells[0] == cell(100, 0)));
    assert_eq!((state.walked.len(), state.better), (0, None));
}

#[test]
fn good_orders_stay_after_a_tick() {
    let walks = [walk(&[100, 150, 185], 1), walk(&[100, 15], 0)];
    let state = go_on(2, &walks).unwrap();
    assert_eq!((&state.orders.walks[..], state.better), (&walks[..], None));
    assert_eq!(state.walked[0].len(), 51);
    // 86 to 164 have been in sight.
    assert_close(state.orders.plan.left, (201.0 - 79.0) / 201.0);
}

#[test]
fn a_party_is_only_offered_clearly_quicker_orders() {
    // Both go right, and come back for the left half.
    let walks = [walk(&[100, 110, 186, 14], 1), walk(&[100, 186, 14], 0)];
    let state = go_on(2, &walks).unwrap();
    let better = state.better.unwrap();
    assert_eq!(state.orders.walks, walks);
    assert!(better.plan.mean_walk < 0.9 * state.orders.plan.mean_walk);
    assert_eq!((&better.walks[0].cells[..2], better.walks[0].done), (&walks[0].cells[..2], 1));
}

#[test]
fn a_lone_searcher_gets_orders_that_see_what_the_old_ones_miss() {
    let state = go_on(1, &[walk(&[0, 50, 100], 1)]).unwrap();
    assert_eq!(state.better, None);
    assert!(state.orders.walks[0].cells.last().unwrap().x >= 184);
}

#[test]
fn what_a_searcher_who_left_has_seen_still_counts() {
    let gone = walk(&[100, 0], 1);
    let state = go_on(1, &[walk(&[100], 0), gone.clone()]).unwrap();
    assert_eq!(state.orders.walks, [walk(&[100, 186], 0), gone]);
}

#[test]
fn more_ticks_than_waypoints_are_refused() {
    for bad in [walk(&[100, 0], 2), walk(&[], 0)] {
        let error = go_on(1, &[bad]).unwrap_err();
        assert_eq!((error.code(), error.path()), ("out-of-range", Some("walks[0].done")));
    }
}
