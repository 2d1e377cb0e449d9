//! A play of card chess, as everybody is told of it.

use chesshall_cards::{CardGame, CardTable, Play, PlayError};
use chesshall_rules::{Side, Square};
use serde::Serialize;
use utoipa::ToSchema;

use super::ply::{Ply, letter};

/// The end of a turn, with no word of the discards.
pub(super) const END: &str = "end";

/// What a play of card chess has beyond a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct CardPly {
    /// The id of the card that was played.
    #[schema(required)]
    pub card: Option<String>,
    /// The squares that were chosen for it.
    pub squares: Vec<Square>,
    /// How many cards were discarded with the end of a turn.
    pub discards: usize,
    /// What lies open after it.
    pub table: CardTable,
}

impl Ply {
    /// Describes a play of card chess, and gives the game after it.
    ///
    /// # Errors
    /// Why it is not legal.
    pub fn of_cards(game: &CardGame, side: Side, play: &Play) -> Result<(Self, CardGame), PlayError> {
        let before = game.position();
        let after = game.after(side, play)?;
        let (action, captured, squares) = match play {
            Play::Move(chosen) => (before.coordinates(*chosen), before.captured_by(*chosen), Vec::new()),
            Play::Card { squares, .. } => (game.spell(side, play), None, squares.clone()),
            Play::End { .. } => (END.to_owned(), None, Vec::new()),
        };
        let own = match play {
            Play::Move(chosen) if before.legal_moves().contains(chosen) => before.own_spelling(*chosen),
            _ => None,
        };
        let card = game.card_of(side, play).map(|card| card.id.clone());
        let discards = if let Play::End { discards } = play { discards.len() } else { 0 };
        let ply = Self {
            side,
            san: game.announce(side, play, &after),
            own,
            action,
            fen: after.position().fen(),
            check: after.position().checked_royal(),
            captured: captured.map(|kind| letter(before.variant(), kind)),
            clock_ms: None,
            cards: Some(CardPly { card, squares, discards, table: after.table() }),
        };
        Ok((ply, after))
    }
}
