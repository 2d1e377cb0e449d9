//! `train uci`, and the choice of a network or a formula that is not built in yet.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use chesshall_engine::evaluation::Evaluation;
use chesshall_engine::evaluation::weights::Formula;
use chesshall_rules::Variant;

use crate::Outcome;
use crate::matchup::Matchup;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The game, such as shogi or war-chess-jungle
    game: Matchup,
    /// A file that `train network` or `train formula` wrote
    file: Option<PathBuf>,
}

pub(crate) struct Candidate(Vec<u8>);

impl Candidate {
    pub(crate) fn read(path: &Path) -> Outcome<Self> {
        Ok(Self(std::fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?))
    }

    pub(crate) fn is_formula(&self) -> bool {
        Formula::read(&self.0).is_ok()
    }

    /// Has this process's engines play a game with it.
    pub(crate) fn adopt(&self, variant: &Variant) -> Outcome<Arc<Evaluation>> {
        let evaluation = match Formula::read(&self.0) {
            Ok(formula) => Evaluation::with_formula(variant, &formula),
            Err(_) => Evaluation::with_network(variant, &self.0)?,
        };
        Ok(evaluation.adopt())
    }
}

pub(crate) fn serve(arguments: &Arguments) -> Outcome {
    let variant = arguments.game.variant();
    if let Some(path) = &arguments.file {
        Candidate::read(path)?.adopt(&variant)?;
    }
    Ok(chesshall_engine::uci::serve(&variant, io::stdin().lock(), io::stdout(), std::process::id().into())?)
}
