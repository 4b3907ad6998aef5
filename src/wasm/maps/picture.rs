//! Terrain for a canvas: pixels of the cells, the outline of a sketch, and what is under a pointer.

use super::Atlas;
use crate::Result;
use crate::error::{MapProblem, field};
use crate::hunt::{POCKET, SPAWNABLE, SpawnRule, survey_cells};
use crate::map::{Grid, MapOutline};
use crate::wasm::boundary::{from_js, to_ts};
use crate::wasm::rules::rules_of;
use serde::{Deserialize, Serialize};
use std::{cell::RefCell, rc::Rc, sync::Arc};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

/// Each is written `#rrggbb`.
#[derive(Deserialize, Tsify)]
pub struct MapColours {
    ground: String,
    /// Also a stand-in's ponds.
    water: String,
    /// Also a stand-in's trees.
    wall: String,
    cliff: String,
    /// If given, marks the cells that can hold a Nukenin.
    #[tsify(optional)]
    spawnable: Option<String>,
    /// If given, marks those of them that are cut off from the main area.
    #[tsify(optional)]
    pocket: Option<String>,
}

/// `open` is walkable, but outside the spawn window. A `pocket` can hold a Nukenin, and is cut
/// off from the map's main area.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum CellKind {
    Blocked,
    Open,
    Spawnable,
    Pocket,
}

/// A cell of a pocket.
#[derive(Serialize, Tsify)]
pub struct PocketCell {
    x: i32,
    y: i32,
}

fn pixel(colour: &str, name: &str) -> Result<[u8; 4]> {
    let is_rgb = |hex: &&str| hex.len() == 6 && hex.bytes().all(|digit| digit.is_ascii_hexdigit());
    let hex = colour.strip_prefix('#').filter(is_rgb);
    let rgb = hex.and_then(|hex| u32::from_str_radix(hex, 16).ok()).ok_or_else(|| {
        MapProblem::BadColour { got: colour.to_owned() }.at(&field("colours", name))
    })?;
    Ok((rgb << 8 | 0xff).to_be_bytes())
}

type Surveyed = (Arc<Grid>, SpawnRule, Rc<Vec<u8>>);

/// [`survey_cells`], remembered: a pointer asks about one map at every move.
fn surveyed(grid: &Arc<Grid>, spawn: SpawnRule) -> Rc<Vec<u8>> {
    thread_local!(static LAST: RefCell<Option<Surveyed>> = RefCell::default());
    LAST.with_borrow_mut(|last| {
        last.take_if(|last| !Arc::ptr_eq(&last.0, grid) || last.1 != spawn);
        let survey = || (grid.clone(), spawn, Rc::new(survey_cells(grid, &spawn)));
        last.get_or_insert_with(survey).2.clone()
    })
}

impl Atlas {
    fn grid_and_spawn(&self, map: &JsValue, rules: &JsValue) -> Result<(Arc<Grid>, SpawnRule)> {
        let (map, rules): (String, _) = (from_js(map, "map")?, rules_of(rules)?);
        Ok((self.0.borrow().grid(&map)?, rules.spawn))
    }
}

#[wasm_bindgen]
impl Atlas {
    /// The map at one pixel a cell, north up, for `putImageData`. Node has no `ImageData`.
    pub fn image(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] map: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "MapColours")] colours: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "RulesPatch")] rules: &JsValue,
    ) -> Result<ImageData> {
        let colours: MapColours = from_js(colours, "colours")?;
        let (water, wall) = (pixel(&colours.water, "water")?, pixel(&colours.wall, "wall")?);
        let (ground, cliff) = (pixel(&colours.ground, "ground")?, pixel(&colours.cliff, "cliff")?);
        let of_terrain = [ground, water, wall, cliff, water, wall];
        let spawnable = colours.spawnable.map(|colour| pixel(&colour, "spawnable")).transpose()?;
        let pocket = colours.pocket.map(|colour| pixel(&colour, "pocket")).transpose()?;
        let (grid, spawn) = self.grid_and_spawn(map, rules)?;

        let marks = spawnable.or(pocket).map(|_| surveyed(&grid, spawn)).unwrap_or_default();
        let width = usize::from(grid.width());
        let mut pixels = Vec::with_capacity(grid.cells().len());
        for row in (0..usize::from(grid.height())).rev() {
            for index in row * width..(row + 1) * width {
                pixels.push(match (marks.get(index), pocket, spawnable) {
                    (Some(mark), Some(pocket), _) if mark & POCKET != 0 => pocket,
                    (Some(mark), _, Some(spawnable)) if mark & SPAWNABLE != 0 => spawnable,
                    _ => of_terrain[grid.cells()[index] as usize],
                });
            }
        }
        // The constructor keeps the array that it is given, so it must not be a view of our memory.
        let pixels = js_sys::Uint8ClampedArray::from(pixels.as_flattened());
        ImageData::new_with_js_u8_clamped_array(&pixels, grid.width().into())
            .map_err(|_| MapProblem::NoImageData.into())
    }

    /// What an ink sketch of the map is drawn from.
    pub fn outline(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] map: &JsValue,
    ) -> Result<Ts<MapOutline>> {
        let map: String = from_js(map, "map")?;
        Ok(to_ts(&MapOutline::of(&*self.0.borrow().grid(&map)?)))
    }

    /// What one cell is to the hunt.
    #[wasm_bindgen(js_name = cellKind)]
    pub fn cell_kind(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] map: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] x: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "RulesPatch")] rules: &JsValue,
    ) -> Result<Ts<CellKind>> {
        let (x, y) = (from_js(x, "x")?, from_js(y, "y")?);
        let (grid, spawn) = self.grid_and_spawn(map, rules)?;
        let index = grid.index(x, y).filter(|_| grid.walkable(x, y));
        Ok(to_ts(&match index.map(|index| surveyed(&grid, spawn)[index]) {
            None => CellKind::Blocked,
            Some(mark) if mark & POCKET != 0 => CellKind::Pocket,
            Some(mark) if mark & SPAWNABLE != 0 => CellKind::Spawnable,
            Some(_) => CellKind::Open,
        }))
    }

    /// The cells that can hold a Nukenin and are cut off from the main area, from the bottom up.
    pub fn pockets(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] map: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "RulesPatch")] rules: &JsValue,
    ) -> Result<Vec<Ts<PocketCell>>> {
        let (grid, spawn) = self.grid_and_spawn(map, rules)?;
        let marks = surveyed(&grid, spawn);
        let pockets = (0..marks.len()).filter(|&index| marks[index] & POCKET != 0);
        Ok(pockets
            .map(|index| grid.position(index))
            .map(|(x, y)| to_ts(&PocketCell { x, y }))
            .collect())
    }

    /// `cells`, plus 8 where a Nukenin can spawn, plus 16 more where that is cut off from the main area.
    #[wasm_bindgen(js_name = spawnCells)]
    pub fn spawn_cells(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] map: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "RulesPatch")] rules: &JsValue,
    ) -> Result<Vec<u8>> {
        let (grid, spawn) = self.grid_and_spawn(map, rules)?;
        Ok(surveyed(&grid, spawn).to_vec())
    }
}
