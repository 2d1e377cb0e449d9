//! The squares that a card acts on.

use chesshall_words::{Message, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::is_default;
use crate::armies::Armies;
use crate::board::Piece;
use crate::rank::Ranks;

/// One square that the player chooses, or with `all` every square that fits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = CardTarget)]
pub(crate) struct Target {
    pub(crate) pick: Pick,
    /// Without it, any piece but a royal one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) pieces: Option<Ranks>,
    /// The first and last rank, counted from the player's own side of a chessboard.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) ranks: Option<[u8; 2]>,
    /// How it lies from the square `of`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) way: Option<Way>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) range: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) of: Spot,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) all: bool,
}

/// What stands on a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = CardPick)]
pub(crate) enum Pick {
    Own,
    Enemy,
    Empty,
    EmptyOrEnemy,
    /// The piece that made the move which the card answers.
    LastMover,
}

/// How one square lies from another. A line ends at the first piece or wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = CardWay)]
pub(crate) enum Way {
    /// Within the range, whatever stands between.
    Around,
    Knight,
    /// Just beyond a neighbouring piece or wall.
    Vault,
    Straight,
    Diagonal,
    Forward,
    Backward,
    Sideways,
}

/// One of a card's targets, or its player's king.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = CardSpot)]
pub(crate) enum Spot {
    #[default]
    First,
    Second,
    Third,
    King,
}

impl Spot {
    pub(super) fn second() -> Self {
        Self::Second
    }
}

impl Target {
    pub(crate) fn admits(&self, piece: Piece) -> bool {
        self.pieces.as_ref().map_or(!piece.royal, |ranks| ranks.has(piece.rank))
    }

    pub(super) fn prompt(&self, armies: &Armies) -> Message {
        let pieces = self.piece_names(armies);
        match self.pick {
            Pick::Own => message!("card-prompt-own", pieces),
            Pick::Enemy | Pick::LastMover => message!("card-prompt-enemy", pieces),
            Pick::Empty => message!("card-prompt-empty"),
            Pick::EmptyOrEnemy => message!("card-prompt-empty-or-enemy", pieces),
        }
    }
}
