//! Map files, into an atlas and out of it.

use super::atlas::{Atlas, byte_array};
use crate::Result;
use crate::error::MapFileProblem;
use crate::error::item;
use crate::map::formats::{self, LoadOrder, PickedFile};
use crate::map::{figures::HUNT_MAPS, held_bytes, map_name};
use crate::wasm::boundary::{from_js, to_js, to_ts, whole_of};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// What all atlases together may hold. The garbage collector frees a dropped atlas only between
/// tasks, so without a limit a loop of them would use up wasm's memory and trap.
const MAX_HELD_MB: usize = 512;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Problem[]")]
    pub type ProblemList;
}

/// Screened before it enters wasm memory.
fn file_of(argument: &JsValue) -> Result<Vec<u8>> {
    let bytes = byte_array(argument, "bytes")?;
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

pub(super) fn check_room() -> Result<()> {
    if held_bytes() > MAX_HELD_MB << 20 {
        return Err(MapFileProblem::AtlasMemory { max: MAX_HELD_MB }.into());
    }
    Ok(())
}

#[wasm_bindgen]
impl Atlas {
    /// Adds the maps of a `map_cache.dat`, `.mcache`, `.gat`, `.fld2` or `.fld` (the last two
    /// perhaps gzipped), and gives their names.
    pub fn load(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] bytes: &JsValue,
        #[wasm_bindgen(js_name = fileName, unchecked_param_type = "string")] file_name: &JsValue,
    ) -> Result<Vec<String>> {
        let file_name: String = from_js(file_name, "fileName")?;
        check_room()?;
        let bytes = file_of(bytes)?;
        self.changing()?.load(&bytes, &file_name)
    }

    /// Why the file or archive last loaded gave fewer maps than it has.
    #[wasm_bindgen(getter)]
    pub fn skipped(&self) -> ProblemList {
        to_js(&self.0.borrow().skipped()).unchecked_into()
    }

    /// A `map_cache.dat` of those of `maps` that came from files.
    pub fn export(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string[]")] maps: &JsValue,
    ) -> Result<Vec<u8>> {
        let maps: Vec<String> = from_js(maps, "maps")?;
        self.0.borrow().export(&maps)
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
    formats::screen(&file_of(head)?, size as u64)
}

/// Which of a player's files to load, and in what order, so that each map ends up as the game has
/// it. `maps`, the hunt's by default, are those worth taking from a folder.
#[wasm_bindgen(js_name = orderMapFiles)]
pub fn order_map_files(
    #[wasm_bindgen(unchecked_param_type = "PickedFile[]")] files: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string[]")] maps: &JsValue,
) -> Result<Ts<LoadOrder>> {
    let files: Vec<PickedFile> = from_js(files, "files")?;
    let maps: Option<Vec<String>> = from_js(maps, "maps")?;
    let maps = maps.unwrap_or_else(|| HUNT_MAPS.map(|(name, _)| name.to_owned()).into());
    let names = maps.iter().enumerate().map(|(index, map)| map_name(map, &item("maps", index)));
    Ok(to_ts(&formats::load_order(&files, &names.collect::<Result<Vec<_>>>()?)))
}
