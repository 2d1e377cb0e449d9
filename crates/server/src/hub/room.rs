//! One log in memory, with its lock and its watchers.

use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use chesshall_referee::Deadline;
use tokio::sync::{OwnedMutexGuard, watch};

use super::{Logged, append, deadlines, key, missing};
use crate::http::Problem;
use crate::store::{Statement, Store, sql};

const IDLE: Duration = Duration::from_secs(60);

struct Loaded<State> {
    state: State,
    seq: i64,
    /// What this process last wrote to the table of deadlines.
    stored_deadline: Option<Deadline>,
    used: Instant,
}

pub(crate) struct Room<State> {
    id: String,
    store: Store,
    /// Empty until loaded, and while a commit is under way, so that a failed one leaves nothing behind.
    loaded: Arc<tokio::sync::Mutex<Option<Loaded<State>>>>,
    changed: watch::Sender<()>,
    present: Mutex<BTreeMap<usize, usize>>,
}

impl<State> Room<State> {
    pub(crate) fn id(&self) -> &str {
        &self.id
    }

    /// Wakes after each commit, and when somebody comes or goes.
    pub(crate) fn watch(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }

    /// Wakes the watchers for something that is not in the log.
    pub(crate) fn wake(&self) {
        self.changed.send_replace(());
    }

    /// Counts somebody as present in a role of the caller's numbering, until the value is dropped.
    pub(crate) fn enter(self: &Arc<Self>, role: usize) -> Presence<State> {
        *self.roles().entry(role).or_default() += 1;
        self.changed.send_replace(());
        Presence { room: self.clone(), role }
    }

    pub(crate) fn present(&self, role: usize) -> usize {
        self.roles().get(&role).copied().unwrap_or(0)
    }

    fn roles(&self) -> MutexGuard<'_, BTreeMap<usize, usize>> {
        self.present.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<State: Logged> Room<State> {
    pub(super) fn new(id: &str, store: &Store) -> Arc<Self> {
        let changed = watch::Sender::new(());
        Arc::new(Self {
            id: id.into(),
            store: store.clone(),
            loaded: Arc::default(),
            changed,
            present: Mutex::default(),
        })
    }

    pub(crate) async fn lock(self: &Arc<Self>) -> Result<Held<State>, Problem> {
        let mut guard = self.loaded.clone().lock_owned().await;
        match guard.as_mut() {
            Some(loaded) => loaded.used = Instant::now(),
            None => *guard = Some(self.load().await?),
        }
        Ok(Held { room: self.clone(), guard })
    }

    async fn load(&self) -> Result<Loaded<State>, Problem> {
        let key = key::<State>(&self.id);
        let query = sql("SELECT entry FROM log WHERE id = $1 ORDER BY seq").bind(key.as_str());
        let rows: Vec<(String,)> = self.store.rows(query).await?;
        let seq = rows.len() as i64;
        let replayed = tokio::task::spawn_blocking(move || replay(&rows)).await.map_err(Problem::internal)?;
        let state = replayed.map_err(|fault| Problem::internal(format!("the log {key} is damaged: {fault}")))?;
        Ok(Loaded { state: state.ok_or_else(missing::<State>)?, seq, stored_deadline: None, used: Instant::now() })
    }

    pub(super) fn is_worth_keeping(&self) -> bool {
        let Ok(loaded) = self.loaded.try_lock() else { return true };
        loaded.as_ref().is_some_and(|loaded| !loaded.state.is_finished() && loaded.used.elapsed() < IDLE)
    }
}

fn replay<State: Logged>(rows: &[(String,)]) -> Result<Option<State>, String> {
    let mut state = None::<State>;
    for (seq, (text,)) in (1..).zip(rows) {
        let place = |fault: String| format!("entry {seq}: {fault}");
        let entry = serde_json::from_str(text).map_err(|error| place(error.to_string()))?;
        match &mut state {
            Some(state) => state.apply(&entry).map_err(place)?,
            None => state = Some(State::open(&entry).map_err(place)?),
        }
    }
    Ok(state)
}

/// Somebody's stay in a room. It keeps the room in memory.
pub(crate) struct Presence<State> {
    room: Arc<Room<State>>,
    role: usize,
}

impl<State> Presence<State> {
    pub(crate) fn room(&self) -> &Arc<Room<State>> {
        &self.room
    }
}

impl<State> Drop for Presence<State> {
    fn drop(&mut self) {
        self.room.roles().entry(self.role).and_modify(|count| *count -= 1);
        self.room.changed.send_replace(());
    }
}

/// Sole access to a state, all of which is on disk.
pub(crate) struct Held<State> {
    room: Arc<Room<State>>,
    guard: OwnedMutexGuard<Option<Loaded<State>>>,
}

impl<State> Deref for Held<State> {
    type Target = State;

    fn deref(&self) -> &State {
        &self.guard.as_ref().expect("a held room is loaded").state
    }
}

impl<State: Logged> Held<State> {
    pub(crate) fn room(&self) -> &Arc<Room<State>> {
        &self.room
    }

    /// Appends the entry and runs `also` in the same transaction. Returns once both are on disk.
    pub(crate) async fn commit(self, entry: State::Entry, also: Vec<Statement>) -> Result<Self, Problem> {
        // A request is dropped when its client goes away, and that must not stop a commit half way.
        tokio::spawn(self.append(entry, also)).await.map_err(Problem::internal)?
    }

    async fn append(mut self, entry: State::Entry, also: Vec<Statement>) -> Result<Self, Problem> {
        let id = self.room.id();
        let mut loaded = self.guard.take().expect("a held room is loaded");
        loaded.state.apply(&entry).map_err(Problem::internal)?;
        loaded.seq += 1;
        let mut statements = vec![append::<State>(id, loaded.seq, &entry)?];
        let deadline = loaded.state.deadline();
        if !deadlines::covers(loaded.stored_deadline, deadline) {
            statements.push(deadlines::set::<State>(id, deadline));
            loaded.stored_deadline = deadline;
        }
        statements.extend(loaded.state.listing(id));
        statements.extend(also);
        self.room.store.write(statements).await?;
        *self.guard = Some(loaded);
        self.room.changed.send_replace(());
        Ok(self)
    }

    pub(super) async fn store_deadline(mut self, deadline: Option<Deadline>) -> Result<(), Problem> {
        self.room.store.write(vec![deadlines::set::<State>(self.room.id(), deadline)]).await?;
        self.guard.as_mut().expect("a held room is loaded").stored_deadline = deadline;
        Ok(())
    }
}
