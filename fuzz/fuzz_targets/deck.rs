//! A deck or a club's cards survive their file, and cards that pass their checks can be played.
#![no_main]

use chesshall_cards::{CardGame, CardSet, Deal, Deck};
use chesshall_rules::{BySide, Side};

/// Enough for both sides to afford any card.
const MOST_PLAYS: usize = 50;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(mut deck) = Deck::from_toml(&chesshall_text::decode(bytes)) else { return };
    deck.cards.retain(|_, count| *count > 0);
    assert_eq!(Deck::from_toml(&deck.to_toml()).as_ref(), Ok(&deck));

    let Ok(deal) = Deal::new(BySide::from_fn(|_| deck.clone()), [0; 32]) else { return };
    let is_new = |id: &&str| CardSet::built_in().card(id).is_none() && deck.cards.contains_key(*id);
    let top: Vec<&str> = deck.club.iter().map(|card| card.id.as_str()).filter(is_new).take(1).collect();
    if top.is_empty() {
        return;
    }
    let mut game = CardGame::new(&deal.stacked(Side::White, &top));
    for &choice in bytes.iter().rev().take(MOST_PLAYS) {
        if game.outcome().is_some() {
            break;
        }
        let (side, legal) = (game.turn(), game.legal(game.turn()));
        assert!(!legal.is_empty(), "nobody can act in {}", game.position().fen());
        let of_club = legal.iter().find(|play| game.card_of(side, play).is_some_and(|card| card.id == top[0]));
        game = game.after(side, of_club.unwrap_or(&legal[usize::from(choice) % legal.len()])).unwrap();
    }
});
