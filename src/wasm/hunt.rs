//! JavaScript bindings of a running hunt.

use super::boundary::{from_js, options_of, seed_or_random, to_ts, to_ts_list, whole_of};
use super::{maps::Atlas, rules::rules_of};
use crate::hunt::{
    self, AutoDefeat, Defeat, Formation, HuntEvent, MAX_ADVANCE, Mural, Nukenin, Party, Place,
    Rules, Ruleset, Run, Start,
};
use crate::input::{Value, read_into};
use crate::{Result, map};
use serde::{Deserialize, Serialize};
use std::{cell::RefCell, rc::Rc};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// How a `Hunt` starts.
#[derive(Deserialize, Tsify)]
pub struct HuntOptions {
    /// A random one by default.
    #[tsify(optional)]
    seed: Option<u32>,
    /// Minutes since 00:00 of day 0; 540 by default.
    #[tsify(optional)]
    start: Option<u32>,
    #[tsify(optional)]
    pity: Option<u32>,
    #[tsify(optional, type = "RulesPatch")]
    rules: Option<Value>,
}

/// The argument of `Hunt.defeat`.
#[derive(Deserialize, Tsify)]
pub struct DefeatInput {
    killer: String,
    #[tsify(optional)]
    party: Option<Party>,
    /// The spawn cell by default.
    #[tsify(optional)]
    death: Option<Place>,
}

/// The options of `Hunt.advance`.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AdvanceOptions {
    /// Stops the clock at the first spawn.
    #[tsify(optional)]
    stop_at_spawn: Option<bool>,
    #[tsify(optional)]
    auto_defeat: Option<AutoDefeatInput>,
}

/// Has each Nukenin defeated once it has lived `killMinutes`.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AutoDefeatInput {
    #[tsify(optional, type = "KillMinutes")]
    kill_minutes: Option<Value>,
    killer: String,
    /// The party, which travels to each death. Without one the killer hunts alone.
    #[tsify(optional)]
    formation: Option<Formation>,
    /// Where the Nukenin that is alive now will die. Later ones die where they spawn.
    #[tsify(optional)]
    death: Option<Place>,
}

impl AutoDefeatInput {
    fn read(self) -> Result<AutoDefeat> {
        let kill_minutes = hunt::kill_minutes_of(
            &self.kill_minutes.unwrap_or_default(),
            "autoDefeat.killMinutes",
        )?;
        Ok(AutoDefeat {
            kill_minutes,
            killer: self.killer,
            formation: self.formation,
            death: self.death,
        })
    }
}

/// What `Hunt.command` gives.
#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct SpawnEvent(#[tsify(type = r#"Extract<HuntEvent, { kind: "spawn" }>"#)] HuntEvent);

/// What `Hunt.defeat` gives.
#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct DefeatEvent(#[tsify(type = r#"Extract<HuntEvent, { kind: "defeat" }>"#)] HuntEvent);

/// A running hunt. Time is in whole minutes since 00:00 of day 0, on the server's clock.
#[wasm_bindgen]
pub struct Hunt {
    game: RefCell<hunt::Hunt>,
    atlas: RefCell<Rc<RefCell<map::Atlas>>>,
}

impl Hunt {
    fn wrap(game: hunt::Hunt) -> Self {
        Self { game: RefCell::new(game), atlas: RefCell::default() }
    }

    fn act<T>(&self, action: impl FnOnce(&mut hunt::Hunt, &map::Atlas) -> Result<T>) -> Result<T> {
        action(&mut self.game.borrow_mut(), &self.atlas.borrow().borrow())
    }
}

