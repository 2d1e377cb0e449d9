//! A game as PGN holds it: tags, and a tree of annotated moves.

use std::fmt;
use std::time::Duration;

use crate::{Move, Position, Side};

/// One game. Its `Display` is the game as PGN.
#[derive(Clone, Debug)]
pub struct Record {
    /// Names and values, in order. The result, the variant and the set-up are written from the fields below instead.
    pub tags: Vec<(String, String)>,
    /// The first position, which knows the variant.
    pub start: Position,
    /// The moves that were played.
    pub main: Line,
    /// The result.
    pub score: Score,
}

/// A sequence of moves: the main line, or a variation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// The comment before the first move.
    pub comment: String,
    /// The moves.
    pub moves: Vec<Node>,
    /// The comment after a variation's closing parenthesis.
    pub afterword: String,
}

/// A move with its annotations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// A legal move, or [`Move::NULL`].
    pub played: Move,
    /// Its numeric annotation glyphs: 1 is `!`, 2 is `?`.
    pub nags: Vec<u8>,
    /// The comment after it, without the clock.
    pub comment: String,
    /// The mover's time left after it.
    pub clock: Option<Duration>,
    /// What might have been played instead.
    pub variations: Vec<Line>,
}

/// A game's result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Score {
    /// `1-0` or `0-1`.
    Won(Side),
    /// `1/2-1/2`.
    Drawn,
    /// `*`, or a result that only the Result tag can hold, such as `0-0` or `1/2-0`.
    #[default]
    Unfinished,
}

impl Score {
    /// The result of a finished game, from its winner or none.
    pub fn finished(winner: Option<Side>) -> Self {
        winner.map_or(Self::Drawn, Self::Won)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(match self {
            Self::Won(Side::White) => "1-0",
            Self::Won(Side::Black) => "0-1",
            Self::Drawn => "1/2-1/2",
            Self::Unfinished => "*",
        })
    }
}

impl Node {
    /// A move with no annotations.
    pub fn new(played: Move) -> Self {
        Self { played, nags: Vec::new(), comment: String::new(), clock: None, variations: Vec::new() }
    }
}

impl Record {
    /// An unfinished game with no tags and no moves.
    pub fn new(start: Position) -> Self {
        Self { tags: Vec::new(), start, main: Line::default(), score: Score::Unfinished }
    }

    /// A tag's value, by its name in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        find_tag(&self.tags, name)
    }

    /// Sets a tag, or replaces it.
    pub fn set_tag(&mut self, name: &str, value: impl Into<String>) {
        self.tags.retain(|(other, _)| !other.eq_ignore_ascii_case(name));
        self.tags.push((name.to_owned(), value.into()));
    }

    /// The position at the end of the main line.
    pub fn end(&self) -> Position {
        let mut position = self.start.clone();
        for node in &self.main.moves {
            position.play(node.played);
        }
        position
    }
}

pub(super) fn find_tag<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    tags.iter().find(|(other, _)| other.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
}
