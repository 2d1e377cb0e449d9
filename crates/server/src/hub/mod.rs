//! Keeps things that have a history: each is an append-only log in the store, replayed into memory while in use.
//!
//! ```text
//! let game = hub.lock(id).await?;                  // nobody else on this node reads or changes it now
//! let entry = game.decide(…)?;
//! let game = game.commit(entry, vec![]).await?;    // on disk, and its sockets are told
//! ```

mod deadlines;
mod held;
mod ledger;
mod packed;
mod room;
mod staged;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use chesshall_referee::Deadline;
use chesshall_words::{Message, Worded};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::caller::Caller;
use crate::pool::Pool;
use crate::problem::Problem;
use crate::store::{Statement, Store, sql};
pub(crate) use held::Held;
pub(crate) use ledger::{Pot, Share};
pub(crate) use packed::{Pack, Packing};
pub(crate) use room::{Presence, Room};
pub(crate) use staged::Staged;

/// What the large logs of one kind may come to in memory. Past it, those that were used least lately leave.
const MOST_LARGE_BYTES: usize = 64 << 20;

/// The one entry that is left of a deleted log, by which other nodes learn of that.
const TOMBSTONE: &str = "null";

/// Why an entry does not fit its log.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Misfit {
    #[error("it was never opened")]
    NeverOpened,
    #[error("it is opened twice")]
    OpenedTwice,
    #[error("{0}")]
    Unreadable(#[from] serde_json::Error),
    /// By the rules.
    #[error("{0}")]
    Refused(Message),
}

impl Misfit {
    pub(crate) fn refused(why: impl Worded) -> Self {
        Self::Refused(why.message())
    }
}

/// For an entry that a request proposes.
impl From<Misfit> for Problem {
    fn from(misfit: Misfit) -> Self {
        match misfit {
            Misfit::Refused(why) => Self::unprocessable(why),
            Misfit::NeverOpened | Misfit::OpenedTwice | Misfit::Unreadable(_) => Self::internal(misfit),
        }
    }
}

/// A state that is the sum of its log.
pub(crate) trait Logged: Sized + Send + Sync + 'static {
    /// Such as `game`. It is stored as part of the log's key, and the message `no-such-KIND` says that one is missing.
    const KIND: &'static str;
    /// For a kind whose logs are many, and are never deleted. See [`Hub::packing`].
    const PACKING: Option<Packing> = None;
    /// One row of the log, stored as JSON. Every later release must be able to read it.
    type Entry: Serialize + DeserializeOwned + Send + Sync + 'static;

    /// The state after the first entry, which has `seq` 1.
    fn open(first: &Self::Entry) -> Result<Self, Misfit>;

    fn apply(&mut self, entry: &Self::Entry) -> Result<(), Misfit>;

    /// Whether the entries before this one were changed with it. See [`Held::rewrite`].
    fn follows_rewrite(_entry: &Self::Entry) -> bool {
        false
    }

    /// Whose room a new entry takes. `None` where the state itself bounds how many there are, and how large.
    fn share(_entry: &Self::Entry) -> Option<Share> {
        None
    }

    /// When something happens by itself. See [`Hub::keep_time`].
    fn deadline(&self) -> Option<Deadline> {
        None
    }

    /// Statements that bring listing tables up to date, run in the transaction of each entry.
    fn listing(&self, _id: &str) -> Vec<Statement> {
        Vec::new()
    }

    /// Whether it can leave memory as soon as nobody looks.
    fn is_finished(&self) -> bool;
}

/// All the logs of one kind.
pub(crate) struct Hub<State> {
    store: Store,
    /// The queue has room for every game of a large hall that has restarted.
    replays: Pool,
    rooms: Mutex<HashMap<String, Arc<Room<State>>>>,
}

impl<State: Logged> Hub<State> {
    pub(crate) fn new(store: &Store) -> Self {
        Self { store: store.clone(), replays: Pool::new(4, 20_000), rooms: Mutex::default() }
    }

    /// The statements that begin a new log: write them, or add them to another log's commit.
    pub(crate) fn opening(&self, id: &str, first: &State::Entry) -> Result<Vec<Statement>, Problem> {
        let state = State::open(first)?;
        let text = encode::<State>(first)?;
        Caller::current().store(text.len())?;
        let mut statements = vec![append::<State>(id, 1, text)];
        statements.extend(state.deadline().map(|deadline| deadlines::set::<State>(id, 1, deadline)));
        statements.extend(state.listing(id));
        Ok(statements)
    }

    /// Waits for sole access, with all that any node has committed.
    pub(crate) async fn lock(&self, id: &str) -> Result<Held<State>, Problem> {
        if !crate::token::is_id(id) {
            return Err(missing::<State>());
        }
        let room =
            self.rooms().entry(id.to_owned()).or_insert_with(|| Room::new(id, &self.store, &self.replays)).clone();
        let was_loaded = room.is_loaded();
        let held = room.lock_latest().await?;
        if !was_loaded && held.guard.as_ref().is_some_and(|loaded| loaded.is_large()) {
            self.shed(MOST_LARGE_BYTES);
        }
        Ok(held)
    }

    /// Wakes the watchers of every log, for something that is in none.
    pub(crate) fn wake_all(&self) {
        self.rooms().values().for_each(|room| room.wake());
    }

    /// How many logs are in memory.
    pub(crate) fn loaded(&self) -> usize {
        self.rooms().values().filter(|room| room.is_loaded()).count()
    }

    /// Drops from memory the states that are finished or idle, and the empty rooms that nobody holds.
    fn tidy(&self) {
        self.rooms().retain(|_, room| {
            let is_held = Arc::strong_count(room) > 1;
            room.tidy(is_held) || is_held
        });
        self.shed(MOST_LARGE_BYTES);
    }

    /// Drops large states from memory until the rest come to so many bytes. The one that was used last always stays.
    fn shed(&self, most: usize) {
        let mut large: Vec<_> = self.rooms().values().filter_map(|room| Some((room.bulk()?, room.clone()))).collect();
        large.sort_by_key(|((used, _), _)| Reverse(*used));
        let mut kept = 0;
        for ((_, bytes), room) in large {
            if kept == 0 || kept + bytes <= most {
                kept += bytes;
            } else {
                room.unload();
            }
        }
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<String, Arc<Room<State>>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn missing<State: Logged>() -> Problem {
    Problem::not_found(Message::of_family("no-such", State::KIND))
}

fn key<State: Logged>(id: &str) -> String {
    format!("{}:{id}", State::KIND)
}

fn encode<State: Logged>(entry: &State::Entry) -> Result<String, Problem> {
    serde_json::to_string(entry).map_err(Problem::internal)
}

fn append<State: Logged>(id: &str, seq: i64, entry: String) -> Statement {
    let insert = sql("INSERT INTO log (id, seq, entry) VALUES ($1, $2, $3)");
    insert.bind(key::<State>(id)).bind(seq).bind(entry).batched()
}

/// The statements of a later entry. Only another node can have packed the log past it unnoticed.
fn extend<State: Logged>(
    store: &Store,
    id: &str,
    seq: i64,
    entry: String,
) -> impl Iterator<Item = Statement> + use<State> {
    let guard = (State::PACKING.is_some() && store.is_shared()).then(|| packed::guard::<State>(id, seq));
    [append::<State>(id, seq, entry)].into_iter().chain(guard)
}

#[cfg(test)]
mod tests;
