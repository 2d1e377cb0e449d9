//! What a player is told about a wrong move, FEN or army.

use chesshall_rules::{Army, Position, Variant};
use chesshall_words::Worded;

fn position(name: &str, fen: &str) -> Result<Position, String> {
    let variant = Variant::named(name).unwrap();
    if fen.is_empty() {
        Ok(Position::start(&variant))
    } else {
        Position::from_fen(&variant, fen).map_err(|error| error.to_string())
    }
}

#[test]
fn a_refused_move_says_why() {
    let promoting = "4k3/P7/8/8/8/8/8/4K3 w";
    let cases = [
        ("chess", "", "hello", "this is not a move such as e4, Nf3 or e2e4"),
        ("chess", "", "e4e5", "there is no piece on e4"),
        ("chess", "", "e7e5", "the pawn on e7 is Black's, and it is White's move"),
        ("chess", "", "e2e9", "this board has only 8 files and 8 ranks"),
        ("chess", "", "f1c4", "the pawn on e2 is in the way"),
        ("chess", "", "g1e2", "the pawn on e2 is White's own"),
        ("chess", "", "e2d3", "the pawn on e2 goes to d3 only to capture"),
        ("chess", "", "Nd4", "no knight can go to d4"),
        ("chess", "", "e2e4q", "the pawn does not promote on this move"),
        ("chess", "", "O-O", "a piece is in the way of castling"),
        ("chess", "4k3/8/8/8/8/2p5/1P6/4KB2 w", "Bxc3", "the bishop on f1 cannot go to c3"),
        ("chess", "4k3/8/8/8/8/8/8/1N2KN2 w", "Nd2", "this could be Nbd2 or Nfd2"),
        ("chess", "4r1k1/8/8/8/8/8/4N3/4K3 w", "Nc3", "White's king would be in check from the rook on e8"),
        ("chess", "4kr2/8/8/8/8/8/8/4K2R w K", "e1g1", "the king cannot castle through or into check"),
        ("chess", "4k3/8/8/8/8/8/8/4K2R w -", "e1g1", "castling needs a king and a partner that have never moved"),
        ("chess", promoting, "a7a8", "the pawn must become a queen, rook, bishop or knight here"),
        ("war-chess-chess", "4k3/P7/8/8/8/8/8/RNBQKB1R w", "a8=Q", "the pawn must become a knight here"),
        (
            "war-chess-chess",
            "4k3/P7/8/8/8/8/8/RNBQKBNR w",
            "a7a8q",
            "the pawn on a7 has nothing to become: no piece has been captured",
        ),
        ("xiangqi", "", "b1d2", "the elephant on c1 is in the way"),
        ("xiangqi", "", "b3b8", "the cannon on b3 needs exactly one piece to jump over"),
        ("xiangqi", "", "d1c2", "the advisor on d1 stays in its palace"),
        ("shogi", "4k4/9/9/9/9/9/P8/9/4K4[PN] w", "P@a5", "that file already has an unpromoted pawn"),
        ("shogi", "4k4/9/9/9/9/9/P8/9/4K4[PN] w", "N@a8", "the knight could never move from a8"),
        ("shogi", "8k/6S2/7G1/9/9/9/9/9/K8[P] w", "P@i8", "a pawn may not be dropped to give checkmate"),
        ("shogi", "", "G@e5", "Sente has no gold in hand"),
        ("jungle", "7/7/7/7/eR5/7/7/7/7 w", "b5a5", "the rat on b5 cannot capture between water and land"),
        ("jungle", "l6/7/7/7/7/7/7/3C3/7 w", "d2d1", "no piece enters its own den"),
        (
            "war-jungle-chess",
            "4k3/8/8/8/8/8/q7/C7/8 w",
            "a2a3",
            "the cat on a2 cannot capture the queen on a3: it is a Soldier, and that is a Chief",
        ),
        ("war-chess-jungle", "8/8/r2R4/8/8/8/8/8/4K3 w", "d7d9", "the den is entered only from a trap"),
    ];
    for (name, fen, text, reason) in cases {
        let refusal = position(name, fen).unwrap().parse_move(text).unwrap_err();
        assert_eq!(refusal.to_string(), format!("{text}: {reason}"));
    }
}

