//! The Universal Chess Interface, through which chess programs drive the engine, and shogi's USI.
//!
//! ```
//! let mut said = Vec::new();
//! let chess = chesshall_rules::Variant::named("chess")?;
//! chesshall_engine::uci::serve(&chess, &b"position startpos moves f2f3 e7e5 g2g4\ngo depth 2\n"[..], &mut said, 0)?;
//! assert!(said.ends_with(b"bestmove d8h4\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod adviser;
mod client;
mod command;
mod info;
mod options;
mod protocol;
mod thought;

use std::io::{self, BufRead, Read, Write};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, Scope};
use std::time::Duration;

use chesshall_rules::{Game, Notation, Position, RuleBook, Variant};
use chesshall_words::{Message, Worded, message};

pub use self::adviser::NoAdvice;
pub use self::client::{Answer, Client, Silence, Unfit};
use self::command::{Command, Go};
pub use self::info::Info;
use self::options::Options;
use self::protocol::Protocol;
use self::thought::Thought;
use crate::{Engine, Level};

/// Room for a game of 20,000 plies.
const LONGEST_LINE: u64 = 128 << 10;

type Say<'a> = &'a (dyn Fn(&str) + Sync);

struct Dialogue<'scope, 'outer> {
    scope: &'scope Scope<'scope, 'outer>,
    say: Say<'scope>,
    protocol: Protocol,
    options: Options,
    /// None after a position that was refused, since a move for the one before it would be a wrong answer.
    game: Option<Game>,
    /// At most one of these two is there: the thought has the engine while it lasts.
    engine: Option<Engine>,
    thought: Option<Thought<'scope>>,
    seed: u64,
}

/// Answers commands until `quit` or the end of the input. A bad line gets an `info string` that says what is wrong.
///
/// `variant` is played until `UCI_Variant` is set or `usi` asks for shogi, and the seed varies the play of the levels below the strongest.
///
/// # Errors
/// When the input cannot be read.
pub fn serve(variant: &Variant, mut input: impl BufRead, output: impl Write + Send, seed: u64) -> io::Result<()> {
    let output = Mutex::new(output);
    // A program that has stopped listening also ends the input.
    let say = |line: &str| {
        let mut output = output.lock().unwrap_or_else(PoisonError::into_inner);
        let _ = output.write_all(format!("{line}\n").as_bytes()).and_then(|()| output.flush());
    };
    thread::scope(|scope| {
        let mut dialogue = Dialogue {
            scope,
            say: &say,
            protocol: Protocol::Uci,
            options: Options::new(variant),
            game: Some(opening(variant)),
            engine: None,
            thought: None,
            seed,
        };
        let outcome = dialogue.listen(&mut input);
        dialogue.thought.take().map(Thought::finish);
        outcome
    })
}

fn opening(variant: &Variant) -> Game {
    Game::new(Position::start(variant), RuleBook::fide())
}

impl Dialogue<'_, '_> {
    fn listen(&mut self, input: &mut impl BufRead) -> io::Result<()> {
        loop {
            let mut bytes = Vec::new();
            if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? as u64 == LONGEST_LINE
                && !bytes.ends_with(b"\n")
            {
                input.skip_until(b'\n')?;
                self.game = None;
                self.complain(&message!("uci-long-line", most = LONGEST_LINE));
                continue;
            }
            let line = String::from_utf8_lossy(&bytes);
            match command::split(&line) {
                _ if line.is_empty() => return Ok(()),
                Some((Command::Quit, _)) => return self.obey(Command::Quit, &[]).map_err(io::Error::other),
                Some((command, words)) => self.obey(command, &words).unwrap_or_else(|fault| self.complain(&fault)),
                None if line.trim().is_empty() => {}
                None => self.complain(&message!("uci-unknown-command", line = format!("{:.60}", line.trim()))),
            }
        }
    }

    fn complain(&self, fault: &Message) {
        (self.say)(&format!("info string {}", fault.to_string().replace(char::is_control, " ")));
    }

    /// The engine, once it has finished its search.
    fn take_engine(&mut self) -> Engine {
        let known = self.thought.take().map(Thought::finish).or_else(|| self.engine.take());
        known.unwrap_or_else(|| Engine::new(self.options.megabytes.value).threads(self.options.threads.value))
    }

    fn forget(&mut self) {
        self.thought.take().map(Thought::finish);
        self.engine = None;
    }

    fn obey(&mut self, command: Command, words: &[&str]) -> Result<(), Message> {
        match command {
            Command::Greet(protocol) => self.greet(protocol)?,
            Command::IsReady => {
                // The table is cleared now, and not on the clock.
                if self.thought.is_none() {
                    let mut engine = self.take_engine();
                    engine.prepare(&opening(&self.options.variant));
                    self.engine = Some(engine);
                }
                (self.say)("readyok");
            }
            Command::SetOption => {
                let (name, value) = command::option(words);
                let before = self.options.variant.clone();
                if self.options.set(&name, &value)? {
                    self.forget();
                }
                if self.options.variant != before {
                    self.game = Some(opening(&self.options.variant));
                }
            }
            Command::NewGame => {
                self.forget();
                self.seed = self.seed.wrapping_add(1);
            }
            Command::Position => {
                self.game = None;
                self.game = Some(command::position(words, &self.options.variant)?);
            }
            // USI's `go mate` asks for a problem in which every move gives check.
            Command::Go if self.protocol == Protocol::Usi && words.first() == Some(&"mate") => {
                (self.say)("checkmate notimplemented");
            }
            Command::Go => self.go(words),
            Command::Stop | Command::Quit => self.thought.iter_mut().for_each(Thought::stop),
            Command::PonderHit => self.thought.iter_mut().for_each(Thought::start_clock),
            Command::Ignored => {}
        }
        Ok(())
    }

    fn greet(&mut self, protocol: Protocol) -> Result<(), Message> {
        self.protocol = protocol;
        if protocol == Protocol::Usi && self.options.variant.notation() != Notation::Shogi {
            self.options.variant = Variant::named("shogi").map_err(|fault| fault.message())?;
            self.game = Some(opening(&self.options.variant));
        }
        (self.say)(concat!("id name chesshall ", env!("CARGO_PKG_VERSION"), "\nid author the chesshall project"));
        self.options.declarations(protocol).iter().for_each(|line| (self.say)(line));
        (self.say)(match protocol {
            Protocol::Uci => "uciok",
            Protocol::Usi => "usiok",
        });
        Ok(())
    }

    fn go(&mut self, words: &[&str]) {
        let engine = self.take_engine();
        let Some(game) = self.game.clone() else {
            self.complain(&message!("uci-no-position"));
            return (self.say)(self.protocol.no_move());
        };
        let overhead = Duration::from_millis(self.options.overhead_millis.value as u64);
        let mut go = Go::read(words, game.position(), overhead, self.protocol);
        go.faults.iter().for_each(|fault| self.complain(fault));
        go.limits = go.limits.lines(self.options.lines.value);
        if let Some(level) = self.options.level().filter(|&level| level < Level::STRONGEST) {
            go.limits =
                go.limits.level(level, &self.options.variant, self.seed ^ game.position().key().rotate_left(32));
        }
        self.thought = Some(Thought::start(self.scope, engine, game, go, self.protocol, self.say));
    }
}
