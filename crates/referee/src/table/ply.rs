//! A play as viewers are sent it.

use chesshall_rules::{Kind, Move, OwnSpelling, Position, Side, Square, Variant};
use chesshall_words::Message;
use serde::Serialize;
use utoipa::ToSchema;

use super::CardPly;

/// One play, with all that a replay shows of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Ply {
    /// Who made it.
    pub side: Side,
    /// As people write it. A play of a card is in the reader's language.
    pub san: Message,
    /// In the game's own notation, where that is not algebraic.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub own: Option<OwnSpelling>,
    /// As it is sent, such as `e2e4`.
    #[serde(rename = "move")]
    pub action: String,
    /// The position after it.
    pub fen: String,
    /// The square of a royal piece that is then in check.
    #[schema(required)]
    pub check: Option<Square>,
    /// The piece that it took, as a FEN writes it.
    #[schema(required)]
    pub captured: Option<String>,
    /// Its player's time after it.
    #[schema(required)]
    pub clock_ms: Option<i64>,
    /// Only in card chess.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cards: Option<CardPly>,
}

impl Ply {
    /// Describes a legal move, and gives the position after it.
    pub fn of(before: &Position, legal: Move) -> (Self, Position) {
        let variant = before.variant();
        let mut after = before.clone();
        after.play(legal);
        let captured = before.captured_by(legal).map(|kind| letter(variant, kind));
        let side = before.turn();
        let san = Message::verbatim(before.san(legal));
        let action = before.coordinates(legal);
        (
            Self {
                side,
                san,
                own: before.own_spelling(legal),
                action,
                fen: after.fen(),
                check: after.checked_royal(),
                captured,
                clock_ms: None,
                cards: None,
            },
            after,
        )
    }
}

/// A piece as a FEN writes it.
pub(super) fn letter(variant: &Variant, kind: Kind) -> String {
    match variant.owner(kind) {
        Side::White => variant.code(kind).to_owned(),
        Side::Black => variant.code(kind).to_ascii_lowercase(),
    }
}
