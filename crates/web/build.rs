//! Builds the Svelte app in `app/` and names the folder that `src/lib.rs` embeds.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, io};

/// All that the bundle is made from. Watching `app/` whole would also watch `node_modules`.
const SOURCES: [&str; 10] = [
    ".npmrc",
    "index.html",
    "package-lock.json",
    "package.json",
    "plugins",
    "public",
    "src",
    "svelte.config.js",
    "tsconfig.json",
    "vite.config.ts",
];

/// The folder of the catalogues, which `chesshall-words` names and Vite inherits.
const LANGUAGES: &str = "DEP_CHESSHALL_WORDS_LANGUAGES";

/// Likewise for `chesshall-manual`.
const MANUAL: &str = "DEP_CHESSHALL_MANUAL_FOLDER";

const NODE_NEEDED: &str = "chesshall builds its web app with Node.js 20.19, 22.12 or later, and npm. \
    Install them from https://nodejs.org or with your system's package manager, then build again";

fn main() -> ExitCode {
    match embed() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn embed() -> io::Result<()> {
    let root = folder_from_cargo("CARGO_MANIFEST_DIR")?;
    let out = folder_from_cargo("OUT_DIR")?;
    let app = root.join("app");

    // Only a packaged crate has Cargo.toml.orig. In a checkout, a stale dist/ would hide edits.
    let prebuilt = root.join("Cargo.toml.orig").exists() && app.join("dist/index.html").exists();
    let dist = if prebuilt {
        println!("cargo::rerun-if-changed=app/dist");
        app.join("dist")
    } else {
        bundle(&app, &out.join("app"))?
    };
    println!("cargo::rustc-env=CHESSHALL_APP={}", dist.display());
    Ok(())
}

fn folder_from_cargo(variable: &str) -> io::Result<PathBuf> {
    env::var_os(variable).map(PathBuf::from).ok_or_else(|| io::Error::other(format!("Cargo did not set {variable}")))
}

/// Builds a copy of the app in `work`, since a build script may not write among its sources.
fn bundle(app: &Path, work: &Path) -> io::Result<PathBuf> {
    for source in SOURCES {
        println!("cargo::rerun-if-changed=app/{source}");
        mirror(&app.join(source), &work.join(source))?;
    }
    // Only the app's part of each catalogue, so that a word of the hall's does not build the app again.
    for language in fs::read_dir(folder_from_cargo(LANGUAGES)?)? {
        println!("cargo::rerun-if-changed={}", language?.path().join("app").display());
    }
    println!("cargo::rerun-if-changed={}", folder_from_cargo(MANUAL)?.display());
    check_node()?;

    let lock = fs::read(work.join("package-lock.json"))?;
    let installed = work.join("node_modules/.installed-lock");
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
        run(npm, &["ci", "--omit=dev", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"], work)?;
        fs::write(&installed, lock)?;
    }
    run("node", &["node_modules/vite/bin/vite.js", "build"], work)?;
    Ok(work.join("dist"))
}

fn mirror(from: &Path, to: &Path) -> io::Result<()> {
    if to.is_dir() {
        fs::remove_dir_all(to)?;
    }
    for file in files_under(from)? {
        let copy = match file.strip_prefix(from) {
            Ok(inner) if from.is_dir() => to.join(inner),
            _ => to.to_owned(),
        };
        if let Some(folder) = copy.parent() {
            fs::create_dir_all(folder)?;
        }
        fs::copy(&file, copy).map_err(|error| io::Error::other(format!("cannot copy {}: {error}", file.display())))?;
    }
    Ok(())
}

fn files_under(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = Vec::new();
    for entry in fs::read_dir(path)? {
        files.extend(files_under(&entry?.path())?);
    }
    Ok(files)
}

fn check_node() -> io::Result<()> {
    let printed = run("node", &["--version"], Path::new("."))?;
    let version = printed.trim();
    let mut numbers = version.trim_start_matches('v').split('.').map(|part| part.parse::<u32>().unwrap_or(0));
    match (numbers.next(), numbers.next()) {
        (Some(20), Some(19..)) | (Some(22), Some(12..)) | (Some(23..), _) => Ok(()),
        _ => Err(io::Error::other(format!("Node.js {version} is too old. {NODE_NEEDED}."))),
    }
}

fn run(program: &str, arguments: &[&str], folder: &Path) -> io::Result<String> {
    let output = Command::new(program)
        .args(arguments)
        .current_dir(folder)
        .output()
        .map_err(|error| io::Error::other(format!("Cannot run `{program}`: {error}. {NODE_NEEDED}.")))?;
    let printed = String::from_utf8_lossy(&output.stdout);
    if output.status.success() {
        return Ok(printed.into_owned());
    }
    let complaints = String::from_utf8_lossy(&output.stderr);
    Err(io::Error::other(format!("`{program} {}` failed:\n{printed}{complaints}", arguments.join(" "))))
}
