//! The flag that names the hall's database, shared by the commands that open it.

use std::path::PathBuf;

use directories::ProjectDirs;

use crate::failure::Failure;

#[derive(clap::Args)]
pub(crate) struct Database {
    /// The hall's SQLite file [default: hall.db in your data folder]
    #[arg(long, value_name = "FILE", env = "CHESSHALL_DATABASE")]
    database: Option<PathBuf>,
}

impl Database {
    pub(crate) fn is_named(&self) -> bool {
        self.database.is_some()
    }

    pub(crate) fn path(self) -> Result<PathBuf, Failure> {
        let in_data_folder = || Some(ProjectDirs::from("", "", "chesshall")?.data_dir().join("hall.db"));
        match self.database.or_else(in_data_folder) {
            None => Err(Failure::unusable("you have no data folder: name a file with --database")),
            Some(url) if url.to_string_lossy().contains("://") => {
                Err(Failure::unusable("--database takes the path of a SQLite file, not a URL"))
            }
            Some(path) => Ok(path),
        }
    }
}
