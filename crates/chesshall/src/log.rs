//! The hall's log, on standard error.

use std::io::{self, IsTerminal};

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

#[derive(clap::Args)]
pub(crate) struct Log {
    /// The form of the log: for people, or a JSON object a line
    #[arg(long, value_name = "FORMAT", env = "CHESSHALL_LOG_FORMAT", default_value = "text")]
    log_format: Format,
    /// How much is logged. `debug` adds a line for each request
    #[arg(long, value_name = "LEVEL", env = "CHESSHALL_LOG_LEVEL", default_value = "info")]
    log_level: Detail,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Detail {
    Error,
    Warn,
    Info,
    Debug,
}

impl Log {
    pub(crate) fn start(&self) {
        let level = match self.log_level {
            Detail::Error => Level::ERROR,
            Detail::Warn => Level::WARN,
            Detail::Info => Level::INFO,
            Detail::Debug => Level::DEBUG,
        };
        // Libraries tell more than they should: whole messages, and the parts of a URL that they do not know.
        let targets = Targets::new().with_target("chesshall", level).with_default(Level::ERROR);
        // With a full disk the log cannot be written either, and complaining about that would panic.
        let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).log_internal_errors(false);
        let lines = match self.log_format {
            Format::Text => lines.with_ansi(io::stderr().is_terminal()).boxed(),
            Format::Json => lines.json().flatten_event(true).boxed(),
        };
        tracing_subscriber::registry().with(lines).with(targets).init();
    }
}
