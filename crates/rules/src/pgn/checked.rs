//! A game that has been checked, for a caller that does not need all of it.

use super::Record;
use crate::Position;

/// A game in which every move is legal.
pub struct Checked(pub(super) Kept);

pub(super) enum Kept {
    Whole(Record),
    End { plies: usize, position: Position },
}

impl Checked {
    /// The length of the main line.
    pub fn plies(&self) -> usize {
        match &self.0 {
            Kept::Whole(record) => record.main.moves.len(),
            Kept::End { plies, .. } => *plies,
        }
    }

    /// The position at the end of the main line.
    pub fn end(self) -> Position {
        match self.0 {
            Kept::Whole(record) => record.end(),
            Kept::End { position, .. } => position,
        }
    }
}
