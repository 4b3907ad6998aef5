//! Terrain drawn on a real canvas, and read back.

use crate::engine::{Object, assert_refused};
use crate::maps::{PICTURE, atlas_of};
use serde_json::{Value, json};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

const LEGEND: [(char, [u8; 4]); 6] = [
    ('.', [0x10, 0xc0, 0x20, 0xff]),
    ('~', [0x00, 0x40, 0xff, 0xff]),
    ('#', [0x01, 0x02, 0x03, 0xff]),
    ('^', [0x80, 0x60, 0x40, 0xff]),
    ('S', [0xf5, 0xb8, 0x2e, 0xff]),
    ('P', [0xc4, 0x18, 0x9c, 0xff]),
];

fn colours() -> Value {
    json!({ "ground": "#10c020", "water": "#0040FF", "wall": "#010203", "cliff": "#806040" })
}

/// The canvas's rows from the top, a character of `LEGEND` for each pixel.
fn drawn(atlas: &Object, args: Value) -> Vec<String> {
    let image: ImageData = atlas.try_call("image", args).unwrap().dyn_into().unwrap();
    // The image must outlive whatever the engine does next.
    atlas.try_call("cells", json!(["prt_fild02"])).unwrap();

    let document = web_sys::window().unwrap().document().unwrap();
    let canvas: HtmlCanvasElement = document.create_element("canvas").unwrap().unchecked_into();
    canvas.set_width(image.width());
    canvas.set_height(image.height());
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d").unwrap().unwrap().unchecked_into();
    context.put_image_data(&image, 0.0, 0.0).unwrap();

    let (width, height) = (image.width().into(), image.height().into());
    let pixels = context.get_image_data(0.0, 0.0, width, height).unwrap().data();
    let symbol = |pixel: &[u8]| LEGEND.iter().find(|key| key.1 == pixel).map_or('?', |key| key.0);
    pixels.chunks(4 * width as usize).map(|row| row.chunks(4).map(symbol).collect()).collect()
}

#[wasm_bindgen_test]
pub fn a_map_is_drawn_north_up_at_a_pixel_a_cell() {
    assert_eq!(drawn(&atlas_of(&PICTURE), json!(["pay_gld", colours()])), PICTURE);
}

#[wasm_bindgen_test]
fn spawn_cells_and_pockets_are_marked_when_given_a_colour() {
    let mut colours = colours();
    colours["spawnable"] = json!("#f5b82e");
    colours["pocket"] = json!("#c4189c");
    let rules = json!({ "spawn": { "x": 5, "y": 3, "spread": 1 } });
    assert_eq!(
        drawn(&atlas_of(&PICTURE), json!(["pay_gld", colours, rules])),
        ["########", "#...S#P#", "#.~~S###", "#.~~SS^#", "#.....^#", "########"]
    );
}

#[wasm_bindgen_test]
fn a_colour_that_is_not_rrggbb_is_refused() {
    let mut colours = colours();
    colours["wall"] = json!("black");
    let refused = atlas_of(&PICTURE).try_call("image", json!(["pay_gld", colours]));
    assert_refused(refused, "bad-colour", "colours.wall");
}

#[wasm_bindgen_test]
pub fn an_outline_follows_the_terrain() {
    let outline = atlas_of(&PICTURE).call("outline", json!(["pay_gld"]));
    assert_eq!([&outline["block"], &outline["columns"]], [3, 3]);
    // The walkable cells of each 3 × 3 block, from the bottom left.
    assert_eq!(outline["open"], json!([4, 6, 0, 4, 4, 1]));
    assert_eq!(outline["trees"], json!([]));
}
