//! The backups that a running hall makes by itself.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use jiff::Timestamp;
use tokio::sync::Mutex;

use crate::Settings;
use crate::store::{BackupError, backup, file_stamp};

/// Every round of a long event, twice over.
const KEPT: usize = 30;
/// Only files with this ending are ever removed, so the folder can be shared with others.
const ENDING: &str = ".auto.db";

pub(crate) struct Backups {
    database: PathBuf,
    folder: PathBuf,
    one_at_a_time: Mutex<()>,
}

impl Backups {
    /// None on PostgreSQL, which has its own tools.
    pub(crate) fn new(settings: &Settings) -> Option<Self> {
        let database = settings.database.file()?.to_owned();
        let folder = settings.backups.clone().unwrap_or_else(|| database.with_added_extension("backups"));
        Some(Self { database, folder, one_at_a_time: Mutex::new(()) })
    }

    /// Backs the whole hall up, and drops the oldest backups beyond those that are kept.
    pub(crate) async fn take(&self) -> Result<(), BackupError> {
        let _alone = self.one_at_a_time.lock().await;
        backup(&self.database, &self.folder.join(format!("hall-{}{ENDING}", file_stamp()))).await?;
        self.all().iter().rev().skip(KEPT).for_each(|(_, old)| remove(old));
        Ok(())
    }

    /// Backs the whole hall up in place of the last backup that was made this way.
    pub(crate) async fn refresh(&self) -> Result<(), BackupError> {
        let _alone = self.one_at_a_time.lock().await;
        let (earlier, ending) = (self.all(), format!("-interim{ENDING}"));
        backup(&self.database, &self.folder.join(format!("hall-{}{ending}", file_stamp()))).await?;
        earlier.iter().filter(|(_, path)| path.to_string_lossy().ends_with(&ending)).for_each(|(_, old)| remove(old));
        Ok(())
    }

    /// When the latest backup was made, in Unix milliseconds.
    pub(crate) fn latest(&self) -> Option<i64> {
        Some(Timestamp::try_from(self.all().last()?.0).ok()?.as_millisecond())
    }

    /// The oldest first.
    fn all(&self) -> Vec<(SystemTime, PathBuf)> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let ours = entries.filter(|entry| entry.file_name().to_string_lossy().ends_with(ENDING));
        let mut found: Vec<_> =
            ours.filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path()))).collect();
        found.sort();
        found
    }
}

fn remove(old: &Path) {
    if let Err(error) = fs::remove_file(old) {
        tracing::warn!(%error, "cannot remove an old backup");
    }
}
