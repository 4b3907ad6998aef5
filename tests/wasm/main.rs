//! The module as a browser gets it: `wasm-pack test --headless --chrome`.
//!
//! Every call goes through wasm-bindgen's JavaScript glue, by its JavaScript name and with
//! JavaScript values. Expected values are the games' worked examples.
#![cfg(target_arch = "wasm32")]

// Nothing here names the crate, which the linker would then leave out.
use bingo_book as _;

mod archive;
mod canvas;
mod castle;
mod city;
mod diary;
mod diary_file;
mod engine;
mod errors;
mod exports;
mod hunt;
mod maps;
mod odds;
mod party;
mod rules;
mod search;
mod staff;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
