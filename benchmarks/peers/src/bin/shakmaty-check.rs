//! `shakmaty-check FILE`: reads PGN with pgn-reader, and plays every move with shakmaty. It keeps nothing of a game.

use std::fs::File;
use std::io;
use std::ops::ControlFlow;

use pgn_reader::{RawTag, Reader, SanPlus, Skip, Visitor};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, Position};

/// A line of play: where it stands, and where it stood a move ago, since a variation starts there.
struct Line {
    now: Chess,
    before: Chess,
}

impl Line {
    fn new(start: Chess) -> Self {
        Self { before: start.clone(), now: start }
    }
}

#[derive(Default)]
struct Referee {
    parents: Vec<Line>,
}

fn or_reject<T>(value: Option<T>) -> ControlFlow<bool, T> {
    value.map_or(ControlFlow::Break(false), ControlFlow::Continue)
}

impl Visitor for Referee {
    type Tags = Chess;
    type Movetext = Line;
    /// Whether the game is legal.
    type Output = bool;

    fn begin_tags(&mut self) -> ControlFlow<bool, Chess> {
        ControlFlow::Continue(Chess::new())
    }

    fn tag(&mut self, start: &mut Chess, name: &[u8], value: RawTag<'_>) -> ControlFlow<bool> {
        if name == b"FEN" {
            let fen = or_reject(Fen::from_ascii(value.as_bytes()).ok())?;
            *start = or_reject(fen.into_position(CastlingMode::Standard).ok())?;
        }
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, start: Chess) -> ControlFlow<bool, Line> {
        self.parents.clear();
        ControlFlow::Continue(Line::new(start))
    }

    fn san(&mut self, line: &mut Line, written: SanPlus) -> ControlFlow<bool> {
        let legal = or_reject(written.san.to_move(&line.now).ok())?;
        line.before.clone_from(&line.now);
        line.now.play_unchecked(legal);
        ControlFlow::Continue(())
    }

    fn begin_variation(&mut self, line: &mut Line) -> ControlFlow<bool, Skip> {
        let variation = Line::new(line.before.clone());
        self.parents.push(std::mem::replace(line, variation));
        ControlFlow::Continue(Skip(false))
    }

    fn end_variation(&mut self, line: &mut Line) -> ControlFlow<bool> {
        *line = or_reject(self.parents.pop())?;
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, _: Line) -> bool {
        true
    }
}

fn main() -> io::Result<()> {
    let mut reader = Reader::new(File::open(std::env::args().nth(1).expect("usage: shakmaty-check FILE"))?);
    let (mut referee, mut legal, mut games) = (Referee::default(), 0, 0);
    while let Some(is_legal) = reader.read_game(&mut referee)? {
        legal += u64::from(is_legal);
        games += 1;
    }
    println!("{legal} of {games} games read");
    Ok(())
}
