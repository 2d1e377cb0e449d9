//! How a game ended.

use std::fmt;

use chesshall_words::{Message, Worded, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Side;

/// The rule that ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// In check, with no way out.
    Checkmate,
    /// No legal move, which draws for this army.
    Stalemate,
    /// No legal move, which loses for this army.
    NoMoves,
    /// A den was entered.
    Den,
    /// A piece that wins there reached the far rank.
    FarRank,
    /// A piece reached the square on which the enemy's royal piece started.
    Throne,
    /// Both sides passed. Points decide, in a game that has them.
    Passes,
    /// Makruk's count ran out.
    Counting,
    /// Only the royal piece was left.
    BareRoyal,
    /// Neither side can ever mate.
    DeadMaterial,
    /// A position occurred often enough to end the game without a claim.
    Repetition,
    /// The loser gave check throughout a repetition.
    PerpetualCheck,
    /// The loser chased one piece throughout a repetition.
    PerpetualChase,
    /// So many moves went by without progress that the game ended without a claim.
    NoProgress,
    /// Claimed: the third occurrence of a position.
    Threefold,
    /// Claimed: the same moves three times running.
    Succession,
    /// Claimed: fifty moves each without progress.
    FiftyMoves,
    /// Claimed: the opponent has no winning material.
    NoWinningMaterial,
    /// Claimed: a win by declaration.
    Declaration,
    /// A flag fell. It is a draw when the opponent lacks the means to win.
    Time,
}

/// A result, with the rule behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Outcome {
    /// None for a draw.
    #[schema(required)]
    pub winner: Option<Side>,
    /// The rule that ended the game.
    pub ending: Ending,
}

impl Outcome {
    pub(super) fn draw(ending: Ending) -> Self {
        Self { winner: None, ending }
    }

    pub(super) fn loss(loser: Side, ending: Ending) -> Self {
        Self { winner: Some(!loser), ending }
    }

    /// `1-0`, `0-1` or `1/2-1/2`.
    pub fn result(self) -> &'static str {
        match self.winner {
            Some(Side::White) => "1-0",
            Some(Side::Black) => "0-1",
            None => "1/2-1/2",
        }
    }
}

/// A sentence without its full stop, such as "White wins by checkmate".
impl Worded for Outcome {
    fn message(&self) -> Message {
        match (self.ending, self.winner) {
            (Ending::Checkmate, Some(winner)) => message!("ending-checkmate", winner),
            (Ending::NoMoves, Some(winner)) => message!("ending-no-moves", winner, loser = !winner),
            (Ending::Den, Some(winner)) => message!("ending-den", winner),
            (Ending::FarRank, Some(winner)) => message!("ending-far-rank", winner),
            (Ending::Throne, Some(winner)) => message!("ending-throne", winner),
            (Ending::Passes, Some(winner)) => message!("ending-points", winner),
            (Ending::Passes, None) => message!("ending-passes"),
            (Ending::Counting, _) => message!("ending-counting"),
            (Ending::BareRoyal, Some(winner)) => message!("ending-bare-royal", winner, loser = !winner),
            (Ending::PerpetualCheck, Some(winner)) => message!("ending-perpetual-check", winner, loser = !winner),
            (Ending::PerpetualChase, Some(winner)) => message!("ending-perpetual-chase", winner, loser = !winner),
            (Ending::Declaration, Some(winner)) => message!("ending-declaration", winner),
            (Ending::Time, Some(winner)) => message!("ending-time", winner),
            (Ending::Stalemate, _) => message!("ending-stalemate"),
            (Ending::BareRoyal, None) => message!("ending-bare-royals"),
            (Ending::DeadMaterial, _) => message!("ending-dead-material"),
            (Ending::Repetition, _) => message!("ending-repetition"),
            (Ending::NoProgress, _) => message!("ending-no-progress"),
            (Ending::Threefold, _) => message!("ending-threefold"),
            (Ending::Succession, _) => message!("ending-succession"),
            (Ending::FiftyMoves, _) => message!("ending-fifty-moves"),
            (Ending::NoWinningMaterial, _) => message!("ending-no-winning-material"),
            (Ending::Time, None) => message!("ending-time-without-means"),
            (
                Ending::Checkmate
                | Ending::NoMoves
                | Ending::Den
                | Ending::FarRank
                | Ending::Throne
                | Ending::PerpetualCheck
                | Ending::PerpetualChase
                | Ending::Declaration,
                None,
            ) => message!("ending-draw"),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.message(), out)
    }
}
