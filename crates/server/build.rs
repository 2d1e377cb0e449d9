//! Lists the files under `migrations/`, so that adding one takes no change to the code, and packs `openapi.json`.

use std::error::Error;
use std::fmt::Write;
use std::fs::File;
use std::path::PathBuf;
use std::{env, fs, io};

use flate2::Compression;
use flate2::read::GzEncoder;

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    println!("cargo::rerun-if-changed=openapi.json");
    let mut packed = GzEncoder::new(File::open("openapi.json")?, Compression::best());
    io::copy(&mut packed, &mut File::create(out.join("openapi.json.gz"))?)?;
    Ok(fs::write(out.join("migrations.rs"), migration_table()?)?)
}

fn migration_table() -> Result<String, Box<dyn Error>> {
    println!("cargo::rerun-if-changed=migrations");
    let mut migrations = Vec::new();
    for file in fs::read_dir("migrations")? {
        let file = file?.file_name().to_string_lossy().into_owned();
        let Some(name) = file.strip_suffix(".sql") else { continue };
        let number = name.split('_').next().and_then(|digits| digits.parse::<i64>().ok());
        migrations
            .push((number.ok_or(format!("migrations/{file} must be named like 0001_games.sql"))?, name.to_owned()));
    }
    migrations.sort();
    if let Some(pair) = migrations.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        return Err(format!("the migrations {} and {} share a number", pair[0].1, pair[1].1).into());
    }
    let mut table = String::from("&[\n");
    for (number, name) in migrations {
        let sql = format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations/{name}.sql"))"#);
        writeln!(table, "Migration {{ number: {number}, name: {name:?}, sql: {sql} }},")?;
    }
    Ok(table + "]")
}
