//! JavaScript bindings of totals.

use super::boundary::{from_js, to_ts};
use crate::Result;
use crate::hunt::{Ledger, Rank, Share};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What `addKills` needs of a `defeat` event.
#[derive(Deserialize, Tsify)]
pub struct PaidKill {
    rank: Rank,
    shares: Vec<Share>,
}

/// The ledger with these kills counted, and each share added to its owner's total.
#[wasm_bindgen(js_name = addKills)]
pub fn add_kills(
    #[wasm_bindgen(unchecked_param_type = "Ledger")] ledger: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "PaidKill[]")] kills: &JsValue,
) -> Result<Ts<Ledger>> {
    let mut ledger: Ledger = from_js(ledger, "ledger")?;
    for PaidKill { rank, shares } in from_js::<Vec<_>>(kills, "kills")? {
        ledger.add(rank, &shares);
    }
    Ok(to_ts(&ledger))
}
