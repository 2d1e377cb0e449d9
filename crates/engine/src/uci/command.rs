//! Reads the lines that a UCI program sends.

use std::time::Duration;

use chesshall_rules::{Game, Position, RuleBook, Variant};
use chesshall_words::{Message, Worded, message};

use super::protocol::Protocol;
use crate::Limits;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Command {
    Greet(Protocol),
    IsReady,
    SetOption,
    NewGame,
    Position,
    Go,
    Stop,
    PonderHit,
    Quit,
    /// One that the engine need do nothing about.
    Ignored,
}

const COMMANDS: [(&str, Command); 14] = [
    ("uci", Command::Greet(Protocol::Uci)),
    ("usi", Command::Greet(Protocol::Usi)),
    ("isready", Command::IsReady),
    ("setoption", Command::SetOption),
    ("ucinewgame", Command::NewGame),
    ("usinewgame", Command::NewGame),
    ("position", Command::Position),
    ("go", Command::Go),
    ("stop", Command::Stop),
    ("gameover", Command::Stop),
    ("ponderhit", Command::PonderHit),
    ("quit", Command::Quit),
    ("debug", Command::Ignored),
    ("register", Command::Ignored),
];
const GO_WORDS: [&str; 13] = [
    "byoyomi",
    "searchmoves",
    "ponder",
    "wtime",
    "btime",
    "winc",
    "binc",
    "movestogo",
    "depth",
    "nodes",
    "mate",
    "movetime",
    "infinite",
];

/// For a `go` whose limits cannot be read. Searching without end would leave the program waiting for ever.
const TIME_IN_DOUBT: Duration = Duration::from_secs(1);
/// Over how many moves the time before byoyomi is spread.
const MOVES_TO_BYOYOMI: u32 = 24;

/// The command and its arguments. The protocol has words before it passed over.
pub(super) fn split(line: &str) -> Option<(Command, Vec<&str>)> {
    let mut words = line.trim_start_matches('\u{feff}').split_whitespace();
    let (_, command) =
        words.find_map(|word| COMMANDS.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(word)))?;
    Some((command, words.collect()))
}

/// The words before a keyword, and those after it.
fn around<'a>(words: &'a [&'a str], keyword: &str) -> (&'a [&'a str], &'a [&'a str]) {
    words
        .iter()
        .position(|word| word.eq_ignore_ascii_case(keyword))
        .map_or((words, &[]), |at| (&words[..at], &words[at + 1..]))
}

/// The name and the value of `setoption`.
pub(super) fn option(words: &[&str]) -> (String, String) {
    let (name, value) = around(around(words, "name").1, "value");
    (name.join(" "), value.join(" "))
}

pub(super) fn position(words: &[&str], variant: &Variant) -> Result<Game, Message> {
    let (start, moves) = around(words, "moves");
    let start = match start {
        ["startpos"] => Position::start(variant),
        ["fen" | "sfen", fields @ ..] => {
            let fen = fields.join(" ");
            Position::from_fen(variant.meant_by(&fen).as_ref().unwrap_or(variant), &fen)
                .map_err(|fault| fault.message())?
        }
        _ => return Err(message!("uci-no-start")),
    };
    let mut game = Game::new(start, RuleBook::fide());
    for (number, &text) in (1_u32..).zip(moves) {
        let position = game.position();
        let read = if ["0000", "pass"].contains(&text) { position.pass(text) } else { position.parse_move(text) };
        game.play(read.map_err(|fault| message!("uci-bad-move", number, fault))?);
    }
    Ok(game)
}

/// What `go` asks for.
pub(super) struct Go {
    pub(super) limits: Limits,
    pub(super) ponders: bool,
    pub(super) is_infinite: bool,
    /// The words that made no sense. The search goes ahead without them, since the program waits for a move.
    pub(super) faults: Vec<Message>,
}

impl Go {
    pub(super) fn read(words: &[&str], position: &Position, overhead: Duration, protocol: Protocol) -> Self {
        let has = |keyword: &str| words.contains(&keyword);
        let mut go = Self {
            limits: Limits::default(),
            ponders: has("ponder"),
            is_infinite: has("infinite"),
            faults: Vec::new(),
        };
        let mut time =
            |keyword| go.number(words, keyword).map(|millis| Duration::from_micros((millis * 1000.0) as u64));
        let [own, other] = [position.turn(), !position.turn()].map(|side| protocol.clock_words(side).map(&mut time));
        let byoyomi = time("byoyomi").filter(|period| !period.is_zero());
        let mut limits = time("movetime").map_or_else(Limits::default, |time| Limits::default().time(time));
        let mut count = |keyword| go.number(words, keyword).map(|count| count as u64);
        // Where only the opponent's clock is given, it is the best guess at one's own.
        let clock = if own[0].is_some() { own } else { [other[0], own[1].or(other[1])] };
        if let Some(period) = byoyomi {
            // What is left of a period is not kept, so all of it is used.
            let share = own[0].unwrap_or_default() / MOVES_TO_BYOYOMI;
            limits = limits.time(period.saturating_add(share).saturating_sub(overhead));
        } else if let [Some(left), increment] = clock {
            let moves_to_go = count("movestogo").and_then(|moves| moves.try_into().ok()).filter(|&moves| moves > 0);
            limits = limits.clock(left.saturating_sub(overhead), increment.unwrap_or_default(), moves_to_go);
        }
        // Reductions hide a quiet mate for some plies more than its length.
        let for_mate = count("mate").map(|moves| moves.saturating_mul(2).saturating_add(12));
        let depth = [count("depth"), for_mate].into_iter().flatten().min();
        let nodes = count("nodes");
        limits = limits.depth(depth.unwrap_or(u64::MAX).try_into().unwrap_or(u8::MAX)).nodes(nodes.unwrap_or(u64::MAX));
        if limits.time.is_none() && depth.is_none() && nodes.is_none() {
            let asks_for_a_limit = GO_WORDS.iter().any(|word| has(word) && !["searchmoves", "ponder"].contains(word));
            go.is_infinite |= !asks_for_a_limit;
            if !go.is_infinite {
                limits = limits.time(TIME_IN_DOUBT);
            }
        }
        for text in around(words, "searchmoves").1.iter().take_while(|word| !GO_WORDS.contains(word)) {
            match position.parse_move(text) {
                Ok(first) => limits.only.push(first),
                Err(fault) => go.faults.push(message!("uci-bad-search-move", fault)),
            }
        }
        Self { limits, ..go }
    }

    /// It may have a fraction, and an overdrawn clock is reported as less than nothing.
    fn number(&mut self, words: &[&str], keyword: &str) -> Option<f64> {
        let at = words.iter().position(|word| *word == keyword)?;
        let number = words.get(at + 1).and_then(|text| text.parse::<f64>().ok()).filter(|number| number.is_finite());
        self.faults.extend(number.is_none().then(|| message!("uci-needs-number", keyword)));
        number.map(|number| number.max(0.0))
    }
}
