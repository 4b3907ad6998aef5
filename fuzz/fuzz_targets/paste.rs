#![no_main]
mod paste_checks;

libfuzzer_sys::fuzz_target!(|text: &str| paste_checks::read_every_way(text));
