//! Positions with one answer at every step.

mod finder;
mod grading;
pub mod lichess;
pub mod starter;

use chesshall_rules::{Game, MoveError, Position, RuleBook};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use self::finder::Finder;
use crate::Attempt;
use crate::material::after;

/// A puzzle, of a game that is known from elsewhere.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The solver is to move.
    pub fen: String,
    /// The move that led to it, in coordinates.
    pub last: String,
    /// Both sides' moves, in coordinates. The first and the last are the solver's.
    pub solution: Vec<String>,
    /// How hard it is.
    pub rating: u16,
    /// What it is about.
    pub themes: Vec<Theme>,
}

/// What a puzzle is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = PuzzleTheme)]
pub enum Theme {
    /// Mate in one.
    MateIn1,
    /// Mate in two.
    MateIn2,
    /// Mate in three or more.
    LongMate,
    /// A win by another rule, such as a den's.
    ForcedWin,
    /// An unprotected piece.
    Hanging,
    /// One piece attacks two.
    Fork,
    /// A piece shields a dearer one.
    Pin,
    /// A piece must give way, and the one behind it falls.
    Skewer,
    /// A move opens another piece's line.
    Discovery,
    /// Any other win of material.
    Material,
    /// The solver gives something up first.
    Sacrifice,
    /// The solver promotes.
    Promotion,
    /// The solver drops a piece.
    Drop,
    /// Few pieces are left.
    Endgame,
}

impl Theme {
    /// Each with the name that it is stored under.
    const NAMES: [(Self, &str); 14] = [
        (Self::MateIn1, "mate-in1"),
        (Self::MateIn2, "mate-in2"),
        (Self::LongMate, "long-mate"),
        (Self::ForcedWin, "forced-win"),
        (Self::Hanging, "hanging"),
        (Self::Fork, "fork"),
        (Self::Pin, "pin"),
        (Self::Skewer, "skewer"),
        (Self::Discovery, "discovery"),
        (Self::Material, "material"),
        (Self::Sacrifice, "sacrifice"),
        (Self::Promotion, "promotion"),
        (Self::Drop, "drop"),
        (Self::Endgame, "endgame"),
    ];

    /// Its name in files and in the API.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }

    fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().find(|(_, own)| *own == name).map(|&(theme, _)| theme)
    }
}

impl Puzzle {
    /// Judges a line from `start`, the puzzle's position, and answers the solver's last move. Any move that wins at once is right.
    ///
    /// # Errors
    /// When a move is not legal.
    pub fn attempt(&self, start: Position, moves: &[String]) -> Result<Attempt, MoveError> {
        let solver = start.turn();
        let mut attempt = Attempt::at(start);
        for (ply, expected) in self.solution.iter().enumerate() {
            let right = attempt.position.parse_move(expected)?;
            let played = match moves.get(ply) {
                _ if attempt.position.turn() != solver => right,
                Some(text) => attempt.position.parse_move(text)?,
                None => return Ok(attempt.clone().offering(&attempt.position.legal_moves())),
            };
            let outcome = Game::new(after(&attempt.position, played), RuleBook::fide()).outcome();
            attempt.play(played);
            if outcome.is_some_and(|outcome| outcome.winner == Some(solver)) {
                break;
            }
            if played != right {
                return Ok(attempt.failed(None));
            }
        }
        Ok(attempt.solved())
    }
}
