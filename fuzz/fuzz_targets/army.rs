//! An army that is read survives its file and a PGN tag, and can be described and played, at home and against shogi.
#![no_main]

use chesshall_rules::pgn::{Reader, Record};
use chesshall_rules::{Army, Position, Side, Variant};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(army) = Army::from_toml(&chesshall_text::decode(bytes)) else { return };
    assert_eq!(Army::from_toml(&army.to_toml()).as_ref(), Ok(&army));

    let shogi = Army::built_in("shogi").unwrap();
    for variant in [Variant::home(&army), Variant::war(&army, &shogi)].into_iter().flatten() {
        variant.describe();
        let start = Position::start(&variant);
        chesshall_fuzz::check_position(&start);
        let written = Record::new(start).to_string();
        let again = Reader::new(written.as_bytes()).next().unwrap().unwrap_or_else(|error| panic!("{error}"));
        let read = again.start.variant().army(Side::White);
        assert!(read == &army, "{written}");
    }
});
