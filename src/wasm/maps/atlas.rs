//! The `Atlas` class. The files beside this one add methods to it.

use crate::Result;
use crate::error::MapProblem;
use crate::input::wrong_type;
use crate::map::{self, MapInfo};
use crate::wasm::boundary::{from_js, to_ts, value_of};
use js_sys::{Reflect, Uint8Array};
use std::cell::{RefCell, RefMut};
use std::rc::Rc;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ArrayBuffer, js_name = isView)]
    fn is_view(value: &JsValue) -> bool;
}

/// A `Uint8Array` from any realm, or a Node `Buffer`.
pub(super) fn byte_array<'a>(argument: &'a JsValue, path: &str) -> Result<&'a Uint8Array> {
    let item_size = is_view(argument)
        .then(|| Reflect::get(argument, &"BYTES_PER_ELEMENT".into()).ok()?.as_f64());
    if item_size != Some(Some(1.0)) {
        return Err(wrong_type(&value_of(argument, path)?, "a Uint8Array").at(path).into());
    }
    Ok(argument.unchecked_ref())
}

/// Maps by name: from the files loaded, or stand-ins.
#[wasm_bindgen]
#[derive(Default)]
pub struct Atlas(pub(super) Rc<RefCell<map::Atlas>>);

impl Atlas {
    pub(in crate::wasm) fn shared(&self) -> Rc<RefCell<map::Atlas>> {
        self.0.clone()
    }

    /// A source is the caller's code, and runs while the atlas is being read.
    pub(super) fn changing(&self) -> Result<RefMut<'_, map::Atlas>> {
        self.0.try_borrow_mut().map_err(|_| MapProblem::AtlasBusy.into())
    }
}

#[wasm_bindgen]
impl Atlas {
    /// An atlas of stand-ins. Call `free()` on it when done.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Forgets every file, and the source.
    pub fn clear(&self) -> Result<()> {
        self.changing()?.clear();
        Ok(())
    }

    /// Goes back to one map's stand-in, and gives whether a file held it.
    pub fn forget(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] map: &JsValue,
    ) -> Result<bool> {
        let map: String = from_js(map, "map")?;
        self.changing()?.forget(&map)
    }

    /// The size of a map's terrain, and whether it is real.
    pub fn info(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] map: &JsValue,
    ) -> Result<Ts<MapInfo>> {
        let map: String = from_js(map, "map")?;
        Ok(to_ts(&self.0.borrow().info(&map)?))
    }

    /// Whether one can stand on a cell.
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
}
