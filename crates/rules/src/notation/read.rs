//! Finds the legal move that a text means.

use chesshall_words::{Message, message};

use super::refusal::{Inquiry, MoveError};
use super::spelling::{self, Code, Spelling, plain_ascii};
use super::{Notation, shogi, xiangqi};
use crate::board::Bits;
use crate::moves::Sort;
use crate::square::Cell;
use crate::{Kind, Move, Position, Square};

impl Position {
    /// The legal move that a text means: in coordinates, SAN, the game's own notation, or as people write these.
    ///
    /// # Errors
    /// Why it is no legal move here.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        self.parse_reply(text, None)
    }

    /// As [`Position::parse_move`], after a move whose square shogi's `同` stands for.
    ///
    /// # Errors
    /// Why it is no legal move here.
    pub fn parse_reply(&self, text: &str, previous: Option<Move>) -> Result<Move, MoveError> {
        let plain = plain_ascii(text);
        let plain = plain.trim();
        let read = |text: &str| self.read_move(text.as_bytes(), previous, &mut Vec::new());
        let Some(english) = spelling::with_english_letters(plain).filter(|_| self.variant().has_standard_pieces())
        else {
            return read(plain);
        };
        // `Cxd4` is a knight's move in Spanish, and a pawn's from a phone that begins with a capital.
        match (read(&english), read(plain)) {
            (Ok(one), Ok(other)) if one != other => {
                Err(MoveError(Inquiry::new(self, plain.as_bytes()).which_one(&[one, other])))
            }
            (Ok(only), _) | (_, Ok(only)) => Ok(only),
            (Err(MoveError(why)), Err(_)) => {
                let [read, written] =
                    [&english, plain].map(|text| Message::verbatim(MoveError::quote(text.as_bytes())));
                Err(MoveError(why.replacing(&read, &written)))
            }
        }
    }

    /// A pass where the rules have one, or else the null move. It was written as `text`.
    ///
    /// # Errors
    /// In check.
    pub fn pass(&self, text: &str) -> Result<Move, MoveError> {
        if self.in_check(self.turn()) {
            return Err(MoveError(message!("move-pass-in-check", text)));
        }
        Ok(self.legal_pass().unwrap_or(Move::NULL))
    }

    fn legal_pass(&self) -> Option<Move> {
        let may_pass = self.variant().army(self.turn()).draft().passes;
        may_pass.then(|| self.legal_moves().into_iter().find(|legal| legal.is_pass()))?
    }

    /// `found` is scratch space, which a reader of many moves keeps.
    pub(crate) fn read_move(
        &self,
        text: &[u8],
        previous: Option<Move>,
        found: &mut Vec<Move>,
    ) -> Result<Move, MoveError> {
        if let Some(reading) = spelling::common(text) {
            self.matching(&reading, false, found);
            if let [only @ Move { sort: Sort::Plain, .. }] = found[..] {
                return Ok(only);
            }
        }
        let inquiry = || Inquiry::new(self, text);
        let words = || std::str::from_utf8(text).unwrap_or_default();
        let read = match self.variant().notation() {
            Notation::Xiangqi => match (xiangqi::Wxf::read(words()), xiangqi::from_iccs(text)) {
                (Some(reading), _) => self.read_wxf(&reading, &inquiry(), found),
                (_, Some(ours)) if xiangqi::is_plainly_iccs(text) => {
                    self.read_algebraic(ours.as_bytes(), inquiry, found)
                }
                (None, _) => self.read_algebraic(text, inquiry, found),
            },
            Notation::Shogi => match shogi::Reading::of(words()) {
                Some(reading) => self.read_shogi(&reading, previous, &inquiry(), found),
                None => self.read_algebraic(text, inquiry, found),
            },
            Notation::Algebraic | Notation::Jungle | Notation::Janggi => self.read_algebraic(text, inquiry, found),
        };
        read.map_err(MoveError)
    }

    fn read_algebraic<'a>(
        &self,
        text: &[u8],
        inquiry: impl Fn() -> Inquiry<'a>,
        found: &mut Vec<Move>,
    ) -> Result<Move, Message> {
        if let Some(short) = spelling::castling(text) {
            return self.castling_move(short, false, found).ok_or_else(|| inquiry().why_no_castling(short));
        }
        if let Some(pass) = [&b"--"[..], b"pass"]
            .iter()
            .any(|word| word.eq_ignore_ascii_case(text))
            .then(|| self.legal_pass())
            .flatten()
        {
            return Ok(pass);
        }
        let readings = spelling::readings(text);
        for reading in readings.iter().flatten() {
            self.matching(reading, false, found);
            found.retain(|&candidate| self.promotes_as(reading, candidate));
            // In Chess960 a step may end where castling does, and castling may leave the king where it is.
            let has_rival = found.len() > 1;
            found.retain(|found| found.sort != Sort::Castle || !(has_rival || found.from == found.to));
            match found[..] {
                [] => {}
                [only] => return Ok(only),
                _ => return Err(inquiry().which_one(found)),
            }
        }
        let sensible = |reading: &&Spelling| reading.piece.is_none_or(|code| self.kind_of(code).is_some());
        let reading = readings.iter().flatten().find(sensible).or(readings.iter().flatten().next());
        match reading.and_then(|reading| self.castling_onto_partner(reading)) {
            Some(short) => self.castling_move(short, false, found).ok_or_else(|| inquiry().why_no_castling(short)),
            None => Err(reading.map_or_else(|| inquiry().unreadable(), |reading| inquiry().why_not(reading))),
        }
    }

    fn read_wxf(&self, reading: &xiangqi::Wxf, inquiry: &Inquiry<'_>, found: &mut Vec<Move>) -> Result<Move, Message> {
        let kind = self.variant().kind_by_art(self.turn(), reading.art).ok_or_else(|| inquiry.no_such_piece(None))?;
        for pseudo_legal in [false, true] {
            found.clear();
            self.add_moves_to(kind.bit(), u128::MAX, pseudo_legal, found);
            found.retain(|&candidate| reading.fits(self, candidate));
            match found[..] {
                [] => {}
                [first, ..] if pseudo_legal => return Err(inquiry.why_unsafe(first)),
                [only] => return Ok(only),
                _ => return Err(inquiry.which_one(found)),
            }
        }
        Err(inquiry.no_such_piece(Some(kind)))
    }

    fn read_shogi(
        &self,
        reading: &shogi::Reading,
        previous: Option<Move>,
        inquiry: &Inquiry<'_>,
        found: &mut Vec<Move>,
    ) -> Result<Move, Message> {
        let previous = previous.filter(|&previous| previous != Move::NULL);
        reading.matching(self, previous, found);
        match found[..] {
            [only] => Ok(only),
            [] if reading.is_recapture() && previous.is_none() => Err(inquiry.no_move_before()),
            [] => {
                let nearest = reading
                    .algebraic(self, previous)
                    .and_then(|text| spelling::readings(text.as_bytes()).into_iter().flatten().next());
                Err(nearest.map_or_else(|| inquiry.off_board(), |nearest| inquiry.why_not(&nearest)))
            }
            _ => Err(inquiry.which_one(found)),
        }
    }

    pub(crate) fn castling_move(&self, short: bool, pseudo_legal: bool, found: &mut Vec<Move>) -> Option<Move> {
        found.clear();
        self.add_moves_to(self.lineup().royal(self.turn())?.bit(), u128::MAX, pseudo_legal, found);
        found.iter().copied().find(|&found| found.sort == Sort::Castle && self.castles_short(found) == short)
    }

    /// Chess960, and some programs in any game, write castling as the king taking its own rook.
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
        let by_other_letter = || self.variant().kind_by_other_letter(self.turn(), code.letter);
        find(code.letter)
            .or_else(|| find(self.english(code.letter)))
            .or_else(|| by_other_letter().filter(|_| !code.promoted && !code.turncoat))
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
    pub(super) fn matching(&self, reading: &Spelling, pseudo_legal: bool, found: &mut Vec<Move>) {
        found.clear();
        let Some(kind) = self.subject(reading) else { return };
        let targets = match reading.to_rank {
            Some(_) => self.target(reading).map_or(0, u128::at),
            None => self.lineup().grid.select(|square| square.file() == reading.to_file),
        };
        self.add_moves_to(kind.bit(), targets, pseudo_legal, found);
        let fits = |found: &Move| {
            if found.sort == Sort::Drop { reading.drop } else { !reading.drop && self.starts_as(reading, found.from) }
        };
        if !found.iter().all(fits) {
            found.retain(fits);
        }
    }

    pub(super) fn promotes_as(&self, reading: &Spelling, candidate: Move) -> bool {
        let letter = |kind| self.lineup().recruit(kind).code.as_bytes()[0];
        let by_plus = reading.plus && reading.piece.is_none() && reading.names_origin() && {
            let rule = self.variant().piece(self.moved_by(candidate)).promotion.as_ref();
            rule.is_some_and(|rule| rule.to.iter().any(|target| target.starts_with('+')))
        };
        match reading.promotion.or(by_plus.then_some(b'+')) {
            Some(wanted) => {
                // Fairy-Stockfish names what a shogi piece becomes by how it moves: a gold, a horse or a dragon.
                let moves_alike = || {
                    let named = self.kind_of(Code { promoted: false, letter: wanted, turncoat: false });
                    let moves = |kind| &self.variant().piece(kind).moves;
                    letter(candidate.lands) == b'+' && named.is_some_and(|named| moves(named) == moves(candidate.lands))
                };
                candidate.is_promotion()
                    && ([wanted, self.english(wanted)].contains(&letter(candidate.lands)) || moves_alike())
            }
            None => !candidate.is_promotion(),
        }
    }
}
