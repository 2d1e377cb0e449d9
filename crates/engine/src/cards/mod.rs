//! The bot for card chess. It decides from a [`Sight`], which holds no more than a player is shown.
//!
//! Every play gets a quiescence search, the most promising ones a full search, and the best few are tried against
//! hands that the opponent might hold. It knows no card by name, so it plays a club's cards too.
//!
//! ```
//! use std::time::Duration;
//!
//! use chesshall_cards::{CardGame, Deal, Deck};
//! use chesshall_engine::{Level, cards::choose_play};
//! use chesshall_rules::{BySide, Side};
//!
//! let game = CardGame::new(&Deal::new(BySide::from_fn(|_| Deck::ready("bastion").unwrap()), [1; 32])?);
//! let play = choose_play(&game.sight(Side::White), Level::WEAKEST, Duration::from_secs(1), 0).unwrap();
//! assert!(game.after(Side::White, &play).is_ok());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bot;
mod drafting;
mod duel;
mod review;
mod trial;
mod worth;

use std::time::Duration;

use chesshall_cards::{Play, Sight};

pub use drafting::choose_pick;
pub use duel::{Duel, Duellist, duel};
pub use review::{PlayReview, review_play};
pub use trial::{Trial, trial};

use self::bot::Bot;
use crate::Level;

/// The bot's next play. In its own turn there always is one; in the opponent's, only an instant worth playing.
///
/// It thinks for at most about `budget`, and far less at the lower levels. The seed varies its play.
pub fn choose_play(sight: &Sight, level: Level, budget: Duration, seed: u64) -> Option<Play> {
    Bot::new(sight, level, budget, seed).choose(true)
}
