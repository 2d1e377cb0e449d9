//! The engine's findings as a page shows them: always from White's side.

use chesshall_engine::{Line, Score};
use chesshall_referee::Ply;
use chesshall_rules::{Outcome, Position, Side};
use serde::Serialize;
use utoipa::ToSchema;

/// A lead of this many centipawns multiplies the odds by e.
const CENTIPAWNS_PER_LOGIT: f64 = 250.0;
const LONGEST_LINE: usize = 12;

/// How well White stands.
#[derive(Clone, Copy, Serialize, ToSchema)]
pub(super) struct Evaluation {
    /// White's chances, from 0 to 1.
    chances: f64,
    /// White's lead, where a chess pawn is about 100. Null when a win is forced.
    #[schema(required)]
    centipawns: Option<i32>,
    /// In how many moves the side that `chances` favours wins by force; 0 if it has won.
    #[schema(required)]
    win_in: Option<u16>,
}

impl Evaluation {
    fn lead(centipawns: i32) -> Self {
        let chances = 1.0 / (1.0 + (-f64::from(centipawns) / CENTIPAWNS_PER_LOGIT).exp());
        Self { chances, centipawns: Some(centipawns), win_in: None }
    }

    fn win(winner: Side, moves: u16) -> Self {
        Self { chances: if winner == Side::White { 1.0 } else { 0.0 }, centipawns: None, win_in: Some(moves) }
    }

    pub(super) fn of(score: Score, turn: Side) -> Self {
        match score {
            Score::Centipawns(lead) => Self::lead(if turn == Side::White { lead } else { -lead }),
            Score::WinIn(moves) => Self::win(turn, moves),
            Score::LossIn(moves) => Self::win(!turn, moves),
        }
    }

    pub(super) fn ended(outcome: Option<Outcome>) -> Self {
        outcome.and_then(|outcome| outcome.winner).map_or(Self::lead(0), |winner| Self::win(winner, 0))
    }

    pub(super) fn chances_of(self, side: Side) -> f64 {
        if side == Side::White { self.chances } else { 1.0 - self.chances }
    }
}

/// The first moves of a line, each with the position after it.
pub(super) fn plies(start: &Position, line: &Line) -> Vec<Ply> {
    let mut position = start.clone();
    let describe = |&legal| {
        let (ply, after) = Ply::of(&position, legal);
        position = after;
        ply
    };
    line.moves.iter().take(LONGEST_LINE).map(describe).collect()
}
