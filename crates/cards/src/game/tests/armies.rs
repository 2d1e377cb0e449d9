//! Decks that other armies than chess's carry.

use std::collections::BTreeSet;

use chesshall_rules::{Army, Ending, Game, RuleBook};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::random::{check_invariants, random_deal, random_play};
use super::*;
use crate::Play;

fn between(armies: &str, fen: &str) -> CardGame {
    scene_of(&Variant::named(armies).unwrap(), fen)
}

/// Armies, a position, White's card, the plays, and the pieces afterwards.
const CASES: [(&str, &str, &str, &str, &str); 8] = [
    // A Sergeant is xiangqi's horse, and the enemy's half of ten ranks starts at the sixth.
    ("xiangqi", "3k5/9/9/9/P8/9/9/9/9/4K4 w", "knighthood", "knighthood:a6", "3k5/9/9/9/N8/9/9/9/9/4K4"),
    // A card's capture goes to shogi's hand, and what it removes does not.
    ("shogi", "4k4/9/9/9/+r8/P8/9/9/4K4[] w", "spear-thrust", "spear-thrust:a4,a5", "4k4/9/9/9/P8/9/9/9/4K4[R]"),
    ("shogi", "4k4/9/9/9/s8/9/9/9/4K4[] w", "thunderbolt", "thunderbolt:a5", "4k4/9/9/9/9/9/9/9/4K4[]"),
    // A piece that could never move again promotes.
    ("shogi", "g3k4/P8/9/9/9/9/9/9/4K4[] w", "spear-thrust", "spear-thrust:a8,a9", "+P3k4/9/9/9/9/9/9/9/4K4[G]"),
    // Shogi keeps a convert as a turncoat. Another army gets its own piece of that rank.
    ("war-shogi-chess", "4k4/9/9/9/p8/9/9/9/4K4[] w", "turncoat", "turncoat:a5", "4k4/9/9/9/P~8/9/9/9/4K4[]"),
    ("war-jungle-chess", "4k3/8/8/8/p7/8/8/8/E7 w", "turncoat", "turncoat:a5", "4k3/8/8/8/R7/8/8/8/E7"),
    // The elephant stands in for Jungle's king.
    ("jungle", "6e/7/7/7/7/7/7/7/E5D w", "secret-passage", "secret-passage:g1", "6e/7/7/7/7/7/7/7/D5E"),
    // A Soldier of xiangqi captures as a card lets it, and a granted move keeps to the piece's zone.
    ("xiangqi", "3k5/9/9/9/9/9/9/9/4K4/2B6 w", "crusade", "crusade end d10d9 end c1c5", "9/3k5/9/9/9/2B6/9/9/4K4/9"),
];

#[test]
fn cards_name_the_pieces_of_any_army_by_rank() {
    for (armies, fen, card, plays, expected) in CASES {
        assert_eq!(between(armies, fen).holding(WHITE, card).then(plays).placement(), expected, "{card} in {armies}");
    }
}

#[test]
fn no_card_puts_a_piece_outside_its_zone_or_into_a_den() {
    let game = between("xiangqi", "3k5/9/9/9/9/9/9/9/9/2B1K4 w").holding(WHITE, "blink crusade");
    assert_eq!(game.refusal("blink:c1,c6"), PlayError::OffGround);
    assert!(game.allows("blink:c1,c5") && !game.then("crusade end d10d9 end").allows("c1c6"));
    let game = between("jungle", "6e/3r3/3D3/7/7/7/7/7/7 w").holding(WHITE, "vault secret-passage");
    assert_eq!(game.refusal("vault:d7,d9"), PlayError::OffGround);
    assert_eq!(game.refusal("secret-passage:d7"), PlayError::NoTargets);
}

