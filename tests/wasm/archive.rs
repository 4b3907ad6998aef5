//! A game's folder, from its list of archives to its maps.

use crate::engine::{call, each, new, plain};
use crate::maps::{PICTURE, bytes, gat};
use js_sys::{Array, Promise};
use serde_json::json;
use std::io::Write;
use wasm_bindgen_futures::JsFuture;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::Blob;

fn words(values: &[usize]) -> Vec<u8> {
    values.iter().flat_map(|&value| (value as u32).to_le_bytes()).collect()
}

fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), Default::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Version 0x200. Two entries share their data, and pay_arche is flagged as encrypted.
fn archive() -> Blob {
    let (file, data) = (gat(&PICTURE), zlib(&gat(&PICTURE)));
    let sizes = words(&[data.len(), data.len(), file.len()]);
    let entry =
        |name: &str, flags| [name.as_bytes(), &[0], &sizes, &[flags], &words(&[0])].concat();
    let table = [entry("data\\PAY_GLD.gat", 1), entry("data\\pay_arche.gat", 0x81)].concat();
    let header =
        [&b"Master of Magic"[..], &[0; 15], &words(&[data.len(), 0, 2 + 7, 0x200])].concat();
    let whole = [header, data, words(&[zlib(&table).len(), table.len()]), zlib(&table)].concat();
    Blob::new_with_u8_array_sequence(&Array::of1(&bytes(&whole))).unwrap()
}

#[wasm_bindgen_test]
pub async fn an_archive_gives_its_maps_and_names_an_encrypted_one() {
    let atlas = new("Atlas", json!([]));
    let loading = Promise::from(atlas.call_js("loadArchive", &[archive().into()]).unwrap());
    assert_eq!(plain(&JsFuture::from(loading).await.unwrap()), json!(["pay_gld"]));
    let info = json!({ "width": 8, "height": 6, "source": "file" });
    assert_eq!(atlas.call("info", json!(["pay_gld"])), info);
    let skipped = atlas.get("skipped");
    assert_eq!(each(&skipped, "code"), json!(["encrypted-map"]));
    assert_eq!(each(&skipped, "path"), json!(["data/pay_arche.gat"]));
}

#[wasm_bindgen_test]
pub fn the_lowest_number_of_the_list_is_loaded_last() {
    let files = json!([
        { "path": "RO/DATA.INI", "size": 40, "text": "[Data]\r\n0=own.grf\r\n1=lost.grf\r\n2=data.grf" },
        { "path": "RO/own.grf", "size": 1e6 },
        { "path": "RO/data.grf", "size": 5e9 },
    ]);
    let found = call("orderMapFiles", json!([files]));
    assert_eq!([&found["order"], &found["list"]], [&json!([2, 1]), &json!(0)]);
    assert_eq!(each(&found["notes"], "details"), json!([{ "name": "lost.grf" }]));
}
