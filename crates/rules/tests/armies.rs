//! The rules that only some armies have, Betza's notation, and terms.

use std::collections::BTreeSet;

use chesshall_rules::army::{BuiltIn, PieceDraft, betza};
use chesshall_rules::pgn::{Node, Reader, Record};
use chesshall_rules::{Army, ArmyTerms, BySide, Ending, Game, Position, RuleBook, Side, Variant};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn played_in(variant: &Variant, fen: &str, moves: &str) -> Game {
    let start = if fen.is_empty() { Position::start(variant) } else { Position::from_fen(variant, fen).unwrap() };
    let mut game = Game::new(start, RuleBook::fide());
    for text in moves.split_whitespace() {
        assert_eq!(game.outcome(), None, "before {text}");
        game.play(game.position().parse_move(text).unwrap());
    }
    game
}

fn played(game: &str, fen: &str, moves: &str) -> Game {
    played_in(&Variant::named(game).unwrap(), fen, moves)
}

fn end(game: &Game) -> Option<(Option<Side>, Ending)> {
    game.outcome().map(|outcome| (outcome.winner, outcome.ending))
}

fn pgn(game: &Game) -> String {
    let mut record = Record::new(game.start().clone());
    record.main.moves.extend(game.moves().map(Node::new));
    let text = record.to_string();
    let back = read(&text);
    assert_eq!((back.start.variant(), back.end().fen()), (game.start().variant(), game.position().fen()), "{text}");
    text
}

fn read(text: &str) -> Record {
    Reader::new(text.as_bytes()).next().unwrap().unwrap_or_else(|error| panic!("{error}\n{text}"))
}

#[test]
fn chess960_draws_all_of_its_positions_and_no_other() {
    let (variant, mut random) = (Variant::named("chess960").unwrap(), ChaCha8Rng::seed_from_u64(1));
    let fens: BTreeSet<_> =
        (0..12_000).map(|_| Position::shuffled(&variant, |count| random.random_range(0..count)).fen()).collect();
    assert_eq!(fens.len(), 960);
    assert!(fens.iter().all(|fen| fen.ends_with(" w KQkq - 0 1") && fen[..8].to_uppercase() == fen[35..43]));
}

#[test]
fn castling_in_chess960_is_told_from_a_step_and_may_leave_the_king_where_it_is() {
    let fen = "r5kr/8/8/8/8/8/8/R4K1R w HAha - 0 1";
    assert_eq!(played("chess960", fen, "f1g1").position().fen(), "r5kr/8/8/8/8/8/8/R5KR b kq - 1 1");
    assert_eq!(played("chess960", fen, "Kg1").position().fen(), "r5kr/8/8/8/8/8/8/R5KR b kq - 1 1");
    let both = played("chess960", fen, "f1a1 g8h8");
    assert_eq!(both.position().fen(), "r4rk1/8/8/8/8/8/8/2KR3R w - - 2 2");
    assert!(pgn(&both).contains("[Variant \"Chess960\"]") && pgn(&both).contains("1. O-O-O O-O"));
    assert_eq!(played("chess960", "4k3/8/8/8/8/8/8/4KRR1 w F", "").position().fen(), "4k3/8/8/8/8/8/8/4KRR1 w F - 0 1");
}

#[test]
fn a_chess960_fen_keeps_its_castling_whatever_the_file_calls_the_game() {
    let board = "bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w";
    for (tag, rights) in
        [("[Variant \"Fischer Random\"]", "KQkq"), ("[Variant \"From Position\"]", "KQkq"), ("", "GEge")]
    {
        let record = read(&format!("{tag}\n[FEN \"{board} {rights} - 0 1\"]\n\n1. O-O *"));
        assert_eq!(record.end().fen(), "bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRRKN b kq - 1 1");
    }
    let chess = Variant::named("chess").unwrap();
    for careless in ["r4rk1/8/8/8/8/8/8/R4RK1 w KQkq", "4k3/8/8/8/8/8/8/4KR2 w K", "r3k2r/8/8/8/8/8/8/R3K2R w HAha"] {
        assert_eq!(chess.meant_by(careless), None, "{careless}");
    }
}

