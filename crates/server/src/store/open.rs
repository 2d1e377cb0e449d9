//! Connects to a database, and creates or migrates the hall in it.

use std::io;
use std::sync::Arc;

use chesshall_words::{Message, Worded, message, worded_errors};

use super::{BackupError, files, migrate, sql, writer};
use super::{Connection, Core, Database, OpenFile, Outage, Peers, PlayTime, Readers, Store, StoreError, Topics};

/// Why a database cannot be used.
#[derive(Debug)]
pub enum OpenError {
    /// It has a migration that this release does not know.
    Newer(String),
    /// It is an earlier release's, and the backup that comes before its migration failed.
    NotBackedUp(Box<BackupError>),
    /// It has other tables.
    Foreign,
    /// Another hall is running on the file.
    InUse,
    /// The file has several names, and a hall on one would see neither the lock nor the log of a hall on another.
    HardLinked,
    /// It was to be read, but no hall has been kept there.
    Missing(String),
    /// The file has no bytes at all.
    Empty,
    /// The file has no tables.
    NoHall,
    /// The log with this key is not JSON, or cannot be unpacked.
    Garbled(String),
    /// The file is no longer the one that the hall has open.
    Gone,
    /// The file fails SQLite's checks, in these words.
    Damaged(String),
    /// Its disk is full or takes no writing, in these words.
    Unwritable(String),
    /// Its folder cannot be made, or not be written to.
    Folder(io::Error),
    /// The database refused, in these words.
    Refused(String),
}

impl OpenError {
    pub(crate) fn is_damage(&self) -> bool {
        matches!(self, Self::Empty | Self::NoHall | Self::Garbled(_) | Self::Damaged(_))
    }
}

impl Worded for OpenError {
    fn message(&self) -> Message {
        match self {
            Self::Newer(migration) => message!("database-newer", migration),
            Self::NotBackedUp(cause) => message!("database-not-backed-up", cause = **cause),
            Self::Foreign => message!("database-foreign"),
            Self::InUse => message!("database-in-use"),
            Self::HardLinked => message!("database-hard-linked"),
            Self::Missing(place) => message!("database-missing", place),
            Self::Empty => message!("database-empty"),
            Self::NoHall => message!("database-without-hall"),
            Self::Garbled(log) => message!("database-log-garbled", log),
            Self::Gone => Outage::Gone.message(),
            Self::Damaged(fault) => message!("database-damaged", fault),
            Self::Unwritable(cause) | Self::Refused(cause) => Message::verbatim(cause),
            Self::Folder(cause) => Message::verbatim(cause.to_string()),
        }
    }
}

worded_errors!(OpenError);

impl From<io::Error> for OpenError {
    fn from(error: io::Error) -> Self {
        Self::Folder(error)
    }
}

impl From<StoreError> for OpenError {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Outage(Outage::Damaged, cause) => Self::Damaged(cause),
            StoreError::Outage(Outage::Full | Outage::Unwritable, cause) => Self::Unwritable(cause),
            StoreError::Outage(Outage::Gone, _) => Self::Gone,
            StoreError::Outage(Outage::Unreachable, _)
            | StoreError::Conflict
            | StoreError::Closed
            | StoreError::Failed(_) => Self::Refused(error.to_string()),
        }
    }
}

impl Store {
    /// Opens the database, and creates or migrates the hall as needed.
    pub(crate) async fn open(database: &Database) -> Result<Self, OpenError> {
        database.file().map(files::create_if_missing).transpose()?;
        let mut connection = Connection::open(database).await?;
        let (stored,) = match migrate::bring_up_to_date(&mut connection, database.file()).await {
            Ok(()) => connection.row(sql("SELECT now FROM play_time")).await?,
            Err(error) => {
                connection.close().await;
                return Err(error);
            }
        };
        let file = match database.file() {
            Some(path) => Some(OpenFile::new(path, connection).await),
            None => {
                connection.close().await;
                None
            }
        };
        let core = Arc::new(Core {
            database: database.clone(),
            file,
            readers: Readers::new(database),
            damage: Default::default(),
            changes: Default::default(),
            time: PlayTime::resume(stored),
            topics: Topics::new(database.is_shared()),
            peers: Peers::new(),
            meters: Default::default(),
        });
        Ok(Self { orders: writer::start(core.clone()).await, core })
    }

    /// Opens a hall that is there already, for a command that may run beside it.
    pub(crate) async fn open_existing(database: &Database) -> Result<Self, OpenError> {
        let exists = match database.file().map(files::length) {
            Some(Some(0)) => return Err(OpenError::Empty),
            Some(length) => length.is_some(),
            None => !migrate::tables(&mut Connection::open(database).await?).await?.is_empty(),
        };
        if exists { Self::open(database).await } else { Err(OpenError::Missing(database.to_string())) }
    }
}
