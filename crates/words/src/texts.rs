//! The catalogues' Fluent text. A debug build reads it as it starts, so mending a word there compiles nothing.

use std::collections::BTreeMap;
use std::sync::LazyLock;

/// By each language's tag.
pub(crate) static TEXTS: LazyLock<BTreeMap<String, String>> = LazyLock::new(read);

#[cfg(debug_assertions)]
fn read() -> BTreeMap<String, String> {
    crate::folder::catalogues().expect("a debug build runs beside its sources").into_iter().collect()
}

#[cfg(not(debug_assertions))]
fn read() -> BTreeMap<String, String> {
    let packed: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/catalogues.gz"));
    let joined = std::io::read_to_string(flate2::bufread::GzDecoder::new(packed)).expect("the build packed it");
    let parts = joined.split_terminator('\0').filter_map(|part| part.split_once('\n'));
    parts.map(|(tag, text)| (tag.to_owned(), text.to_owned())).collect()
}
