//! Searches small enough to work out by hand.

use crate::judge::{MAP, assert_close, atlas_of, cell, judge, judge_spacing, window};
use bingo_book::hunt::Ruleset;
use bingo_book::hunt::search::{Cell, SearchPlan, SearchQuery, follow_routes, search_plan};
use bingo_book::map::{Atlas, Grid, Source, Terrain};

/// The cells from 0,0 to 200,0, but for `walls`.
fn corridor(walls: &[i32]) -> Grid {
    let mut grid = Grid::filled(202, 2, Terrain::Ground);
    walls.iter().for_each(|&x| grid.set(x, 0, Terrain::Wall));
    grid
}

fn plan(grid: &Grid, searchers: u32, change: impl FnOnce(&mut SearchQuery)) -> SearchPlan {
    let (mut query, rules) = (SearchQuery::new(searchers), window(100, 0, 100));
    change(&mut query);
    let plan = search_plan(&atlas_of(grid), MAP, &query, &rules).unwrap();
    judge(&plan, grid, &rules, &query.searched);
    plan
}

fn ends(plan: &SearchPlan) -> Vec<i32> {
    let mut ends: Vec<i32> = plan.routes.iter().map(|route| route.path.last().unwrap().x).collect();
    ends.sort_unstable();
    ends
}

#[test]
fn two_in_a_corridor_go_opposite_ways() {
    let plan = plan(&corridor(&[]), 2, |_| {});
    // Of 201 cells, 29 are in sight at once and 2 may be left: 85 steps each.
    assert_eq!(ends(&plan), [15, 185]);
    assert_close(plan.mean_walk, 85.0 * 86.0 / 199.0);
    assert_close(plan.routes[0].share, 0.5);
}

#[test]
fn one_takes_a_short_dead_end_only_after_the_long_side() {
    // The 6 cells to the left would put off the 166 to the right by 12 steps each.
    let plan = plan(&corridor(&[]), 1, |query| query.start = Some(cell(20, 0)));
    assert!(plan.routes[0].waypoints[0].x > 150, "{:?}", plan.routes[0].waypoints);
}

#[test]
fn what_was_searched_is_not_walked_again() {
    let searched: Vec<Cell> = (0..=100).map(|x| cell(x, 0)).collect();
    let plan = plan(&corridor(&[]), 1, |query| query.searched = searched);
    assert_eq!(plan.routes[0].waypoints, [cell(186, 0)]);
    assert_close(plan.mean_walk, 87.0 / 2.0);
    assert_eq!((plan.cleared[0].x, plan.cleared[0].length), (0, 115));
}

#[test]
fn when_all_was_searched_nobody_walks() {
    let plan = plan(&corridor(&[]), 3, |query| {
        query.searched = (0..=200).map(|x| cell(x, 0)).collect();
    });
    assert_eq!(ends(&plan), [100; 3]);
    assert_eq!((plan.left, plan.covered, plan.mean_walk), (0.0, 1.0, 0.0));
}

#[test]
fn searchers_go_on_from_where_they_are_even_on_two_sides_of_a_wall() {
    let plan = plan(&corridor(&[100]), 2, |query| query.starts = vec![cell(0, 0), cell(200, 0)]);
    assert_eq!(ends(&plan), [84, 116]);
}

#[test]
fn a_wall_hides_only_what_is_out_of_sight_behind_it() {
    let plan = plan(&corridor(&[60]), 1, |query| query.start = Some(cell(0, 0)));
    assert_eq!(ends(&plan), [59]);
    assert_close(plan.covered, (60.0 + 13.0) / 200.0);
}

#[test]
fn the_default_start_is_in_the_largest_area_and_a_given_one_wherever_is_nearest() {
    let grid = corridor(&[97, 101, 102]);
    assert_eq!(plan(&grid, 1, |_| {}).routes[0].path[0], cell(103, 0));
    let given = plan(&grid, 1, |query| query.start = Some(cell(101, 1)));
    assert_eq!(given.routes[0].path[0], cell(100, 0));
}

#[test]
fn a_jump_finds_a_cell_as_often_as_it_lands_in_sight_of_it() {
    // The one spawn cell is seen from 29 of the 201.
    let (atlas, rules) = (atlas_of(&corridor(&[])), window(100, 0, 0));
    let jumps = |searchers, x| {
        let mut query = SearchQuery::new(searchers);
        query.start = Some(cell(x, 0));
        search_plan(&atlas, MAP, &query, &rules).unwrap().mean_teleports.unwrap()
    };
    assert_close(jumps(1, 0), 201.0 / 29.0);
    assert_close(jumps(3, 0), 1.0 / (1.0 - (172.0f64 / 201.0).powi(3)));
    assert_close(jumps(1, 90), 0.0);
}

#[test]
fn a_window_with_no_free_cell_leaves_the_fallback_cell() {
    let mut query = SearchQuery::new(1);
    query.start = Some(cell(0, 0));
    let plan = search_plan(&atlas_of(&corridor(&[50])), MAP, &query, &window(50, 0, 0)).unwrap();
    assert_eq!((plan.covered, plan.mean_walk), (1.0, 36.0));
}

#[test]
fn a_stand_in_is_searched_as_open_ground_and_always_alike() {
    let rules = Ruleset::default();
    let plan = || search_plan(&Atlas::new(), "pay_arche", &SearchQuery::new(12), &rules).unwrap();
    let first = plan();
    judge(&first, &Grid::filled(200, 200, Terrain::Ground), &rules, &[]);
    judge_spacing(&first);
    assert_eq!((first.source, first.mean_teleports), (Source::StandIn, None));
    assert_eq!(first, plan());
}

#[test]
fn a_followed_waypoint_behind_a_wall_stops_at_the_wall() {
    let routes = [vec![cell(0, 0), cell(150, 0)]];
    let plan = follow_routes(&atlas_of(&corridor(&[60])), MAP, &routes, &[], &window(100, 0, 100));
    assert_eq!(plan.unwrap().routes[0].waypoints, [cell(59, 0)]);
}

#[test]
fn what_cannot_be_searched_is_refused() {
    let rules = Ruleset::default();
    let refusal = |grid: Grid, searchers, start| {
        let mut query = SearchQuery::new(searchers);
        query.start = start;
        let error = search_plan(&atlas_of(&grid), MAP, &query, &rules).unwrap_err();
        format!("{} {}", error.code(), error.path().unwrap_or("-"))
    };
    assert_eq!(refusal(corridor(&[]), 0, None), "out-of-range searchers");
    assert_eq!(refusal(corridor(&[]), 13, None), "out-of-range searchers");
    assert_eq!(refusal(corridor(&[]), 1, Some(cell(i32::MIN, 0))), "off-map start");
    assert_eq!(refusal(Grid::filled(9, 9, Terrain::Wall), 1, None), "no-ground -");
    assert_eq!(
        refusal(Grid::filled(513, 512, Terrain::Ground), 1, None),
        "map-too-big-to-search -"
    );

    let follow = |routes: &[Vec<Cell>]| {
        follow_routes(&atlas_of(&corridor(&[])), MAP, routes, &[], &rules).unwrap_err().code()
    };
    let to_and_fro = [cell(0, 0), cell(200, 0)].repeat(250);
    assert_eq!(follow(&[]), "out-of-range");
    assert_eq!(follow(&[Vec::new()]), "out-of-range");
    assert_eq!(follow(&[to_and_fro.clone(), to_and_fro]), "routes-too-long");
}
