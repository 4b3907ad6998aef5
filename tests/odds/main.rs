#![cfg(all(feature = "hunt", not(target_arch = "wasm32")))]
//! The exact odds against worked figures, closed forms, the simulation and a stepped hunt.

mod exact;
mod support;
