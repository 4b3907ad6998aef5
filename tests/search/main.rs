//! The search plan, judged by a scorer that shares no code with the planner.
#![cfg(all(feature = "hunt", not(target_arch = "wasm32")))]

mod examples;
mod judge;
mod progress;
mod properties;
mod real;

#[path = "../support/seeded.rs"]
mod seeded;
