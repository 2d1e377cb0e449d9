//! Scores: as the search counts them, and as they are reported.

use chesshall_rules::{Outcome, Side};

pub(crate) const MOST_PLIES: usize = 120;
/// A win on the spot. Each ply until then counts one less.
pub(crate) const WIN: i32 = 32_000;
/// Scores from this on are wins in so many plies.
pub(crate) const WON: i32 = WIN - 2 * MOST_PLIES as i32;
/// The opponent is caught in a repetition that loses. It depends on the way there, so it is no proven win.
pub(crate) const FOUL: i32 = 10_000;

/// How the side to move stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// A lead or a deficit, where a chess pawn is worth about 100.
    Centipawns(i32),
    /// It wins by force in so many of its moves.
    WinIn(u16),
    /// It loses after so many of its moves.
    LossIn(u16),
}

impl Score {
    pub(crate) fn of(score: i32) -> Self {
        match score {
            WON.. => Self::WinIn((WIN - score + 1) as u16 / 2),
            _ if score <= -WON => Self::LossIn((WIN + score) as u16 / 2),
            _ => Self::Centipawns(score),
        }
    }
}

/// An outcome's score for `side`, where a win is worth `win`.
pub(crate) fn for_side(outcome: Outcome, side: Side, win: i32) -> i32 {
    outcome.winner.map_or(0, |winner| if winner == side { win } else { -win })
}
