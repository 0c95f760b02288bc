//! Fuzzes the import and grading of a file of answers. The checks are in `src/fuzz.rs`.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| hackenbush::fuzz::answers(bytes));
