//! What a card does.

use chesshall_rules::Side;
use chesshall_rules::army::MoveRule;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Spot, is_default};
use crate::rank::{Rank, Ranks};

/// One of the two players, as a card's player sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = CardWhose)]
pub(crate) enum Whose {
    #[default]
    Own,
    Opponent,
}

impl Whose {
    pub(crate) fn side(self, player: Side) -> Side {
        if self == Self::Own { player } else { !player }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
#[schema(as = CardEffect)]
pub(crate) enum Effect {
    /// It captures an enemy that stands there.
    Move {
        #[serde(default)]
        on: Spot,
        #[serde(default = "Spot::second")]
        to: Spot,
    },
    Swap {
        #[serde(default)]
        on: Spot,
        #[serde(default = "Spot::second")]
        with: Spot,
    },
    /// Each piece goes so many files to the player's right and ranks forward, if that square is free.
    Shift {
        #[serde(default)]
        on: Spot,
        by: [i8; 2],
    },
    Remove {
        #[serde(default)]
        on: Spot,
    },
    Summon {
        #[serde(default)]
        on: Spot,
        piece: Rank,
    },
    /// Brings back the first of these that the player has lost.
    Revive {
        #[serde(default)]
        on: Spot,
        pieces: Ranks,
    },
    Change {
        #[serde(default)]
        on: Spot,
        into: Rank,
    },
    Convert {
        #[serde(default)]
        on: Spot,
    },
    /// Puts the board back as it was before the action that the card answers.
    Undo {},
    /// Ends the opponent's newest permanents.
    Dispel {
        count: u8,
    },
    /// From the pool, or back to it.
    Mana {
        #[serde(default)]
        whose: Whose,
        amount: i8,
    },
    Draw {
        count: u8,
    },
    /// The opponent discards the cards that they have held longest.
    Discard {
        count: u8,
    },
    Freeze {
        #[serde(default)]
        on: Spot,
    },
    Shield {
        #[serde(default)]
        on: Spot,
    },
    Wall {
        #[serde(default)]
        on: Spot,
    },
    /// More moves, or with `instead` other ones, for every piece of some kinds.
    Moves {
        #[serde(default)]
        whose: Whose,
        pieces: Ranks,
        moves: Vec<MoveRule>,
        #[serde(default, skip_serializing_if = "is_default")]
        instead: bool,
    },
    Income {
        #[serde(default)]
        whose: Whose,
        amount: i8,
    },
    Price {
        #[serde(default)]
        whose: Whose,
        amount: i8,
    },
    HandSize {
        #[serde(default)]
        whose: Whose,
        amount: i8,
    },
    /// The opponent plays no instants.
    Silence {},
}

impl Effect {
    pub(crate) fn lasts(&self) -> bool {
        self.marks_pieces()
            || matches!(
                self,
                Self::Wall { .. }
                    | Self::Moves { .. }
                    | Self::Income { .. }
                    | Self::Price { .. }
                    | Self::HandSize { .. }
                    | Self::Silence {}
            )
    }

    pub(crate) fn marks_pieces(&self) -> bool {
        matches!(self, Self::Freeze { .. } | Self::Shield { .. })
    }
}
