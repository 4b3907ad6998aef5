#![cfg(all(feature = "hunt", not(target_arch = "wasm32")))]
//! The exact odds against worked figures, closed forms, the simulation and a stepped hunt.

mod agreement;
mod chat;
mod diary;
mod diary_agreement;
mod evidence;
mod exact;
mod forecast;
mod plan;
mod support;
