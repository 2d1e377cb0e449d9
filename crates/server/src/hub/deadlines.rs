//! Makes deadlines fire, whether or not their logs are in memory.
//!
//! A stored deadline may be too early, never too late. So most moves need not touch it: one that fires for nothing
//! is simply stored anew.

use std::time::Duration;

use chesshall_referee::{Deadline, Now};
use futures_util::{StreamExt, stream};
use tokio::time::MissedTickBehavior;

use super::{Held, Hub, Logged};
use crate::http::Problem;
use crate::store::{Statement, sql};

const TICK: Duration = Duration::from_millis(200);
const TICKS_BETWEEN_TIDYING: u64 = 25;
const AT_ONCE: usize = 64;
/// How long a deadline rests when its handler has left it in the past, as it does while a bot thinks.
const REST_MS: i64 = 2_000;
const REST_AFTER_FAULT_MS: i64 = 10_000;

/// Whether the stored deadline will do for the wanted one.
pub(super) fn covers(stored: Option<Deadline>, wanted: Option<Deadline>) -> bool {
    match (stored, wanted) {
        (Some(Deadline::Play(stored)), Some(Deadline::Play(wanted))) => stored <= wanted,
        _ => stored == wanted,
    }
}

pub(super) fn set<State: Logged>(id: &str, deadline: Option<Deadline>) -> Statement {
    let (scale, due) = match deadline {
        Some(Deadline::Play(due)) => ("play", due),
        Some(Deadline::Unix(due)) => ("unix", due),
        None => return sql("DELETE FROM deadlines WHERE kind = $1 AND id = $2").bind(State::KIND).bind(id),
    };
    sql("INSERT INTO deadlines (kind, id, scale, due) VALUES ($1, $2, $3, $4)
         ON CONFLICT (kind, id) DO UPDATE SET scale = excluded.scale, due = excluded.due")
    .bind(State::KIND)
    .bind(id)
    .bind(scale)
    .bind(due)
}

fn in_a_while(now: Now, rest_ms: i64) -> Deadline {
    Deadline::Play(now.play_ms + rest_ms)
}

impl<State: Logged> Hub<State> {
    /// Runs for ever: calls `on_due` for each log whose deadline has passed, and clears idle logs from memory.
    pub(crate) async fn keep_time<Done>(&self, on_due: impl Fn(Held<State>) -> Done)
    where
        Done: Future<Output = Result<Held<State>, Problem>>,
    {
        let mut ticks = tokio::time::interval(TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        for tick in 0_u64.. {
            ticks.tick().await;
            if tick % TICKS_BETWEEN_TIDYING == 0 {
                self.tidy();
            }
            let now = self.store.now();
            let query = sql("SELECT id FROM deadlines WHERE scale = 'play' AND kind = $1 AND due <= $2
                   UNION ALL SELECT id FROM deadlines WHERE scale = 'unix' AND kind = $1 AND due <= $3 LIMIT 1000");
            match self.store.rows(query.bind(State::KIND).bind(now.play_ms).bind(now.unix_ms)).await {
                Ok(due) => stream::iter(due).for_each_concurrent(AT_ONCE, |(id,)| self.fire(id, &on_due)).await,
                Err(error) => tracing::debug!(%error, "cannot read the deadlines"),
            }
        }
    }

    async fn fire<Done>(&self, id: String, on_due: &impl Fn(Held<State>) -> Done)
    where
        Done: Future<Output = Result<Held<State>, Problem>>,
    {
        let attempt = async {
            let mut held = self.lock(&id).await?;
            let now = self.store.now();
            if held.deadline().is_some_and(|deadline| deadline.has_passed(now)) {
                held = on_due(held).await?;
            }
            let next = held.deadline().map(|next| if next.has_passed(now) { in_a_while(now, REST_MS) } else { next });
            held.store_deadline(next).await
        };
        if let Err(problem) = attempt.await {
            tracing::warn!(kind = State::KIND, id, %problem, "a deadline could not be met, and will be tried again");
            let later = in_a_while(self.store.now(), REST_AFTER_FAULT_MS);
            let _ = self.store.write(vec![set::<State>(&id, Some(later))]).await;
        }
    }
}
