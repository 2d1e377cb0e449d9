//! Which moves to try first.

use std::cmp::Reverse;

use chesshall_rules::{Move, Position};

use crate::evaluation::Evaluation;

const MOST_HISTORY: i32 = 1 << 14;

/// How often each kind going to each square has refuted something.
pub(crate) struct History(Vec<[i32; 128]>);

impl History {
    pub(crate) fn new() -> Self {
        Self(vec![[0; 128]; 64])
    }

    /// A negative `bonus` counts against the move. Old counts fade as new ones come.
    pub(crate) fn note(&mut self, quiet: Move, bonus: i32) {
        let count = &mut self.0[quiet.lands().index()][quiet.target_index()];
        *count += bonus - *count * bonus.abs() / MOST_HISTORY;
    }

    /// The remembered best move, then captures of the most by the least, then the rest by their history.
    pub(crate) fn sort(
        &self,
        moves: &mut [Move],
        position: &Position,
        evaluation: &Evaluation,
        remembered: Option<Move>,
    ) {
        moves.sort_by_cached_key(|&next| {
            Reverse(match gain(position, evaluation, next) {
                _ if Some(next) == remembered => i32::MAX,
                Some(gain) => 2 * MOST_HISTORY + 16 * gain - evaluation.value(position.moved_by(next)),
                None => self.0[next.lands().index()][next.target_index()],
            })
        });
    }
}

/// The material that a capture or a promotion brings at once; none for a quiet move.
pub(crate) fn gain(position: &Position, evaluation: &Evaluation, next: Move) -> Option<i32> {
    let captured = position.captured_by(next).map(|kind| evaluation.value(kind));
    let promoted =
        next.is_promotion().then(|| evaluation.value(next.lands()) - evaluation.value(position.moved_by(next)));
    captured.or(promoted).map(|_| captured.unwrap_or(0) + promoted.unwrap_or(0))
}
