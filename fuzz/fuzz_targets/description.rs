#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridjudge::fuzzing::description(bytes));
