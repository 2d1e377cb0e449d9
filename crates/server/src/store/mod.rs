//! The database. Reads share a pool; writes go through one writer that commits them in groups.
//!
//! Every statement is written once for SQLite and PostgreSQL: `$1` parameters, and `BIGINT`, `TEXT` and `BYTEA` columns.

mod changes;
mod check;
pub(crate) mod compression;
mod connection;
mod copy;
mod database;
mod error;
pub(crate) mod files;
mod group;
mod migrate;
mod open;
mod open_file;
mod peers;
mod play_time;
mod postgres_url;
mod row;
mod statement;
mod topic;
mod transfer;
mod writer;

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use chesshall_referee::Now;
use sqlx::FromRow;
use sqlx::any::AnyRow;
use tokio::sync::{mpsc, oneshot, watch};

pub(crate) use changes::Changes;
pub use check::Contents;
pub(crate) use check::{check, contents};
use connection::{Connection, Readers};
pub use copy::{BackupError, Restored, backup};
pub(crate) use copy::{file_stamp, replace, time_of_stamp};
pub use database::Database;
use error::patiently;
pub(crate) use error::{Outage, StoreError};
pub(crate) use files::Claim;
use group::Job;
pub use open::OpenError;
use open_file::OpenFile;
pub(crate) use open_file::shrink;
use peers::Peers;
use play_time::PlayTime;
pub use postgres_url::UrlError;
pub(crate) use row::row;
pub(crate) use statement::{Statement, sql};
pub(crate) use topic::Topic;
use topic::Topics;
pub use transfer::{MoveError, move_hall};
use writer::{Order, WriterMeters};

/// A handle on the database, cheap to clone.
#[derive(Clone)]
pub(crate) struct Store {
    orders: mpsc::Sender<Order>,
    core: Arc<Core>,
}

/// What the handles share with the writer.
struct Core {
    database: Database,
    /// On SQLite.
    file: Option<OpenFile>,
    readers: Readers,
    /// What was first found wrong with the file.
    damage: OnceLock<StoreError>,
    changes: watch::Sender<()>,
    time: PlayTime,
    topics: Arc<Topics>,
    peers: Peers,
    meters: WriterMeters,
}

impl Core {
    fn must_be_in_place(&self) -> Result<(), StoreError> {
        if self.file.as_ref().is_none_or(OpenFile::is_in_place) { Ok(()) } else { Err(Outage::Gone.into()) }
    }

    /// SQLite goes on writing to a file that is deleted or damaged, and all of that would be lost.
    fn must_be_sound(&self) -> Result<(), StoreError> {
        self.damage.get().cloned().map_or_else(|| self.must_be_in_place(), Err)
    }

    /// Remembers damage, which shows only to a statement that reads the page.
    fn note(&self, error: &StoreError) {
        if let StoreError::Outage(Outage::Damaged, _) = error {
            self.damage.get_or_init(|| error.clone());
        }
    }
}

impl Store {
    pub(crate) fn now(&self) -> Now {
        self.core.time.now()
    }

    /// Whether other nodes may be working on the same database.
    pub(crate) fn is_shared(&self) -> bool {
        self.core.database.is_shared()
    }

    /// On SQLite.
    pub(crate) fn file(&self) -> Option<&std::path::Path> {
        self.core.database.file()
    }

    /// Why the clocks stand still, if they do.
    pub(crate) fn outage(&self) -> Option<Outage> {
        self.core.time.outage()
    }

    /// Unix milliseconds since which this node has been able to serve without a break. A sleep is one, and so is a new date.
    pub(crate) fn open_since(&self) -> i64 {
        self.core.time.open_since()
    }

    pub(crate) fn meters(&self) -> &WriterMeters {
        &self.core.meters
    }

    /// Wakes after this node has changed something, and when its file has gone.
    pub(crate) fn changes(&self) -> watch::Receiver<()> {
        self.core.changes.subscribe()
    }

    /// Fails at once during an outage.
    pub(crate) fn must_be_writable(&self) -> Result<(), StoreError> {
        self.outage().map(StoreError::from).or_else(|| self.core.damage.get().cloned()).map_or(Ok(()), Err)
    }

    /// Runs the statements, all or none, and returns once they are on disk. Gives the number of rows changed.
    pub(crate) async fn write(&self, statements: Vec<Statement>) -> Result<u64, StoreError> {
        self.must_be_writable()?;
        let (reply, outcome) = oneshot::channel();
        self.orders.send(Order::Write(Job { statements, reply })).await.map_err(|_| StoreError::Closed)?;
        outcome.await.map_err(|_| StoreError::Closed)?
    }

    /// The rows of a query: a [`row!`] each, or `(T,)` where there is one column.
    pub(crate) async fn rows<Row>(&self, query: Statement) -> Result<Vec<Row>, StoreError>
    where
        Row: for<'r> FromRow<'r, AnyRow>,
    {
        Ok(self.fetch(query).await?.iter().map(Row::from_row).collect::<Result<_, _>>()?)
    }

    /// The row of a query that has one at most.
    pub(crate) async fn row<Row>(&self, query: Statement) -> Result<Option<Row>, StoreError>
    where
        Row: for<'r> FromRow<'r, AnyRow>,
    {
        Ok(self.fetch(query).await?.first().map(Row::from_row).transpose()?)
    }

    async fn fetch(&self, query: Statement) -> Result<Vec<AnyRow>, StoreError> {
        // A disk that is full can still be read.
        if self.outage() == Some(Outage::Unreachable) {
            self.must_be_writable()?;
        }
        // A new connection would join another file to this one's log.
        self.core.must_be_in_place()?;
        self.core.readers.fetch(&query).await.inspect_err(|error| self.core.note(error))
    }

    /// Waits for the writes that are queued, and closes the connections.
    pub(crate) async fn close(&self) {
        let (done, closed) = oneshot::channel();
        self.core.readers.close().await;
        if self.orders.send(Order::Close(done)).await.is_ok() {
            let _ = closed.await;
        }
        if let Some(file) = &self.core.file {
            file.close().await;
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
pub(crate) mod tests;
