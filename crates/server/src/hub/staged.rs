//! Changes a log in the transaction of another log's commit, so that a crash leaves both changes or neither.

use std::ops::Deref;

use super::{Held, Logged, deadlines, encode, extend};
use crate::problem::Problem;
use crate::store::Statement;

/// A held state with entries that are not on disk yet. Dropped unconfirmed, it is forgotten and read again.
pub(crate) struct Staged<State> {
    held: Held<State>,
    had_deadline: bool,
    appended: Vec<Statement>,
    is_ahead: bool,
}

impl<State> Deref for Staged<State> {
    type Target = State;

    fn deref(&self) -> &State {
        &self.held
    }
}

impl<State: Logged> Staged<State> {
    pub(crate) fn new(held: Held<State>) -> Self {
        Self { had_deadline: held.deadline().is_some(), held, appended: Vec::new(), is_ahead: false }
    }

    pub(crate) fn add(&mut self, entry: &State::Entry) -> Result<(), Problem> {
        let text = encode::<State>(entry)?;
        self.is_ahead = true;
        let loaded = self.held.guard.as_mut().expect("a held room is loaded");
        loaded.state.apply(entry).map_err(Problem::internal)?;
        loaded.seq += 1;
        loaded.ledger.note(State::share(entry), text.len());
        self.appended.extend(extend::<State>(&self.held.room.store, self.held.room.id(), loaded.seq, text));
        self.appended.extend(loaded.state.listing(self.held.room.id()));
        Ok(())
    }

    /// What the other log's commit has to run.
    pub(crate) fn statements(&mut self) -> Vec<Statement> {
        let mut statements = std::mem::take(&mut self.appended);
        if let Some(loaded) = self.held.guard.as_mut().filter(|_| !statements.is_empty()) {
            let room = &self.held.room;
            statements.extend(deadlines::renewal(&room.store, room.id(), loaded, self.had_deadline));
        }
        statements
    }

    /// Call it once that commit is on disk.
    pub(crate) fn confirm(mut self) {
        if std::mem::take(&mut self.is_ahead) {
            self.held.room.topic.announce();
        }
    }
}

impl<State> Drop for Staged<State> {
    fn drop(&mut self) {
        if self.is_ahead {
            *self.held.guard = None;
            // The connection may have broken just after the commit.
            self.held.room.topic.tell_others();
        }
    }
}
