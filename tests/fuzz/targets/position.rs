//! Fuzzes the parsing, solving and writing of a position. The checks are in `src/fuzz.rs`.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| hackenbush::fuzz::position(text));
