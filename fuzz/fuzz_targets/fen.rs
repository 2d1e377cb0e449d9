//! A game's name on the first line, a FEN on the second, and then typed moves.
#![no_main]

use std::collections::HashMap;
use std::sync::LazyLock;

use chesshall_rules::{Army, Game, Position, RuleBook, Variant};

/// Compiling a variant takes far longer than reading a FEN.
static VARIANTS: LazyLock<HashMap<String, Variant>> = LazyLock::new(|| {
    let armies = Army::all_built_in();
    let wars = armies.iter().flat_map(|white| armies.iter().map(move |black| Variant::war(white, black)));
    armies.iter().map(Variant::home).chain(wars).flatten().map(|variant| (variant.name(), variant)).collect()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let Some(variant) = lines.next().and_then(|name| VARIANTS.get(name)) else { return };
    let Ok(position) = Position::from_fen(variant, lines.next().unwrap_or_default()) else { return };
    chesshall_fuzz::check_position(&position);

    let mut game = Game::new(position, RuleBook::mess_hall());
    for typed in lines {
        if let Ok(legal) = game.position().parse_move(typed) {
            assert!(game.position().legal_moves().contains(&legal), "{typed}");
            game.play(legal);
        }
        let _ = (game.outcome(), game.possible_claims());
    }
});
