//! Runs the binary.

use std::fs::{self, File};
use std::process::Command;

/// The exit status, standard output and standard error. It runs in a new folder, where `it` holds `file`.
pub(crate) fn chesshall(arguments: &[&str], file: &str, typed: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("it"), file).unwrap();
    fs::write(folder.path().join("typed"), typed).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_chesshall"))
        .current_dir(&folder)
        .stdin(File::open(folder.path().join("typed")).unwrap())
        .args(arguments)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}
