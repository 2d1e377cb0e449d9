//! Finds the legal move that a text means.

use super::refusal::{MoveError, MoveFault};
use super::spelling::{self, Code, Spelling, plain_ascii};
use crate::board::Bits;
use crate::moves::Sort;
use crate::square::Cell;
use crate::{Kind, Move, Position, Square};

impl Position {
    /// The legal move that a text means, in coordinates, SAN, or the looser ways in which people write them.
    ///
    /// # Errors
    /// Why it is no legal move here, in words for a player.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        self.read_move(plain_ascii(text).trim().as_bytes(), &mut Vec::new())
    }

    /// `found` is scratch space, which a reader of many moves keeps.
    pub(crate) fn read_move(&self, text: &[u8], found: &mut Vec<Move>) -> Result<Move, MoveError> {
        if let Some(reading) = spelling::common(text) {
            self.matching(&reading, false, found);
            if let [only @ Move { sort: Sort::Plain, .. }] = found[..] {
                return Ok(only);
            }
        }
        let refuse = |(fault, reason)| MoveError::new(text, fault, reason);
        if let Some(short) = spelling::castling(text) {
            return self.castling_move(short, false, found).ok_or_else(|| refuse(self.why_no_castling(short)));
        }
        let readings = spelling::readings(text);
        for reading in readings.iter().flatten() {
            self.matching(reading, false, found);
            found.retain(|&candidate| self.promotes_as(reading, candidate));
            match found[..] {
                [] => {}
                [only] => return Ok(only),
                _ => return Err(refuse(self.which_one(found))),
            }
        }
        let sensible = |reading: &&Spelling| reading.piece.is_none_or(|code| self.kind_of(code).is_some());
        let reading = readings.iter().flatten().find(sensible).or(readings.iter().flatten().next());
        match reading.and_then(|reading| self.castling_onto_partner(reading)) {
            Some(short) => self.castling_move(short, false, found).ok_or_else(|| refuse(self.why_no_castling(short))),
            None => Err(refuse(reading.map_or_else(
                || (MoveFault::Unreadable, "this is not a move such as e4, Nf3 or e2e4".to_owned()),
                |reading| self.why_not(reading),
            ))),
        }
    }

    pub(super) fn castling_move(&self, short: bool, reckless: bool, found: &mut Vec<Move>) -> Option<Move> {
        found.clear();
        self.add_moves_to(self.lineup().royal(self.turn())?.bit(), u128::MAX, reckless, found);
        found.iter().copied().find(|found| found.sort == Sort::Castle && (found.to > found.from) == short)
    }

    /// Some programs write castling as the king taking its own rook.
    fn castling_onto_partner(&self, reading: &Spelling) -> Option<bool> {
        let (from, to) = (self.origin(reading)?, self.target(reading)?);
        let own_partner = self.setup().castling.contains(&self.square(to)) && self.army_cells(self.turn()).has(to);
        (own_partner && self.royal_cell(self.turn()) == Some(from)).then_some(to > from)
    }

    pub(super) fn origin(&self, reading: &Spelling) -> Option<Cell> {
        self.lineup().grid.cell(Square::new(reading.from_file?, reading.from_rank?)?)
    }

    pub(super) fn target(&self, reading: &Spelling) -> Option<Cell> {
        self.lineup().grid.cell(Square::new(reading.to_file, reading.to_rank?)?)
    }

    /// The mover's kind for a code.
    pub(super) fn kind_of(&self, code: Code) -> Option<Kind> {
        let find = |letter| self.lineup().by_code(self.turn(), code.promoted, letter, code.turncoat);
        find(code.letter).or_else(|| find(self.english(code.letter)))
    }

    /// German letters for the chess pieces clash with no English ones, and are common in club files.
    fn english(&self, letter: u8) -> u8 {
        let known =
            b"DTLS".iter().position(|&german| german == letter).filter(|_| self.variant().has_standard_pieces());
        known.map_or(letter, |index| b"QRBN"[index])
    }

    /// The kind that a reading is about.
    pub(super) fn subject(&self, reading: &Spelling) -> Option<Kind> {
        match reading.piece {
            Some(code) => self.kind_of(code),
            None if reading.names_origin() => self.kind_on(self.origin(reading)?),
            None => self.kind_of(Code { promoted: false, letter: b'P', turncoat: false }),
        }
    }

    /// Whether a piece on this cell can be the one that a reading means.
    pub(super) fn starts_as(&self, reading: &Spelling, from: Cell) -> bool {
        // A pawn's move that names neither its file nor a capture goes straight ahead.
        let straight = (reading.piece.is_none() && !reading.captures).then_some(reading.to_file);
        let wanted_file = reading.from_file.or(straight);
        if wanted_file.is_none() && reading.from_rank.is_none() {
            return true;
        }
        let from = self.square(from);
        wanted_file.is_none_or(|file| file == from.file()) && reading.from_rank.is_none_or(|rank| rank == from.rank())
    }

    /// Fills `found` with the moves that fit a reading in all but promotion.
    pub(super) fn matching(&self, reading: &Spelling, reckless: bool, found: &mut Vec<Move>) {
        found.clear();
        let Some(kind) = self.subject(reading) else { return };
        let targets = match reading.to_rank {
            Some(_) => self.target(reading).map_or(0, u128::at),
            None => self.lineup().grid.select(|square| square.file() == reading.to_file),
        };
        self.add_moves_to(kind.bit(), targets, reckless, found);
        let fits = |found: &Move| {
            if found.sort == Sort::Drop { reading.drop } else { !reading.drop && self.starts_as(reading, found.from) }
        };
        if !found.iter().all(fits) {
            found.retain(fits);
        }
    }

    fn promotes_as(&self, reading: &Spelling, candidate: Move) -> bool {
        let letter = |kind| self.lineup().recruit(kind).code.as_bytes()[0];
        let by_plus = reading.plus && reading.piece.is_none() && reading.names_origin() && {
            let rule = self.variant().piece(self.moved_by(candidate)).promotion.as_ref();
            rule.is_some_and(|rule| rule.to.iter().any(|target| target.starts_with('+')))
        };
        match reading.promotion.or(by_plus.then_some(b'+')) {
            Some(wanted) => {
                candidate.is_promotion() && [wanted, self.english(wanted)].contains(&letter(candidate.lands))
            }
            None => !candidate.is_promotion(),
        }
    }
}
