#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| hackenbush::fuzz::puzzle_file(text));
