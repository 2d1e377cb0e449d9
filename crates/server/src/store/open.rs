//! Opens or creates the SQLite file.

use std::fmt::Write;
use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::{AnyConnection, AnyPool, Connection, Executor};

use super::{PlayTime, Store, migrate, writer};

const CONNECTIONS: u32 = 6;
const SYNC_EVERY_COMMIT: &str = "PRAGMA synchronous = FULL";

/// Why a database cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// It has a migration that this release does not know.
    #[error("it was written by a newer chesshall (it has the migration {0}), and was left as it is")]
    Newer(String),
    /// It is a SQLite file with other tables.
    #[error("it belongs to another program, and was left as it is")]
    Foreign,
    /// Another hall is running on it.
    #[error("another hall is running on it. Stop that one, or name another file with --database")]
    InUse,
    /// Its folder cannot be made, or not be written to.
    #[error(transparent)]
    Folder(#[from] io::Error),
    /// The database refused, in these words.
    #[error("{0}")]
    Refused(String),
}

pub(super) fn refused(error: sqlx::Error) -> OpenError {
    OpenError::Refused(error.as_database_error().map_or_else(|| error.to_string(), |cause| cause.message().to_owned()))
}

/// The absolute path, in a folder that exists.
pub(super) fn place(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    path.parent().map(std::fs::create_dir_all).transpose()?;
    Ok(path)
}

impl Store {
    /// Keeps other halls off the database for as long as the file is held. Two would not see each other's moves.
    pub(crate) fn claim(path: &Path) -> Result<File, OpenError> {
        let lock = File::create(place(path)?.with_added_extension("lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
            // Some file systems have no locks, which is no reason to stay closed.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(lock),
        }
    }

    /// Opens the file, and creates or migrates it as needed.
    pub(crate) async fn open(path: &Path) -> Result<Self, OpenError> {
        let path = place(path)?;
        sqlx::any::install_default_drivers();
        // The pool would try a file that is no database again and again, and then report only a timeout.
        let mut probe = AnyConnection::connect(&url(&path)).await.map_err(refused)?;
        probe.execute(SYNC_EVERY_COMMIT).await.and(probe.close().await).map_err(refused)?;
        let pool = AnyPoolOptions::new()
            .max_connections(CONNECTIONS)
            .acquire_timeout(Duration::from_secs(10))
            .test_before_acquire(false)
            .after_connect(|connection, _| {
                Box::pin(async move { connection.execute(SYNC_EVERY_COMMIT).await.map(drop) })
            })
            .connect(&url(&path))
            .await
            .map_err(refused)?;
        match prepare(&pool).await {
            Ok(time) => Ok(Self { jobs: writer::start(pool.clone(), time), pool, time }),
            Err(error) => {
                pool.close().await;
                Err(error)
            }
        }
    }
}

async fn prepare(pool: &AnyPool) -> Result<PlayTime, OpenError> {
    let tables: Vec<String> = sqlx::query_scalar("SELECT name FROM sqlite_master WHERE type = 'table'")
        .fetch_all(pool)
        .await
        .map_err(refused)?;
    let pending = match tables.iter().any(|table| table == migrate::TABLE) {
        true => migrate::pending(pool).await?,
        false if tables.is_empty() => migrate::ALL.iter().collect(),
        false => return Err(OpenError::Foreign),
    };
    pool.execute("PRAGMA journal_mode = WAL").await.map_err(refused)?;
    migrate::run(pool, &pending).await.map_err(refused)?;
    let stored = sqlx::query_scalar("SELECT now FROM play_time").fetch_one(pool).await.map_err(refused)?;
    Ok(PlayTime::resume(stored))
}

/// The driver takes only a URL, so the path is escaped whole.
pub(super) fn url(path: &Path) -> String {
    let mut url = String::from("sqlite:");
    for byte in path.as_os_str().as_encoded_bytes() {
        let _ = write!(url, "%{byte:02X}");
    }
    url + "?mode=rwc"
}