#[test]
fn in_crazyhouse_a_promoted_piece_goes_back_to_a_pawn_and_a_drop_may_mate() {
    let fen = "r3k3/1P6/8/8/8/8/8/4K3[] w";
    assert_eq!(played("crazyhouse", fen, "b8=Q+").position().fen(), "rQ~2k3/8/8/8/8/8/8/4K3[] b - - 0 1");
    let taken = played("crazyhouse", fen, "b8=Q+ Rxb8 Kd1");
    assert!(taken.position().fen().starts_with("1r2k3/8/8/8/8/8/8/3K4[p]"));
    assert!(["P@a8", "P@a1"].iter().all(|drop| taken.position().parse_move(drop).is_err()));
    assert!(pgn(&taken).contains("[Variant \"Crazyhouse\"]"));
    assert_eq!(
        end(&played("crazyhouse", "6bk/7p/7K/8/8/8/8/8[P] w", "P@g7")),
        Some((Some(Side::White), Ending::Checkmate))
    );
    let lichess = read("[Variant \"Crazyhouse\"]\n\n1. e4 d5 2. exd5 Qxd5 3. P@e4 @e6 *");
    assert_eq!(lichess.main.moves.len(), 6);
}

#[test]
fn two_passes_end_janggi_on_points_and_a_pass_is_a_move_in_pgn() {
    let passed = played("janggi", "", "e2e2 pass");
    assert_eq!(end(&passed), Some((Some(Side::Black), Ending::Passes)));
    assert!(
        pgn(&passed).contains("1. -- --") && read(&pgn(&passed)).main.moves.iter().all(|node| node.played.is_pass())
    );
    assert_eq!(
        end(&played("janggi", "4k4/9/9/9/9/9/P8/9/4K4/9 w", "-- --")),
        Some((Some(Side::White), Ending::Passes))
    );
    assert_eq!(end(&played("war-janggi-chess", "", "-- e8 --")), None);
    assert!(played("janggi", "4k4/9/9/9/9/9/9/9/r3K4/9 w", "").position().parse_move("e2e2").is_err());
}

#[test]
fn janggis_horse_and_elephant_change_places_also_after_the_other_sides_move() {
    let game = played("janggi", "", "a4b4");
    let pairs = game.start().variant().swaps(Side::Black);
    let swapped = game.with_swap(pairs[0]).unwrap();
    assert!(swapped.position().fen().starts_with("rbna1abnr/") && swapped.moves().len() == 1);
    assert!(played("janggi", "", "b1c3").with_swap(game.start().variant().swaps(Side::White)[0]).is_none());
}

#[test]
fn a_khan_wins_on_the_far_rank_and_so_does_his_enemy() {
    assert_eq!(end(&played("orda", "8/1K6/8/8/8/8/6k1/8 w", "Kb8")), Some((Some(Side::White), Ending::FarRank)));
    assert_eq!(
        end(&played("war-orda-chess", "8/1K6/8/8/8/8/6k1/8 b", "Kg1")),
        Some((Some(Side::Black), Ending::FarRank))
    );
    assert_eq!(end(&played("war-chess-makruk", "8/1K6/8/8/8/8/6k1/8 w", "Kb8")), None);
}

#[test]
fn a_diagonal_double_step_is_taken_in_passing_and_a_fen_says_which_pawn_made_it() {
    let fen = "4k3/8/8/8/2Pp4/8/2P5/4K3 w";
    let stepped = played("berolina", fen, "c2e4").position().fen();
    assert_eq!(stepped, "4k3/8/8/8/2PpP3/8/8/4K3 b - d3e4 0 1");
    assert!(played("berolina", &stepped, "d4d3").position().fen().starts_with("4k3/8/8/8/2P5/3p4/"));
    assert!(Position::from_fen(&Variant::named("berolina").unwrap(), &stepped.replace("d3e4", "d3")).is_err());
}

