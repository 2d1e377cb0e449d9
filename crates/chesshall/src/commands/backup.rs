//! `chesshall backup` and `chesshall restore`.

use std::io::{self, Write};
use std::path::PathBuf;

use tokio::runtime::Runtime;

use crate::database::Database;
use crate::failure::Failure;

#[derive(clap::Args)]
pub(crate) struct Backup {
    /// The new file to write
    file: PathBuf,
    #[command(flatten)]
    database: Database,
}

#[derive(clap::Args)]
pub(crate) struct Restore {
    /// The backup to read
    file: PathBuf,
    #[command(flatten)]
    database: Database,
}

pub(crate) fn backup(Backup { file, database }: Backup) -> Result<(), Failure> {
    let database = database.path()?;
    Runtime::new()?.block_on(chesshall_server::backup(&database, &file)).map_err(Failure::unusable)?;
    Ok(writeln!(io::stdout(), "Backed up {} to {}", database.display(), file.display())?)
}

pub(crate) fn restore(Restore { file, database }: Restore) -> Result<(), Failure> {
    let (database, mut out) = (database.path()?, io::stdout());
    let kept = Runtime::new()?.block_on(chesshall_server::restore(&file, &database)).map_err(Failure::unusable)?;
    writeln!(out, "Restored {} from {}", database.display(), file.display())?;
    Ok(kept.map_or(Ok(()), |kept| writeln!(out, "The database that was there is kept as {}", kept.display()))?)
}