#[test]
fn a_den_ends_the_game_before_any_answer_and_so_does_a_second_pass() {
    let ending = |game: CardGame| game.outcome().map(|outcome| (outcome.winner, outcome.ending));
    let game = between("jungle", "6e/3D3/7/7/7/7/7/7/7 w").holding(BLACK, "rewind");
    assert_eq!(ending(game.then("d8d9")), Some((Some(WHITE), Ending::Den)));
    let game = between("janggi", "9/4k4/9/9/9/9/9/R8/4K4/9 w").holding(BLACK, "windfall");
    assert_eq!(ending(game.then("e2e2 end e9e9")), Some((Some(WHITE), Ending::Passes)));
    assert_eq!(ending(game.then("e2e2 end windfall e9e9")), None);
}

#[test]
fn an_army_that_loses_without_a_move_does_so_unless_a_card_gives_it_one() {
    let game = between("jungle", "7/7/7/7/7/7/7/c6/E6 w");
    assert_eq!(game.then("a1a2 end").outcome().map(|outcome| outcome.ending), Some(Ending::NoMoves));
    assert_eq!(game.holding(BLACK, "recruit").then("a1a2 end").outcome(), None);
}

fn enemy_of(place: usize) -> &'static Army {
    &Army::all_built_in()[place % Army::all_built_in().len()]
}

/// The cards keep a board of their own, which must follow each army's moves just as the rules do.
#[test]
fn without_cards_every_army_plays_as_in_chess_war() {
    for (place, army) in Army::all_built_in().iter().enumerate() {
        for step in [0, 1, 2, 5] {
            let deal = deal("bastion", "bastion", 0).with_armies(&Variant::war(army, enemy_of(place + step)).unwrap());
            let random = &mut ChaCha8Rng::seed_from_u64(place as u64);
            let (mut cards, mut plain) =
                (CardGame::new(&deal), Game::new(Position::start(deal.armies()), RuleBook::fide()));
            while plain.moves().len() < 140 && plain.outcome().is_none() && plain.position().counting().is_none() {
                assert_eq!(cards.position.fen(), plain.position().fen());
                assert_eq!(cards.legal_moves(cards.turn), plain.position().legal_moves());
                let chosen = *plain.position().legal_moves().choose(random).unwrap();
                plain.play(chosen);
                for play in [Play::Move(chosen), Play::End { discards: Vec::new() }] {
                    cards = cards.after(cards.turn, &play).unwrap_or(cards);
                }
            }
        }
    }
}

#[test]
fn every_army_keeps_the_invariants_and_has_a_use_for_every_card() {
    let mut dead = Vec::new();
    for (place, army) in Army::all_built_in().iter().enumerate() {
        let mut unplayed: BTreeSet<_> = CardSet::built_in().cards().iter().map(|card| card.id.clone()).collect();
        // Orda starts without a Chief, and gets one only by promotion.
        unplayed.retain(|id| (army.name(), id.as_str()) != ("orda", "card-amazon"));
        for seed in 0..60 {
            let random = &mut ChaCha8Rng::seed_from_u64(seed as u64);
            let armies = Variant::fair(army, enemy_of(place + seed % 3)).unwrap();
            let mut deal = random_deal(random, &Deck::default()).with_armies(&armies);
            let wanted: Vec<_> = unplayed.iter().filter_map(|id| deal.set().index_of(id)).collect();
            deal.decks.white.iter_mut().zip(wanted.sample(random, crate::DECK_SIZE)).for_each(|(card, id)| *card = *id);
            assert!(seed > 2 || serde_json::from_value::<Deal>(serde_json::json!(deal)).unwrap() == deal);
            let mut game = CardGame::new(&deal);
            // Random games have few captures, and a card that revives needs one.
            game.board.fallen.fill(1);
            for _ in 0..150 {
                if game.outcome().is_none() {
                    game.players.white.mana = crate::MANA;
                    let (side, play) = random_play(&game, random);
                    game.card_of(side, &play).filter(|_| side == WHITE).map(|card| unplayed.remove(&card.id));
                    game = game.after(side, &game.parse(side, &game.spell(side, &play)).unwrap()).unwrap();
                    check_invariants(&game, &deal);
                }
            }
            if unplayed.is_empty() {
                break;
            }
        }
        dead.extend(unplayed.into_iter().map(|card| (army.name(), card)));
    }
    assert_eq!(dead, []);
}
