//! Measures armies by play: two against each other, with the terms that even them out, and the pieces of one.
//!
//! An [`Experiment`] says which games to play and is told their results, so the caller decides where they run. Its games
//! are limited by nodes and not by time, and so are the same on every machine.
//!
//! ```
//! use chesshall_engine::duel::{Duel, Experiment, Settings};
//! use chesshall_rules::Army;
//!
//! let [chess, makruk] = ["chess", "makruk"].map(|name| Army::built_in(name).unwrap());
//! let settings = Settings { games: 2, nodes: 100, seed: 1 };
//! let mut duel = Duel::new(&chess, &makruk, settings)?;
//! while let Some(bout) = duel.pending().first() {
//!     duel.record(bout.play());
//! }
//! assert_eq!(duel.report().score.games, 2);
//! # Ok::<(), chesshall_engine::duel::DuelError>(())
//! ```

mod bout;
mod ladder;
mod report;
mod search;
mod weighing;

use chesshall_rules::VariantError;
use chesshall_words::{Message, Worded, message, worded_errors};

pub use bout::{Bout, Points};
pub use ladder::rights;
pub use report::{FoundTerms, Report, Tally};
pub use search::Duel;
pub use weighing::{PieceWorth, Weighing};

/// Something that is found out by games, each of which may depend on the results before it.
pub trait Experiment {
    /// The games that come next, which may be played at the same time. There are none once it is over.
    fn pending(&self) -> Vec<Bout>;

    /// Takes the result of the first game that is [pending](Self::pending), if there is one.
    fn record(&mut self, points: Points);

    /// About how many games are still to come, and 0 only once it is over.
    fn games_left(&self) -> usize;
}

/// How the games are played.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// How many games make a score. It is even, since the colours alternate.
    pub games: u32,
    /// The positions searched for each move.
    pub nodes: u64,
    /// Another seed gives other openings.
    pub seed: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self { games: 40, nodes: 1_000, seed: 1 }
    }
}

impl Settings {
    fn checked(self) -> Result<Self, DuelError> {
        if self.games > 0 && self.games.is_multiple_of(2) { Ok(self) } else { Err(DuelError::Games) }
    }
}

/// Why there is no duel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DuelError {
    /// The armies cannot meet, with one of the colours.
    Armies(VariantError),
    /// The number of games is odd, or zero.
    Games,
}

impl Worded for DuelError {
    fn message(&self) -> Message {
        match self {
            Self::Armies(why) => why.message(),
            Self::Games => message!("duel-games-odd"),
        }
    }
}

worded_errors!(DuelError);

impl From<VariantError> for DuelError {
    fn from(why: VariantError) -> Self {
        Self::Armies(why)
    }
}

#[cfg(test)]
mod tests;
