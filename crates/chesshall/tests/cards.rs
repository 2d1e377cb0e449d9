//! `chesshall cards`: its output and exit statuses.

use std::process::Command;

use serde_json::Value;

/// The exit status, and all that was printed. `file` is saved as `it`.
fn cards(file: &str, arguments: &str) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("it"), file).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_chesshall"));
    let output = command.current_dir(&folder).arg("cards").args(arguments.split(' ')).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn the_manuals_club_cards_are_listed_with_the_built_in_ones() {
    let manual =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/reference/card-chess.md")).unwrap();
    let example = manual.split("```toml").nth(2).unwrap().split("```").next().unwrap();
    let listed: Value = serde_json::from_str(&cards(example, "list --cards it --json").1).unwrap();
    assert_eq!(listed.as_array().unwrap().len(), 50);
    assert_eq!(listed[49]["ends"], "Ends after 3 of your opponent's turns, or after your next capture.");
}

#[test]
fn a_deck_is_shown_refused_or_unreadable() {
    let file = cards("", "deck Vanguard --toml").1;
    assert_eq!(cards(&file, "deck it"), cards("", "deck vanguard"));
    let (status, message) = cards(&file.replace("card-vault = 1", "card-vault = 3"), "deck it");
    assert!(status == 1 && message.contains("has 26") && message.contains("3 of Vault"), "{message}");
    let (status, message) = cards("[cards", "deck it");
    assert!(status == 2 && message.contains("it: line 1"), "{message}");
}

#[test]
fn balance_gives_the_same_report_on_any_number_of_threads() {
    let run = |threads| cards("", &format!("balance bastion trickster --games 4 --level 2 --json --threads {threads}"));
    let (status, report) = run(1);
    assert_eq!((status, &report), (0, &run(3).1));
    let report: Value = serde_json::from_str(&report).unwrap();
    assert_eq!(
        (&report["matchups"][0]["against"], &report["matchups"][0]["score"]["games"]),
        (&"Trickster".into(), &4.into())
    );
    assert_eq!(cards("", "balance bastion").0, 2);
}
