//! The explorer finds the first move of each finished game that is read from PGN or KIF.
#![no_main]

use chesshall_rules::Move;
use chesshall_rules::pgn::{Reader, Score};
use chesshall_teaching::explorer::Explorer;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut explorer = Explorer::default();
    for record in Reader::new(bytes).flatten().filter(|record| record.score != Score::Unfinished) {
        let Some(first) = record.main.moves.first().filter(|node| node.played != Move::NULL) else { continue };
        let game = explorer.add(&record.start, [record.start.coordinates(first.played).as_str()], record.score);
        assert_eq!(explorer.look(&record.start, 1).games, [game], "{record}");
    }
});
