//! Checks a game of chess in strict PGN in one pass, and builds nothing.
//!
//! It only ever says that a game is good. At the first byte of which the full reader might make anything else, it
//! gives up, and that reader starts the game again.

mod moves;
#[cfg(test)]
mod tests;
mod text;

use self::moves::Spellings;
use self::text::Text;
use super::DEEPEST_VARIATION;
use crate::board::{Plain, Tables, tuned};
use crate::position::AnyBoard;
use crate::{Move, Position, Undo, Variant};

/// No game of this many bytes can pass a limit on its moves, items or text.
const LONGEST_GAME: usize = 128 << 10;

/// A good game.
pub(super) struct Skimmed {
    /// Its bytes, up to the end of its result.
    pub(super) length: usize,
    /// The line ends among them.
    pub(super) lines: u64,
    pub(super) plies: usize,
}

/// Its buffers serve one game after another.
pub(super) struct Skimmer {
    start: Position,
    spellings: Spellings,
    /// After a good game, its last position.
    pub(super) position: Position,
    /// The moves that lead to the position.
    undos: Vec<Undo>,
    /// For each open variation, the ply at which it starts and the move that it replaces.
    branches: Vec<(usize, Move)>,
    scratch: Vec<Move>,
}

impl Skimmer {
    pub(super) fn new() -> Self {
        let start = Position::start(&Variant::named("chess").expect("chess is built in"));
        let (spellings, position) = (Spellings::new(&start), start.clone());
        Self { start, spellings, position, undos: Vec::new(), branches: Vec::new(), scratch: Vec::new() }
    }

    /// The game at the start of some bytes, if it is surely good.
    pub(super) fn game(&mut self, ahead: &[u8]) -> Option<Skimmed> {
        let mut text = Text::new(&ahead[..ahead.len().min(LONGEST_GAME)]);
        text.tags()?;
        self.position.clone_from(&self.start);
        self.undos.clear();
        self.branches.clear();
        let AnyBoard::Narrow(board) = &self.start.board else { return None };
        let tables = board.tables.clone();
        let plain = board.state.plain(&tables);
        let text = tuned(
            tables.fast_bits,
            #[inline(always)]
            || self.movetext(text, &tables, plain),
        )?;
        Some(Skimmed { length: text.at, lines: text.lines, plies: self.undos.len() })
    }

    /// Gives the text at the end of the result.
    #[inline(always)]
    fn movetext<'a>(
        &mut self,
        mut text: Text<'a>,
        tables: &Tables<u64>,
        plain: Option<&Plain<u64>>,
    ) -> Option<Text<'a>> {
        loop {
            let word = text.word()?;
            match word[0] {
                b'A'..=b'R' | b'a'..=b'h' => {
                    let AnyBoard::Narrow(board) = &self.position.board else { return None };
                    let usual = plain.and_then(
                        #[inline(always)]
                        |plain| self.spellings.usual(&board.state, tables, plain, word),
                    );
                    let (length, legal) = match usual {
                        Some(found) => found,
                        None => moves::unusual(&self.position, word, &mut self.scratch)?,
                    };
                    // The first move says which game this is, and a long one may pass for shogi's or xiangqi's.
                    if self.undos.is_empty() && (length > 3 || matches!(word[length], b'+' | b'#')) {
                        return None;
                    }
                    text.end_move(length)?;
                    let AnyBoard::Narrow(board) = &mut self.position.board else { return None };
                    self.undos.push(board.state.play(tables, legal));
                }
                b'1'..=b'9' if !matches!(word[1], b'-' | b'/') => text.number(word, self.undos.len())?,
                b' ' => text.at += 1,
                b'\r' | b'\n' => text.line_end()?,
                b'{' => text.comment()?,
                b'$' => text.glyph()?,
                b'(' => {
                    self.open()?;
                    text.at += 1;
                }
                b')' => {
                    self.close()?;
                    text.at += 1;
                }
                _ => return text.result().filter(|()| self.branches.is_empty()).map(|()| text),
            }
        }
    }

    fn open(&mut self) -> Option<()> {
        let has_a_move = self.undos.len() > self.branches.last().map_or(0, |&(ply, _)| ply);
        let replaced = self.undos.pop().filter(|_| has_a_move && self.branches.len() < DEEPEST_VARIATION)?;
        self.position.undo(replaced);
        self.branches.push((self.undos.len(), replaced.played));
        Some(())
    }

    fn close(&mut self) -> Option<()> {
        let (ply, replaced) = self.branches.pop()?;
        self.undos.drain(ply..).rev().for_each(|undo| self.position.undo(undo));
        self.undos.push(self.position.play(replaced));
        Some(())
    }
}
