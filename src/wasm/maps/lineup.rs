//! The moves that are made for a party: to a new spawn, off blocked cells, and back into range.

use super::Atlas;
use crate::Result;
use crate::hunt::{Lineup, Metric, Party, Place, Spot};
use crate::wasm::boundary::{from_js, to_ts};
use crate::wasm::rules::rules_of;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A party, and those of it who may be moved.
#[derive(Deserialize, Tsify)]
pub struct Footing {
    party: Party,
    /// Names of members.
    movable: Vec<String>,
    /// Each member keeps their distance from here.
    centre: Place,
    metric: Metric,
}

#[wasm_bindgen]
impl Atlas {
    /// The party with its movable members taken off blocked cells, and no share changed.
    #[wasm_bindgen(js_name = onOpenGround)]
    pub fn on_open_ground(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Footing")] footing: &JsValue,
    ) -> Result<Ts<Party>> {
        let Footing { party, movable, centre, metric } = from_js(footing, "")?;
        Ok(to_ts(&party.on_open_ground(&movable, &centre, metric, &self.0.borrow())?))
    }

    /// An example in range for one more member, as far as can be from the centre and the others.
    #[wasm_bindgen(js_name = freeSpot)]
    pub fn free_spot(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Lineup")] lineup: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "RulesPatch")] rules: &JsValue,
    ) -> Result<Ts<Spot>> {
        let (lineup, rules): (Lineup, _) = (from_js(lineup, "lineup")?, rules_of(rules)?);
        Ok(to_ts(&lineup.free_spot(&rules, &self.0.borrow())?))
    }

    /// The lineup with the examples among `who` on open ground, and no share changed.
    pub fn settle(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Lineup")] lineup: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number[]")] who: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "RulesPatch")] rules: &JsValue,
    ) -> Result<Ts<Lineup>> {
        let lineup: Lineup = from_js(lineup, "lineup")?;
        let (who, rules): (Vec<u32>, _) = (from_js(who, "who")?, rules_of(rules)?);
        Ok(to_ts(&lineup.settled(&who, &rules, &self.0.borrow())?))
    }

    /// The lineup with each of `who` on a new example in range.
    pub fn gather(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Lineup")] lineup: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number[]")] who: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "RulesPatch")] rules: &JsValue,
    ) -> Result<Ts<Lineup>> {
        let lineup: Lineup = from_js(lineup, "lineup")?;
        let (who, rules): (Vec<u32>, _) = (from_js(who, "who")?, rules_of(rules)?);
        Ok(to_ts(&lineup.gathered(&who, &rules, &self.0.borrow())?))
    }

    /// The lineup standing the same way around `to`, with its examples on open ground.
    pub fn arrive(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Lineup")] lineup: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Place")] to: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "RulesPatch")] rules: &JsValue,
    ) -> Result<Ts<Lineup>> {
        let lineup: Lineup = from_js(lineup, "lineup")?;
        let (to, rules): (Place, _) = (from_js(to, "to")?, rules_of(rules)?);
        Ok(to_ts(&lineup.arrived(&to, &rules, &self.0.borrow())?))
    }
}

/// A party, and a Nukenin that has moved from `spawn` to `death`.
#[derive(Deserialize, Tsify)]
pub struct Chase {
    party: Party,
    spawn: Place,
    death: Place,
}

/// The cell that a party keeps its formation around: `death` if more members are paid there, and
/// otherwise `spawn`.
#[wasm_bindgen(js_name = formationAnchor)]
pub fn formation_anchor(
    #[wasm_bindgen(unchecked_param_type = "Chase")] chase: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RulesPatch")] rules: &JsValue,
) -> Result<Ts<Place>> {
    let Chase { party, spawn, death } = from_js(chase, "")?;
    Ok(to_ts(&party.anchor(&spawn, &death, &rules_of(rules)?)?))
}
