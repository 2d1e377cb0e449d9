//! How a board ended, and what people report of that.

use chesshall_words::{Message, Worded, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Actor;
use crate::Outcome;

/// How a board ended. With `+` and `-` no game was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub enum BoardResult {
    #[serde(rename = "1-0")]
    WhiteWins,
    #[serde(rename = "0-1")]
    BlackWins,
    #[serde(rename = "1/2-1/2", alias = "½-½", alias = "0.5-0.5")]
    Draw,
    #[serde(rename = "+-")]
    BlackAbsent,
    #[serde(rename = "-+")]
    WhiteAbsent,
    #[serde(rename = "--")]
    BothAbsent,
    #[serde(rename = "0-0")]
    BothLose,
    #[serde(rename = "1/2-0")]
    HalfForWhite,
    #[serde(rename = "0-1/2")]
    HalfForBlack,
}

const RESULTS: [(BoardResult, &str, [Outcome; 2]); 9] = [
    (BoardResult::WhiteWins, "1-0", [Outcome::Win, Outcome::Loss]),
    (BoardResult::BlackWins, "0-1", [Outcome::Loss, Outcome::Win]),
    (BoardResult::Draw, "½-½", [Outcome::Draw, Outcome::Draw]),
    (BoardResult::BlackAbsent, "1-0", [Outcome::ForfeitWin, Outcome::ForfeitLoss]),
    (BoardResult::WhiteAbsent, "0-1", [Outcome::ForfeitLoss, Outcome::ForfeitWin]),
    (BoardResult::BothAbsent, "0-0", [Outcome::ForfeitLoss, Outcome::ForfeitLoss]),
    (BoardResult::BothLose, "0-0", [Outcome::Loss, Outcome::Loss]),
    (BoardResult::HalfForWhite, "½-0", [Outcome::Draw, Outcome::Loss]),
    (BoardResult::HalfForBlack, "0-½", [Outcome::Loss, Outcome::Draw]),
];

impl BoardResult {
    /// White's outcome and Black's.
    pub fn outcomes(self) -> [Outcome; 2] {
        RESULTS[self as usize].2
    }

    pub(super) fn of(outcomes: [Outcome; 2]) -> Option<Self> {
        RESULTS.iter().find(|row| row.2 == outcomes).map(|row| row.0)
    }

    /// Whether a game took place.
    pub fn is_played(self) -> bool {
        self.outcomes()[0].is_played()
    }

    /// The forfeit, if White or Black did not come.
    pub(super) fn forfeit([white, black]: [bool; 2]) -> Option<Self> {
        match (white, black) {
            (true, true) => Some(Self::BothAbsent),
            (true, false) => Some(Self::WhiteAbsent),
            (false, true) => Some(Self::BlackAbsent),
            (false, false) => None,
        }
    }
}

impl Worded for BoardResult {
    fn message(&self) -> Message {
        let score = RESULTS[*self as usize].1;
        if self.is_played() { Message::verbatim(score) } else { message!("event-result-forfeit", score) }
    }
}

/// A result that somebody gave, and that does not count yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = ResultReport)]
pub struct Report {
    pub by: Actor,
    pub result: BoardResult,
}
