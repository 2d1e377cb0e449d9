//! Builds one game's tree of moves, checking each.

use std::time::Duration;

use super::{Fault, Line, Node};
use crate::{Move, MoveError, MoveFault, Position, Undo};

const DEEPEST_VARIATION: usize = 200;
const MOST_MOVES: usize = 200_000;
const MOST_GLYPHS_A_MOVE: usize = 16;

/// A line that is still being read.
#[derive(Default)]
struct Frame {
    line: Line,
    undos: Vec<Undo>,
    /// The line of the file on which it opens.
    opened: u64,
}

pub(super) struct Tree {
    position: Position,
    current: Frame,
    /// The lines that the current one branches from, the main line first.
    parents: Vec<Frame>,
    moves: usize,
    scratch: Vec<Move>,
}

impl Tree {
    pub(super) fn new(start: Position) -> Self {
        let current = Frame {
            line: Line { moves: Vec::with_capacity(128), ..Line::default() },
            undos: Vec::with_capacity(128),
            opened: 0,
        };
        Self { position: start, current, parents: Vec::new(), moves: 0, scratch: Vec::new() }
    }

    pub(super) fn read_move(&mut self, text: &[u8]) -> Result<(), Fault> {
        let legal = self.position.read_move(text, &mut self.scratch).map_err(|error| self.refuse(error))?;
        self.play(legal)
    }

    pub(super) fn pass(&mut self) -> Result<(), Fault> {
        if self.position.in_check(self.position.turn()) {
            return Err(self.refuse(MoveError::new(b"--", MoveFault::Check, "a side in check cannot pass".to_owned())));
        }
        self.play(Move::PASS)
    }

    fn refuse(&self, error: MoveError) -> Fault {
        Fault::Move { number: self.position.move_number(), side: self.position.turn(), error }
    }

    fn play(&mut self, played: Move) -> Result<(), Fault> {
        self.moves += 1;
        if self.moves > MOST_MOVES {
            return Err(Fault::TooLarge(MOST_MOVES, "moves"));
        }
        self.current.undos.push(self.position.play(played));
        self.current.line.moves.push(Node::new(played));
        Ok(())
    }

    pub(super) fn glyph(&mut self, glyph: u8) {
        if let Some(node) = self.current.line.moves.last_mut().filter(|node| node.nags.len() < MOST_GLYPHS_A_MOVE) {
            node.nags.push(glyph);
        }
    }

    pub(super) fn comment(&mut self, mut text: String) {
        let comment = match self.current.line.moves.last_mut() {
            Some(node) => {
                node.clock = take_clock(&mut text).or(node.clock);
                &mut node.comment
            }
            None => &mut self.current.line.comment,
        };
        if comment.is_empty() {
            *comment = text;
        } else if !text.is_empty() {
            comment.push(' ');
            comment.push_str(&text);
        }
    }

    pub(super) fn open(&mut self, line: u64) -> Result<(), Fault> {
        if self.parents.len() == DEEPEST_VARIATION {
            return Err(Fault::TooLarge(DEEPEST_VARIATION, "variations inside each other"));
        }
        if let Some(&undo) = self.current.undos.last() {
            self.position.undo(undo);
        }
        self.parents.push(std::mem::replace(&mut self.current, Frame { opened: line, ..Frame::default() }));
        Ok(())
    }

    /// A `)` that closes nothing is passed over, since people number moves as `1)`.
    pub(super) fn close(&mut self) -> Result<(), Fault> {
        let Some(parent) = self.parents.pop() else { return Ok(()) };
        let Frame { line, undos, .. } = std::mem::replace(&mut self.current, parent);
        undos.into_iter().rev().for_each(|undo| self.position.undo(undo));
        let replaced = self.current.line.moves.last_mut();
        if let Some(node) = &replaced {
            self.position.play(node.played);
        }
        match replaced {
            _ if line.moves.is_empty() => self.comment(line.comment),
            Some(node) => node.variations.push(line),
            None => return Err(Fault::EarlyVariation),
        }
        Ok(())
    }

    /// The main line, or the line of the file on which an unclosed variation opens.
    pub(super) fn finish(self) -> Result<Line, u64> {
        if self.parents.is_empty() { Ok(self.current.line) } else { Err(self.current.opened) }
    }
}

/// Takes a well-formed `[%clk 1:23:45.6]` out of a comment.
fn take_clock(comment: &mut String) -> Option<Duration> {
    const OPENING: &str = "[%clk";
    let start =
        comment.match_indices('[').map(|(index, _)| index).find(|&index| comment[index..].starts_with(OPENING))?;
    let end = start + comment[start..].find(']')?;
    let time = comment[start + OPENING.len()..end].trim();
    let (whole, fraction) = time.split_once('.').unwrap_or((time, ""));
    let seconds = whole.split(':').try_fold(0_u32, |sum, part| sum.checked_mul(60)?.checked_add(part.parse().ok()?))?;
    let digits = fraction.chars().chain("000".chars()).take(3);
    let millis = digits.map(|digit| digit.to_digit(10)).try_fold(0, |sum, digit| Some(sum * 10 + digit?))?;
    let (before, after) = (comment[..start].trim_end(), comment[end + 1..].trim_start());
    *comment = [before, if before.is_empty() || after.is_empty() { "" } else { " " }, after].concat();
    Some(Duration::new(seconds.into(), millis * 1_000_000))
}
