//! An engine in a match.

use std::process::Command;

use chesshall_engine::uci::{Client, Unfit};

/// How to start one.
pub(super) struct Entrant {
    pub(super) command: Vec<String>,
    /// The options that the user has set, each with its value.
    pub(super) options: Vec<(String, String)>,
    pub(super) variant: String,
}

pub(super) struct Player {
    /// Its own, with the options that the user has set.
    pub(super) name: String,
    pub(super) engine: Client,
}

impl Player {
    pub(super) fn start(entrant: &Entrant) -> Result<Self, Unfit> {
        let mut command = Command::new(&entrant.command[0]);
        command.args(&entrant.command[1..]);
        let mut engine = Client::start(command)?;
        let mut name = engine.name().to_owned();
        engine.choose(&entrant.variant)?;
        for (option, value) in &entrant.options {
            engine.set(option, value)?;
            name += &format!(" {option}={value}");
        }
        Ok(Self { name, engine })
    }
}
