//! The flags that choose a game and a position, shared by the commands that take one.

use std::path::Path;

use chesshall_rules::{Army, Position, Side, Variant, VariantError};

use crate::failure::Failure;
use crate::input;

#[derive(clap::Args)]
pub(crate) struct VariantChoice {
    /// Chess (the default), chess960, crazyhouse, the home game of another of `army list`, or that of an army file
    #[arg(long, conflicts_with_all = ["white", "black"])]
    game: Option<String>,
    /// White's army in Chess War: a built-in name or a file
    #[arg(long, value_name = "ARMY", requires = "black")]
    white: Option<String>,
    /// Black's army in Chess War
    #[arg(long, value_name = "ARMY", requires = "white")]
    black: Option<String>,
    /// The terms of Chess War
    #[arg(long, value_enum, default_value_t)]
    terms: Terms,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub(crate) enum Terms {
    /// Both armies whole, by the source's rules
    #[default]
    Pure,
    /// Those that were measured to make an even game
    Fair,
}

impl Terms {
    pub(crate) fn variant(self, white: &Army, black: &Army) -> Result<Variant, VariantError> {
        match self {
            Self::Pure => Variant::war(white, black),
            Self::Fair => Variant::fair(white, black),
        }
    }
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
            (Some(white), Some(black), _) => self.terms.variant(&army(white)?, &army(black)?),
            (.., game) if game.starts_with("war-") && !Path::new(game).exists() => match Variant::named(game) {
                Ok(named) if self.terms == Terms::Fair => {
                    Variant::fair(named.army(Side::White), named.army(Side::Black))
                }
                named => named,
            },
            (.., game) => Variant::home(&army(game)?),
        };
        variant.map_err(Failure::unusable)
    }

    /// The flags as they were given, to pass on to another run of this program.
    pub(crate) fn flags(&self) -> impl Iterator<Item = String> {
        let flags = [("game", &self.game), ("white", &self.white), ("black", &self.black)];
        let fair = (self.terms == Terms::Fair).then(|| "--terms=fair".to_owned());
        flags.into_iter().filter_map(|(flag, value)| Some(format!("--{flag}={}", value.as_ref()?))).chain(fair)
    }
}

impl GameChoice {
    pub(crate) fn position(&self) -> Result<Position, Failure> {
        let variant = self.variant.variant()?;
        match &self.fen {
            Some(fen) => Position::from_fen(&variant.meant_by(fen).unwrap_or(variant), fen).map_err(Failure::unusable),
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
