//! A UCI program of the host's, such as Stockfish, which analyses in place of our engine wherever it can.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use chesshall_engine::uci::{Client, NoAdvice, Unfit};
use chesshall_rules::army::BuiltIn;
use chesshall_rules::{Game, Move, Variant};

/// Whatever its own defaults are, it takes one core and a small table.
const OPTIONS: [(&str, &str); 2] = [("Threads", "1"), ("Hash", "32")];
/// Under these names Fairy-Stockfish plays by other rules than ours.
const OTHER_MEANING: [BuiltIn; 2] = [BuiltIn::Janggi, BuiltIn::Orda];

/// Its processes are only used from the analysts' pool, so there are never more of them than that has threads.
pub(crate) struct HostEngine {
    program: PathBuf,
    games: Vec<Variant>,
    idle: Mutex<Vec<Client>>,
}

impl HostEngine {
    /// Runs the program once, to learn that it is an engine and which games it knows.
    pub(crate) fn try_out(program: &Path) -> Result<Self, Unfit> {
        tracing::info!(program = %program.display(), "trying the host's engine");
        let client = start(program)?;
        let named_alike = BuiltIn::ALL.into_iter().filter(|game| !OTHER_MEANING.contains(game));
        let built_in = named_alike.filter_map(|game| Variant::home(&game.army()).ok());
        let games = built_in.filter(|variant| client.plays(&variant.name())).collect();
        // It is not kept: one that an analyst's thread starts has that thread's low priority.
        Ok(Self { program: program.to_owned(), games, idle: Mutex::default() })
    }

    /// None if it does not know the game, or fails. One that fails is ended, and the next request starts another.
    pub(crate) fn consult<T>(&self, game: &Game, work: impl FnOnce(&mut Client) -> Result<T, NoAdvice>) -> Option<T> {
        let variant = game.position().variant();
        // Engines stop reading a line at a null move, and would judge the position before it.
        if !self.games.contains(variant) || game.moves().any(|played| played == Move::NULL) {
            return None;
        }
        let attempt = || {
            let mut client = self.take()?;
            client.choose(&variant.name())?;
            let answer = work(&mut client)?;
            self.idle().push(client);
            Ok::<_, NoAdvice>(answer)
        };
        attempt()
            .inspect_err(|fault| tracing::warn!(%fault, "the hall's own engine answers in place of the host's"))
            .ok()
    }

    fn take(&self) -> Result<Client, Unfit> {
        let waiting = self.idle().pop();
        waiting.and_then(|mut client| client.is_running().then_some(client)).map_or_else(|| start(&self.program), Ok)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Client>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn start(program: &Path) -> Result<Client, Unfit> {
    let mut command = Command::new(program);
    command.stderr(Stdio::null());
    #[cfg(windows)]
    {
        const NO_WINDOW: u32 = 0x0800_0000;
        const BELOW_NORMAL_PRIORITY: u32 = 0x4000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, NO_WINDOW | BELOW_NORMAL_PRIORITY);
    }
    let mut client = Client::start(command)?;
    for (name, value) in OPTIONS {
        if client.offers(name) {
            client.set(name, value)?;
        }
    }
    Ok(client)
}
