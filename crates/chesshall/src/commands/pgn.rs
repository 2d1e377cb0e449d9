//! `chesshall pgn`: checks, tidies and converts files of PGN and KIF.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use chesshall_rules::pgn::{Error, Fault, Reader, Record};
use serde_json::json;

use crate::failure::Failure;
use crate::input;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Check every move of every game
    Check {
        /// The file, or - for standard input
        file: PathBuf,
        /// Print a line of JSON for each game
        #[arg(long)]
        json: bool,
    },
    /// Write the games again as standard PGN in UTF-8; bad games are reported and left out
    Format {
        /// The file, or - for standard input
        file: PathBuf,
        /// What to write instead
        #[arg(long, value_enum, default_value = "pgn")]
        to: Target,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    /// PGN in UTF-8
    Pgn,
    /// Shogi's KIF in UTF-8, for a file named .kifu
    Kif,
    /// KIF in Shift_JIS, for a file named .kif
    KifSjis,
}

pub(crate) fn run(arguments: Arguments) -> Result<(), Failure> {
    let mut out = crate::terminal::Inert(BufWriter::new(io::stdout().lock()));
    let (games, bad) = match &arguments.action {
        Action::Check { file, json: true } => each_of(file, open(file)?.check(), |number, game| match game {
            Ok(game) => writeln!(out, r#"{{"game":{number},"plies":{},"fen":"{}"}}"#, game.plies(), game.end().fen()),
            Err(error) => {
                writeln!(out, "{}", json!({ "game": number, "line": error.line, "error": error.to_string() }))
            }
        })?,
        Action::Check { file, json: false } => {
            let (games, bad) = each_of(file, open(file)?.check(), |_, game| {
                game.map_or_else(|error| writeln!(out, "{error}"), |_| Ok(()))
            })?;
            writeln!(out, "{} of {games} games read, with every move legal", games - bad)?;
            (games, bad)
        }
        Action::Format { file, to } => {
            let mut unfit = 0;
            let (games, bad) = each_game(file, |number, game| {
                let record = match game {
                    Ok(record) => record,
                    Err(error) => return writeln!(crate::terminal::Inert(io::stderr()), "{error}"),
                };
                for doubt in record.doubts() {
                    writeln!(crate::terminal::Inert(io::stderr()), "game {number}: {doubt}")?;
                }
                match (to, record.kif()) {
                    (Target::Pgn, _) => writeln!(out, "{record}"),
                    (Target::Kif, Ok(kif)) => writeln!(out, "{kif}"),
                    // These bytes are no UTF-8, and KIF's writer lets no control character through.
                    (Target::KifSjis, Ok(kif)) => out.0.write_all(&kif.in_shift_jis()),
                    (Target::Kif | Target::KifSjis, Err(fault)) => {
                        unfit += 1;
                        writeln!(io::stderr(), "game {number}: {fault}")
                    }
                }
            })?;
            (games, bad + unfit)
        }
    };
    out.flush()?;
    if bad > 0 { Err(Failure::rejected(format!("{bad} of {games} games could not be read"))) } else { Ok(()) }
}

/// Gives the number of games, and of bad ones among them.
pub(super) fn each_game(
    file: &Path,
    report: impl FnMut(u64, Result<Record, Error>) -> io::Result<()>,
) -> Result<(u64, u64), Failure> {
    each_of(file, open(file)?, report)
}

fn open(file: &Path) -> Result<Reader<'static>, Failure> {
    Ok(Reader::new(input::open(file)?))
}

fn each_of<Game>(
    file: &Path,
    read: impl Iterator<Item = Result<Game, Error>>,
    mut report: impl FnMut(u64, Result<Game, Error>) -> io::Result<()>,
) -> Result<(u64, u64), Failure> {
    let (mut games, mut bad) = (0, 0);
    for game in read {
        if let Err(Error { fault: Fault::Io(error), .. }) = game {
            return Err(input::fault(file, error));
        }
        games += 1;
        bad += u64::from(game.is_err());
        report(games, game)?;
    }
    if games == 0 {
        Err(input::fault(file, "no game was found: there are neither tags nor moves"))
    } else {
        Ok((games, bad))
    }
}
