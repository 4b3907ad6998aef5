//! The castle: its classes, abilities, duels, runs and saves.
#![cfg(all(feature = "castle", not(target_arch = "wasm32")))]

mod abilities;
mod advice;
mod arena;
mod classes;
mod duels;
mod extremes;
mod player;
mod raising;
mod runs;
mod saves;
mod stats;
mod text;
