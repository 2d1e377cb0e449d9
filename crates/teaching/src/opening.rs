//! The names of chess openings, from lichess's public-domain list as the `esca` crate carries it.

use chesshall_rules::army::BuiltIn;
use chesshall_rules::{Game, Position};
use serde::Serialize;
use utoipa::ToSchema;

/// The list's longest line is shorter.
const MOST_PLIES: usize = 40;

/// A named position of chess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = ChessOpening)]
pub struct Opening {
    /// Its code in the Encyclopaedia of Chess Openings.
    pub eco: &'static str,
    /// In English.
    pub name: &'static str,
}

impl Opening {
    /// This very position's, by whichever moves it came about.
    pub fn at(position: &Position) -> Option<Self> {
        if position.variant().home_game() != Some(BuiltIn::Chess) {
            return None;
        }
        let found = esca::openings::lookup(&esca::Position::from_fen(&position.fen()).ok()?)?;
        Some(Self { eco: found.eco, name: found.name })
    }

    /// That of the last named position that a game has passed through.
    pub fn of(game: &Game) -> Option<Self> {
        let mut position = game.start().clone();
        let first = Self::at(&position);
        game.moves().take(MOST_PLIES).fold(first, |latest, played| {
            position.play(played);
            Self::at(&position).or(latest)
        })
    }
}
