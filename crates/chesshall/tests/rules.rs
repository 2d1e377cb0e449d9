//! `chesshall judge`, `perft`, `pgn` and `army`: their output and exit statuses.

mod common;

use common::chesshall;
use serde_json::{Value, json};

#[test]
fn judge_gives_the_result_and_tells_an_illegal_move_from_an_unusable_position() {
    let verdict: Value =
        serde_json::from_str(&chesshall(&["judge", "--moves", "1. f3 e5 2.g4 d8h4", "--json"], "", "").1).unwrap();
    assert_eq!(
        (&verdict["result"], &verdict["reason"], &verdict["legal"]),
        (&json!("0-1"), &json!("checkmate"), &json!([]))
    );
    let (status, _, message) = chesshall(&["judge", "--moves", "e4 Ke7"], "", "");
    assert_eq!((status, message.as_str()), (1, "chesshall: ply 2, Ke7: the pawn on e7 is Black's own\n"));
    assert_eq!(chesshall(&["judge", "--fen", "8/8"], "", "").0, 2);
    assert_eq!(chesshall(&["judge", "--game", "go"], "", "").0, 2);
}

#[test]
fn an_army_can_be_copied_changed_checked_and_played() {
    let file = chesshall(&["army", "show", "chess", "--toml"], "", "").1;
    let one_knight = file.replace(r#"["b1", "g1"]"#, r#"["b1"]"#);
    assert!(chesshall(&["army", "check", "it", "--against", "shogi"], &one_knight, "").1.contains("strength 61"));
    assert_eq!(chesshall(&["perft", "--white", "it", "--black", "chess", "--depth", "2"], &one_knight, "").1, "380\n");
    let (status, _, message) = chesshall(&["army", "check", "-"], "", &file.replace(r#""g1""#, r#""h1""#));
    assert!(status == 1 && message.contains("pieces[2].start: the knight overlaps the rook: h1"), "{message}");
}

#[test]
fn pgn_reports_a_bad_game_and_keeps_the_others() {
    let file = "1. e4 e5 *\n\n1. e4 Ke3 *\n\n1. d2-d4 1:0\n";
    let (status, lines, _) = chesshall(&["pgn", "check", "it", "--json"], file, "");
    let games: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        (status, &games[0]["plies"], &games[1]["line"], &games[2]["game"]),
        (1, &json!(2), &json!(3), &json!(3))
    );
    assert!(chesshall(&["pgn", "format", "-"], "", file).1.ends_with("1. d4 1-0\n\n"));
    assert_eq!(chesshall(&["pgn", "check", "it"], "A shopping list", "").0, 2);
}

#[test]
fn the_manuals_army_is_playable() {
    let manual = include_str!("../../../docs/reference/chess-war.md");
    let file = manual.split("```toml").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    assert_eq!(chesshall(&["army", "check", "it", "--against", "chess"], file, "").0, 0);
}

#[test]
fn a_duel_finds_the_stronger_army_whatever_the_threads() {
    let duel = |threads| {
        let flags = ["--games", "10", "--nodes", "200", "--json", "--threads", threads];
        chesshall(&[&["army", "duel", "shatranj", "capablanca"], &flags[..]].concat(), "", "").1
    };
    let report: Value = serde_json::from_str(&duel("1")).unwrap();
    assert!(report["score"]["high"].as_f64().unwrap() < 0.5, "{report}");
    assert_eq!((&report["fair"]["own"]["without"], &report["fair"]["score"]["games"]), (&Value::Null, &json!(10)));
    assert_eq!(serde_json::from_str::<Value>(&duel("3")).unwrap(), report);
    let (status, _, message) = chesshall(&["army", "duel", "chess", "shogi", "--games", "3"], "", "");
    assert!(status == 2 && message.contains("must be even"), "{message}");
}
