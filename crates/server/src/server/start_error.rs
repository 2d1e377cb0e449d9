//! Why a hall did not start: printed for somebody at a terminal, and worded for somebody who has none.

use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use chesshall_engine::uci::Unfit;
use chesshall_words::{Message, Worded, message};

use crate::backups::{GoodBackup, Unusable};
use crate::store::OpenError;

const NO_BACKUP: &str = "No good backup of it was found. If there is one on a stick, use `chesshall restore FILE`. \
                         To begin an empty hall, move the damaged file away.";

/// Why a hall did not start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// The address cannot be listened on.
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, #[source] io::Error),
    /// The program that was named as the host's engine is none.
    #[error("cannot use the engine: {0}\nName the engine's program itself, such as stockfish or stockfish.exe.")]
    Engine(#[source] Unfit),
    /// The database cannot be used.
    #[error("cannot use the database {0}: {1}")]
    Database(String, #[source] OpenError),
    /// The database's file is damaged.
    #[error("cannot use the database {file}: {cause}\n{}", instead.as_ref().map_or(NO_BACKUP.to_owned(), ToString::to_string))]
    Damaged {
        /// The file.
        file: PathBuf,
        /// What is wrong with it.
        cause: OpenError,
        /// The newest backup that is not damaged.
        instead: Option<Box<GoodBackup>>,
    },
    /// The database's file is gone, though it has backups.
    #[error(
        "cannot use the database {file}: the hall that was kept there is missing\n{instead}\n\
         To begin an empty hall instead, move the backups out of \"{}\".",
        instead.folder().display()
    )]
    Lost {
        /// The file.
        file: PathBuf,
        /// The newest backup that is not damaged.
        instead: Box<GoodBackup>,
    },
}

impl StartError {
    pub(super) fn of_file(file: &Path, Unusable { cause, instead }: Unusable) -> Self {
        match (cause, instead) {
            (OpenError::Missing(_), Some(instead)) => Self::Lost { file: file.to_owned(), instead },
            (cause, instead) if cause.is_damage() => Self::Damaged { file: file.to_owned(), cause, instead },
            (cause, _) => Self::Database(file.display().to_string(), cause),
        }
    }

    /// Whether another hall is running on the file.
    pub fn is_in_use(&self) -> bool {
        matches!(self, Self::Database(_, OpenError::InUse))
    }

    /// The backup to go on from, if the file is damaged or lost.
    pub fn good_backup(&self) -> Option<&GoodBackup> {
        match self {
            Self::Damaged { instead, .. } => instead.as_deref(),
            Self::Lost { instead, .. } => Some(instead),
            Self::Listen(..) | Self::Engine(_) | Self::Database(..) => None,
        }
    }
}

impl Worded for StartError {
    fn message(&self) -> Message {
        let shown = |path: &Path| path.display().to_string();
        match self {
            Self::Listen(_, cause) => message!("host-start-no-port", cause = cause.to_string()),
            Self::Engine(cause) => message!("host-start-engine", cause = cause.to_string()),
            Self::Database(file, OpenError::Newer(_)) => message!("host-start-newer", file),
            Self::Database(_, OpenError::InUse) => message!("host-start-in-use"),
            Self::Database(file, cause) => message!("host-start-unusable", file, cause),
            Self::Damaged { file, cause, .. } => message!("host-start-damaged", file = shown(file), cause),
            Self::Lost { file, instead } => {
                message!("host-start-lost", file = shown(file), folder = shown(instead.folder()))
            }
        }
    }
}
