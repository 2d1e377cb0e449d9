//! Holds the modules to the layers that docs/developers/architecture.md draws.

use std::fs;
use std::path::{Path, PathBuf};

/// The lowest first. A module uses only those of the layers before its own.
const LAYERS: &[&[&str]] = &[
    &["problem", "token"],
    &["caller", "store"],
    &["backups", "host_engine", "mail", "paging", "pool"],
    &["hub"],
    &["http"],
    &["feed", "hall", "share"],
    &["decks", "members"],
    &["progress"],
    &["games", "mazes"],
    &["about", "analysis", "armies", "correspondence", "events", "invitations", "openapi"],
    &["explorer", "ladder", "lessons", "puzzles", "studies"],
    &["club", "host", "lobby", "metrics", "profiles"],
    &["classes"],
    &["demo"],
    &["app"],
    &["server"],
    &["lib"],
];

fn height(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// The first name of a path, or of each path in a group such as `{a, b::{c, d}}`.
fn heads(paths: &str) -> Vec<&str> {
    let Some(group) = paths.strip_prefix('{') else {
        return paths
            .split(|it: char| !it.is_alphanumeric() && it != '_')
            .take(1)
            .filter(|it| !it.is_empty())
            .collect();
    };
    let mut found = heads(group.trim_start());
    let mut depth = 0;
    for (place, sign) in group.char_indices() {
        match sign {
            '{' => depth += 1,
            '}' if depth == 0 => break,
            '}' => depth -= 1,
            ',' if depth == 0 => found.extend(heads(group[place + 1..].trim_start())),
            _ => {}
        }
    }
    found
}

/// `path` is under `src/`.
fn faults(path: &Path, source: &str) -> Vec<String> {
    let module = path.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
    let Some(own) = height(module) else { return vec![format!("{module} is in no layer")] };
    let depth = path.iter().count() - usize::from(path.ends_with("mod.rs"));
    let source = source.replace(&"super::".repeat(depth), "crate::");
    let used = source.split("crate::").skip(1).flat_map(heads);
    let upward = used.filter(|&used| used != module && height(used).is_none_or(|other| other >= own));
    let http =
        ["axum", "hyper", "StatusCode"].into_iter().filter(|word| Some(own) < height("http") && source.contains(word));
    upward.chain(http).map(|used| format!("{} uses {used}", path.display())).collect()
}

#[test]
fn a_module_uses_only_those_below_it_and_none_below_http_speaks_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let of_file = |file: PathBuf| faults(file.strip_prefix(&root).unwrap(), &fs::read_to_string(&file).unwrap());
    let found: Vec<_> = sources(&root).into_iter().flat_map(of_file).collect();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn every_way_to_reach_upward_is_seen() {
    let source = "use crate::{store::{Store, sql}, games}; crate::Settings; super::super::http::Json; axum::Json";
    let used = ["games", "Settings", "http", "axum"].map(|used| format!("hub/room.rs uses {used}"));
    assert_eq!(faults(Path::new("hub/room.rs"), source), used);
}
