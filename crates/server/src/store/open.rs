//! Connects to a database, and creates or migrates the hall in it.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::{AnyConnection, Connection, Executor};

use super::error::{PATIENCE, patiently};
use super::{Core, Database, Peers, PlayTime, Store, StoreError, Topics, migrate, writer};

const READERS: u32 = 6;
/// A connection that has rested this long may have been cut meanwhile, so it is tried before use.
const TRUSTED_REST: Duration = Duration::from_millis(500);
const SQLITE_SESSION: &str = "PRAGMA synchronous = FULL";
/// A node that freezes in a transaction must not keep its locks, and no setting of the server may weaken a commit.
const POSTGRES_SESSION: &str = "SET idle_in_transaction_session_timeout = '3s'; SET statement_timeout = '10s';
    SET default_transaction_isolation = 'read committed'; SET client_min_messages = warning;
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

/// Why a database cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// It has a migration that this release does not know.
    #[error("it was written by a newer chesshall (it has the migration {0}), and was left as it is")]
    Newer(String),
    /// It has other tables.
    #[error("it belongs to another program, and was left as it is")]
    Foreign,
    /// Another hall is running on the file.
    #[error("another hall is running on it. Stop that one, or name another file with --database")]
    InUse,
    /// It was to be read, but no hall has been kept there.
    #[error("there is no database at {0}")]
    Missing(String),
    /// The URL cannot be read. It is not repeated, since it may hold a password.
    #[error("the URL is not like postgres://user:password@host/name. In a password, write / as %2F and # as %23")]
    Url,
    /// Its folder cannot be made, or not be written to.
    #[error(transparent)]
    Folder(#[from] io::Error),
    /// The database refused, in these words.
    #[error("{0}")]
    Refused(String),
}

pub(super) fn refused(error: impl Into<StoreError>) -> OpenError {
    OpenError::Refused(error.into().to_string())
}

/// The absolute path, in a folder that exists.
pub(super) fn place(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    path.parent().map(std::fs::create_dir_all).transpose()?;
    Ok(path)
}

fn session(database: &Database) -> &'static str {
    if database.is_shared() { POSTGRES_SESSION } else { SQLITE_SESSION }
}

/// A connection of one's own.
pub(super) async fn connect(database: &Database) -> Result<AnyConnection, StoreError> {
    sqlx::any::install_default_drivers();
    patiently(async {
        let mut connection = AnyConnection::connect(&database.url()).await?;
        connection.execute(session(database)).await?;
        Ok(connection)
    })
    .await
}

impl Store {
    /// Keeps other halls off a SQLite file for as long as the result is held. Two would not see each other's moves.
    pub(crate) fn claim(path: &Path) -> Result<File, OpenError> {
        let lock = File::create(place(path)?.with_added_extension("lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
            // Some file systems have no locks, which is no reason to stay closed.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(lock),
        }
    }

    /// Opens the database, and creates or migrates the hall as needed.
    pub(crate) async fn open(database: &Database) -> Result<Self, OpenError> {
        database.file().map(place).transpose()?;
        let mut connection = connect(database).await.map_err(refused)?;
        let stored = match migrate::bring_up_to_date(&mut connection, database).await {
            Ok(()) => sqlx::query_scalar("SELECT now FROM play_time").fetch_one(&mut connection).await.map_err(refused),
            Err(error) => Err(error),
        };
        let _ = connection.close().await;
        let session = session(database);
        let pool = AnyPoolOptions::new()
            .max_connections(READERS)
            .acquire_timeout(PATIENCE)
            .test_before_acquire(false)
            .before_acquire(|connection, rest| {
                Box::pin(async move { Ok(rest.idle_for < TRUSTED_REST || connection.ping().await.map(|()| true)?) })
            })
            .after_connect(move |connection, _| Box::pin(async move { connection.execute(session).await.map(drop) }))
            .connect_lazy(&database.url())
            .map_err(refused)?;
        let core = Arc::new(Core {
            database: database.clone(),
            pool,
            time: PlayTime::resume(stored?),
            topics: Topics::new(database.is_shared()),
            peers: Peers::new(),
            meters: Default::default(),
        });
        Ok(Self { orders: writer::start(core.clone()).await, core })
    }

    /// Opens a hall that is there already, for a command that may run beside it.
    pub(crate) async fn open_existing(database: &Database) -> Result<Self, OpenError> {
        let exists = match database.file() {
            Some(file) => file.is_file(),
            None => !migrate::tables(&mut connect(database).await.map_err(refused)?, database).await?.is_empty(),
        };
        if exists { Self::open(database).await } else { Err(OpenError::Missing(database.to_string())) }
    }
}
