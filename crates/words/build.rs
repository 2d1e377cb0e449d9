//! Tells the web app's build where the catalogues are, and packs them for a release.

#[path = "src/folder.rs"]
mod folder;

use std::env;
use std::error::Error;
use std::fs::File;
use std::io::Write;
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::metadata=languages={}/languages", env::var("CARGO_MANIFEST_DIR")?);
    if env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_some() {
        println!("cargo::rerun-if-changed=build.rs");
        return Ok(());
    }
    println!("cargo::rerun-if-changed=languages");
    let file = File::create(Path::new(&env::var("OUT_DIR")?).join("catalogues.gz"))?;
    let mut packed = GzEncoder::new(file, Compression::best());
    for (tag, text) in folder::catalogues()? {
        write!(packed, "{tag}\n{text}\0")?;
    }
    packed.finish()?;
    Ok(())
}
