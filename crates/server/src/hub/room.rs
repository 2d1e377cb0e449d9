//! One log in memory, with its lock and its watchers.

use std::sync::Arc;
use std::time::{Duration, Instant};

use chesshall_referee::Deadline;
use tokio::sync::Mutex;

use super::ledger::Ledger;
use super::{Held, Logged, Misfit, key, missing, packed};
use crate::pool::Pool;
use crate::problem::Problem;
use crate::store::{Changes, Outage, Store, Topic};

const IDLE: Duration = Duration::from_secs(60);
/// With a socket open it is likelier to be needed again, and a long thought should not end in a replay.
const IDLE_WHILE_WATCHED: Duration = Duration::from_secs(600);
/// It has gone on through another node, and may well have ended there.
const IDLE_WHILE_BEHIND: Duration = Duration::from_secs(5);
/// Far more than a game has.
const LARGE_BYTES: usize = 256 << 10;

pub(super) struct Loaded<State> {
    pub(super) state: State,
    pub(super) seq: i64,
    pub(super) ledger: Ledger,
    /// What this process last wrote to the table of deadlines.
    pub(super) stored_deadline: Option<Deadline>,
    /// The topic's count of hints before the log was last read.
    hints: u64,
    used: Instant,
}

impl<State> Loaded<State> {
    pub(super) fn is_large(&self) -> bool {
        self.ledger.bytes > LARGE_BYTES
    }
}

pub(crate) struct Room<State> {
    id: String,
    pub(super) store: Store,
    pub(super) topic: Arc<Topic>,
    replays: Pool,
    /// Empty until loaded, and while a commit is under way, so that a failed one leaves nothing behind.
    loaded: Arc<Mutex<Option<Box<Loaded<State>>>>>,
}

impl<State> Room<State> {
    pub(crate) fn id(&self) -> &str {
        &self.id
    }

    /// Wakes after each commit, and when somebody comes or goes.
    pub(crate) fn watch(&self) -> Changes {
        self.topic.watch()
    }

    /// The same, but for people coming and going.
    pub(crate) fn watch_content(&self) -> Changes {
        self.topic.watch_content()
    }

    /// Wakes the watchers for something that is not in the log.
    pub(crate) fn wake(&self) {
        self.topic.announce();
    }

    /// Counts somebody as present in a role of the caller's numbering, until the value is dropped.
    pub(crate) fn enter(self: &Arc<Self>, role: usize) -> Presence<State> {
        self.topic.count(role, 1);
        Presence { room: self.clone(), role }
    }

    /// Why it cannot be changed just now. Watchers are woken when that begins and ends.
    pub(crate) fn outage(&self) -> Option<Outage> {
        self.store.outage()
    }

    /// How many are present in the role, on any node.
    pub(crate) fn present(&self, role: usize) -> usize {
        self.topic.present(role)
    }
}

impl<State: Logged> Room<State> {
    pub(super) fn new(id: &str, store: &Store, replays: &Pool) -> Arc<Self> {
        let topic = store.topic(&key::<State>(id));
        Arc::new(Self { id: id.into(), store: store.clone(), topic, replays: replays.clone(), loaded: Arc::default() })
    }

    /// Waits for sole access on this node, with all that any node has committed so far.
    pub(crate) async fn lock_latest(self: &Arc<Self>) -> Result<Held<State>, Problem> {
        self.topic.doubt();
        self.lock().await
    }

    /// The same, with all that this node has heard of. That is enough for a watcher, who is woken when there is more.
    pub(crate) async fn lock(self: &Arc<Self>) -> Result<Held<State>, Problem> {
        let mut guard = self.loaded.clone().lock_owned().await;
        if guard.is_none() {
            *guard = Some(Box::pin(self.load()).await?);
        }
        if self.store.is_shared() {
            Box::pin(self.catch_up(&mut guard)).await?;
        }
        guard.iter_mut().for_each(|loaded| loaded.used = Instant::now());
        Ok(Held { room: self.clone(), guard })
    }

    pub(super) async fn entries_after(&self, seq: i64) -> Result<Vec<String>, Problem> {
        packed::entries_after::<State>(&self.store, &self.id, seq).await
    }

    fn damaged(&self, Damage { seq, fault }: Damage) -> Problem {
        Problem::internal(format!("the log {} is damaged: entry {seq}: {fault}", self.topic.key()))
    }

