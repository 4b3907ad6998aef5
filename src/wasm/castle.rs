//! JavaScript bindings of the castle.

use super::boundary::{from_js, options_of, seed_or_random, to_ts, to_ts_list};
use crate::castle::{self, Contender, Kind, Run, StatsPatch};
use crate::{Result, input};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const FORMER_NAMES: &str = r#"
/** @deprecated Renamed to `CastlePurpose`. */
export type CastleDeed = CastlePurpose;
"#;

/// A class that a hero can be.
// In the order of `Kind::CLASSES`.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum CastleClass {
    /// The most HP and defence.
    Knight,
    /// The most MP, and spells.
    Wizard,
    /// Long range, and potions.
    Archer,
    /// The most stealth, and sneak attacks.
    Assassin,
}

/// Each class's sheet.
#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct CastleClasses(#[tsify(type = "Record<CastleClass, CastleClassSheet>")] castle::Classes);

/// The four classes, with each stat marked as published or assumed.
#[wasm_bindgen(js_name = castleClasses)]
pub fn castle_classes() -> Ts<CastleClasses> {
    to_ts(&CastleClasses(castle::classes()))
}

/// Every sheet, ability and number of the rules.
#[wasm_bindgen(js_name = castleRules)]
pub fn castle_rules() -> Ts<castle::Rulebook> {
    to_ts(&castle::rulebook())
}

/// What each ability of a class or monster costs it in MP and time.
#[wasm_bindgen(js_name = castleCosts)]
pub fn castle_costs(
    #[wasm_bindgen(unchecked_param_type = "CastleContender")] contender: &JsValue,
) -> Result<Vec<Ts<castle::Cost>>> {
    Ok(to_ts_list(&castle::costs(from_js(contender, "")?)?))
}

/// Each side's attacks step by step, and the wins over many seeded duels.
#[wasm_bindgen(js_name = castleDuel)]
pub fn castle_duel(
    #[wasm_bindgen(unchecked_param_type = "CastleDuelQuery")] query: &JsValue,
) -> Result<Ts<castle::DuelReport>> {
    Ok(to_ts(&castle::duel(&from_js(query, "")?)?))
}

/// A lower value of one stat with which a side would win more of the duels, if there is one.
#[wasm_bindgen(js_name = castleDip)]
pub fn castle_dip(
    #[wasm_bindgen(unchecked_param_type = "CastleDipQuery")] query: &JsValue,
) -> Result<Option<Ts<castle::Dip>>> {
    Ok(castle::dip(&from_js(query, "")?)?.as_ref().map(to_ts))
}

/// Who enters which castle.
#[derive(Deserialize, Tsify)]
pub struct CastleRunOptions {
    /// The Knight by default.
    #[tsify(optional)]
    class: Option<CastleClass>,
    /// A random one by default.
    #[tsify(optional)]
    seed: Option<u32>,
    /// The stats that differ from the class's.
    #[tsify(optional, type = "Partial<CastleStats>")]
    stats: Option<StatsPatch>,
}

/// What a save holds.
#[derive(Deserialize, Tsify)]
pub struct CastleSaveOptions {
    /// `false` leaves the log out, as for a link.
    #[tsify(optional)]
    log: Option<bool>,
}

/// One game in a seeded castle.
#[wasm_bindgen]
pub struct CastleRun(RefCell<Run>);

#[wasm_bindgen]
impl CastleRun {
    /// Puts a hero at the entrance of a castle.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "CastleRunOptions")] options: &JsValue,
    ) -> Result<CastleRun> {
        let CastleRunOptions { class, seed, stats } = input::read(&options_of(options)?, "")?;
        let hero =
            Contender { kind: Kind::CLASSES[class.unwrap_or(CastleClass::Knight) as usize], stats };
        Ok(Self(Run::new(hero, seed_or_random(seed))?.into()))
    }

    /// Opens what `save` gave.
    pub fn restore(
        #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
    ) -> Result<CastleRun> {
        Ok(Self(Run::restore(&from_js::<String>(saved, "saved")?)?.into()))
    }

    /// A versioned snapshot of the whole castle.
    pub fn save(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "CastleSaveOptions")] options: &JsValue,
    ) -> Result<String> {
        let CastleSaveOptions { log } = input::read(&options_of(options)?, "")?;
        Ok(self.0.borrow().save(log != Some(false)))
    }

    /// Plays the hero's action, then the monsters' until the hero can act again.
    pub fn act(
        &self,
        #[wasm_bindgen(unchecked_param_type = "CastleAction")] action: &JsValue,
    ) -> Result<Vec<Ts<castle::Event>>> {
        let action = from_js(action, "")?;
        let events = self.0.borrow_mut().act(action)?;
        Ok(to_ts_list(&events))
    }

    /// What the hero knows, with the choices aimed at the enemy of this id, or else the nearest.
    pub fn view(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] target: &JsValue,
    ) -> Result<Ts<castle::View>> {
        let target = from_js(target, "target")?;
        Ok(to_ts(&self.0.borrow().view(target)))
    }

    /// The obvious next move, which is always legal and never enters a danger on show.
    pub fn advice(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] target: &JsValue,
    ) -> Result<Ts<castle::Advice>> {
        let target = from_js(target, "target")?;
        Ok(to_ts(&self.0.borrow().advice(target)))
    }

    /// Whether the hero's stats differ from those of its class.
    #[wasm_bindgen(getter)]
    pub fn edited(&self) -> bool {
        self.0.borrow().is_edited()
    }

    /// The latest events, oldest first.
    pub fn log(&self) -> Vec<Ts<castle::Event>> {
        to_ts_list(self.0.borrow().log())
    }
}
