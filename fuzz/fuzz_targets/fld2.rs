#![no_main]
mod load;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    load::load(bytes, "m.fld2");
    load::load(bytes, "m.fld");
});
