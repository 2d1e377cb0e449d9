//! What the search knows of each game's rules. Every search here is limited by depth or nodes, never by time.

use chesshall_engine::{Analysis, Engine, Limits, Score, evaluate};
use chesshall_rules::army::BlackLayout;
use chesshall_rules::{Army, Game, Kind, Position, RuleBook, Setup, Side, Variant};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

fn game(name: &str, fen: &str, moves: &str) -> Game {
    let mut game = Game::new(Position::from_fen(&Variant::named(name).unwrap(), fen).unwrap(), RuleBook::fide());
    moves.split_whitespace().for_each(|text| game.play(game.position().parse_move(text).unwrap()));
    game
}

fn analyse(game: &Game, depth: u8) -> Analysis {
    Engine::new(1).analyse(game, &Limits::default().depth(depth))
}

fn score_of(game: &Game, text: &str) -> Score {
    let lines = Engine::new(1).analyse(game, &Limits::default().depth(4).lines(usize::MAX)).lines;
    lines.iter().find(|line| line.moves[0] == game.position().parse_move(text).unwrap()).unwrap().score
}

#[test]
fn it_counts_the_moves_to_each_kind_of_win() {
    let cases = [
        ("chess", "r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w", Score::WinIn(2)),
        ("chess", "r3R1k1/5ppp/8/8/8/8/5PPP/4R1K1 b", Score::LossIn(1)),
        ("xiangqi", "4k4/9/9/4C4/9/9/9/C8/9/3K1R3 w", Score::WinIn(1)),
        ("shogi", "4k4/9/9/4P4/9/9/9/9/4K4[GG] w", Score::WinIn(2)),
        ("jungle", "7/7/3C3/7/7/l6/7/7/7 w", Score::WinIn(2)),
        ("shatranj", "n6k/8/8/8/8/8/8/R3K3 w", Score::WinIn(1)),
    ];
    for (name, fen, expected) in cases {
        let score = analyse(&game(name, fen, ""), 12).lines[0].score;
        assert_eq!(score, expected, "{fen}");
    }
}

#[test]
fn perpetual_check_saves_a_chess_game_and_loses_a_xiangqi_game() {
    let chess = game("chess", "6k1/6p1/8/7Q/8/7K/rq6/1r6 w", "Qe8 Kh7 Qh5 Kg8");
    assert_eq!(analyse(&chess, 8).lines[0].score, Score::Centipawns(0));
    let xiangqi = game("xiangqi", "R3k4/9/9/9/9/9/9/9/9/3K5 b", "e10e9 a10a9 e9e10 a9a10 e10e9 a10a9 e9e10");
    assert!(matches!(score_of(&xiangqi, "a9a10"), Score::Centipawns(..-5_000)));
}

#[test]
fn it_does_not_chase_a_piece_for_ever() {
    let chase = game("xiangqi", "4k4/9/9/c8/9/9/9/R8/9/3K5 b", "a7b7 a3b3 b7a7 b3a3 a7b7 a3b3 b7a7");
    assert!(matches!(score_of(&chase, "b3a3"), Score::Centipawns(..-5_000)));
}

#[test]
fn it_knows_the_draws_by_material_and_by_fifty_moves() {
    assert_eq!(score_of(&game("chess", "4k3/8/8/8/8/8/4p3/2B1K3 w", ""), "Kxe2"), Score::Centipawns(0));
    assert_eq!(analyse(&game("chess", "4k3/8/8/8/8/8/8/Q3K3 w - - 99 90", ""), 4).lines[0].score, Score::Centipawns(0));
    assert_eq!(analyse(&game("chess", "4k3/8/4K3/8/8/8/8/Q7 w - - 99 90", ""), 4).lines[0].score, Score::WinIn(1));
}

#[test]
fn it_mates_a_lone_king_with_a_rook() {
    let (mut game, mut engine) = (game("chess", "8/8/8/4k3/8/8/8/R3K3 w", ""), Engine::new(1));
    while game.outcome().is_none() && game.moves().len() < 100 {
        game.play(engine.analyse(&game, &Limits::default().nodes(10_000)).lines[0].moves[0]);
    }
    assert_eq!(game.outcome().unwrap().result(), "1-0");
}

#[test]
fn in_random_positions_of_every_pairing_its_lines_are_legal_and_the_same_each_time() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for (white, black) in
        Army::all_built_in().iter().flat_map(|one| Army::all_built_in().iter().map(move |other| (one, other)))
    {
        let mut game = Game::new(Position::start(&Variant::war(white, black).unwrap()), RuleBook::fide());
        while game.outcome().is_none() && game.moves().len() < 160 {
            if game.moves().len() % 53 == 52 {
                let [analysis, again] =
                    [(); 2].map(|()| Engine::new(1).analyse(&game, &Limits::default().nodes(1_500).lines(2)));
                assert_eq!(analysis, again);
                for line in analysis.lines {
                    let mut position = game.position().clone();
                    for next in line.moves {
                        assert!(position.legal_moves().contains(&next), "{position:?}");
                        position.play(next);
                    }
                }
            }
            game.play(*game.position().legal_moves().choose(&mut random).unwrap());
        }
    }
}

fn with_colours_changed(position: &Position) -> Position {
    let (variant, setup) = (position.variant(), position.setup());
    let (kinds, squares): (Vec<_>, Vec<_>) = (variant.kinds().collect(), variant.squares().collect());
    let twin = |kind: &Kind| kinds[(kind.index() + kinds.len() / 2) % kinds.len()];
    let opposite: Vec<_> = match variant.army(Side::Black).draft().black {
        BlackLayout::Turned => squares.iter().rev().collect(),
        _ => squares.chunks(variant.files().into()).rev().flatten().collect(),
    };
    let pieces = squares.iter().zip(opposite).filter_map(|(from, to)| Some((*to, twin(setup.pieces.get(from)?))));
    let hands = setup.hands.iter().map(twin).collect();
    Position::from_setup(variant, &Setup { pieces: pieces.collect(), hands, turn: !setup.turn, ..Setup::default() })
        .unwrap()
}

/// The scores are from `train check`.
#[test]
fn at_the_start_of_a_war_it_knows_who_is_ahead() {
    let chances = |name: &str| {
        let start = Game::new(Position::start(&Variant::named(name).unwrap()), RuleBook::fide());
        let Score::Centipawns(lead) = analyse(&start, 6).lines[0].score else { panic!("{name} is decided") };
        1.0 / (1.0 + (-lead as f32 / 250.0).exp())
    };
    for (name, scored) in [("war-shogi-chess", 0.97), ("war-shatranj-xiangqi", 0.57), ("war-jungle-chess", 0.0)] {
        assert!((chances(name) - scored).abs() < 0.15, "{name}: {}", chances(name));
    }
}

#[test]
fn the_evaluation_is_the_same_for_both_colours() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for army in Army::all_built_in() {
        let variant = Variant::home(army).unwrap();
        let mut position = Position::start(&variant);
        for _ in 0..80 {
            let Some(&next) = position.legal_moves().choose(&mut random) else { break };
            position.play(next);
            assert_eq!(evaluate(&with_colours_changed(&position)), evaluate(&position), "{}", position.fen());
        }
    }
}

#[test]
fn several_threads_find_the_same_mate() {
    let game = game("chess", "r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w", "");
    assert_eq!(Engine::new(1).threads(3).analyse(&game, &Limits::default().depth(9)).lines[0].score, Score::WinIn(2));
}
