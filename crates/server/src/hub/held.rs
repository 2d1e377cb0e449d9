//! Changes a log. Between nodes its key settles a race: the loser gets nothing written, catches up, and decides again.

use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::OwnedMutexGuard;

use super::room::Loaded;
use super::{Logged, Room, TOMBSTONE, append, deadlines, encode, extend, key, packed};
use crate::problem::Problem;
use crate::store::{Statement, StoreError, sql};

const MOST_RACES: u64 = 30;

/// This node's sole access to a state, all of which is on disk.
pub(crate) struct Held<State> {
    pub(super) room: Arc<Room<State>>,
    pub(super) guard: OwnedMutexGuard<Option<Box<Loaded<State>>>>,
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

    /// Lets go, and drops a finished state from memory unless it is in use. For those who read log after log.
    pub(crate) fn put_away(mut self) {
        // The hub has the other reference.
        self.guard.take_if(|loaded| loaded.state.is_finished() && Arc::strong_count(&self.room) <= 2);
    }

    /// Appends the entry and runs `also` in the same transaction. Returns once both are on disk.
    ///
    /// If another node came first, the problem [is a race](Problem::is_race).
    pub(crate) async fn commit(self, entry: State::Entry, also: Vec<Statement>) -> Result<Self, Problem> {
        self.room.store.must_be_writable()?;
        let text = encode::<State>(&entry)?;
        if let Some(share) = State::share(&entry) {
            self.guard.as_ref().expect("a held room is loaded").ledger.admit(share, text.len())?;
        }
        // A request is dropped when its client goes away, and that must not stop a commit half way.
        tokio::spawn(self.append(entry, text, also)).await.map_err(Problem::internal)?
    }

    async fn append(mut self, entry: State::Entry, text: String, also: Vec<Statement>) -> Result<Self, Problem> {
        let id = self.room.id();
        let store = &self.room.store;
        let mut loaded = self.guard.take().expect("a held room is loaded");
        let had_deadline = loaded.state.deadline().is_some();
        loaded.state.apply(&entry).map_err(Problem::internal)?;
        loaded.seq += 1;
        loaded.ledger.note(State::share(&entry), text.len());
        let (seq, to_pass_on) = (loaded.seq, store.is_shared().then(|| text.clone()));
        let mut statements = Vec::from_iter(extend::<State>(store, id, seq, text));
        statements.extend(deadlines::renewal(store, id, &mut loaded, had_deadline));
        statements.extend(loaded.state.listing(id));
        statements.extend(also);
        match store.write(statements).await {
            Ok(_) => *self.guard = Some(loaded),
            // The connection may have broken just after the commit.
            Err(outage @ StoreError::Outage(..)) => {
                self.room.topic.tell_others();
                return Err(outage.into());
            }
            Err(error) => return Err(error.into()),
        }
        match to_pass_on {
            Some(text) => self.room.topic.announce_entry(seq, text),
            None => self.room.topic.wake(),
        }
        Ok(self)
    }

    /// Commits `entry` after `edit` has changed the old ones, which is only for erasing somebody.
    ///
    /// The entry must be one that [`Logged::follows_rewrite`], so that other nodes read the log anew.
    pub(crate) async fn rewrite(
        mut self,
        edit: impl Fn(&mut State::Entry),
        entry: State::Entry,
        mut also: Vec<Statement>,
    ) -> Result<Self, Problem> {
        let mut rows = self.room.entries_after(0).await?;
        let seq = self.guard.as_ref().expect("a held room is loaded").seq;
        rows.truncate(seq as usize);
        let mut updates = Vec::new();
        for (text, seq) in rows.iter_mut().zip(1_i64..) {
            let mut old: State::Entry = serde_json::from_str(text).map_err(Problem::internal)?;
            let before = encode::<State>(&old)?;
            edit(&mut old);
            *text = encode::<State>(&old)?;
            let update = sql("UPDATE log SET entry = $1 WHERE id = $2 AND seq = $3").bind(text.as_str());
            updates.extend((*text != before).then(|| update.bind(self.room.topic.key()).bind(seq)));
        }
        match &State::PACKING {
            // Its rows may be packed at any moment, and an update of them would then change nothing.
            Some(packing) => also.extend(packed::replacement::<State>(packing, self.room.id(), &rows)?),
            None => also.extend(updates),
        }
        self.room.store.must_be_writable()?;
        *self.guard = Some(self.room.replayed(rows, 0)?);
        self.commit(entry, also).await
    }

    /// Deletes the log, and runs `also` in the same transaction. It can lose a race, as a commit can.
    pub(crate) async fn delete(mut self, also: Vec<Statement>) -> Result<(), Problem> {
        self.room.store.must_be_writable()?;
        let task = async move {
            let (id, seq) = (self.room.id(), self.guard.take().expect("a held room is loaded").seq);
            let mut statements = vec![
                append::<State>(id, seq + 1, TOMBSTONE.to_owned()),
                sql("DELETE FROM log WHERE id = $1 AND seq <= $2").bind(key::<State>(id)).bind(seq),
                sql("DELETE FROM deadlines WHERE kind = $1 AND id = $2").bind(State::KIND).bind(id),
            ];
            statements.extend(also);
            self.room.store.write(statements).await?;
            self.room.topic.announce();
            Ok(())
        };
        tokio::spawn(task).await.map_err(Problem::internal)?
    }

    /// Runs `attempt` with this state, and after a lost race again with the latest.
    pub(crate) async fn until_unraced<T, Done>(self, attempt: impl Fn(Self) -> Done) -> Result<T, Problem>
    where
        Done: Future<Output = Result<T, Problem>>,
    {
        let room = self.room.clone();
        let mut outcome = attempt(self).await;
        let mut lost = 0;
        while lost < MOST_RACES && outcome.as_ref().is_err_and(Problem::is_race) {
            // The losers of one race must not all come back together.
            tokio::time::sleep(Duration::from_millis(rand::random_range(0..=lost))).await;
            (outcome, lost) = (attempt(room.lock_latest().await?).await, lost + 1);
        }
        outcome
    }
}
