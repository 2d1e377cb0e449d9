//! Reads `languages/`. The build script shares this file.

use std::path::Path;
use std::{fs, io};

/// Each language's tag, and its files joined. Those under `app/` are the browser's.
pub(crate) fn catalogues() -> io::Result<Vec<(String, String)>> {
    let mut catalogues = Vec::new();
    for language in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("languages"))? {
        let language = language?;
        if !language.file_type()?.is_dir() {
            continue;
        }
        let mut text = String::new();
        let mut files = fs::read_dir(language.path())?.map(|file| Ok(file?.path())).collect::<io::Result<Vec<_>>>()?;
        files.sort();
        for file in files.iter().filter(|file| file.extension().is_some_and(|ending| ending == "ftl")) {
            text += &fs::read_to_string(file)?;
            text.push('\n');
        }
        catalogues.push((language.file_name().to_string_lossy().into_owned(), text));
    }
    catalogues.sort();
    Ok(catalogues)
}
