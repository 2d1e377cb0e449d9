//! `chesshall cards`.

use crate::failure::Failure;

#[derive(clap::Args, Default)]
pub(crate) struct Arguments {}

pub(crate) fn run(_: Arguments) -> Result<(), Failure> {
    Err(Failure::unusable("`cards` is not built yet"))
}
