//! The Betza's notation that is written for some moves can be read again.
#![no_main]

use chesshall_rules::army::{BuiltIn, PieceDraft, betza};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(movement) = betza::read(text) else { return };
    let piece = PieceDraft { moves: movement.moves, ..BuiltIn::Chess.army().draft().pieces[4].clone() };
    if let Some(written) = piece.betza().filter(|written| !written.is_empty()) {
        betza::read(&written).unwrap_or_else(|error| panic!("{written}: {error}"));
    }
});
