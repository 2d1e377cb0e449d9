//! How far somebody has come in an exercise or a puzzle.

use chesshall_rules::{Move, Position, Square};
use chesshall_words::Message;
use serde::Serialize;
use utoipa::ToSchema;

/// Whether an attempt is over, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = AttemptVerdict)]
pub enum Verdict {
    /// Every move so far is right.
    Playing,
    /// It is done.
    Solved,
    /// The learner's last move was wrong.
    Failed,
}

/// An attempt after the learner's latest move and the answer to it.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// Each move, with the position in which it was played.
    pub line: Vec<(Position, Move)>,
    /// The position now.
    pub position: Position,
    /// The moves to choose from, in coordinates.
    pub offered: Vec<String>,
    /// Those that are still to be collected.
    pub stars: Vec<Square>,
    /// How it stands.
    pub verdict: Verdict,
    /// What was wrong, where there is more to say than that it was.
    pub why: Option<Message>,
}

impl Attempt {
    pub(crate) fn at(position: Position) -> Self {
        Self {
            line: Vec::new(),
            position,
            offered: Vec::new(),
            stars: Vec::new(),
            verdict: Verdict::Playing,
            why: None,
        }
    }

    pub(crate) fn play(&mut self, legal: Move) {
        self.line.push((self.position.clone(), legal));
        self.position.play(legal);
    }

    pub(crate) fn offering(self, moves: &[Move]) -> Self {
        Self { offered: moves.iter().map(|&one| self.position.coordinates(one)).collect(), ..self }
    }

    pub(crate) fn solved(self) -> Self {
        Self { verdict: Verdict::Solved, ..self }
    }

    pub(crate) fn failed(self, why: Option<Message>) -> Self {
        Self { verdict: Verdict::Failed, why, ..self }
    }
}
