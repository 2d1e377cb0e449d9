//! Tells the web app's build where the pages are.

use std::env;

fn main() -> Result<(), env::VarError> {
    println!("cargo::metadata=folder={}", env::var("CARGO_MANIFEST_DIR")?);
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}
