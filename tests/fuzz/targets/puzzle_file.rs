//! Fuzzes the checking, fixing and formatting of a puzzle file. The checks are in `src/fuzz.rs`.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| hackenbush::fuzz::puzzle_file(text));
