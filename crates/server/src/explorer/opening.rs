//! A game's first moves and its result, as they are stored.

use chesshall_referee::GameResult;
use chesshall_rules::{Move, Position};
use chesshall_teaching::explorer::EXPLORED_PLIES;
use serde::{Deserialize, Serialize};

use crate::analysis::Start;

#[derive(Serialize, Deserialize)]
pub(super) struct Opening {
    pub(super) start: Start,
    /// As coordinates, with spaces between them.
    pub(super) moves: String,
    pub(super) result: GameResult,
}

impl Opening {
    /// It ends before an annotator's null move.
    pub(super) fn new(start: &Position, moves: impl Iterator<Item = Move>, result: GameResult) -> Self {
        let mut position = start.clone();
        let write = |played| {
            let text = position.coordinates(played);
            position.play(played);
            text
        };
        let moves: Vec<_> = moves.take(EXPLORED_PLIES).take_while(|&played| played != Move::NULL).map(write).collect();
        Self { start: start.into(), moves: moves.join(" "), result }
    }
}
