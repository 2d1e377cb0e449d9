//! Copies a database whole, as of one instant, while it is in use.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use sqlx::{AnyConnection, Connection};

use super::open::{OpenError, connect, place, refused};
use super::{Store, migrate};

/// The files that SQLite keeps beside a database, and that belong to it.
const COMPANIONS: [&str; 2] = ["-wal", "-shm"];

/// Why a backup was not made, or not restored. Nothing has been changed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BackupError {
    /// The file to be written exists.
    #[error("{0} exists already, and is left as it is")]
    Exists(PathBuf),
    /// The file to be copied cannot be used.
    #[error("cannot copy {0}: {1}")]
    Source(PathBuf, #[source] OpenError),
    /// The copy cannot be put in its place.
    #[error("cannot write {0}: {1}")]
    Target(PathBuf, #[source] OpenError),
}

/// Copies a hall's database to a new file, which is checked and on disk when this returns. The hall may be running.
///
/// # Errors
/// When `database` is no hall's, or `to` exists or cannot be written.
pub async fn backup(database: &Path, to: &Path) -> Result<(), BackupError> {
    if to.exists() {
        return Err(BackupError::Exists(to.to_owned()));
    }
    let copy = checked_copy(database, to).await?;
    copy.settle(to).map_err(|error| BackupError::Target(to.to_owned(), error.into()))
}

/// Makes a backup the hall's database. What was there is kept under a new name, which is returned.
///
/// # Errors
/// When a hall is running on `database`, or `from` is damaged or no hall's.
pub async fn restore(from: &Path, database: &Path) -> Result<Option<PathBuf>, BackupError> {
    let unwritable = |error| BackupError::Target(database.to_owned(), error);
    let _claim = Store::claim(database).map_err(unwritable)?;
    let copy = checked_copy(from, database).await?;
    let swap = || {
        let kept = database.exists().then(|| database.with_added_extension(format!("replaced-{}", file_stamp())));
        // A stray log would be played into the restored file, so it goes aside even when its database is gone.
        let aside = kept.clone().unwrap_or_else(|| database.with_added_extension("replaced"));
        for suffix in COMPANIONS.into_iter().chain([""]).filter(|suffix| beside(database, suffix).exists()) {
            fs::rename(beside(database, suffix), beside(&aside, suffix))?;
        }
        copy.settle(database).map(|()| kept)
    };
    swap().map_err(|error: io::Error| unwritable(error.into()))
}

/// The present time, as a part of a file's name that sorts by it.
pub(crate) fn file_stamp() -> String {
    Timestamp::now().strftime("%Y%m%dT%H%M%S%.3fZ").to_string()
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// A copy under a name of its own, so that a half-written file is never taken for a backup. It goes unless it is settled.
struct Draft(PathBuf);

impl Draft {
    fn settle(self, to: &Path) -> io::Result<()> {
        File::options().write(true).open(&self.0)?.sync_all()?;
        fs::rename(&self.0, to)?;
        // Not every system can sync a folder, and the file's contents are safe without it.
        let _ = self.0.parent().map(|folder| File::open(folder)?.sync_all());
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

async fn checked_copy(from: &Path, near: &Path) -> Result<Draft, BackupError> {
    let unreadable = |error| BackupError::Source(from.to_owned(), error);
    let unwritable = |error| BackupError::Target(near.to_owned(), error);
    let mut source = open_hall(from).await.map_err(unreadable)?;
    let folder = place(near).map_err(|error| unwritable(error.into()))?;
    let draft = Draft(folder.with_added_extension(format!("{}.part", crate::token::new_id())));
    let copied = sqlx::query("VACUUM INTO $1").bind(draft.0.to_string_lossy().into_owned()).execute(&mut source).await;
    copied.and(source.close().await).map_err(|error| unwritable(refused(error)))?;
    let copy = open_hall(&draft.0).await.map_err(unwritable)?;
    copy.close().await.map_err(|error| unwritable(refused(error)))?;
    Ok(draft)
}

/// Opens a file that exists, is sound, and is the database of a hall no newer than this one.
pub(super) async fn open_hall(path: &Path) -> Result<AnyConnection, OpenError> {
    let mut connection = connect(&fs::canonicalize(path)?.into()).await.map_err(refused)?;
    let verdict: String =
        sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut connection).await.map_err(refused)?;
    if verdict != "ok" {
        return Err(OpenError::Refused(format!("it is damaged: {verdict}")));
    }
    let ours = sqlx::query("SELECT 1 FROM sqlite_master WHERE name = $1").bind(migrate::TABLE);
    ours.fetch_optional(&mut connection).await.map_err(refused)?.ok_or(OpenError::Foreign)?;
    migrate::pending(&mut connection).await?;
    Ok(connection)
}
