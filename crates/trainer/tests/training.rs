//! The trainer's commands, on very little data.

use std::path::Path;
use std::process::Command;

use chesshall_engine::evaluation::Evaluation;
use chesshall_rules::{Position, Variant};

const TRAIN: &str = env!("CARGO_BIN_EXE_train");
const FORMULA: &[u8] = include_bytes!("../../engine/networks/armies.net");

/// What it prints, or what it fails with.
fn train(folder: &Path, words: &str) -> Result<String, String> {
    let arguments = words.split(' ').map(|word| if word == "train" { TRAIN } else { word });
    let output = Command::new(TRAIN).current_dir(folder).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn last_number(line: &str) -> f64 {
    line.rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
fn labelling_and_training_go_on_from_where_they_stopped_and_the_engine_plays_with_the_result() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, data) = (folder.path(), folder.path().join("data"));
    train(folder, "label chess data --positions 1500 -- train uci chess").unwrap();
    let first = std::fs::read(&data).unwrap();
    std::fs::write(&data, [&first[..], b"half a sample"].concat()).unwrap();
    train(folder, "label chess data --positions 4000 -- train uci chess").unwrap();
    let all = std::fs::read(&data).unwrap();
    assert!(all.starts_with(&first) && all.len() >= 4000 * 64 && all.len().is_multiple_of(64));

    let fit = |positions: u32| train(folder, &format!("network chess net data --units 128 --positions {positions}"));
    let error = |said: &str| last_number(said.lines().next().unwrap().split(',').next().unwrap());
    let (untrained, _, trained) = (fit(4096).unwrap(), fit(120_000).unwrap(), fit(124_000).unwrap());
    assert!(error(&trained) < error(&untrained), "{untrained}{trained}");
    assert!(fit(124_000).unwrap().starts_with("the kinds' values"), "it trained again");

    let chess = Variant::named("chess").unwrap();
    let evaluation = Evaluation::with_network(&chess, &std::fs::read(folder.join("net")).unwrap()).unwrap();
    let queenless = Position::from_fen(&chess, "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w").unwrap();
    assert!(evaluation.score(&queenless) > evaluation.score(&Position::start(&chess)) + 200);
    assert!(train(folder, "network shogi other data --positions 1").unwrap_err().contains("another game"));
}

#[test]
fn a_formula_fits_its_games_better_than_the_first_guesses() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("formula"), FORMULA).unwrap();
    train(folder.path(), "play formula data --positions 1100 --nodes 1").unwrap();
    let said = train(folder.path(), "formula fitted data --steps 6").unwrap();
    let errors: Vec<_> = said.lines().map(|line| last_number(line.split(',').next().unwrap())).collect();
    assert!(errors[1] < errors[0], "{said}");
}
