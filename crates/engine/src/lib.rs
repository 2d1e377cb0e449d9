//! A bot for every army: one alpha-beta search, over an evaluation that is derived from the pieces' moves.
//!
//! ```
//! use std::time::Duration;
//!
//! use chesshall_engine::{Level, choose_move};
//! use chesshall_rules::{Game, Position, RuleBook, Variant};
//!
//! let position = Position::from_fen(&Variant::named("chess")?, "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")?;
//! let game = Game::new(position, RuleBook::fide());
//! let best = choose_move(&game, Level::STRONGEST, Duration::from_secs(1), 0).unwrap();
//! assert_eq!(game.position().san(best), "Ra8#");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod cards;
mod evaluation;
mod level;
mod ordering;
mod search;
mod table;

use std::time::{Duration, Instant};

use chesshall_rules::{Game, Move, Position};

pub use level::Level;

use crate::evaluation::Evaluation;
use crate::search::Search;

/// The bot's move, or none when there is no legal one.
///
/// It thinks for at most about `budget`, and far less at the lower levels. The seed varies its play.
pub fn choose_move(game: &Game, level: Level, budget: Duration, seed: u64) -> Option<Move> {
    Search::new(game, level.limits(), Instant::now().checked_add(budget), seed).best_move()
}

/// How far ahead the side to move stands, without any search, where a chess pawn is worth about 100.
pub fn evaluate(position: &Position) -> i32 {
    Evaluation::new(position.variant()).score(position)
}
