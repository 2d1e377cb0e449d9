//! Armies as data, legal moves, endings, FEN, SAN and PGN for chess and its relatives.
//!
//! An [`Army`] is a TOML file. Two armies make a [`Variant`], whose tables drive the one move generator. A
//! [`Position`] knows its legal moves, and a [`Game`] adds the history that endings and claims depend on.
//!
//! ```
//! use chesshall_rules::{Ending, Game, Position, RuleBook, Variant};
//!
//! let mut game = Game::new(Position::start(&Variant::named("chess")?), RuleBook::fide());
//! for text in ["f3", "e7e5", "g4", "Qh4"] {
//!     game.play(game.position().parse_move(text)?);
//! }
//! assert_eq!(game.outcome().map(|outcome| outcome.ending), Some(Ending::Checkmate));
//!
//! let war = Position::start(&Variant::named("war-shogi-xiangqi")?);
//! assert_eq!(war.legal_moves().len(), 30);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod army;
mod board;
pub mod describe;
mod footing;
mod game;
mod kif;
mod lineup;
mod moves;
mod notation;
pub mod pgn;
mod position;
pub mod probe;
mod side;
mod square;
mod terms;
mod variant;

pub use army::Army;
pub use describe::Description;
pub use footing::Footing;
pub use game::{Claim, ClaimError, DrawRules, Ending, FlagRule, Game, Handicap, HandicapError, Outcome, RuleBook};
pub use kif::Kif;
pub use lineup::Kind;
pub use moves::{Move, MoveDetails, Undo};
pub use notation::{MoveError, Notation, OwnSpelling};
pub use position::{Position, Setup, SetupError};
pub use side::{BySide, Side};
pub use square::{BadSquare, Square};
pub use terms::{ArmyTerms, FairTerms, Measurement};
pub use variant::{Variant, VariantError, VariantSpec};