#[wasm_bindgen]
impl Hunt {
    /// A hunt with no Nukenin alive.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "HuntOptions")] options: &JsValue,
    ) -> Result<Hunt> {
        let (start, rules) =
            read_into(&options_of(options)?, "", |options: HuntOptions, problems| {
                let usual = Start::with_seed(seed_or_random(options.seed));
                let start = Start {
                    time: options.start.unwrap_or(usual.time),
                    pity: options.pity.unwrap_or(usual.pity),
                    ..usual
                };
                (start, problems.keep(Ruleset::from_patch(&options.rules.unwrap_or_default())))
            })?;
        hunt::Hunt::new(start, rules.unwrap_or_default()).map(Self::wrap)
    }

    /// Opens what `save` gave. It uses stand-ins until `setAtlas` is called.
    pub fn restore(
        #[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue,
    ) -> Result<Hunt> {
        hunt::Hunt::restore(&from_js::<String>(saved, "saved")?).map(Self::wrap)
    }

    /// A versioned snapshot, with the living Nukenin's cell and no terrain.
    pub fn save(&self) -> String {
        self.game.borrow().save()
    }

    /// Plays every attempt in (now, now + minutes].
    pub fn advance(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] minutes: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "AdvanceOptions")] options: &JsValue,
    ) -> Result<Vec<Ts<HuntEvent>>> {
        let minutes = whole_of(minutes, "minutes", 0, MAX_ADVANCE.into())? as u32;
        let options: AdvanceOptions = crate::input::read(&options_of(options)?, "")?;
        let auto_defeat = options.auto_defeat.map(AutoDefeatInput::read).transpose()?;
        let run = Run { minutes, stop_at_spawn: options.stop_at_spawn == Some(true), auto_defeat };
        Ok(to_ts_list(&self.act(|game, atlas| game.run(&run, atlas))?))
    }

    /// Runs `@forcenukenin`. A refusal throws.
    pub fn command(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
        #[wasm_bindgen(js_name = gmLevel, unchecked_param_type = "number")] gm_level: &JsValue,
    ) -> Result<Ts<SpawnEvent>> {
        let (text, gm_level): (String, _) = (from_js(text, "text")?, from_js(gm_level, "gmLevel")?);
        Ok(to_ts(&SpawnEvent(self.act(|game, atlas| game.command(&text, gm_level, atlas))?)))
    }

    /// Has the living Nukenin defeated, and pays its reward.
    pub fn defeat(
        &self,
        #[wasm_bindgen(unchecked_param_type = "DefeatInput")] kill: &JsValue,
    ) -> Result<Ts<DefeatEvent>> {
        let DefeatInput { killer, party, death } = from_js(kill, "")?;
        let defeat = Defeat { killer, party, death };
        Ok(to_ts(&DefeatEvent(self.act(|game, atlas| game.defeat(defeat, atlas))?)))
    }

    /// What the mural shows now.
    pub fn mural(&self) -> Ts<Mural> {
        to_ts(&self.game.borrow().mural())
    }

    /// Spawns on this atlas's terrain from now on, its later loads included.
    #[wasm_bindgen(js_name = setAtlas)]
    pub fn set_atlas(&self, atlas: &Atlas) {
        self.atlas.replace(atlas.shared());
    }

    /// Goes on under these rules, laid over the defaults. A living Nukenin stays.
    #[wasm_bindgen(js_name = setRules)]
    pub fn set_rules(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "RulesPatch")] rules: &JsValue,
    ) -> Result<()> {
        let rules = rules_of(rules)?;
        self.game.borrow_mut().set_rules(rules);
        Ok(())
    }

    /// The whole rules in force.
    #[wasm_bindgen(getter)]
    pub fn rules(&self) -> Ts<Rules> {
        to_ts(&**self.game.borrow().rules())
    }

    /// The living Nukenin, if there is one.
    #[wasm_bindgen(getter)]
    pub fn nukenin(&self) -> Option<Ts<Nukenin>> {
        self.game.borrow().nukenin().map(to_ts)
    }

    /// The time on the clock.
    #[wasm_bindgen(getter)]
    pub fn now(&self) -> u32 {
        self.game.borrow().now()
    }

    /// The time of the next scheduled attempt.
    #[wasm_bindgen(getter, js_name = nextAttempt)]
    pub fn next_attempt(&self) -> u32 {
        self.game.borrow().next_attempt()
    }

    /// The pity counter.
    #[wasm_bindgen(getter)]
    pub fn pity(&self) -> u32 {
        self.game.borrow().pity()
    }

    /// Whether the next Nukenin is a guaranteed S.
    #[wasm_bindgen(getter, js_name = pityDue)]
    pub fn pity_due(&self) -> bool {
        self.game.borrow().is_pity_due()
    }

    /// The seed of its dice.
    #[wasm_bindgen(getter)]
    pub fn seed(&self) -> u32 {
        self.game.borrow().seed()
    }
}
