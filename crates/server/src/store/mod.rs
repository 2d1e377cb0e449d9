//! The database. Reads share a pool; writes go through one writer that commits them in groups.
//!
//! Every statement is written once for SQLite and PostgreSQL: `$1` parameters, and `BIGINT` and `TEXT` columns.

mod copy;
mod migrate;
mod open;
mod play_time;
mod statement;
mod writer;

use chesshall_referee::Now;
use sqlx::any::AnyRow;
use sqlx::{AnyPool, FromRow};
use tokio::sync::{mpsc, oneshot};

pub(crate) use copy::file_stamp;
pub use copy::{BackupError, backup, restore};
pub use open::OpenError;
use play_time::PlayTime;
pub(crate) use statement::{Statement, sql};
use writer::Job;

/// Why the database did not do what was asked.
#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("a row with that key exists already")]
    Conflict,
    #[error("the database is closed")]
    Closed,
    #[error(transparent)]
    Failed(sqlx::Error),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match error.as_database_error() {
            Some(cause) if cause.is_unique_violation() => Self::Conflict,
            _ => Self::Failed(error),
        }
    }
}

/// A handle on the database, cheap to clone.
#[derive(Clone)]
pub(crate) struct Store {
    pool: AnyPool,
    jobs: mpsc::Sender<Job>,
    time: PlayTime,
}

impl Store {
    pub(crate) fn now(&self) -> Now {
        self.time.now()
    }

    /// Runs the statements, all or none, and returns once they are on disk. Gives the number of rows changed.
    pub(crate) async fn write(&self, statements: Vec<Statement>) -> Result<u64, StoreError> {
        let (reply, outcome) = oneshot::channel();
        self.jobs.send(Job { statements, reply }).await.map_err(|_| StoreError::Closed)?;
        outcome.await.map_err(|_| StoreError::Closed)?
    }

    /// The rows of a query, as tuples.
    pub(crate) async fn rows<Row>(&self, query: Statement) -> Result<Vec<Row>, StoreError>
    where
        Row: for<'r> FromRow<'r, AnyRow>,
    {
        let rows = query.query().fetch_all(&self.pool).await?;
        Ok(rows.iter().map(Row::from_row).collect::<Result<_, _>>()?)
    }

    /// The first row of a query, if it has one.
    pub(crate) async fn row<Row>(&self, query: Statement) -> Result<Option<Row>, StoreError>
    where
        Row: for<'r> FromRow<'r, AnyRow>,
    {
        Ok(query.query().fetch_optional(&self.pool).await?.as_ref().map(Row::from_row).transpose()?)
    }

    /// Waits for the writes that are queued, and closes the connections.
    pub(crate) async fn close(&self) {
        if let Err(error) = self.write(vec![self.time.stamp()]).await {
            tracing::warn!(%error, "cannot note the time of closing");
        }
        self.pool.close().await;
    }
}

#[cfg(test)]
mod tests;
