//! `chesshall pgn`.

use crate::failure::Failure;

#[derive(clap::Args, Default)]
pub(crate) struct Arguments {}

pub(crate) fn run(_: Arguments) -> Result<(), Failure> {
    Err(Failure::unusable("`pgn` is not built yet"))
}
