//! Terrain that JavaScript supplies, as one engine or worker does to another.

use super::atlas::{Atlas, byte_array};
use crate::Result;
use crate::error::{BoundaryProblem, check_range};
use crate::input::wrong_type;
use crate::map::{Grid, MAX_SIDE, Terrain};
use crate::wasm::boundary::{from_js, value_of, whole_of};
use js_sys::{Function, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A map's real terrain, with `cells` as `Atlas.cells` gives them. */
export interface MapCells { width: number; height: number; cells: Uint8Array }
"#;

fn ask(source: &Function, map: &str) -> Result<Option<Grid>> {
    let threw = |_| BoundaryProblem::Unreadable.at("source");
    let answer = source.call1(&JsValue::UNDEFINED, &map.into()).map_err(threw)?;
    if answer.is_null_or_undefined() {
        return Ok(None);
    }
    let field = |key: &str| Reflect::get(&answer, &key.into()).map_err(threw);
    let width = whole_of(&field("width")?, "source.width", 1, MAX_SIDE.into())?;
    let height = whole_of(&field("height")?, "source.height", 1, MAX_SIDE.into())?;
    let cells = field("cells")?;
    let cells = byte_array(&cells, "source.cells")?;
    check_range("source.cells.length", cells.length(), width * height, width * height)?;
    let terrain = |code: u8| *Terrain::ALL.get(usize::from(code)).unwrap_or(&Terrain::Wall);
    Ok(Some(Grid::of_terrains(
        width as u16,
        height as u16,
        cells.to_vec().into_iter().map(terrain),
    )))
}

#[wasm_bindgen]
impl Atlas {
    /// Asks `source` for the real terrain of any map that no file holds; `undefined` leaves the
    /// stand-in. Answers are remembered, so set it again when they change. It runs in the middle
    /// of other calls, and must not use this atlas or a hunt that does. `names` are the maps that
    /// it has, from which a misspelt name gets its suggestion.
    #[wasm_bindgen(js_name = setSource)]
    pub fn set_source(
        &self,
        #[wasm_bindgen(unchecked_param_type = "(map: string) => MapCells | undefined")]
        source: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string[]")] names: &JsValue,
    ) -> Result<()> {
        if !source.is_function() {
            return Err(wrong_type(&value_of(source, "source")?, "a function").at("source").into());
        }
        let source: Function = source.clone().unchecked_into();
        let names: Option<Vec<String>> = from_js(names, "names")?;
        self.changing()?.set_source(names.unwrap_or_default(), move |map| ask(&source, map));
        Ok(())
    }
}
