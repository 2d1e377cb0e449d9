//! Opens the files named on the command line, where `-` is standard input.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::failure::Failure;

/// The largest file that is read whole. PGN is streamed and has no such limit.
const MOST_MEBIBYTES: u64 = 32;

/// What a message calls the file.
pub(crate) fn name(path: &Path) -> impl Display {
    if path == Path::new("-") { Path::new("standard input") } else { path }.display()
}

/// A fault in a file, with the file's name in front.
pub(crate) fn fault(path: &Path, reason: impl Display) -> Failure {
    Failure::unusable(format!("{}: {reason}", name(path)))
}

pub(crate) fn open(path: &Path) -> Result<Box<dyn Read>, Failure> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(File::open(path).map_err(|error| fault(path, error))?))
}

pub(crate) fn bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    let most = MOST_MEBIBYTES << 20;
    let mut bytes = Vec::new();
    open(path)?.take(most + 1).read_to_end(&mut bytes).map_err(|error| fault(path, error))?;
    if bytes.len() as u64 > most {
        return Err(fault(path, format!("the file is larger than {MOST_MEBIBYTES} MiB")));
    }
    Ok(bytes)
}

/// The file as text with `\n` line ends, whatever it was saved as.
pub(crate) fn text(path: &Path) -> Result<String, Failure> {
    Ok(chesshall_text::decode(&bytes(path)?))
}
