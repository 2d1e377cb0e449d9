//! `chesshall puzzles`: finds the positions of some games that have one winning answer.

use std::io::{self, Write};
use std::path::PathBuf;

use chesshall_rules::Position;
use chesshall_teaching::puzzle::{Finder, Puzzle};
use serde_json::json;

use super::pgn::each_game;
use crate::failure::Failure;
use crate::terminal::Inert;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The file, or - for standard input
    file: PathBuf,
    /// Print a line of JSON for each puzzle
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let (mut out, mut found) = (Inert(io::stdout().lock()), 0);
    let (games, bad) = each_game(&arguments.file, |number, game| {
        let record = match game {
            Ok(record) => record,
            Err(error) => return writeln!(Inert(io::stderr()), "{error}"),
        };
        let (mut finder, mut position) = (Finder::default(), record.start);
        for node in record.main.moves {
            let puzzle = finder.after(&position, node.played);
            position.play(node.played);
            let Some(Puzzle { fen, solution, rating, themes, .. }) = puzzle else { continue };
            found += 1;
            let themes: Vec<_> = themes.iter().map(|theme| theme.name()).collect();
            if arguments.json {
                let variant = position.variant().name();
                writeln!(
                    out,
                    "{}",
                    json!({ "game": number, "fen": fen, "solution": solution, "rating": rating, "themes": themes, "variant": variant })
                )?;
            } else {
                writeln!(
                    out,
                    "game {number}: {fen}\n  {} ({}; {rating})",
                    in_san(position.clone(), &solution),
                    themes.join(", ")
                )?;
            }
        }
        Ok(())
    })?;
    if !arguments.json {
        writeln!(out, "{found} found in {} of {games} games read", games - bad)?;
    }
    if bad > 0 { Err(Failure::rejected(format!("{bad} of {games} games could not be read"))) } else { Ok(()) }
}

fn in_san(mut position: Position, moves: &[String]) -> String {
    let write = |text: &String| {
        let played = position.parse_move(text).ok()?;
        let san = position.san(played);
        position.play(played);
        Some(san)
    };
    moves.iter().map_while(write).collect::<Vec<_>>().join(" ")
}
