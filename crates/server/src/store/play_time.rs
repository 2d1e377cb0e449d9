//! The time that the chess clocks run on. It goes only a little past the last beat at which the database could be
//! written, so nobody is charged for downtime, an outage, a laptop's sleep or a change of its date.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use chesshall_referee::Now;
use jiff::Timestamp;

use super::{Outage, Statement, lock, sql};

/// How often the time is stored. A kill gives the player on move this much back, at most.
pub(super) const BEAT: Duration = Duration::from_millis(500);
/// How far the time runs past a beat.
const REACH: Duration = Duration::from_millis(1_500);

pub(super) struct PlayTime(Mutex<Stretch>);

/// The time from one beat on.
struct Stretch {
    from: Duration,
    since: Instant,
    /// What has been shown already. The time never goes back behind it.
    floor: Duration,
    outage: Option<Outage>,
    open_since: i64,
}

impl Stretch {
    fn now(&self) -> Duration {
        let run = if self.outage.is_some() { Duration::ZERO } else { self.since.elapsed().min(REACH) };
        self.floor.max(self.from + run)
    }
}

fn duration(ms: i64) -> Duration {
    Duration::from_millis(ms.unsigned_abs())
}

fn ms(duration: Duration) -> i64 {
    duration.as_millis() as i64
}

impl PlayTime {
    pub(super) fn resume(stored_ms: i64) -> Self {
        let (from, open_since) = (duration(stored_ms), Timestamp::now().as_millisecond());
        Self(Mutex::new(Stretch { from, since: Instant::now(), floor: from, outage: None, open_since }))
    }

    pub(super) fn now(&self) -> Now {
        Now { play_ms: ms(lock(&self.0).now()), unix_ms: Timestamp::now().as_millisecond() }
    }

    pub(super) fn outage(&self) -> Option<Outage> {
        lock(&self.0).outage
    }

    pub(super) fn open_since(&self) -> i64 {
        lock(&self.0).open_since
    }

    /// Goes on from the nodes' shared time, or else from its own. Says whether the others had left this node behind.
    pub(super) fn beat(&self, shared_ms: Option<i64>, outage: Option<Outage>) -> bool {
        let mut stretch = lock(&self.0);
        let floor = stretch.now();
        let was_closed = stretch.outage.is_some();
        let open_since = if was_closed { Timestamp::now().as_millisecond() } else { stretch.open_since };
        let from = shared_ms.map_or(floor, duration);
        *stretch = Stretch { from, since: Instant::now(), floor, outage, open_since };
        from > floor + REACH
    }

    /// Stores the time of a hall that has one node.
    pub(super) fn stamp(&self) -> Statement {
        sql("UPDATE play_time SET now = $1 WHERE now < $1").bind(self.now().play_ms)
    }

    /// Like [`Self::stamp`], but leaves the disk alone while no clock runs.
    pub(super) fn stamp_if_needed(&self) -> Statement {
        sql("UPDATE play_time SET now = $1 WHERE now < $1 AND EXISTS (SELECT 1 FROM deadlines WHERE scale = 'play')")
            .bind(self.now().play_ms)
    }
}

/// Moves the time of several nodes on by the database's own clock, so that theirs need not agree. A long gap between
/// beats counts as one beat. To halt it for all of them, the time to come is marked as counted already.
///
/// Gives the time, and 1 if it is halted.
pub(super) fn count_shared(halts: bool) -> Statement {
    sql("UPDATE play_time
         SET now = now + CASE WHEN clock.ms - counted > $1 THEN $2 ELSE GREATEST(clock.ms - counted, 0) END,
             counted = LEAST(GREATEST(counted, clock.ms + $3), clock.ms + $1)
         FROM (SELECT CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT) AS ms) clock
         RETURNING now, CAST(CASE WHEN counted - clock.ms > $2 THEN 1 ELSE 0 END AS BIGINT)")
    .bind(ms(REACH))
    .bind(ms(BEAT))
    .bind(if halts { ms(REACH) } else { 0 })
}
