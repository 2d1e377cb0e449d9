//! `chesshall completions` and `chesshall man-pages`: the help, in the forms that a shell and `man` read.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::CommandFactory;

use crate::failure::Failure;
use crate::input;

#[derive(clap::Args)]
pub(crate) struct Completions {
    /// The shell that will read it
    shell: clap_complete::Shell,
}

#[derive(clap::Args)]
pub(crate) struct ManPages {
    /// Where they go, such as ~/.local/share/man/man1
    folder: PathBuf,
}

pub(crate) fn completions(Completions { shell }: Completions) -> Result<(), Failure> {
    // The generator panics when it cannot write, as under `| head`.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut crate::Arguments::command(), "chesshall", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

pub(crate) fn man_pages(ManPages { folder }: ManPages) -> Result<(), Failure> {
    fs::create_dir_all(&folder)
        .and_then(|()| clap_mangen::generate_to(crate::Arguments::command(), &folder))
        .map_err(|error| input::fault(&folder, error))
}
