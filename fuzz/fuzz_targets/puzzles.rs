//! A puzzle that is read from lichess's CSV is not failed by its own solution.
#![no_main]

use chesshall_rules::{Position, Variant};
use chesshall_teaching::Verdict;
use chesshall_teaching::puzzle::lichess;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let chess = Variant::named("chess").unwrap();
    for puzzle in lichess::read(&chesshall_text::decode(bytes)).flatten() {
        let start = Position::from_fen(&chess, &puzzle.fen).unwrap();
        assert_ne!(puzzle.attempt(start, &puzzle.solution).unwrap().verdict, Verdict::Failed);
    }
});
