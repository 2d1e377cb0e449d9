//! The tuner's command line. `docs/engine.md` has the method.

use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use chesshall_engine::tuner::Tuner;
use chesshall_rules::{Army, Variant};

const USAGE: &str = "usage: tune play ARMY WEIGHTS GAMES NODES FIRST_SEED > POSITIONS
       tune fit ARMY WEIGHTS POSITIONS…      (rewrites WEIGHTS)
       tune train ARMY WEIGHTS POSITIONS…    (writes a network beside WEIGHTS, ending in .net)";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [command, army, weights, rest @ ..] = &arguments[..] else { usage() };
    let variant = Variant::home(&Army::built_in(army).ok_or("no built-in army has that name")?)?;
    let network = Path::new(weights).with_extension("net");
    let network_file = network.exists().then(|| fs::read(&network)).transpose()?;
    let tuner = Tuner::new(&variant, &fs::read_to_string(weights)?, network_file.as_deref())?;
    match (command.as_str(), rest) {
        ("play", [games, nodes, seed]) => {
            for seed in (seed.parse()?..).take(games.parse()?) {
                io::stdout().write_all(tuner.play(nodes.parse()?, seed).as_bytes())?;
            }
        }
        ("fit" | "train", files) => {
            let positions = files.iter().map(fs::read_to_string).collect::<io::Result<String>>()?;
            let (path, (file, [before, after])) = match command.as_str() {
                "fit" => (Path::new(weights), tuner.fit(&positions).map(|(text, errors)| (text.into_bytes(), errors))?),
                _ => (network.as_path(), tuner.train(&positions)?),
            };
            eprintln!(
                "{} positions; the error on those held out went from {before:.5} to {after:.5}",
                positions.lines().count()
            );
            fs::write(path, file)?;
        }
        _ => usage(),
    }
    Ok(())
}

fn usage() -> ! {
    eprintln!("{USAGE}");
    std::process::exit(2)
}
