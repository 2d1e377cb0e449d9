//! The other end of the protocol: somebody else's engine, in a process of its own.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use chesshall_rules::{Game, Position};

use super::info::Info;

const LONGEST_START: Duration = Duration::from_secs(30);
const LONGEST_FAREWELL: Duration = Duration::from_millis(500);
const LONGEST_LINE: u64 = 64 << 10;
/// As many as a position can have moves.
const MOST_LINES: usize = 1_024;

/// Why a program cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum Unfit {
    /// The system could not run it.
    #[error("cannot start {0}: {1}")]
    Start(String, io::Error),
    /// It did not answer the greeting.
    #[error("{0} does not answer as a UCI engine does")]
    NoUci(String),
    /// It does not know the game.
    #[error("{0} does not play {1}")]
    Variant(String, String),
    /// It does not know the option.
    #[error("{0} has no option {1}")]
    Option(String, String),
    /// It died or hung on an option.
    #[error("{0} stopped answering once its options were set")]
    Silent(String),
}

/// Why an engine gave no answer.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Silence {
    /// The time was over.
    #[error("the engine did not answer in time")]
    Late,
    /// Its process ended.
    #[error("the engine has died")]
    Gone,
}

/// What an engine said up to its `bestmove`.
#[derive(Debug)]
pub struct Answer {
    /// As it was written, legal or not.
    pub played: String,
    /// The last word on each line, the best first.
    pub lines: Vec<Info>,
    /// When the move came, which may be before anybody read it.
    pub came: Instant,
}

/// A running engine. Dropping it ends the process.
pub struct Client {
    program: String,
    name: String,
    /// What follows `option name` in each of its declarations, in lower case.
    offers: Vec<String>,
    process: Child,
    input: ChildStdin,
    /// Each line with the moment at which it came, so that a busy match does not charge an engine for its own delay.
    output: Receiver<(String, Instant)>,
    lines: Vec<Info>,
}

