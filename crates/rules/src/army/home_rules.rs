//! What an army's file says of its home game alone.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::is_default;

/// The rules that hold only when an army plays itself. With no endings stated, those between different armies hold.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, default)]
pub struct HomeRules {
    /// Whether repetitions and idle moves are left to the rule book and its claims, as in chess.
    #[serde(skip_serializing_if = "is_default")]
    pub rule_book: bool,
    /// The occurrence of a position that ends the game.
    #[serde(skip_serializing_if = "is_default")]
    pub repetitions: Option<u8>,
    /// How many plies without progress draw the game.
    #[serde(skip_serializing_if = "is_default")]
    pub idle_plies: Option<u16>,
    /// The ban on perpetual chase.
    #[serde(skip_serializing_if = "is_default")]
    pub chase: Option<ChaseRule>,
    /// The win by declaration.
    #[serde(skip_serializing_if = "is_default")]
    pub declaration: Option<DeclarationRule>,
    /// How two passes in a row are decided. Without it they draw.
    #[serde(skip_serializing_if = "is_default")]
    pub scoring: Option<ScoringRule>,
    /// The count towards a draw once no pawn is left.
    #[serde(skip_serializing_if = "is_default")]
    pub counting: Option<CountingRule>,
    /// Whether each game starts with the back rank in another order, as in Chess960.
    #[serde(skip_serializing_if = "is_default")]
    pub shuffled: bool,
    /// The piece whose promoted forms go to their captor's hand as itself, as crazyhouse's pawn.
    #[serde(skip_serializing_if = "is_default")]
    pub reverts_to: Option<String>,
}

impl HomeRules {
    pub(crate) fn has_own_draws(&self) -> bool {
        self.repetitions.is_some() || self.idle_plies.is_some() || self.chase.is_some()
    }
}

/// The side whose pieces have more `points` wins, as in janggi.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ScoringRule {
    /// What the second player gets besides, in halves.
    pub black_half_points: u8,
}

/// Makruk's counting. It starts when no piece is left that can promote.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CountingRule {
    /// How many moves are left from then on.
    pub moves: u8,
    /// Against a bare royal piece the count starts again, from the number of pieces, up to the least of these that applies.
    #[serde(default)]
    pub bare: Vec<BareLimit>,
}

/// How long a side with some pieces may take to mate a bare royal piece.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BareLimit {
    /// The letter.
    pub piece: String,
    /// How many of it the side has, at least.
    pub count: u8,
    /// The count that must not be passed.
    pub moves: u8,
}

/// The exceptions to the ban on attacking one unprotected piece for ever.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, default)]
pub struct ChaseRule {
    /// Pieces that may chase for ever.
    pub may_chase: Vec<String>,
    /// Pieces that may be chased for ever on their own side of the river.
    pub fair_game_at_home: Vec<String>,
    /// Pieces so valuable that another kind's attack is a chase even when they are protected.
    pub never_protected: Vec<String>,
}

/// A win for a side that has brought its royal piece and enough others into the enemy's camp.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct DeclarationRule {
    /// The depth of the camp.
    pub ranks: u8,
    /// How many other pieces must stand in it.
    pub pieces: u8,
    /// The points that White and Black need, from those pieces and the hand.
    pub points: [u16; 2],
    /// The pieces that count five points, promoted or not. The rest count one.
    pub worth_five: Vec<String>,
}
