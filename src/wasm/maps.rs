//! JavaScript bindings of the atlas.

use super::boundary::{from_js, to_js, value_of, whole_of};
use super::rules::rules_of;
use crate::hunt::{self, Formation};
use crate::input::{closest, wrong_type};
use crate::map::{self, formats};
use crate::{Problem, Result};
use js_sys::Uint8Array;
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ArrayBuffer, js_name = isView)]
    fn is_view(value: &JsValue) -> bool;
}

/// A `Uint8Array` from any realm, or a Node `Buffer`, screened before it enters wasm memory.
fn bytes_of(argument: &JsValue) -> Result<Vec<u8>> {
    let item_size = is_view(argument)
        .then(|| js_sys::Reflect::get(argument, &"BYTES_PER_ELEMENT".into()).ok()?.as_f64());
    if item_size != Some(Some(1.0)) {
        return Err(wrong_type(&value_of(argument, "bytes")?, "a Uint8Array").at("bytes").into());
    }
    let bytes: &Uint8Array = argument.unchecked_ref();
    // A detached buffer has length 0, and throws when touched.
    let length = bytes.length();
    let head = if length == 0 {
        Vec::new()
    } else {
        bytes.subarray(0, formats::HEAD_BYTES as u32).to_vec()
    };
    formats::screen(&head, length.into())?;
    Ok(bytes.to_vec())
}

/// Maps by name: from the files loaded, or stand-ins.
#[wasm_bindgen]
#[derive(Default)]
pub struct Atlas(Rc<RefCell<map::Atlas>>);

impl Atlas {
    pub(super) fn shared(&self) -> Rc<RefCell<map::Atlas>> {
        self.0.clone()
    }
}

#[wasm_bindgen]
impl Atlas {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the maps of a `map_cache.dat`, `.mcache`, `.gat`, `.fld2` or `.fld2.gz`, and gives their names.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn load(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] bytes: &JsValue,
        #[wasm_bindgen(js_name = fileName, unchecked_param_type = "string")] file_name: &JsValue,
    ) -> Result<JsValue> {
        let file_name: String = from_js(file_name, "fileName")?;
        let bytes = bytes_of(bytes)?;
        let names = self.0.borrow_mut().load(&bytes, &file_name)?;
        Ok(to_js(&names))
    }

    /// Forgets every file.
    pub fn clear(&self) {
        self.0.borrow_mut().clear();
    }

    /// Goes back to one map's stand-in, and gives whether a file held it.
    pub fn forget(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] map: &JsValue,
    ) -> Result<bool> {
        let map: String = from_js(map, "map")?;
        self.0.borrow_mut().forget(&map)
    }

    #[wasm_bindgen(unchecked_return_type = "MapInfo")]
    pub fn info(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] map: &JsValue,
    ) -> Result<JsValue> {
        let map: String = from_js(map, "map")?;
        Ok(to_js(&self.0.borrow().info(&map)?))
    }

    pub fn walkable(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] map: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] x: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: &JsValue,
    ) -> Result<bool> {
        let (map, x, y): (String, _, _) =
            (from_js(map, "map")?, from_js(x, "x")?, from_js(y, "y")?);
        self.0.borrow().walkable(&map, x, y)
    }

    /// One byte a cell, from the bottom row up: 0 ground, 1 water, 2 wall, 3 cliff, 4 pond, 5 tree.
    pub fn cells(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] map: &JsValue,
    ) -> Result<Vec<u8>> {
        let map: String = from_js(map, "map")?;
        Ok(self.0.borrow().grid(&map)?.cells().iter().map(|&terrain| terrain as u8).collect())
    }

    /// `cells`, plus 8 where a Nukenin can spawn, plus 16 more where that is cut off from the main area.
    #[wasm_bindgen(js_name = spawnCells)]
    pub fn spawn_cells(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] map: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "RulesPatch")] rules: &JsValue,
    ) -> Result<Vec<u8>> {
        let (map, rules): (String, _) = (from_js(map, "map")?, rules_of(rules)?);
        Ok(hunt::survey_cells(&*self.0.borrow().grid(&map)?, &rules.spawn))
    }

    /// A map's ranks and measured figures.
    #[wasm_bindgen(unchecked_return_type = "MapSurvey")]
    pub fn survey(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] map: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "RulesPatch")] rules: &JsValue,
    ) -> Result<JsValue> {
        let (map, rules): (String, _) = (from_js(map, "map")?, rules_of(rules)?);
        Ok(to_js(&hunt::survey(&self.0.borrow(), &map, &rules)?))
    }

    /// A `map_cache.dat` of those of `maps` that came from files.
    pub fn export(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string[]")] maps: &JsValue,
    ) -> Result<Vec<u8>> {
        let maps: Vec<String> = from_js(maps, "maps")?;
        self.0.borrow().export(&maps)
    }

    /// The party of `formation`, standing the same way around `to`.
    #[wasm_bindgen(unchecked_return_type = "Party")]
    pub fn travel(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Formation")] formation: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Place")] to: &JsValue,
    ) -> Result<JsValue> {
        let (formation, to): (Formation, _) =
            (from_js(formation, "formation")?, from_js(to, "to")?);
        Ok(to_js(&formation.travel(&to, &self.0.borrow())?))
    }
}

/// Throws if a file of `size` bytes that starts with `head` (256 bytes are enough) can't be a map
/// file, so that a caller need not read gigabytes to find out.
#[wasm_bindgen(js_name = screenMapFile)]
pub fn screen_map_file(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] head: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] size: &JsValue,
) -> Result<()> {
    let size = whole_of(size, "size", 0, 1 << 53)?;
    formats::screen(&bytes_of(head)?, size as u64)
}

/// The hunt's map that an announcement, a `/where` line or a bare name speaks of.
#[wasm_bindgen(js_name = findMap)]
pub fn find_map(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RulesPatch")] rules: &JsValue,
) -> Result<String> {
    let (text, rules): (String, _) = (from_js(text, "text")?, rules_of(rules)?);
    let maps = rules.maps();
    let found = map::find_map_name(&text, &maps).ok_or_else(|| {
        let problem = Problem::new("unknown-map", "none of the hunt's maps is named in \"{got}\"")
            .with("got", &text);
        match closest(&text, &maps) {
            Some(near) => problem.with("suggestion", &near),
            None => problem,
        }
    })?;
    Ok(found.to_owned())
}

/// The long-run chance of each rank for a spawn announced on `map`; all 0 if none spawns there.
#[wasm_bindgen(js_name = rankOnMap, unchecked_return_type = "PerRank<number>")]
pub fn rank_on_map(
    #[wasm_bindgen(unchecked_param_type = "string")] map: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RulesPatch")] rules: &JsValue,
) -> Result<JsValue> {
    Ok(to_js(&hunt::odds::rank_on_map(&from_js::<String>(map, "map")?, &rules_of(rules)?)?))
}
