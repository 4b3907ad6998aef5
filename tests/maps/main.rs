//! Map files and stand-ins.
#![cfg(all(feature = "hunt", not(target_arch = "wasm32")))]

mod archive_files;
mod archives;
mod atlas;
mod files;
mod order;
mod readers;
mod real;
mod stand_ins;

#[allow(dead_code)]
#[path = "../../src/map/formats/grf/des.rs"]
mod des;
#[path = "../support/seeded.rs"]
mod seeded;
