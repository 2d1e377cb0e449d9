//! The flags that choose a game and a position, shared by the commands that take one.

use std::path::Path;

use chesshall_rules::{Army, Position, Variant};

use crate::failure::Failure;
use crate::input;

#[derive(clap::Args)]
pub(crate) struct VariantChoice {
    /// An army's home game: chess (the default), xiangqi, shogi, jungle, another of `army list`, or an army file
    #[arg(long, conflicts_with_all = ["white", "black"])]
    game: Option<String>,
    /// White's army in Chess War: a built-in name or a file
    #[arg(long, value_name = "ARMY", requires = "black")]
    white: Option<String>,
    /// Black's army in Chess War
    #[arg(long, value_name = "ARMY", requires = "white")]
    black: Option<String>,
}

#[derive(clap::Args)]
pub(crate) struct GameChoice {
    #[command(flatten)]
    pub(crate) variant: VariantChoice,
    /// The position, instead of the start
    #[arg(long)]
    fen: Option<String>,
}

impl VariantChoice {
    pub(crate) fn variant(&self) -> Result<Variant, Failure> {
        let variant = match (&self.white, &self.black, self.game.as_deref().unwrap_or("chess")) {
            (Some(white), Some(black), _) => Variant::war(&army(white)?, &army(black)?),
            (.., game) if game.starts_with("war-") && !Path::new(game).exists() => Variant::named(game),
            (.., game) => Variant::home(&army(game)?),
        };
        variant.map_err(Failure::unusable)
    }

    /// The flags as they were given, to pass on to another run of this program.
    pub(crate) fn flags(&self) -> impl Iterator<Item = String> {
        let flags = [("game", &self.game), ("white", &self.white), ("black", &self.black)];
        flags.into_iter().filter_map(|(flag, value)| Some(format!("--{flag}={}", value.as_ref()?)))
    }
}

impl GameChoice {
    pub(crate) fn position(&self) -> Result<Position, Failure> {
        let variant = self.variant.variant()?;
        match &self.fen {
            Some(fen) => Position::from_fen(&variant, fen).map_err(Failure::unusable),
            None => Ok(Position::start(&variant)),
        }
    }
}

/// An army by its built-in name, or from a file.
pub(crate) fn army(name_or_file: &str) -> Result<Army, Failure> {
    if let Some(army) = Army::built_in(name_or_file) {
        return Ok(army);
    }
    Army::from_toml(&army_file(name_or_file)?).map_err(|error| input::fault(Path::new(name_or_file), error))
}

pub(crate) fn army_file(name: &str) -> Result<String, Failure> {
    if name != "-" && !Path::new(name).exists() {
        let names: Vec<_> = Army::all_built_in().iter().map(Army::name).collect();
        return Err(Failure::unusable(format!(
            "{name:?} is neither a file nor one of the armies {}",
            names.join(", ")
        )));
    }
    input::text(Path::new(name))
}
