//! Card chess: cards as data, decks, turns, and what each player may see.
//!
//! A [`Card`] is composed from a small vocabulary of targets, effects and ending conditions. A [`CardSet`] holds the
//! checked cards of one game, a [`Deal`] adds the armies and both shuffled decks, and a [`CardGame`] plays from there.
//!
//! ```
//! use chesshall_cards::{CardGame, Deal, Deck};
//! use chesshall_rules::{BySide, Side};
//!
//! let decks = BySide { white: Deck::ready("vanguard").unwrap(), black: Deck::ready("bastion").unwrap() };
//! let mut game = CardGame::new(&Deal::new(decks, [7; 32])?);
//! for action in ["e2e4", "end"] {
//!     game = game.after(Side::White, &game.parse(Side::White, action)?)?;
//! }
//! assert_eq!(game.turn(), Side::Black);
//! assert_eq!(game.table().players.black.mana, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod armies;
mod board;
mod card;
mod deal;
mod deck;
mod draft;
mod file;
mod game;
mod grid;
mod ladder;
mod movement;
mod rank;
mod set;

pub use card::{Answers, Card, CardFace, CardKind};
pub use deal::Deal;
pub use deck::{Deck, DeckError, DeckFault};
pub use draft::{Draft, DraftView};
pub use file::FileError;
pub use game::{ActiveCard, CardGame, CardTable, HeldCard, Holdings, Play, PlayError, Prospects, Sight};
pub use ladder::Rung;
pub use set::{CardError, CardSet};

/// The cards in a deck.
pub const DECK_SIZE: usize = 24;
/// The most cards of a kind in a deck.
const MOST_COPIES: usize = 2;
/// Each player's mana, in the pool and in front of them together.
pub const MANA: u8 = 10;
/// The hand that a turn starts with, while the deck lasts.
const HAND_SIZE: usize = 5;
