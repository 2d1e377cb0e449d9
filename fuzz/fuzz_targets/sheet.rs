//! A sign-up sheet as text, or as the bytes of an archive.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| chesshall_fuzz::check_sheet(bytes));
