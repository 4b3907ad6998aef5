//! The hunt's rules, with expected values taken from the rules themselves.
#![cfg(all(feature = "hunt", not(target_arch = "wasm32")))]

mod audit;
mod clock;
mod draw;
mod footing;
mod ledger;
mod lineup;
mod names;
mod properties;
mod rules;
mod splits;
mod staff;
mod typed;
mod unchecked;

#[path = "../support/seeded.rs"]
mod seeded;

use bingo_book::hunt::{Ruleset, parse_rules};

fn rules(json: &str) -> Ruleset {
    parse_rules(json).unwrap()
}
