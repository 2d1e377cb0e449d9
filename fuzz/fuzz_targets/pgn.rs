//! A game that is read can be written, and is then read as the same game.
#![no_main]

use chesshall_rules::Move;
use chesshall_rules::pgn::{Line, Reader};

/// Every move, each variation after the move that it replaces.
fn moves(line: &Line) -> Vec<Move> {
    let with_variations = |node: &chesshall_rules::pgn::Node| {
        [node.played].into_iter().chain(node.variations.iter().flat_map(moves)).collect::<Vec<_>>()
    };
    line.moves.iter().flat_map(with_variations).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for record in Reader::new(bytes).flatten() {
        let written = record.to_string();
        let games: Vec<_> = Reader::new(written.as_bytes()).collect();
        let [Ok(again)] = &games[..] else { panic!("{written}\nis read as {games:?}") };
        assert_eq!(again.start.fen(), record.start.fen(), "{written}");
        assert_eq!((moves(&again.main), again.score), (moves(&record.main), record.score), "{written}");
    }
});