#[test]
fn a_tapped_move_is_refused_in_the_coordinates_of_its_board() {
    let black_to_move = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b";
    for (name, fen, text, reason) in [
        ("xiangqi", "", "b1d2", "not allowed: the elephant on file 7, row 1 is in the way"),
        ("xiangqi", black_to_move, "b10d9", "not allowed: the elephant on file 3, row 1 is in the way"),
        ("shogi", "", "c3c5", "not allowed: the pawn on 7g cannot go to 7e"),
        ("chess", "", "f1c4", "f1c4: the pawn on e2 is in the way"),
    ] {
        let position = position(name, fen).unwrap();
        let refusal = position.parse_move(text).unwrap_err().message();
        assert_eq!(position.with_own_squares(refusal, text).to_string(), reason);
    }
}

#[test]
fn a_move_of_chess_may_have_the_letters_that_the_app_shows() {
    let read = |fen, text| {
        let position = position("chess", fen).unwrap();
        position.parse_move(text).map_or_else(|why| why.to_string(), |legal| position.san(legal))
    };
    assert_eq!(["Cf3", "马f3", "C4", "C2C4"].map(|text| read("", text)), ["Nf3", "Nf3", "c4", "c4"]);
    assert_eq!(read("", "Cd4"), "Cd4: no knight can go to d4");
    assert_eq!(read("4k3/8/8/8/3p4/2P5/8/4K3 w", "Cxd4"), "cxd4");
    assert_eq!(read("4k3/8/8/8/3p4/2P2N2/8/4K3 w", "Cxd4"), "Cxd4: this could be Nxd4 or cxd4");
}

#[test]
fn an_impossible_fen_is_refused_and_an_odd_one_is_not() {
    let refused = [
        ("chess", "8/8", "it has 2 ranks"),
        ("chess", "4k4/8/8/8/8/8/8/4K3 w", "rank 8 has 9 squares"),
        ("chess", "4k3/8/8/8/8/8/8/4Ké2 w", "no piece \"é\""),
        ("chess", "4k3/8/8/8/8/8/8/4K3 x", "w or b"),
        ("chess", "4k3/8/8/8/8/8/8/4K3 w Z", "no castling right"),
        ("chess", "4k3/8/8/8/8/8/8/4K3 w - - -1 1", "half-move clock"),
        ("chess", "8/8/8/8/8/8/8/4K3 w", "Black needs exactly one king"),
        ("chess", "4k3/8/8/8/8/8/8/4RK2 w", "Black is in check"),
        ("chess", "P3k3/8/8/8/8/8/8/4K3 w", "last rank"),
        ("chess", "4k3/8/8/8/3Pp3/8/8/4K3 w - d3", "no double step"),
        ("chess", "4k3/8/8/8/3Pp3/8/3N4/4K3 b - d3", "no double step"),
        ("chess", "4k3/8/8/8/8/8/8/4K3[Q] w", "cannot have a queen in hand"),
        ("xiangqi", "4k4/9/9/9/9/9/9/9/9/4K4 w", "Black is in check"),
    ];
    for (name, fen, reason) in refused {
        assert!(position(name, fen).unwrap_err().contains(reason), "{fen}");
    }
    let tidied = [
        ("chess", "4k3/8/8/8/8/QQQQ1QQQ/NNNNNNNN/P3K3 b", "4k3/8/8/8/8/QQQQ1QQQ/NNNNNNNN/P3K3 b - - 0 1"),
        ("chess", " 4k3/8/8/8/3P4/8/8/4K2R  b KQkq d3 0 0 ", "4k3/8/8/8/3P4/8/8/4K2R b K - 0 1"),
        ("war-chess-shogi", "4k4/9/9/9/1q~7/9/9/9/4K4[-] b", "4k4/9/9/9/1q~7/9/9/9/4K4[] b - - 0 1"),
    ];
    for (name, fen, tidy) in tidied {
        assert_eq!(position(name, fen).unwrap().fen(), tidy);
    }
}

const CHESS: &str = include_str!("../armies/chess.toml");

