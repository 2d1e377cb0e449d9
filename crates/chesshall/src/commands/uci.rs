//! `chesshall uci`.

use std::hash::{BuildHasher, RandomState};
use std::io;

use crate::failure::Failure;
use crate::game_choice::VariantChoice;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    game: VariantChoice,
}

pub(crate) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let seed = RandomState::new().hash_one(());
    chesshall_engine::uci::serve(&arguments.game.variant()?, io::stdin().lock(), io::stdout(), seed)
        .map_err(|error| Failure::unusable(format!("cannot read standard input: {error}")))
}
