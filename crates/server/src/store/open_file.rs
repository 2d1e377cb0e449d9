//! Looks after the SQLite file of an open hall: that it stays in its place, and that it is whole without its log.

use std::path::{Path, PathBuf};
use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};

use super::copy::copy;
use super::files::{self, LOG, LOG_INDEX, beside};
use super::{BackupError, Connection, OpenError, Outage, Store, StoreError, row, sql};

/// So long without a change counts as idle.
const PAUSE: Duration = Duration::from_millis(500);
const LONGEST_WAIT_FOR_PAUSE: Duration = Duration::from_secs(5);
const LEAST_BYTES_TO_FREE: i64 = 1 << 20;

pub(super) struct OpenFile {
    path: PathBuf,
    /// It and SQLite's files beside it, each with the identity that it had.
    parts: [(PathBuf, Option<(u64, u64)>); 3],
    /// While this is open SQLite keeps those files, and it reads them even when they have lost their names.
    connection: Mutex<Option<Connection>>,
}

impl OpenFile {
    /// `connection` has read from the file.
    pub(super) async fn new(path: &Path, connection: Connection) -> Self {
        let path = files::followed(path);
        let parts = ["", LOG, LOG_INDEX].map(|ending| beside(&path, ending)).map(|part| {
            files::make_private(&part);
            let identity = files::identity(&part);
            (part, identity)
        });
        let file = Self { path, parts, connection: Mutex::new(Some(connection)) };
        file.checkpoint().await;
        file
    }

    pub(super) fn is_in_place(&self) -> bool {
        self.parts.iter().all(|(path, identity)| files::identity(path) == *identity)
    }

    /// Writes the log into the file, and says whether all of it is there now.
    async fn checkpoint(&self) -> bool {
        let Some(connection) = &mut *self.connection.lock().await else { return true };
        // A log that is left behind must be empty, or it would be played into the next file of that name.
        let order =
            if self.is_in_place() { "PRAGMA wal_checkpoint(PASSIVE)" } else { "PRAGMA wal_checkpoint(TRUNCATE)" };
        row! { struct Checkpoint { busy: i64, log: i64, checkpointed: i64 } }
        let outcome = connection.row::<Checkpoint>(sql(order)).await;
        outcome.is_ok_and(|pages| pages.busy == 0 && pages.log == pages.checkpointed)
    }

    pub(super) async fn close(&self) {
        self.checkpoint().await;
        if let Some(connection) = self.connection.lock().await.take() {
            connection.close().await;
        }
    }
}

/// Gives the disk back what packing has freed, if that is most of the file. It is all or nothing, and holds up any writer.
pub(crate) async fn shrink(path: &Path) {
    let Ok(mut connection) = Connection::open(&path.into()).await else { return };
    let is_worth_it = sql("SELECT freelist_count > page_count / 2 AND freelist_count * page_size > $1
                           FROM pragma_freelist_count, pragma_page_count, pragma_page_size");
    if let Ok((1_i64,)) = connection.row(is_worth_it.bind(LEAST_BYTES_TO_FREE)).await {
        tracing::info!("most of the database's file is unused, and it will now be made smaller");
        if let Err(error) = connection.script("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)").await {
            tracing::warn!(%error, "the file stays as large as it was");
        }
    }
    connection.close().await;
}

impl Store {
    /// Makes a SQLite file whole without its log.
    pub(crate) async fn checkpoint(&self) {
        if let Some(file) = &self.core.file {
            file.checkpoint().await;
        }
    }

    /// Makes a checkpoint at each pause, since people copy the file alone. Runs for ever, on SQLite.
    pub(crate) async fn keep_file_whole(&self) {
        let Some(file) = &self.core.file else { return };
        let mut changes = self.changes();
        changes.mark_changed();
        while changes.changed().await.is_ok() {
            let pause = async { while let Ok(Ok(())) = timeout(PAUSE, changes.changed()).await {} };
            let _ = timeout(LONGEST_WAIT_FOR_PAUSE, pause).await;
            while !file.checkpoint().await {
                sleep(PAUSE).await;
            }
        }
    }

    /// Backs the hall up into a folder that exists, even if its file has gone.
    pub(crate) async fn back_up(&self, to: &Path) -> Result<(), BackupError> {
        let closed = || BackupError::Target(to.to_owned(), StoreError::Closed.into());
        let file = self.core.file.as_ref().ok_or_else(closed)?;
        let outcome = copy(file.connection.lock().await.as_mut().ok_or_else(closed)?, &file.path, to).await;
        if let Err(BackupError::Source(_, OpenError::Damaged(cause))) = &outcome {
            self.core.note(&StoreError::Outage(Outage::Damaged, cause.clone()));
        }
        outcome?.settle(to).await
    }
}
