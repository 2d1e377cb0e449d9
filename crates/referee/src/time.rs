//! Instants, which the caller supplies.

use serde::{Deserialize, Serialize};

/// One instant on two scales.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Now {
    /// What the chess clocks run on. The caller lets it stand still while nobody can play, as when a server is down.
    pub play_ms: i64,
    /// The time of day, for schedules and records.
    pub unix_ms: i64,
}

/// When something happens by itself, on one of the scales of [`Now`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deadline {
    /// At this [`Now::play_ms`].
    Play(i64),
    /// At this [`Now::unix_ms`].
    Unix(i64),
}

impl Deadline {
    /// Whether its time has come.
    pub fn has_passed(self, now: Now) -> bool {
        match self {
            Self::Play(due) => due <= now.play_ms,
            Self::Unix(due) => due <= now.unix_ms,
        }
    }
}