#[test]
fn a_faulty_army_gets_its_line_key_and_reason() {
    let cases = [
        ("\"b1\", \"g1\"", "\"b1\", \"h1\"", "pieces[2].start", "the knight overlaps the rook: h1"),
        ("loses_by = [\"checkmate\"]", "loses_by = []", "loses_by", "no way to lose"),
        ("ranks = 8", "ranks = 17", "ranks", "4 to 16 ranks"),
        ("[\"d1\"]", "[\"d11\"]", "pieces[4].start", "off the board: d11"),
        ("[\"d1\"]", "[\"dd\"]", "pieces[4].start", "not a square"),
        ("\"leap\", by = [1, 2]", "\"jump\", by = [1, 2]", "pieces[2].moves[0].type", "unknown variant `jump`"),
        ("\"leap\", by = [1, 2]", "\"hop\", by = [1, 2]", "pieces[2].moves[0]", "goes by one step"),
        ("rank = 3", "rnak = 3", "pieces[2].rnak", "unknown field `rnak`"),
        ("\"B\", \"N\"]", "\"B\", \"Z\"]", "pieces[0].promotion", "no piece has the letter \"Z\""),
    ];
    for (good, bad, key, reason) in cases {
        let line = CHESS[..CHESS.find(good).unwrap()].lines().count().max(1)
            + usize::from(CHESS.contains(&format!("\n{good}")));
        let fault = Army::from_toml(&CHESS.replace(good, bad)).unwrap_err().faults.remove(0);
        assert!(
            (fault.line, fault.key.as_str()) == (Some(line), key) && fault.reason.to_string().contains(reason),
            "{fault}, for line {line}"
        );
    }
    let huge = CHESS.replace("files = 8", "files = 12").replace("ranks = 8", "ranks = 12");
    assert!(Army::from_toml(&huge).unwrap_err().to_string().contains("too large: 12×12 is 144 squares"));
}

#[test]
fn an_army_as_people_type_it_reads_as_the_clean_one() {
    let habits = [
        ("title = \"Chess\"", "Title = 'Chess' # isn't \"quoted"),
        ("\"checkered\"", "'CHECKERED'"),
        ("files = 8", "FILES = \"8\""),
        ("letter = \"N\"", "letter = \"n\""),
        ("[\"Q\", \"R\",", "[\n\"q\",\n\"r\","),
        ("\"checkmate\"", "\"ｃｈｅｃｋｍａｔｅ\""),
        ("a2-h2", "A2 - H2"),
        ("[[pieces]]", "[[Pieces]]"),
    ];
    for (clean, typed) in habits {
        assert!(CHESS.contains(clean));
        let text = CHESS.replace(clean, typed);
        assert_eq!(Army::from_toml(&text).as_ref(), Ok(&Army::all_built_in()[0]), "{typed}");
    }
}

#[test]
fn a_check_at_the_start_is_found_against_a_chosen_enemy() {
    let open_file = CHESS.replace("\"a2-h2\"", "\"a2-d2\"");
    let army = Army::from_toml(&open_file).unwrap();
    assert_eq!(army.check_against(&Army::built_in("shogi").unwrap()), Ok(()));
    let bare = include_str!("../armies/xiangqi.toml").replace("\"e4\", ", "");
    let fault =
        army.check_against(&Army::from_toml(&bare).unwrap()).unwrap_err().located_in(&open_file).faults.remove(0);
    assert_eq!((fault.key.as_str(), fault.squares), ("pieces[5].start", vec!["e1".parse().unwrap()]));
    assert!(
        fault.reason.to_string().ends_with("White's king on e1 is in check at the start, from the general on e10"),
        "{}",
        fault.reason
    );
}

#[test]
fn strength_is_derived_from_the_definitions() {
    let totals: Vec<_> = Army::all_built_in().iter().map(|army| (army.name(), army.strength().total)).collect();
    assert_eq!(totals[..4], [("chess", 64), ("xiangqi", 41), ("shogi", 59), ("jungle", 11)]);
    let short_rooks = CHESS.replacen("\"slide\", by = [0, 1]", "\"slide\", by = [0, 1], range = 3", 1);
    assert_eq!(Army::from_toml(&short_rooks).unwrap().strength().total, 62);
}