impl Client {
    /// Runs a program, and greets it.
    ///
    /// # Errors
    /// When it cannot be run, or is no UCI engine.
    pub fn start(mut command: Command) -> Result<Self, Unfit> {
        let program = command.get_program().display().to_string();
        let spawned = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = spawned.map_err(|error| Unfit::Start(program.clone(), error))?;
        let (input, pipe) = process.stdin.take().zip(process.stdout.take()).expect("both are piped");
        let (lines, output) = mpsc::sync_channel(MOST_LINES);
        thread::spawn(move || {
            let mut pipe = BufReader::new(pipe);
            let mut line = Vec::new();
            while pipe.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|length| length > 0)
                && lines.send((String::from_utf8_lossy(&line).trim().to_owned(), Instant::now())).is_ok()
            {
                line.clear();
            }
        });
        let mut client =
            Self { name: program.clone(), program, offers: Vec::new(), process, input, output, lines: Vec::new() };
        client.tell("uci");
        let greeting = client.wait_for("uciok", Instant::now() + LONGEST_START, |client, line| {
            client.offers.extend(line.strip_prefix("option name ").map(|option| option.to_lowercase() + " "));
            if let Some(name) = line.strip_prefix("id name ") {
                name.clone_into(&mut client.name);
            }
        });
        match greeting {
            Ok(_) => Ok(client),
            Err(_) => Err(Unfit::NoUci(client.program.clone())),
        }
    }

    /// What it calls itself.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether its process has not ended.
    pub fn is_running(&mut self) -> bool {
        matches!(self.process.try_wait(), Ok(None))
    }

    /// Whether it has an option of this name.
    pub fn offers(&self, name: &str) -> bool {
        self.offer(name).is_some()
    }

    /// Whether it knows the game of this name.
    pub fn plays(&self, variant: &str) -> bool {
        variant == "chess" || self.offer("UCI_Variant").is_some_and(|offer| offer.contains(&format!(" var {variant} ")))
    }

    /// Sets it to a game.
    ///
    /// # Errors
    /// When it does not know that one.
    pub fn choose(&mut self, variant: &str) -> Result<(), Unfit> {
        if !self.plays(variant) {
            return Err(Unfit::Variant(self.program.clone(), variant.to_owned()));
        }
        if self.offers("UCI_Variant") { self.set("UCI_Variant", variant) } else { Ok(()) }
    }

    /// Sets an option, and waits until that is done.
    ///
    /// # Errors
    /// When it has no such option, or falls silent.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Unfit> {
        self.offer(name).ok_or_else(|| Unfit::Option(self.program.clone(), name.to_owned()))?;
        self.tell(&format!("setoption name {name} value {value}"));
        self.catch_up().map_err(|_| Unfit::Silent(self.program.clone()))
    }

    /// Has it forget the last game.
    ///
    /// # Errors
    /// When it falls silent.
    pub fn begin_game(&mut self) -> Result<(), Silence> {
        self.tell("ucinewgame");
        self.catch_up()
    }

    /// Starts a search of a game's present position. `go` is the whole command, with its limits.
    pub fn ask(&mut self, game: &Game, go: &str) {
        let start = game.start();
        let fen = start.fen();
        let from = if fen == Position::start(start.variant()).fen() { "startpos".into() } else { format!("fen {fen}") };
        let moves: String = game.moves().map(|played| format!(" {}", start.coordinates(played))).collect();
        self.tell(&format!("position {from}{}{moves}\n{go}", if moves.is_empty() { "" } else { " moves" }));
    }

    /// Sends commands as they are. An engine that has gone shows by its silence.
    pub fn tell(&mut self, lines: &str) {
        let _ = self.input.write_all(format!("{lines}\n").as_bytes());
    }

    /// The end of the oldest search that was asked for. One that is [late](Silence::Late) can be waited for again.
    ///
    /// # Errors
    /// When it has not come by the deadline.
    pub fn answer(&mut self, deadline: Instant) -> Result<Answer, Silence> {
        let (line, came) = self.wait_for("bestmove", deadline, Self::hear)?;
        let played = line.split_whitespace().nth(1).unwrap_or_default().to_owned();
        Ok(Answer { played, lines: std::mem::take(&mut self.lines), came })
    }

    fn offer(&self, name: &str) -> Option<&String> {
        self.offers.iter().find(|offer| offer.starts_with(&format!("{} type ", name.to_lowercase())))
    }

    fn catch_up(&mut self) -> Result<(), Silence> {
        self.tell("isready");
        self.wait_for("readyok", Instant::now() + LONGEST_START, |_, _| ()).map(drop)
    }

    fn hear(&mut self, line: &str) {
        let Some(info) = Info::read(line) else { return };
        let known = self.lines.len();
        match self.lines.get_mut(info.rank) {
            Some(earlier) if !info.is_bound || earlier.moves.first() != info.moves.first() => *earlier = info,
            None if info.rank == known && known < MOST_LINES => self.lines.push(info),
            _ => {}
        }
    }

    /// The line that starts with `awaited`, and when it came. `listen` hears the lines before it.
    fn wait_for(
        &mut self,
        awaited: &str,
        deadline: Instant,
        listen: impl Fn(&mut Self, &str),
    ) -> Result<(String, Instant), Silence> {
        loop {
            let heard = self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            let (line, came) = heard.map_err(|error| match error {
                RecvTimeoutError::Timeout => Silence::Late,
                RecvTimeoutError::Disconnected => Silence::Gone,
            })?;
            if line.split_whitespace().next() == Some(awaited) {
                return Ok((line, came));
            }
            listen(self, &line);
            if came > deadline {
                return Err(Silence::Late);
            }
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.tell("quit");
        let _ = self.wait_for("", Instant::now() + LONGEST_FAREWELL, |_, _| ());
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