    async fn load(&self) -> Result<Box<Loaded<State>>, Problem> {
        let turn = self.replays.turn().await?;
        let hints = self.topic.hints();
        let rows = self.entries_after(0).await?;
        let replayed = turn.run(move || replay(None, rows, hints)).await?;
        replayed.map_err(|fault| self.damaged(fault))?.ok_or_else(missing::<State>)
    }

    /// The state after all of a log's entries.
    pub(super) fn replayed(&self, rows: Vec<String>, hints: u64) -> Result<Box<Loaded<State>>, Problem> {
        replay(None, rows, hints).map_err(|fault| self.damaged(fault))?.ok_or_else(missing::<State>)
    }

    /// Takes in what the other nodes have done.
    async fn catch_up(&self, slot: &mut Option<Box<Loaded<State>>>) -> Result<(), Problem> {
        self.store.look_around(&self.topic).await?;
        let mut hints = self.topic.hints();
        let Some(loaded) = slot.as_ref() else { return Ok(()) };
        let rows = match self.topic.take_entries_after(loaded.seq).filter(|_| loaded.hints == hints) {
            Some(passed) if passed.is_empty() => return Ok(()),
            Some(passed) => passed,
            None => {
                // So that they are read again if this fails.
                self.topic.doubt();
                hints = self.topic.hints();
                let read = self.entries_after(loaded.seq).await?;
                if !read.is_empty() {
                    self.topic.outdate();
                }
                read
            }
        };
        *slot = replay(slot.take(), rows, hints).map_err(|fault| self.damaged(fault))?;
        if slot.is_none() {
            *slot = Some(self.load().await?);
        }
        Ok(())
    }

    /// Drops the state if it is finished or idle, and says whether any is left.
    pub(super) fn tidy(&self, is_watched: bool) -> bool {
        let Ok(mut slot) = self.loaded.try_lock() else { return true };
        slot.take_if(|loaded| match (loaded.state.is_finished(), is_watched) {
            (true, false) => true,
            (false, false) if loaded.hints != self.topic.hints() || self.topic.has_passed_entries() => {
                loaded.used.elapsed() > IDLE_WHILE_BEHIND
            }
            (false, true) => loaded.used.elapsed() > IDLE_WHILE_WATCHED,
            _ => loaded.used.elapsed() > IDLE,
        });
        slot.is_some()
    }

    /// When it was last used and the size of its log, if it is large, in memory and not in use.
    pub(super) fn bulk(&self) -> Option<(Instant, usize)> {
        let slot = self.loaded.try_lock().ok()?;
        slot.as_ref().filter(|loaded| loaded.is_large()).map(|loaded| (loaded.used, loaded.ledger.bytes))
    }

    pub(super) fn unload(&self) {
        if let Ok(mut slot) = self.loaded.try_lock() {
            *slot = None;
        }
    }

    pub(super) fn is_loaded(&self) -> bool {
        !self.loaded.try_lock().is_ok_and(|slot| slot.is_none())
    }
}

/// A stored entry that cannot be applied.
struct Damage {
    seq: i64,
    fault: Misfit,
}

/// Applies the entries that follow what is loaded. They were read after so many hints.
///
/// `None` if there are none at all, or if what is loaded has been rewritten.
fn replay<State: Logged>(
    loaded: Option<Box<Loaded<State>>>,
    rows: Vec<String>,
    hints: u64,
) -> Result<Option<Box<Loaded<State>>>, Damage> {
    let is_catching_up = loaded.is_some();
    let (mut state, mut seq, mut ledger) =
        loaded.map_or_else(Default::default, |loaded| (Some(loaded.state), loaded.seq, loaded.ledger));
    for text in rows {
        seq += 1;
        let place = |fault| Damage { seq, fault };
        let entry = serde_json::from_str(&text).map_err(|error| place(error.into()))?;
        match &mut state {
            Some(_) if is_catching_up && State::follows_rewrite(&entry) => return Ok(None),
            Some(state) => state.apply(&entry).map_err(place)?,
            None => state = Some(State::open(&entry).map_err(place)?),
        }
        ledger.note(State::share(&entry), text.len());
    }
    Ok(state.map(|state| Box::new(Loaded { state, seq, ledger, stored_deadline: None, hints, used: Instant::now() })))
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
        self.room.topic.count(self.role, -1);
    }
}
