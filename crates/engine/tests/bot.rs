//! The bot's play. Every search here is limited by depth and nodes, never by time.

use std::time::Duration;

use chesshall_engine::{Level, choose_move};
use chesshall_rules::{Army, Game, Position, RuleBook, Side, Variant};

fn think(game: &Game, level: u8, seed: u64) -> chesshall_rules::Move {
    choose_move(game, Level::new(level).unwrap(), Duration::MAX, seed).unwrap()
}

#[test]
fn it_finds_the_winning_move_in_each_game() {
    let cases = [
        ("chess", "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq", "Qxf7#"),
        ("chess", "q3k3/8/8/1N6/8/8/7P/4K3 w", "Nc7+"),
        ("shogi", "4k4/9/4P4/9/9/9/9/9/4K4[G] w", "G@e8#"),
        ("jungle", "7/3C3/7/7/7/7/7/3l3/7 w", "Cd9"),
        ("war-chess-jungle", "8/8/r7/8/8/8/8/3R4/7K w", "Rd8"),
    ];
    for (name, fen, best) in cases {
        let game = Game::new(Position::from_fen(&Variant::named(name).unwrap(), fen).unwrap(), RuleBook::fide());
        assert_eq!(game.position().san(think(&game, 5, 0)), best, "{fen}");
    }
}

#[test]
fn a_higher_level_beats_the_lowest_with_every_army() {
    for army in Army::all_built_in() {
        let mut game = Game::new(Position::start(&Variant::home(army).unwrap()), RuleBook::fide());
        while game.outcome().is_none() && game.moves().len() < 600 {
            // Each move has its own seed, as in the hall. With one for all, both sides would repeat their errors in a cycle.
            let seed = game.moves().len() as u64;
            game.play(think(&game, if game.position().turn() == Side::Black { 5 } else { 1 }, seed));
        }
        assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(Side::Black), "{:?}", game.position());
    }
}

#[test]
fn it_moves_even_with_no_time() {
    let game = Game::new(Position::start(&Variant::named("shogi").unwrap()), RuleBook::fide());
    let chosen = choose_move(&game, Level::STRONGEST, Duration::ZERO, 0).unwrap();
    assert!(game.position().legal_moves().contains(&chosen));
}
