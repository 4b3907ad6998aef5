//! What the hunt asks about a map and the places on it.

use super::Atlas;
use crate::Result;
use crate::error::MapProblem;
use crate::hunt::spelling::misspelt;
use crate::hunt::{self, Formation, MapSurvey, Party, PerRank, Place};
use crate::map::map_name;
use crate::wasm::boundary::{from_js, to_ts};
use crate::wasm::rules::rules_of;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A place that may lie off its map, on any side.
#[derive(Deserialize)]
struct LoosePlace {
    map: String,
    x: i32,
    y: i32,
}

/// Width and height, in cells.
#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct MapSize([u16; 2]);

/// A chance from 0 to 1 for each rank.
#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct RankChances(PerRank<f64>);

#[wasm_bindgen]
impl Atlas {
    /// The real size, if a file or our measurements give it.
    pub fn size(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] map: &JsValue,
    ) -> Result<Option<Ts<MapSize>>> {
        let map: String = from_js(map, "map")?;
        Ok(self.0.borrow().size(&map)?.map(|size| to_ts(&MapSize(size))))
    }

    /// The nearest place that is on the map's terrain.
    pub fn clamp(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Place")] place: &JsValue,
    ) -> Result<Ts<Place>> {
        let LoosePlace { map, x, y } = from_js(place, "")?;
        let (x, y) = self.0.borrow().clamp(&map, x, y)?;
        Ok(to_ts(&Place { map, x, y }))
    }

    /// Throws `off-map` if the place lies beyond the map's real size.
    #[wasm_bindgen(js_name = checkPlace)]
    pub fn check_place(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Place")] place: &JsValue,
    ) -> Result<()> {
        let LoosePlace { map, x, y } = from_js(place, "")?;
        self.0.borrow().check_cell(&map, x, y)
    }

    /// A map's ranks and measured figures.
    pub fn survey(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] map: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "RulesPatch")] rules: &JsValue,
    ) -> Result<Ts<MapSurvey>> {
        let (map, rules): (String, _) = (from_js(map, "map")?, rules_of(rules)?);
        Ok(to_ts(&hunt::survey(&self.0.borrow(), &map, &rules)?))
    }

    /// The party of `formation`, standing the same way around `to`.
    pub fn travel(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Formation")] formation: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Place")] to: &JsValue,
    ) -> Result<Ts<Party>> {
        let (formation, to): (Formation, _) =
            (from_js(formation, "formation")?, from_js(to, "to")?);
        Ok(to_ts(&formation.travel(&to, &self.0.borrow())?))
    }
}

/// The long-run chance of each rank for a spawn announced on `map`; all 0 if none spawns there.
#[wasm_bindgen(js_name = rankOnMap)]
pub fn rank_on_map(
    #[wasm_bindgen(unchecked_param_type = "string")] map: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RulesPatch")] rules: &JsValue,
) -> Result<Ts<RankChances>> {
    let map: String = from_js(map, "map")?;
    Ok(to_ts(&RankChances(hunt::odds::rank_on_map(&map, &rules_of(rules)?)?)))
}

/// The hunt's map that an announcement, a `/where` line or a bare name speaks of.
#[wasm_bindgen(js_name = findMap)]
pub fn find_map(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RulesPatch")] rules: &JsValue,
) -> Result<String> {
    let (text, rules): (String, _) = (from_js(text, "text")?, rules_of(rules)?);
    let meant = || misspelt(&map_name(&text, "").ok()?, &rules.maps());
    let found = hunt::find_map(&text, &rules).ok_or_else(|| match meant() {
        Some(near) => MapProblem::Misspelt { got: text.clone(), suggestion: near.to_owned() },
        None => MapProblem::Unknown { got: text.clone() },
    })?;
    Ok(found.to_owned())
}
