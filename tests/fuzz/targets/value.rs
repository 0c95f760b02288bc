//! Fuzzes the printing of a value and parsing it back. The checks are in `src/fuzz.rs`.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| hackenbush::fuzz::value(text));
