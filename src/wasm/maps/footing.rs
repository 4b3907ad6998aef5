//! Open ground for an example party.

use super::Atlas;
use crate::Result;
use crate::hunt::{Metric, Party, Place};
use crate::wasm::boundary::{from_js, to_ts};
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
}
