//! JavaScript bindings of City battles.

use super::boundary::{from_js, to_ts, to_ts_list, value_of, whole_of};
use crate::Result;
use crate::city::limits::MAX_AMOUNT;
use crate::city::{
    self, Battle, BlowsQuery, DamageQuery, ResultQuery, RewardQuery, Setup, StrikeQuery, TeamQuery,
};
use std::cell::RefCell;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// A technique's attack and ki cost when `attackers` players use it together.
#[wasm_bindgen(js_name = teamAttack)]
pub fn team_attack(
    #[wasm_bindgen(unchecked_param_type = "CityTeamQuery")] input: &JsValue,
) -> Result<Ts<city::TeamAttack>> {
    Ok(to_ts(&from_js::<TeamQuery>(input, "")?.answer()?))
}

/// Attack minus defence, and the HP that it leaves. Neither goes below 0.
#[wasm_bindgen(js_name = cityDamage)]
pub fn city_damage(
    #[wasm_bindgen(unchecked_param_type = "CityDamageQuery")] input: &JsValue,
) -> Result<Ts<city::Damage>> {
    Ok(to_ts(&from_js::<DamageQuery>(input, "")?.answer()?))
}

/// The plain blows that kill an enemy under the level rule.
#[wasm_bindgen(js_name = blowsToKill)]
pub fn blows_to_kill(
    #[wasm_bindgen(unchecked_param_type = "CityBlowsQuery")] input: &JsValue,
) -> Result<u32> {
    from_js::<BlowsQuery>(input, "")?.answer()
}

/// The EXP and SP for `count` kills.
#[wasm_bindgen(js_name = cityReward)]
pub fn city_reward(
    #[wasm_bindgen(unchecked_param_type = "CityRewardQuery")] input: &JsValue,
) -> Result<Ts<city::Reward>> {
    Ok(to_ts(&from_js::<RewardQuery>(input, "")?.answer()?))
}

/// What one to three players earn for a won fight, with no turns played.
#[wasm_bindgen(js_name = cityResult)]
pub fn city_result(
    #[wasm_bindgen(unchecked_param_type = "CityResultQuery")] input: &JsValue,
) -> Result<Ts<city::QuickResult>> {
    Ok(to_ts(&from_js::<ResultQuery>(input, "")?.answer()?))
}

/// One team attack, from the technique to the enemy's HP.
#[wasm_bindgen(js_name = cityStrike)]
pub fn city_strike(
    #[wasm_bindgen(unchecked_param_type = "CityStrikeQuery")] input: &JsValue,
) -> Result<Ts<city::Strike>> {
    Ok(to_ts(&from_js::<StrikeQuery>(input, "")?.answer()?))
}

/// The enemies that the City offers.
#[wasm_bindgen(js_name = cityRoster)]
pub fn city_roster() -> Vec<Ts<city::Enemy>> {
    to_ts_list(&city::ROSTER)
}

/// The techniques that a battle has by default.
#[wasm_bindgen(js_name = cityTechniques)]
pub fn city_techniques() -> Vec<Ts<city::StockTechnique>> {
    to_ts_list(&city::stock_techniques())
}

/// A close fight to start from. Its players' stats are not the game's.
#[wasm_bindgen(js_name = cityExample)]
pub fn city_example() -> Ts<Setup> {
    to_ts(&Setup::example())
}

/// A battle, played a turn at a time.
#[wasm_bindgen]
pub struct CityBattle(RefCell<Battle>);

#[wasm_bindgen]
impl CityBattle {
    /// Starts a battle, or lists all that is wrong with the set-up.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "CitySetupInput")] setup: &JsValue,
    ) -> Result<CityBattle> {
        Ok(Self(Battle::read(&value_of(setup, "")?)?.into()))
    }

    /// Opens what `save` gave.
    pub fn restore(
        #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
    ) -> Result<CityBattle> {
        Ok(Self(Battle::restore(&from_js::<String>(saved, "saved")?)?.into()))
    }

    /// A versioned snapshot: the set-up and every action.
    pub fn save(&self) -> String {
        self.0.borrow().save()
    }

    /// What `act` would do or throw. Changes nothing.
    pub fn preview(
        &self,
        #[wasm_bindgen(unchecked_param_type = "CityAction")] action: &JsValue,
    ) -> Result<Ts<city::Preview>> {
        let action = from_js(action, "")?;
        Ok(to_ts(&self.0.borrow().preview(&action)?))
    }

    /// Plays an action. An illegal one throws and spends nothing.
    pub fn act(
        &self,
        #[wasm_bindgen(unchecked_param_type = "CityAction")] action: &JsValue,
    ) -> Result<Vec<Ts<city::Event>>> {
        let action = from_js(action, "")?;
        Ok(to_ts_list(&self.0.borrow_mut().act(action)?))
    }

    /// Leaves the NPCs to themselves, up to a player's turn or the end.
    #[wasm_bindgen(js_name = playNpcs)]
    pub fn play_npcs(&self) -> Vec<Ts<city::Event>> {
        to_ts_list(&self.0.borrow_mut().play_npcs())
    }

    /// Overrides a group's EXP a kill, for the kills already made too.
    #[wasm_bindgen(js_name = setExp)]
    pub fn set_exp(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] group: &JsValue,
        #[wasm_bindgen(js_name = expEach, unchecked_param_type = "number")] exp_each: &JsValue,
    ) -> Result<()> {
        let group = from_js(group, "group")?;
        let exp_each = whole_of(exp_each, "expEach", 0, MAX_AMOUNT)? as u32;
        self.0.borrow_mut().set_exp(group, exp_each)
    }

    /// Renames a player or a group, and the battle goes on. A blank name gives a group its kind's.
    pub fn rename(
        &self,
        #[wasm_bindgen(unchecked_param_type = "CitySide")] side: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] index: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] name: &JsValue,
    ) -> Result<()> {
        let (side, index) = (from_js(side, "side")?, from_js(index, "index")?);
        let name: String = from_js(name, "name")?;
        self.0.borrow_mut().rename(side, index, &name)
    }

    /// Complete, and with the techniques and names as they are now.
    #[wasm_bindgen(getter)]
    pub fn setup(&self) -> Ts<city::NamedSetup> {
        to_ts(&self.0.borrow().named_setup())
    }

    /// Whose turn it is, and what everybody has left.
    #[wasm_bindgen(getter)]
    pub fn status(&self) -> Ts<city::Status> {
        to_ts(&self.0.borrow().status())
    }

    /// Every event so far.
    #[wasm_bindgen(getter)]
    pub fn log(&self) -> Vec<Ts<city::Event>> {
        to_ts_list(self.0.borrow().log())
    }
}
