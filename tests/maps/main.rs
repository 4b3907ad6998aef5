//! Map files and stand-ins.
#![cfg(all(feature = "hunt", not(target_arch = "wasm32")))]

mod atlas;
mod files;
mod readers;
mod real;
mod stand_ins;

#[path = "../support/seeded.rs"]
mod seeded;
