//! What the engine says to lines that a well-behaved client would not send.

use chesshall_rules::Variant;

fn answers(lines: &[u8]) -> Vec<String> {
    let mut said = Vec::new();
    chesshall_engine::uci::serve(&Variant::named("chess").unwrap(), lines, &mut said, 0).unwrap();
    String::from_utf8(said).unwrap().lines().filter(|line| !line.starts_with("info depth")).map(str::to_owned).collect()
}

#[test]
fn each_bad_line_is_named() {
    let cases: [(&[u8], &str); 9] = [
        (b"setoption name UCI_Elo value 3200", "UCI_Elo is a whole number from 100 to"),
        (b"setoption name UCI_LimitStrength value 1", "UCI_LimitStrength is true or false"),
        (b"xyzzy \xff", "there is no command xyzzy"),
        (b"position", "position needs startpos"),
        (b"position startpos moves e2e4 e2e4", "move 2"),
        (b"position fen 8/8 w", "2 ranks"),
        (b"setoption name Threads value 0", "Threads is a whole number from 1 to 64"),
        (b"setoption name UCI_Variant value go", "there is no game"),
        (b"go depth 1 movetime soon", "movetime needs a number"),
    ];
    for (line, reason) in cases {
        let said = answers(line);
        assert!(said[0].starts_with("info string") && said[0].contains(reason), "{said:?}");
    }
}

#[test]
fn it_gives_no_move_for_a_position_that_it_refused() {
    let too_long = format!("position startpos moves {}\ngo depth 1", "g1f3 g8f6 f3g1 f6g8 ".repeat(10_000));
    for lines in ["position startpos moves e2e5\ngo depth 1", &too_long] {
        assert_eq!(answers(lines.as_bytes()).last().unwrap(), "bestmove (none)");
    }
}

#[test]
fn it_reads_any_line_end_and_passes_over_words_before_a_command() {
    let lines = "\u{feff}please  setoption name uci_variant value shogi\r\nposition fen 4k4/9/4P4/9/9/9/9/9/4K4[G] w\r\ngo\tdepth 3\r\n";
    assert_eq!(answers(lines.as_bytes()), ["bestmove G@e8"]);
}

#[test]
fn a_rating_counts_only_while_the_strength_is_limited() {
    let mate_in_two = "setoption name UCI_Elo value 100\nposition fen r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w\ngo depth 5";
    let finds_it = |limited: &str| {
        let lines = format!("setoption name UCI_LimitStrength value {limited}\n{mate_in_two}");
        answers(lines.as_bytes()) == ["bestmove e2e8 ponder a8e8"]
    };
    assert!(finds_it("false") && !finds_it("True"));
}

#[test]
fn a_pondering_search_holds_its_move_until_it_is_told() {
    let said = answers(b"go ponder depth 1\nisready\nponderhit\n");
    assert!(said[0] == "readyok" && said[1].starts_with("bestmove"), "{said:?}");
}

#[test]
fn the_largest_numbers_are_no_trouble() {
    let said =
        answers(b"go depth 1 wtime 9223372036854775807 winc 9223372036854775807 movestogo 0 mate 18446744073709551615");
    assert!(said.len() == 1 && said[0].starts_with("bestmove"), "{said:?}");
}

#[test]
fn a_null_move_passes_the_turn_but_not_out_of_check() {
    assert_eq!(answers(b"position startpos moves f2f3 e7e5 g2g4 0000 0000\ngo depth 2"), ["bestmove d8h4"]);
    assert!(answers(b"position startpos moves e2e4 f7f6 d1h5 0000")[0].contains("move 4: 0000: a side in check"));
}

#[test]
fn it_searches_on_fractional_times_and_on_the_other_sides_clock() {
    // A search without end would be stopped as the input ends, and have no time to see the mate.
    for limit in ["movetime 60000.5", "wtime 600000.25 btime 600000.25 winc 0.5", "btime 600000", "nodes 1e6"] {
        let said = answers(format!("position fen r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w\ngo {limit}").as_bytes());
        assert_eq!(said, ["bestmove e2e8 ponder a8e8"], "{limit}");
    }
}

#[test]
fn it_speaks_usi_to_a_program_that_does() {
    let after_greeting = |lines: &str| {
        let said = answers(format!("usi\nsetoption name USI_Hash value 1\nusinewgame\n{lines}").as_bytes());
        said.into_iter().skip_while(|line| line != "usiok").skip(1).collect::<Vec<_>>()
    };
    let mate = "position sfen 4k4/9/4P4/9/9/9/9/9/4K4 b G 1";
    assert_eq!(after_greeting(&format!("{mate}\ngo btime 0 wtime 0 byoyomi 60000 depth 3")), ["bestmove G*5b"]);
    assert_eq!(after_greeting(&format!("{mate} moves G*5b\ngo depth 1")), ["bestmove resign"]);
    assert_eq!(after_greeting("position sfen 1RRBBGGGG/4K4/7SS/9/9/9/9/9/k8 b 2P 1\ngo depth 1"), ["bestmove win"]);
    assert_eq!(after_greeting("go mate 1000"), ["checkmate notimplemented"]);
}
