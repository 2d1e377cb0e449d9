use std::os::unix::fs::PermissionsExt;

use super::*;

/// It notes what it is told, and does on `go` what the file `go` says.
const ENGINE: &str = r#"#!/bin/sh
cd "$(dirname "$0")"
while read word rest; do
  echo "$word $rest" >>heard
  case $word in
    uci) printf 'id name Guest 1\noption name Threads type spin default 8\nuciok\n';;
    isready) echo readyok;;
    go) . ./go;;
    quit) exit;;
  esac
done
"#;
const ANSWER: &str = r"printf 'info depth 33 score cp 77 pv a2a3 a7a6 a3a8\nbestmove a2a3\n'";

struct Hosted {
    hall: Hall,
    folder: tempfile::TempDir,
}

impl Hosted {
    fn open() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let program = folder.path().join("my engine");
        // Another process writes it: a file that this one has open cannot be run while some other test starts a program.
        let script = ["-c", r#"printf %s "$1" >"$2""#, "sh", ENGINE, program.to_str().unwrap()];
        assert!(std::process::Command::new("sh").args(script).status().unwrap().success());
        std::fs::set_permissions(&program, PermissionsExt::from_mode(0o755)).unwrap();
        Self { hall: Hall::with(move |settings| settings.engine = Some(program.clone())), folder }
    }

    fn ask(&self, on_go: &str, route: &str, body: Value) -> Value {
        std::fs::write(self.folder.path().join("go"), on_go).unwrap();
        self.hall.post(&format!("/api/analysis/{route}"), None, body).json(200)
    }

    fn lines(&self, on_go: &str, army: &str, moves: &[&str]) -> Value {
        self.ask(on_go, "lines", json!({"armies": {"white": army}, "moves": moves, "think_ms": 60}))
    }

    fn heard(&self, start: &str) -> usize {
        let heard = std::fs::read_to_string(self.folder.path().join("heard")).unwrap();
        heard.lines().filter(|line| line.starts_with(start)).count()
    }
}

#[test]
fn it_analyses_the_games_that_it_knows_on_one_thread_and_ours_the_rest() {
    let hosted = Hosted::open();
    for _ in 0..2 {
        let found = hosted.lines(ANSWER, "chess", &[]);
        assert_eq!(
            (&found["engine"], &found["depth"], &found["evaluation"]["centipawns"]),
            (&json!("Guest 1"), &json!(33), &json!(77))
        );
        assert_eq!(found["lines"][0]["moves"].as_array().unwrap().len(), 2);
    }
    assert!(hosted.lines(ANSWER, "shogi", &[])["engine"].is_null());
    assert!(hosted.lines(ANSWER, "chess", &["e4", "0000"])["engine"].is_null());
    // Each node tries it out, and then keeps one process for all that it is asked.
    let starts = 2 * hosted.hall.node_count();
    let heard = ["uci ", "setoption name Threads value 1", "go movetime"].map(|start| hosted.heard(start));
    assert_eq!(heard, [starts, starts, 2]);
}

#[test]
fn ours_stands_in_when_it_dies_hangs_or_talks_nonsense_and_it_is_started_again() {
    let hosted = Hosted::open();
    for failure in ["exit", ":", r"printf 'info depth 3 score cp 1 pv a1a8\nbestmove a1a8\n'"] {
        let found = hosted.lines(failure, "chess", &[]);
        assert!(found["engine"].is_null() && found["lines"][0].is_object(), "{found}");
        assert_eq!(hosted.lines(ANSWER, "chess", &[])["engine"], "Guest 1");
    }
}

#[test]
fn it_reviews_too() {
    let hosted = Hosted::open();
    // Whoever is to move is five pawns ahead, so every move but its own is a blunder.
    let on_go = r"if tail -2 heard | grep -q e2e4; then m=h7h6; else m=h2h3; fi; printf 'info score cp 500 pv %s\nbestmove %s\n' $m $m";
    let verdicts = hosted.ask(on_go, "review", json!({"armies": {"white": "chess"}, "moves": ["e4"], "last": 1}));
    assert_eq!((&verdicts[0]["judgement"], &verdicts[0]["better"][0]["san"]), (&json!("blunder"), &json!("h3")));
}
