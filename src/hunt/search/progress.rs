//! A search under way: what is left after the ticks, and when new routes are worth new orders.

use super::{Cell, MAX_SEARCHERS, SearchPlan, SearchQuery, follow_routes, search_plan};
use crate::error::{Problems, Result, field, item};
use crate::hunt::Ruleset;
use crate::map::Atlas;
use serde::{Deserialize, Serialize};

/// New routes must take at most this share of the time to be worth a change of orders.
const WORTH_CHANGING: f64 = 0.9;
/// Every plan stops at 99% of what was left when it was made, so only a wider gap in the share of
/// the spawn cells seen is a fault.
const WORTH_SEEING: f64 = 0.02;

/// One searcher's orders, and how far they have got.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Walk {
    /// The start, and then the waypoints.
    pub cells: Vec<Cell>,
    /// How many of the waypoints are ticked off.
    pub done: u32,
}

impl Walk {
    fn behind(&self) -> Vec<Cell> {
        self.cells[..=self.done as usize].to_vec()
    }

    fn ahead(&self) -> Vec<Cell> {
        self.cells[self.done as usize..].to_vec()
    }
}

/// Each searcher's whole walk, and the plan of what is ahead of them.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SearchOrders {
    /// Those past the number of searchers are of people who have left.
    pub walks: Vec<Walk>,
    /// From where each searcher is now.
    pub plan: SearchPlan,
}

/// How a search goes on.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SearchState {
    /// The orders in force.
    pub orders: SearchOrders,
    /// Every cell behind each searcher.
    pub walked: Vec<Vec<Cell>>,
    /// Clearly quicker orders. They are only offered, as the others have theirs already.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub better: Option<SearchOrders>,
}

/// Plans what is left after the ticks in `walks`, which stand in for the query's `starts` and add
/// to its `searched`. The orders in hand stay unless the new ones are clearly better; then a lone
/// searcher gets them, and a party is offered them.
///
/// Refuses what [`search_plan`] and [`follow_routes`] do, and more ticks than a walk has waypoints.
pub fn continue_search(
    atlas: &Atlas,
    map: &str,
    query: &SearchQuery,
    walks: &[Walk],
    rules: &Ruleset,
) -> Result<SearchState> {
    check(walks)?;
    let follow = |routes: &[Vec<Cell>], searched: &[Cell]| {
        follow_routes(atlas, map, routes, searched, rules)
    };
    let behind: Vec<_> = walks.iter().map(Walk::behind).collect();
    let walked: Vec<Vec<Cell>> = match walks {
        [] => Vec::new(),
        _ => follow(&behind, &[])?.routes.into_iter().map(|route| route.path).collect(),
    };
    let (present, gone) = walks.split_at(walks.len().min(query.searchers as usize));
    let ahead: Vec<_> = present.iter().map(Walk::ahead).collect();
    let mut query = query.clone();
    query.starts = ahead.iter().map(|cells| cells[0]).collect();
    query.searched.extend(walked.iter().flatten());

    let plan = search_plan(atlas, map, &query, rules)?;
    let replanned = plan.routes.iter().enumerate().map(|(index, route)| {
        let so_far = behind.get(index).map_or(&route.path[..1], Vec::as_slice);
        Walk { cells: [so_far, &route.waypoints].concat(), done: so_far.len() as u32 - 1 }
    });
    let fresh = SearchOrders { walks: replanned.chain(gone.iter().cloned()).collect(), plan };
    if ahead.iter().all(|cells| cells.len() == 1) {
        return Ok(SearchState { orders: fresh, walked, better: None });
    }

    let kept = SearchOrders { walks: walks.to_vec(), plan: follow(&ahead, &query.searched)? };
    let (orders, better) = match is_clearly_better(&fresh.plan, &kept.plan) {
        false => (kept, None),
        true if query.searchers == 1 => (fresh, None),
        true => (kept, Some(fresh)),
    };
    Ok(SearchState { orders, walked, better })
}

fn is_clearly_better(fresh: &SearchPlan, kept: &SearchPlan) -> bool {
    (fresh.covered - kept.covered) * fresh.left > WORTH_SEEING
        || fresh.mean_walk < WORTH_CHANGING * kept.mean_walk
}

fn check(walks: &[Walk]) -> Result<()> {
    let mut problems = Problems::default();
    problems.range("walks.length", walks.len() as i64, 0, MAX_SEARCHERS as i64);
    for (index, Walk { cells, done }) in walks.iter().enumerate() {
        problems.range(&field(&item("walks", index), "done"), *done, 0, cells.len() as i64 - 1);
    }
    problems.finish()
}
