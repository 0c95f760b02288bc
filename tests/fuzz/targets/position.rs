#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| hackenbush::fuzz::position(text));
