//! `chesshall match`, `bench` and `puzzles`.

mod common;

use common::chesshall;
use serde_json::{Value, json};

fn played(flags: &str, file: &str) -> Value {
    let arguments: Vec<&str> = ["match", "self", "self", "--json"].into_iter().chain(flags.split(' ')).collect();
    let (status, out, error) = chesshall(&arguments, file, "");
    assert_eq!(status, 0, "{error}");
    serde_json::from_str(&out).unwrap()
}

#[test]
fn the_stronger_engine_wins_with_both_colours_and_the_games_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let pgn = folder.path().join("games.pgn").display().to_string();
    let report = played(&format!("--game xiangqi --games 4 --nodes 1500 --second-option Level=1 --pgn {pgn}"), "");
    assert_eq!((&report["pairs"], &report["elo"]["mean"]), (&json!([0, 0, 0, 0, 2]), &Value::Null));
    let (status, out, _) = chesshall(&["pgn", "check", &pgn, "--json"], "", "");
    assert_eq!((status, out.lines().count()), (0, 4));
}

#[test]
fn a_users_army_plays_too() {
    let army = include_str!("../../rules/armies/makruk.toml").replace("name = \"makruk\"", "name = \"mine\"");
    let report = played("--white it --black shatranj --games 2 --nodes 300 --adjudicate", &army);
    assert_eq!(report["pairs"].as_array().unwrap().iter().filter_map(Value::as_u64).sum::<u64>(), 1);
    assert!(report["endings"].get("illegal-move").is_none(), "{report}");
}

#[test]
fn openings_come_from_a_file() {
    let report = played("--openings it --games 2 --clock 60+1", "1. f3 e5 2. g4 *");
    assert_eq!(report["endings"], json!({ "checkmate": { "wins": 1, "draws": 0, "losses": 1 } }));
}

#[test]
fn the_sequential_test_ends_a_lopsided_match_early() {
    let report =
        played("--games 1000 --nodes 500 --second-option Level=1 --sprt 0,100 --adjudicate --concurrency 2", "");
    assert_eq!(report["sprt"]["accepted"], 100.0);
    assert!(report["games"]["wins"].as_u64().unwrap() < 100, "{report}");
}

#[cfg(unix)]
#[test]
fn an_engine_that_cheats_dies_or_dawdles_loses() {
    for (reply, ending) in [("echo bestmove a1a8", "illegal-move"), ("exit", "engine-died"), (":", "time")] {
        let script = format!(
            "while read word rest; do case $word in uci) echo uciok;; isready) echo readyok;; go) {reply};; quit) exit;; esac; done"
        );
        let arguments =
            ["match", "self", "sh it", "--games", "2", "--clock", "100,0.2", "--first-option", "Level=2", "--json"];
        let report: Value = serde_json::from_str(&chesshall(&arguments, &script, "").1).unwrap();
        assert_eq!(report["endings"], json!({ ending: { "wins": 2, "draws": 0, "losses": 0 } }));
    }
}

#[test]
fn an_engine_that_cannot_take_part_is_named() {
    let cases = [
        ("no-such-engine", "--seed=1", "cannot start no-such-engine"),
        (r"C:\engines\none.exe --uci", "--seed=1", r"cannot start C:\engines\none.exe:"),
        (r#""\\host\My engines\none.exe" uci"#, "--seed=1", r"cannot start \\host\My engines\none.exe:"),
        (r"my\ none uci", "--seed=1", "cannot start my none:"),
        ("'none uci", "--seed=1", "is no command"),
        ("self", "--second-option=Mood=1", "has no option Mood"),
    ];
    for (engine, flag, reason) in cases {
        let (status, _, error) = chesshall(&["match", "self", engine, flag], "", "");
        assert!(status == 2 && error.contains(reason), "{error}");
    }
}

/// A change that is meant to alter play changes this number, and one that is not must leave it.
#[test]
fn the_search_has_its_fingerprint() {
    assert_eq!(chesshall(&["bench", "--depth", "7"], "", "").1.lines().last(), Some("59611"));
}

#[test]
fn puzzles_are_found_in_the_games_after_one_that_cannot_be_read() {
    let file = "1. e4 e4 *\n\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n";
    let (status, out, error) = chesshall(&["puzzles", "it", "--json"], file, "");
    assert!(status == 1 && error.contains("1 of 2 games"), "{error}");
    let puzzle: Value = serde_json::from_str(&out).unwrap();
    assert_eq!((&puzzle["game"], &puzzle["solution"]), (&json!(2), &json!(["h5f7"])));
}
