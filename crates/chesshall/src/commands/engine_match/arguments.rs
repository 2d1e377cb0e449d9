//! The flags of `chesshall match`.

use std::path::PathBuf;
use std::time::Duration;

use super::player::Entrant;
use super::statistics::Hypotheses;
use super::time_control::{Clock, Each, MoveTime, TimeControl};
use crate::failure::Failure;
use crate::game_choice::GameChoice;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The command that starts the first engine, in quotes if it has arguments; `self` is this program's engine
    first: String,
    /// The same for the second
    second: String,
    #[command(flatten)]
    pub(super) game: GameChoice,
    /// A UCI option of the first engine; give it once for each
    #[arg(long, value_name = "NAME=VALUE", value_parser = option)]
    first_option: Vec<(String, String)>,
    /// The same for the second
    #[arg(long, value_name = "NAME=VALUE", value_parser = option)]
    second_option: Vec<(String, String)>,
    /// How many games to play; an odd number is rounded up, since each opening is played with both colours
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub(super) games: u32,
    /// Seconds for each move: 0.1, or 0.1,0.025 to give the engines different times [default: 0.1]
    #[arg(long, value_name = "SECONDS", conflicts_with_all = ["clock", "nodes"])]
    move_time: Option<Each<MoveTime>>,
    /// Seconds for the game and for each move instead: 10+0.1, or 10+0.1,5+0.05
    #[arg(long, value_name = "TIME+INCREMENT", conflicts_with = "nodes")]
    clock: Option<Each<Clock>>,
    /// Nodes for each move instead: 5000, or 5000,10000
    #[arg(long)]
    nodes: Option<Each<u64>>,
    /// A PGN file of openings, which are otherwise made up
    #[arg(long, value_name = "FILE", conflicts_with = "fen")]
    pub(super) openings: Option<PathBuf>,
    /// How many plies an opening has
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u8).range(0..=100))]
    pub(super) opening_plies: u8,
    /// The same seed makes up the same openings
    #[arg(long, default_value_t = 1)]
    pub(super) seed: u64,
    /// End a game early when both engines see it as dead level, or as won by so many pawns
    #[arg(long, value_name = "PAWNS", num_args = 0..=1, require_equals = true, default_missing_value = "9")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..))]
    pub(super) adjudicate: Option<u8>,
    /// Stop once a sequential test accepts one of two leads in Elo, such as 0,10
    #[arg(long, value_name = "LOWER,HIGHER", allow_hyphen_values = true)]
    pub(super) sprt: Option<Hypotheses>,
    /// How many games to play at once
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    pub(super) concurrency: u8,
    /// Add the games to this file as they end
    #[arg(long, value_name = "FILE")]
    pub(super) pgn: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    pub(super) json: bool,
}

fn option(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) =
        text.split_once('=').filter(|_| !text.contains(char::is_control)).ok_or("write NAME=VALUE, on one line")?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

impl Arguments {
    pub(super) fn time_controls(&self) -> [TimeControl; 2] {
        match (self.clock, self.nodes, self.move_time) {
            (Some(Each(clocks)), ..) => clocks.map(TimeControl::Clock),
            (_, Some(Each(nodes)), _) => nodes.map(|nodes| TimeControl::Nodes(nodes.max(1))),
            (.., Some(Each(times))) => times.map(|MoveTime(time)| TimeControl::MoveTime(time)),
            _ => [TimeControl::MoveTime(Duration::from_millis(100)); 2],
        }
    }

    pub(super) fn entrants(&self, variant: &str) -> Result<[Entrant; 2], Failure> {
        let entrant = |command: &str, options: &[(String, String)]| {
            Ok::<_, Failure>(Entrant {
                command: self.words(command)?,
                options: options.to_vec(),
                variant: variant.to_owned(),
            })
        };
        Ok([entrant(&self.first, &self.first_option)?, entrant(&self.second, &self.second_option)?])
    }

    fn words(&self, command: &str) -> Result<Vec<String>, Failure> {
        if command == "self" {
            let program = std::env::current_exe()
                .map_err(|error| Failure::unusable(format!("cannot find this program: {error}")))?;
            return Ok([program.display().to_string(), "uci".to_owned()]
                .into_iter()
                .chain(self.game.variant.flags())
                .collect());
        }
        // A path may hold spaces.
        let words =
            if std::path::Path::new(command).is_file() { Some(vec![command.to_owned()]) } else { split(command) };
        words.filter(|words| !words.is_empty()).ok_or_else(|| Failure::unusable(format!("{command:?} is no command")))
    }
}

/// The words of a command, or none if a quotation is left open. Unlike a shell it keeps backslashes, which Windows
/// paths are full of, except for one outside quotes that escapes a space or a quotation mark.
fn split(command: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let mut word = None::<String>;
    let mut quote = None;
    let mut signs = command.chars().peekable();
    while let Some(sign) = signs.next() {
        match quote {
            Some(open) if sign == open => quote = None,
            None if sign.is_whitespace() => words.extend(word.take()),
            None if matches!(sign, '"' | '\'') => (quote, word) = (Some(sign), word.or(Some(String::new()))),
            _ => {
                let escaped = signs.next_if(|next| sign == '\\' && quote.is_none() && matches!(next, ' ' | '"' | '\''));
                word.get_or_insert_default().push(escaped.unwrap_or(sign));
            }
        }
    }
    quote.is_none().then(|| words.into_iter().chain(word).collect())
}
