//! Maze files and typed turns, as people write them.

use chesshall_maze::{Game, Maze};

const CLEAN: &str = "rules: 1.8\ntitle: The moat: a study\n. . # .\n. ~ $ o\n* . ^ .\n. . . .\n";

#[test]
fn a_file_as_people_type_it_reads_like_a_clean_one() {
    let typings = [
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "  \n\n  "),
        format!("```text\n{}```", CLEAN.replace(' ', "\u{a0}")),
        "rules: 1.8;;;\ntitle: The moat: a study\0;;;\n.;.;#;.\n.,~,$,o\n| * | . | ^ | . |\n.;.;.;.".to_owned(),
        CLEAN.replace("rules: 1.8", "Author: A. Player\nRULES :\tv1,8").replace("title", "Title"),
        "title: The moat: a study\n.\t.\t#\t.\n.~$O\n*\u{a0}. ^.\n….\nVersion: 1.8".to_owned(),
    ];
    for text in typings {
        assert_eq!(text.parse::<Maze>().unwrap().to_string(), CLEAN, "{text:?}");
    }
}

#[test]
fn a_fault_gets_its_line_and_cause() {
    let faults = [
        (CLEAN.replace("1.8", "1.2"), "line 1: version 1.2 has no published rules; the nearest that has is 1.1"),
        (CLEAN.replace("1.8", "2"), "line 1: there is no version \"2\"; the versions are 1.1, 1.3,"),
        (format!("{CLEAN}rules: 1.9"), "line 7: the rules were already given as 1.8"),
        (CLEAN.replace("1.8", "1.93"), "line 4: version 1.93 has no gold; these have: 1.5, 1.6, 1.7, 1.71, 1.8, 1.9"),
        (CLEAN.replace('^', "0"), "line 5, column 5: '0' is no square"),
        (CLEAN.replace('#', "# ."), "line 3: this rank has 5 squares, but most have 4"),
        (CLEAN.replace("# .", "# $"), "line 3: d4 is the goal, so"),
        (CLEAN.replace(". . . .", "~ . . ."), "line 6: a1 is the start, so"),
        (CLEAN.replace(". . . .\n", ""), "line 5: a maze has from 4 to 16 ranks"),
        ("....\n".repeat(17), "line 17: a maze has from 4 to 16 ranks"),
        ("...\n".repeat(4), "line 1: a rank has from 4 to 16 squares"),
        (".".repeat(17), "line 1: a rank has from 4 to 16 squares"),
        (format!("rules: 1.5\n{}", ".$$$$$$.\n".repeat(6)), "line 7: a maze holds at most 32 gold"),
        ("rules: 1.5\n".to_owned(), "there is no board"),
    ];
    for (text, message) in faults {
        let error = text.parse::<Maze>().unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_given_version_takes_the_place_of_the_files_own() {
    let maze = Maze::parse(&CLEAN.replace("1.8", "1.0"), "1.5".parse().ok()).unwrap();
    assert_eq!(maze.version().name(), "1.5");
}

/// What becomes of the last of some turns.
fn last_of(rules: &str, turns: &str) -> String {
    let board = ". . . . .\n. . . ^ .\n# . # . .\n# # . . .\n. . ~ . .";
    let mut game = Game::new(format!("rules: {rules}\n{board}").parse().unwrap());
    let (before, last) = turns.rsplit_once(' ').unwrap_or(("", turns));
    before.split_whitespace().for_each(|turn| _ = game.play(turn).unwrap());
    game.play(last).map_or_else(|refusal| refusal.to_string(), |turn| turn.to_string())
}

#[test]
fn a_turn_can_be_short_and_a_refusal_says_why() {
    let cases = [
        ("1.93", "rb1 B@", "B@b1"),
        ("1.93", "Kb1 c2", "Kc2"),
        ("1.1", "xa2", "Mxa2"),
        ("1.3", "Bb2", "the bishop cannot land on b2, which is a wall"),
        ("1.3", "Rb1 B@ RAMPAGE:b3", "rampage:Rb3xb2"),
        ("1.3", "Rb1 N@ horse:Nb3", "that could be horse:Nb3xb2 or horse:Nb3xa2xa3"),
        ("1.3", "Rb1 N@ horse:Nb3xa3", "horse:Nb3xa2xa3"),
        ("1.3", "Rb1 N@ horse:Nb3xb2 horse:Nc5", "War Horse has been played, and works only once"),
        ("1.3", "Rb1 horse:Nb3", "War Horse needs the knight on the board"),
        ("1.3", "Rb1 N@ Ra1", "the knight stands on a1"),
        ("1.3", "Rb1 N@ K@", "the knight stands on a1"),
        ("1.3", "Rb1 N@c2", "a new piece is placed on a1"),
        ("1.3", "Rb1 Kb2", "the king is not on the board"),
        ("1.7", "K@ b1 c2 R@ fortress:Kd2", "an ordinary move does that, so Monarch's Fortress is kept for later"),
        ("1.7", "K@ b1 R@ Rd1", "the rook is stopped by the king on b1"),
        ("1.9", "K@ b1 R@ highway:xc1", "highway:xc1"),
        ("1.93", "b1", "that could be Kb1 or Rb1"),
        ("1.93", "Nb3", "both of the knight's routes to b3 cross a wall"),
        ("1.93", "Ra4", "the rook is stopped by a wall on a3"),
        ("1.93", "Rd1", "the rook is stopped by water on c1"),
        ("1.93", "Kc2", "the king does not move from a1 to c2"),
        ("1.93", "Ra6", "a6 is off the board"),
        ("1.93", "Jb1", "this version has no bard"),
        ("1.93", "N@", "the first piece is free, so just move it"),
        ("1.92", "Rb1 N@e1", "e1 is too far away for a switch"),
        ("1.5", "Rb1 N@", "in this version the piece is never changed"),
        ("1.93", "ram:Rb1", "this version has no combo called \"ram\""),
    ];
    for (rules, turns, expected) in cases {
        assert_eq!(last_of(rules, turns), expected, "{turns} under {rules}");
    }
    for nonsense in ["", "é", "Né3", "@", "x", "N", ":", "a0", "Na999", "z1"] {
        assert!(last_of("1.93", nonsense).starts_with("that is no turn"), "{nonsense}");
    }
}
