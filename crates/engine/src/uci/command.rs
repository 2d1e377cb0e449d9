//! Reads the lines that a UCI program sends.

use std::str::FromStr;
use std::time::Duration;

use chesshall_rules::{Game, Position, RuleBook, Side, Variant};

use crate::Limits;

const COMMANDS: [&str; 11] =
    ["uci", "debug", "isready", "setoption", "register", "ucinewgame", "position", "go", "stop", "ponderhit", "quit"];
const GO_WORDS: [&str; 12] = [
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

/// The command and its arguments. The protocol has words before it passed over.
pub(super) fn split(line: &str) -> Option<(&'static str, Vec<&str>)> {
    let mut words = line.trim_start_matches('\u{feff}').split_whitespace();
    let command = words.find_map(|word| COMMANDS.into_iter().find(|known| known.eq_ignore_ascii_case(word)))?;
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

pub(super) fn position(words: &[&str], variant: &Variant) -> Result<Game, String> {
    let (start, moves) = around(words, "moves");
    let start = match start {
        ["startpos"] => Position::start(variant),
        ["fen", fields @ ..] => Position::from_fen(variant, &fields.join(" ")).map_err(|fault| fault.to_string())?,
        _ => return Err("position needs startpos, or fen and a FEN".to_owned()),
    };
    let mut game = Game::new(start, RuleBook::fide());
    for (number, text) in (1..).zip(moves) {
        game.play(game.position().parse_move(text).map_err(|fault| format!("move {number}: {fault}"))?);
    }
    Ok(game)
}

/// What `go` asks for.
pub(super) struct Go {
    pub(super) limits: Limits,
    pub(super) ponders: bool,
    pub(super) is_infinite: bool,
    /// The words that made no sense. The search goes ahead without them, since the program waits for a move.
    pub(super) faults: Vec<String>,
}

impl Go {
    pub(super) fn read(words: &[&str], position: &Position, overhead: Duration) -> Self {
        let has = |keyword: &str| words.contains(&keyword);
        let mut go = Self {
            limits: Limits::default(),
            ponders: has("ponder"),
            is_infinite: has("infinite"),
            faults: Vec::new(),
        };
        // A clock may be reported as overdrawn.
        let mut time = |keyword| {
            go.number::<i64>(words, keyword).map(|millis| Duration::from_millis(millis.max(0).unsigned_abs()))
        };
        let [left, increment] =
            if position.turn() == Side::White { ["wtime", "winc"] } else { ["btime", "binc"] }.map(&mut time);
        let mut limits = time("movetime").map_or_else(Limits::default, |time| Limits::default().time(time));
        if let Some(left) = left {
            limits = limits.clock(
                left.saturating_sub(overhead),
                increment.unwrap_or_default(),
                go.number(words, "movestogo"),
            );
        }
        // Reductions hide a quiet mate for some plies more than its length.
        let for_mate = go.number::<u64>(words, "mate").map(|moves| moves.saturating_mul(2).saturating_add(12));
        for depth in [go.number(words, "depth"), for_mate].into_iter().flatten() {
            limits = limits.depth(depth.try_into().unwrap_or(u8::MAX));
        }
        limits = limits.nodes(go.number(words, "nodes").unwrap_or(u64::MAX));
        for text in around(words, "searchmoves").1.iter().take_while(|word| !GO_WORDS.contains(word)) {
            match position.parse_move(text) {
                Ok(first) => limits.only.push(first),
                Err(fault) => go.faults.push(format!("searchmoves: {fault}")),
            }
        }
        go.is_infinite |= limits.time.is_none() && limits.nodes == u64::MAX && limits.depth == Limits::default().depth;
        Self { limits, ..go }
    }

    fn number<T: FromStr>(&mut self, words: &[&str], keyword: &str) -> Option<T> {
        let at = words.iter().position(|word| *word == keyword)?;
        let number = words.get(at + 1).and_then(|text| text.parse().ok());
        self.faults.extend(number.is_none().then(|| format!("{keyword} needs a whole number")));
        number
    }
}
