//! `chesshall maze`: its output and exit statuses.

mod common;

use serde_json::{Value, json};

const MAZE: &str = "rules: 1.5\n. . ^ .\n. $ ^ ^\n. . . .\n. . . .\n";

/// The exit status, and all that was printed. The maze is in the file `it`.
fn maze(file: &str, arguments: &str, typed: &str) -> (i32, String) {
    let (status, output, messages) =
        common::chesshall(&["maze"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>(), file, typed);
    (status, output + &messages)
}

fn answer(file: &str, options: &str) -> Value {
    serde_json::from_str(&maze(file, &format!("solve it {options}"), "").1).unwrap()
}

#[test]
fn solve_tells_a_proof_from_a_best_effort() {
    assert_eq!(answer(MAZE, "--json"), json!({ "par": 2, "proven": true, "solution": ["Nb3", "Nd4"] }));
    assert_eq!(answer(&MAZE.replace("$ ^ ^\n. . .", "^ ^ ^\n. . ^"), "--json"), json!({ "par": null, "proven": true }));
    assert!(maze(MAZE, "solve it", "").1.contains(" 3 │   .  $1   ^   ^\n"));

    let hard = "rules: 1.8\n..$#.~..\n#.#.~.~$\n....^...\n.#~....$\n....~..#\n..~.#..#\n........\n..~#.#..";
    let unproven = answer(hard, "--json --budget 0");
    assert!(unproven.get("par").is_none() && unproven["proven"] == false && unproven["best"].as_u64() >= Some(12));
    assert!(maze(hard, "solve it --budget 0", "").1.contains("NOT PROVEN"));
}

#[test]
fn verify_has_a_status_for_each_outcome() {
    let verify = |arguments| maze(MAZE, &format!("verify it {arguments}"), "");
    assert_eq!(verify("Nb3 d4"), (0, "Solved in 2 turns.\n".to_owned()));
    assert_eq!(verify("Kb2"), (1, "chesshall: not solved after 1 turn: gold is left on b3\n".to_owned()));
    assert_eq!(verify("Nb3 d4 b3"), (1, "chesshall: turn 3, b3: the maze is already solved\n".to_owned()));
    assert!(
        matches!(verify("--rules 1.93 Nb3"), (2, message) if message.contains("it: line 3: version 1.93 has no gold"))
    );
}

#[test]
fn a_generated_file_can_be_solved() {
    let (_, file) = maze("", "generate --rules 1.92 --difficulty easy --seed 7", "");
    assert_eq!(answer(&file, "--json")["par"], 4);
}

#[test]
fn play_explains_hints_and_undoes() {
    let (status, screen) = maze(MAZE, "play it", "Kb2 c3\nhint\nundo\nhint\nNb3\nundo\nredo\nd4\n");
    let expected =
        ["Not c3: the king cannot land", "no way from here", "Try Nb3", "Solved in 2 turns, with help. Par is 2."];
    let places = expected.map(|words| screen.find(words));
    assert!(status == 0 && places[0].is_some() && places.is_sorted(), "{screen}");
}