#[test]
fn makruk_counts_against_a_bare_king_and_a_stored_game_keeps_its_old_limit() {
    // Two rooks have up to 8, and four pieces are counted first: the bare king's fifth move draws.
    let (fen, moves) = ("4k3/8/8/8/8/8/m7/RR2K3 w", "Rxa2 Kf8 Ra3 Kg8 Ra4 Kh8 Ra5 Kg8 Ra6");
    assert_eq!(end(&played("makruk", fen, moves)), None);
    let counting = played("makruk", fen, moves).position().fen();
    assert_eq!(counting, "6k1/8/R7/8/8/8/8/1R2K3 b - 16 16 5");
    assert_eq!(end(&played("makruk", &counting, "Kf8")), Some((None, Ending::Counting)));
    assert_eq!(played("makruk", "4k3/4m3/8/8/8/8/8/R3K3 w", "Ra2").position().counting(), Some((0, 64)));
    assert_eq!(played("makruk", "4k3/8/8/8/8/P7/8/R3K3 w", "Ra2").position().counting(), None);

    let first: Army = serde_json::from_str(r#"{"built_in": "makruk", "revision": 1}"#).unwrap();
    assert_eq!(end(&played_in(&Variant::home(&first).unwrap(), fen, &format!("{moves} Kf8"))), None);
    assert_eq!((Army::from_toml(&first.to_toml()).unwrap(), first.goes_by_name()), (first, false));
}

#[test]
fn of_two_kings_only_the_last_is_in_check() {
    let text = BuiltIn::Makruk.army().to_toml().replace("start = [\"d1\"]", "start = [\"d1\", \"d2\"]");
    let variant = Variant::home(&Army::from_toml(&text).unwrap()).unwrap();
    let game = played_in(&variant, "k6k/8/8/8/8/8/8/R3K2R w", "Rxa8");
    assert_eq!(game.position().checked_royal().map(|square| square.to_string()).as_deref(), Some("h8"));
    assert!(Position::from_fen(&variant, "k2k3k/8/8/8/8/8/8/4K3 w").is_err());
}

#[test]
fn terms_change_the_set_up_and_the_rules_for_either_colour_and_go_through_pgn() {
    let read = |text| toml::from_str::<ArmyTerms>(text).unwrap();
    let jungle = read("with = { d2 = 'l' }\nfar_side = true\nwins_on = 'throne'\nguards_home = true");
    let terms = BySide { white: read("without = ['d1', 'h1']"), black: jungle };
    let variant = Variant::on_terms(&BuiltIn::Chess.army(), &BuiltIn::Jungle.army(), terms).unwrap();
    assert_eq!(Position::start(&variant).fen(), "1l5t/2d1l1c1/1r1p1w1e/8/8/8/8/PPPPPPPP/RNB1KBN1 w Q - 0 1");
    let words: Vec<_> = variant.terms_in_words().iter().map(ToString::to_string).collect();
    assert_eq!(
        words,
        [
            "Chess plays without its queen and rook; Jungle gets an extra lion; Jungle stands against file h.",
            "Jungle captures any piece on its own half; Jungle wins by bringing any piece to the throne on e1."
        ]
    );
    let stormed = played_in(&variant, "8/8/c7/Q7/8/8/K7/4d3/8 b", "De1");
    assert_eq!(end(&stormed), Some((Some(Side::Black), Ending::Throne)));
    assert!(pgn(&stormed).contains("[WhiteTerms "));
    assert!(played_in(&variant, "8/8/c7/Q7/8/8/7K/8/8 b", "").position().parse_move("Cxa6").is_ok());
    assert!(played_in(&variant, "8/8/8/c7/Q7/8/7K/8/8 b", "").position().parse_move("Cxa5").is_err());
    for bad in
        ["without = ['e1']", "without = ['e4']", "with = { a2 = 'Q' }", "with = { a5 = 'Q' }", "with = { a3 = 'K' }"]
    {
        let terms = BySide { white: read(bad), ..BySide::default() };
        assert!(Variant::on_terms(&BuiltIn::Chess.army(), &BuiltIn::Shogi.army(), terms).is_err(), "{bad}");
    }
}

#[test]
fn every_pair_has_fair_terms_that_were_measured_and_keep_half_of_each_army() {
    for (white, black) in
        Army::all_built_in().iter().flat_map(|white| Army::all_built_in().iter().map(move |black| (white, black)))
    {
        let variant = Variant::fair(white, black).unwrap();
        assert_eq!(variant.measurements().len(), if white == black { 0 } else { 2 });
        let terms = &variant.spec().terms.white;
        assert!(
            2 * terms.without.len() <= ArmyTerms::default().set_up(white.draft()).len()
                && variant.terms_in_words().len() <= 2
        );
    }
    assert!(Variant::named("war-crazyhouse-chess").is_err());
}

/// Where a piece goes from d4 of a board with some pieces of either side.
fn reach(piece: &PieceDraft) -> BTreeSet<String> {
    let mut draft = BuiltIn::Chess.army().draft().clone();
    draft.pieces[4].moves.clone_from(&piece.moves);
    draft.pieces.iter_mut().filter(|other| other.letter == "Q").for_each(|queen| queen.start = Vec::new());
    draft.pieces[0].promotion = None;
    let variant = Variant::home(&Army::try_from(draft).unwrap()).unwrap();
    let position = Position::from_fen(&variant, "2k5/8/1p1p1p2/2P1p3/1p1QP1p1/2p5/1p1P1p2/7K w").unwrap();
    position
        .legal_moves()
        .into_iter()
        .map(|legal| position.coordinates(legal))
        .filter(|text| text.starts_with("d4"))
        .collect()
}

fn piece(text: &str) -> PieceDraft {
    PieceDraft { moves: betza::read(text).unwrap().moves, ..BuiltIn::Chess.army().draft().pieces[4].clone() }
}

#[test]
fn betza_is_read_as_fairy_stockfish_reads_it_and_written_back() {
    let squares = |text| reach(&piece(text)).iter().map(|it| &it[2..]).collect::<Vec<_>>().join(" ");
    for (text, expected) in [
        ("fsW", "c4 d5"),
        ("ffN", "c6 e6"),
        ("fsN", "b5 f5"),
        ("gR", "a4 d1 d7 f4"),
        ("fDD", "d6"),
        ("fhN", "b5 c6 e6 f5"),
    ] {
        assert_eq!(squares(text), expected, "{text}");
    }
    for text in [
        "BD",
        "a:fRsRbWbF",
        "FvN",
        "fhNsWbWbF",
        "R4",
        "HFD",
        "mNcR",
        "mRcpR",
        "nN",
        "nZ",
        "gQ",
        "NN",
        "N2N",
        "K",
        "rbN",
        "hlN",
        "frF",
    ] {
        let written = piece(text).betza().unwrap();
        assert_eq!(reach(&piece(&written)), reach(&piece(text)), "{text} as {written}");
    }
    let written = |army: BuiltIn| {
        army.army().draft().pieces.iter().map(|piece| piece.betza().unwrap_or_default()).collect::<Vec<_>>()
    };
    assert_eq!(written(BuiltIn::Chess), ["fceFfmWifmnD", "R", "N", "B", "Q", "K"]);
    assert_eq!(written(BuiltIn::Xiangqi)[..3], ["", "R", "nN"]);
    assert!(betza::library().iter().all(|piece| !piece.movement.moves.is_empty()));
}

#[test]
fn what_no_army_can_have_is_refused_by_name() {
    for (text, name) in [
        ("oR", "board's edge"),
        ("zB", "crooked"),
        ("WiD", "first move"),
        ("pNN", "hopper"),
        ("nC", "camel"),
        ("KO2", "castling"),
        ("X", "\"X\""),
        ("fm", "no move"),
        ("vrN", "direction"),
        ("t[WB]", "\"[\""),
    ] {
        let why = betza::read(text).unwrap_err().to_string();
        assert!(why.contains(name), "{text}: {why}");
    }
}
