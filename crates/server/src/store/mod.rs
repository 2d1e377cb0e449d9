//! The database. Reads share a pool; writes go through one writer that commits them in groups.
//!
//! Every statement is written once for SQLite and PostgreSQL: `$1` parameters, and `BIGINT` and `TEXT` columns.

mod copy;
mod database;
mod error;
mod group;
mod migrate;
mod open;
mod peers;
mod play_time;
mod statement;
mod topic;
mod transfer;
mod writer;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use chesshall_referee::Now;
use sqlx::any::AnyRow;
use sqlx::{AnyPool, FromRow};
use tokio::sync::{mpsc, oneshot};

pub(crate) use copy::file_stamp;
pub use copy::{BackupError, backup, restore};
pub use database::Database;
use error::patiently;
pub(crate) use error::{Outage, StoreError};
use group::Job;
pub use open::OpenError;
use peers::Peers;
use play_time::PlayTime;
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
    pool: AnyPool,
    time: PlayTime,
    topics: Arc<Topics>,
    peers: Peers,
    meters: WriterMeters,
}

impl Store {
    pub(crate) fn now(&self) -> Now {
        self.core.time.now()
    }

    /// Whether other nodes may be working on the same database.
    pub(crate) fn is_shared(&self) -> bool {
        self.core.database.is_shared()
    }

    /// Why the clocks stand still, if they do.
    pub(crate) fn outage(&self) -> Option<Outage> {
        self.core.time.outage()
    }

    /// Unix milliseconds since which this node has been able to serve without a break.
    pub(crate) fn open_since(&self) -> i64 {
        self.core.time.open_since()
    }

    pub(crate) fn meters(&self) -> &WriterMeters {
        &self.core.meters
    }

    /// Fails at once during an outage.
    pub(crate) fn must_be_writable(&self) -> Result<(), StoreError> {
        self.outage().map_or(Ok(()), |outage| Err(StoreError::Outage(outage, outage.explain().to_owned())))
    }

    /// Runs the statements, all or none, and returns once they are on disk. Gives the number of rows changed.
    pub(crate) async fn write(&self, statements: Vec<Statement>) -> Result<u64, StoreError> {
        self.must_be_writable()?;
        let (reply, outcome) = oneshot::channel();
        self.orders.send(Order::Write(Job { statements, reply })).await.map_err(|_| StoreError::Closed)?;
        outcome.await.map_err(|_| StoreError::Closed)?
    }

    /// The rows of a query, as tuples.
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
        let mut connection = self.core.pool.acquire().await?;
        let rows = patiently(async { Ok(query.query().fetch_all(&mut *connection).await?) }).await;
        if let Err(StoreError::Outage(..)) = rows {
            drop(connection.detach());
        }
        rows
    }

    /// Waits for the writes that are queued, and closes the connections.
    pub(crate) async fn close(&self) {
        let (done, closed) = oneshot::channel();
        let _ = tokio::time::timeout(error::PATIENCE, self.core.pool.close()).await;
        if self.orders.send(Order::Close(done)).await.is_ok() {
            let _ = closed.await;
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
pub(crate) mod tests;
