//! Any terrain, window and query give a plan that the judge accepts.

use crate::judge::{MAP, atlas_of, cell, judge, window};
use bingo_book::hunt::search::{SearchQuery, follow_routes, search_plan};
use bingo_book::map::{Grid, Terrain};
use proptest::collection::vec;
use proptest::prelude::*;

const SIDE: i32 = 110;

/// Long walls, which make dead ends and closed rooms, and scattered trees.
fn grids() -> impl Strategy<Value = Grid> {
    let walls = vec((0..SIDE, 0..SIDE, 0..SIDE, any::<bool>()), 0..30);
    (walls, vec((0..SIDE, 0..SIDE), 0..3000)).prop_map(|(walls, trees)| {
        let mut grid = Grid::filled(SIDE as u16, SIDE as u16, Terrain::Ground);
        for (x, y, length, is_level) in walls {
            let along = |n| if is_level { (x + n, y) } else { (x, y + n) };
            (0..length).map(along).for_each(|(x, y)| grid.set(x, y, Terrain::Wall));
        }
        trees.into_iter().for_each(|(x, y)| grid.set(x, y, Terrain::Cliff));
        grid
    })
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 20, ..crate::seeded::cases(60) })]

    #[test]
    fn every_plan_is_legal_complete_and_as_reported(
        grid in grids(),
        (x, y, spread) in (10..100u16, 10..100u16, 5..120u16),
        searchers in 1..=12u32,
        starts in vec((0..SIDE, 0..SIDE), 0..4),
        searched in vec((0..SIDE, 0..SIDE), 0..8),
    ) {
        let (atlas, rules) = (atlas_of(&grid), window(x, y, spread));
        let mut query = SearchQuery::new(searchers);
        query.starts = starts.iter().take(searchers as usize).map(|&(x, y)| cell(x, y)).collect();
        query.searched = searched.iter().map(|&(x, y)| cell(x, y)).collect();
        let plan = search_plan(&atlas, MAP, &query, &rules).unwrap();
        prop_assert_eq!(plan.routes.len(), searchers as usize);
        judge(&plan, &grid, &rules, &query.searched);

        // The waypoints alone give the plan back, so they are all that the page has to keep.
        let kept = plan.routes.iter().map(|route| [&route.path[..1], &route.waypoints].concat());
        let followed = follow_routes(&atlas, MAP, &kept.collect::<Vec<_>>(), &query.searched, &rules);
        prop_assert_eq!(followed.unwrap(), plan);
    }
}
