//! One search for every army, over a network or over weights that follow from what the pieces can do.
//!
//! ```
//! use std::time::Duration;
//!
//! use chesshall_engine::{Engine, Level, Limits, Score, choose_move};
//! use chesshall_rules::{Game, Position, RuleBook, Variant};
//!
//! let position = Position::from_fen(&Variant::named("chess")?, "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")?;
//! let game = Game::new(position, RuleBook::fide());
//! let best = choose_move(&game, Level::STRONGEST, Duration::from_secs(1), 0).unwrap();
//! assert_eq!(game.position().san(best), "Ra8#");
//!
//! let analysis = Engine::new(1).analyse(&game, &Limits::default().depth(6).lines(3));
//! assert_eq!((analysis.lines.len(), analysis.lines[0].score), (3, Score::WinIn(1)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod cards;
mod control;
pub mod duel;
mod engine;
pub mod evaluation;
mod level;
mod limits;
pub mod review;
mod score;
mod search;
mod sets;
pub mod statistics;
mod time_manager;
pub mod uci;

use std::time::Duration;

use chesshall_rules::{Game, Move, Position, Variant};

pub use engine::{Analysis, Engine, Line};
pub use level::Level;
pub use limits::Limits;
pub use score::Score;

use crate::evaluation::Evaluation;

/// The bot's move, or none when there is no legal one.
///
/// It thinks for at most about `budget`, and far less at the lower levels. The seed varies its play.
pub fn choose_move(game: &Game, level: Level, budget: Duration, seed: u64) -> Option<Move> {
    let limits = Limits { usual_time: Some(budget / 5 * 3), ..Limits::default() }
        .level(level, game.position().variant(), seed)
        .time(budget);
    let analysis = Engine::with_table(table_bytes(&limits)).analyse(game, &limits);
    analysis.lines.first().map(|line| line.moves[0])
}

/// How far ahead the side to move stands, without any search, where a chess pawn is worth about 100.
pub fn evaluate(position: &Position) -> i32 {
    Evaluation::of(position.variant()).score(position)
}

/// What each kind is worth, by its index, on the same scale.
pub fn piece_values(variant: &Variant) -> Vec<i32> {
    let evaluation = Evaluation::of(variant);
    variant.kinds().map(|kind| evaluation.value(kind)).collect()
}

/// Whether the side to move is not in check and wins nothing by a capture, so that the evaluation can be believed.
pub fn is_quiet(position: &Position) -> bool {
    !position.in_check(position.turn()) && !search::wins_material(position, &Evaluation::of(position.variant()))
}

/// A table that is large enough for one search and quick to clear: a slot for each node, at about one a microsecond.
fn table_bytes(limits: &Limits) -> usize {
    let nodes = u128::from(limits.nodes).min(limits.time.map_or(u128::MAX, |time| time.as_micros()));
    16 * nodes.clamp(1 << 10, 1 << 20) as usize
}
