//! The time that the chess clocks run on. It goes on from its last stored value, so downtime is charged to nobody,
//! and neither is a laptop's sleep or a change of its date.

use std::time::Instant;

use chesshall_referee::Now;

use super::{Statement, sql};

#[derive(Clone, Copy)]
pub(super) struct PlayTime {
    stored_ms: i64,
    opened: Instant,
}

impl PlayTime {
    pub(super) fn resume(stored_ms: i64) -> Self {
        Self { stored_ms, opened: Instant::now() }
    }

    pub(super) fn now(self) -> Now {
        let play_ms = self.stored_ms + self.opened.elapsed().as_millis() as i64;
        Now { play_ms, unix_ms: jiff::Timestamp::now().as_millisecond() }
    }

    pub(super) fn stamp(self) -> Statement {
        sql("UPDATE play_time SET now = $1 WHERE now < $1").bind(self.now().play_ms)
    }

    /// Like [`Self::stamp`], but leaves the disk alone while no clock runs.
    pub(super) fn stamp_if_needed(self) -> Statement {
        sql("UPDATE play_time SET now = $1 WHERE now < $1 AND EXISTS (SELECT 1 FROM deadlines WHERE scale = 'play')")
            .bind(self.now().play_ms)
    }
}
