//! JavaScript bindings of the search plan.

use super::boundary::{from_js, options_of, to_ts};
use super::maps::Atlas;
use crate::error::{Problems, Result};
use crate::hunt::Ruleset;
use crate::hunt::search::{
    self, Cell, MAX_SEARCHERS, MAX_WAYPOINTS, SIGHT, STEP_MS, SearchPlan, SearchState, Walk,
};
use crate::input::{Value, read_into};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The argument of `Atlas.searchPlan`.
#[derive(Deserialize, Tsify)]
pub struct SearchQuery {
    /// From 1 to 12.
    searchers: u32,
    /// Where they enter. By default, near the window's centre in the largest open area.
    #[tsify(optional)]
    start: Option<Cell>,
    /// In place of `start`, where the first searchers are now.
    #[tsify(optional)]
    starts: Option<Vec<Cell>>,
    /// Cells where somebody has stood and seen nothing.
    #[tsify(optional)]
    searched: Option<Vec<Cell>>,
    /// Asks for a quick first plan. It sees as much, by a longer walk.
    #[tsify(optional)]
    draft: Option<bool>,
    #[tsify(optional, type = "RulesPatch")]
    rules: Option<Value>,
}

/// The argument of `Atlas.followRoutes`.
#[derive(Deserialize, Tsify)]
pub struct RoutesQuery {
    /// 1 to 12 routes, each its start and then its waypoints.
    routes: Vec<Vec<Cell>>,
    /// Cells where somebody has stood and seen nothing.
    #[tsify(optional)]
    searched: Option<Vec<Cell>>,
    #[tsify(optional, type = "RulesPatch")]
    rules: Option<Value>,
}

/// The argument of `Atlas.continueSearch`.
#[derive(Deserialize, Tsify)]
pub struct SearchProgress {
    /// From 1 to 12.
    searchers: u32,
    /// Where those enter who have no walk yet.
    #[tsify(optional)]
    start: Option<Cell>,
    /// The orders in hand, with their ticks.
    walks: Vec<Walk>,
    /// Asks for a quick first plan.
    #[tsify(optional)]
    draft: Option<bool>,
    #[tsify(optional, type = "RulesPatch")]
    rules: Option<Value>,
}

fn read_rules(patch: Option<&Value>, problems: &mut Problems) -> Ruleset {
    problems.keep(Ruleset::from_patch(patch.unwrap_or(&Value::Missing))).unwrap_or_default()
}

#[wasm_bindgen]
impl Atlas {
    /// A route for each searcher, chosen to find a Nukenin on `map` soon.
    #[wasm_bindgen(js_name = searchPlan)]
    pub fn search_plan(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] map: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "SearchQuery")] query: &JsValue,
    ) -> Result<Ts<SearchPlan>> {
        let map: String = from_js(map, "map")?;
        let (query, rules) = read_into(&options_of(query)?, "", |given: SearchQuery, problems| {
            let query = search::SearchQuery {
                searchers: given.searchers,
                start: given.start,
                starts: given.starts.unwrap_or_default(),
                searched: given.searched.unwrap_or_default(),
                draft: given.draft.unwrap_or_default(),
            };
            (query, read_rules(given.rules.as_ref(), problems))
        })?;
        Ok(to_ts(&search::search_plan(&self.shared().borrow(), &map, &query, &rules)?))
    }

    /// Plans what is left of a search, and says whether that is worth new orders.
    #[wasm_bindgen(js_name = continueSearch)]
    pub fn continue_search(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] map: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "SearchProgress")] progress: &JsValue,
    ) -> Result<Ts<SearchState>> {
        let map: String = from_js(map, "map")?;
        let (given, rules) =
            read_into(&options_of(progress)?, "", |given: SearchProgress, problems| {
                let rules = read_rules(given.rules.as_ref(), problems);
                (given, rules)
            })?;
        let query = search::SearchQuery {
            start: given.start,
            draft: given.draft.unwrap_or_default(),
            ..search::SearchQuery::new(given.searchers)
        };
        let atlas = self.shared();
        Ok(to_ts(&search::continue_search(&atlas.borrow(), &map, &query, &given.walks, &rules)?))
    }

    /// The paths and figures of routes that are already chosen.
    #[wasm_bindgen(js_name = followRoutes)]
    pub fn follow_routes(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] map: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "RoutesQuery")] query: &JsValue,
    ) -> Result<Ts<SearchPlan>> {
        let map: String = from_js(map, "map")?;
        let (query, rules) = read_into(&options_of(query)?, "", |given: RoutesQuery, problems| {
            let rules = read_rules(given.rules.as_ref(), problems);
            (given, rules)
        })?;
        let (routes, searched) = (query.routes, query.searched.unwrap_or_default());
        Ok(to_ts(&search::follow_routes(
            &self.shared().borrow(),
            &map,
            &routes,
            &searched,
            &rules,
        )?))
    }
}

/// What a search plan assumes, and its limits.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SearchModel {
    /// How many cells a searcher sees each way.
    sight: i32,
    /// What a straight step takes, in milliseconds.
    step_ms: u32,
    max_searchers: usize,
    /// The most cells of one route that `followRoutes` takes.
    max_waypoints: usize,
}

/// What a search plan assumes, and its limits.
#[wasm_bindgen(js_name = searchModel)]
pub fn search_model() -> Ts<SearchModel> {
    to_ts(&SearchModel {
        sight: SIGHT,
        step_ms: STEP_MS,
        max_searchers: MAX_SEARCHERS,
        max_waypoints: MAX_WAYPOINTS,
    })
}
