//! FEN, as Fairy-Stockfish writes it, with `~` after a turncoat or crazyhouse's promoted piece. Shogi's SFEN is read too.

use std::fmt::Write;

use chesshall_words::{Message, message};

use super::setup::MOST_PIECES;
use super::{Position, Setup, SetupError, on_board};
use crate::army::BuiltIn;
use crate::board::{Bits, Board};
use crate::lineup::Lineup;
use crate::{Kind, Notation, Side, Square, Variant};

/// Above the longest FEN: every piece a promoted turncoat.
const MOST_BYTES: usize = 4 * MOST_PIECES;
/// The castling rights, in the order of their bits.
const CASTLING_LETTERS: [char; 4] = ['K', 'Q', 'k', 'q'];

impl Position {
    /// Reads a FEN, an EPD or shogi's SFEN. Any of the fields after the board may be left off the end.
    ///
    /// # Errors
    /// When it is malformed, or as [`Position::from_setup`].
    pub fn from_fen(variant: &Variant, fen: &str) -> Result<Self, SetupError> {
        Self::from_setup(variant, &read(variant, fen).map_err(SetupError::Malformed)?)
    }

    /// The position as a FEN. The en passant square is written only when the capture is legal.
    pub fn fen(&self) -> String {
        let lineup = self.lineup();
        let promoted = on_board!(&self.board, board => board.state.promoted.wide());
        let mut fen = String::with_capacity(100);
        for rank in (0..lineup.grid.ranks).rev() {
            let row: Vec<_> = (0..lineup.grid.files).map(|file| rank * lineup.grid.files + file).collect();
            for run in row.chunk_by(|&one, &next| self.kind_on(one).is_none() && self.kind_on(next).is_none()) {
                match self.kind_on(run[0]) {
                    Some(kind) => {
                        write_kind(&mut fen, lineup, kind);
                        fen.extend(promoted.has(run[0]).then_some('~'));
                    }
                    None => _ = write!(fen, "{}", run.len()),
                }
            }
            fen.push_str(if rank > 0 { "/" } else { "" });
        }
        if lineup.has_hands() {
            fen.push('[');
            for kind in self.variant.kinds() {
                (0..self.in_hand(kind)).for_each(|_| write_kind(&mut fen, lineup, kind));
            }
            fen.push(']');
        }
        let (rights, can_take) =
            on_board!(&self.board, Board { tables, state } => (state.rights, state.can_take_en_passant(tables)));
        let castling = self.castling_letters();
        let (passed, clock) = match can_take.then(|| (self.square(rights.passed), self.square(rights.stepper))) {
            // Nothing that counts has a pawn left, so the count takes these two fields.
            _ if rights.count.limit > 0 => (rights.count.limit.to_string(), rights.count.plies.into()),
            None => ("-".to_owned(), rights.idle_plies),
            Some((passed, stepper)) if passed.file() == stepper.file() => (passed.to_string(), rights.idle_plies),
            Some((passed, stepper)) => (format!("{}{}", passed.min(stepper), passed.max(stepper)), rights.idle_plies),
        };
        let turn = if self.turn() == Side::White { 'w' } else { 'b' };
        let castling = if castling.is_empty() { "-" } else { &castling };
        let _ = write!(fen, " {turn} {castling} {passed} {clock} {}", self.move_number());
        fen
    }

    /// As X-FEN has them: a partner that is not the outermost goes by its file.
    fn castling_letters(&self) -> String {
        let letter = |side: Side, right: u8, partner: Square, kind: Kind| {
            let usual = CASTLING_LETTERS[right.ilog2() as usize];
            let is_named = !self.variant.is_shuffled()
                || outermost(self.pieces(), kind, partner.rank(), usual.eq_ignore_ascii_case(&'k')) == Some(partner);
            match side {
                _ if is_named => usual,
                Side::White => partner.file_letter().to_ascii_uppercase(),
                Side::Black => partner.file_letter(),
            }
        };
        on_board!(&self.board, board => (Side::BOTH.into_iter())
            .flat_map(|side| board.state.castles(side).map(move |castle| (side, castle)))
            .map(|(side, castle)| letter(side, castle.right, self.square(castle.partner.0), castle.partner_kind))
            .collect())
    }
}

impl Variant {
    /// Chess960, if this is chess and the FEN's castling rights make sense only there.
    ///
    /// A careless `KQkq` is common, so those letters count only where all of them fit, and both sides' pieces face each other.
    pub fn meant_by(&self, fen: &str) -> Option<Self> {
        let letters = fen.split_whitespace().nth(2).filter(|_| self.home_game() == Some(BuiltIn::Chess))?;
        let rights = |position: &Position| position.setup().castling;
        let kept = Position::from_fen(self, fen).map_or(0, |position| rights(&position).len());
        if letters.len() <= kept || letters == "-" {
            return None;
        }
        let shuffled = Self::home(&BuiltIn::Chess960.army()).ok()?;
        let position = Position::from_fen(&shuffled, fen).ok().filter(|it| rights(it).len() == letters.len())?;
        let files = |side| {
            let royal = position.royal_cell(side).map(|cell| position.square(cell));
            let own =
                rights(&position).into_iter().filter(move |partner| Some(partner.rank()) == royal.map(Square::rank));
            royal.into_iter().chain(own).map(Square::file).collect::<Vec<_>>()
        };
        let names_files = letters.contains(|letter| !CASTLING_LETTERS.contains(&letter));
        (names_files || files(Side::White) == files(Side::Black)).then_some(shuffled)
    }
}

/// The piece of a kind that is nearest to one end of a rank.
fn outermost(pieces: impl Iterator<Item = (Square, Kind)>, kind: Kind, rank: u8, short: bool) -> Option<Square> {
    let squares = pieces.filter(|&(square, other)| other == kind && square.rank() == rank).map(|(square, _)| square);
    if short { squares.max() } else { squares.min() }
}

fn write_kind(fen: &mut String, lineup: &Lineup, kind: Kind) {
    let recruit = lineup.recruit(kind);
    fen.extend(
        recruit
            .code
            .chars()
            .map(|letter| if recruit.side == Side::White { letter } else { letter.to_ascii_lowercase() }),
    );
}

/// The fields of a FEN, and the operations that follow them in an EPD, such as `bm e4; id "one";`.
pub(crate) fn split_epd(text: &str) -> (&str, &str) {
    const OPCODES: [&str; 9] = ["bm", "am", "dm", "pv", "ce", "id", "c0", "hmvc", "fmvn"];
    let starts = |(index, (_, word)): &(usize, (usize, &str))| {
        *index >= 4 && word.starts_with(char::is_alphabetic) && (OPCODES.contains(word) || text.contains(';'))
    };
    let words = text.split_whitespace().map(|word| (word.as_ptr().addr() - text.as_ptr().addr(), word));
    let operations = words.enumerate().take(7).find(starts).map(|(_, (at, _))| at);
    text.split_at([operations, text.find(';')].into_iter().flatten().min().unwrap_or(text.len()))
}

/// Part of a FEN, as a fault shows it.
fn quoted(text: &str) -> String {
    format!("{text:?}")
}

fn read(variant: &Variant, text: &str) -> Result<Setup, Message> {
    let (fen, operations) = split_epd(text);
    if fen.len() > MOST_BYTES {
        return Err(message!("fen-too-long", most = MOST_BYTES));
    }
    let mut fields: Vec<&str> = fen.split_whitespace().collect();
    let is_shogi = variant.notation() == Notation::Shogi;
    if is_shogi && fields.first() == Some(&"sfen") {
        fields.remove(0);
    }
    let is_count = |field: &str| field.bytes().all(|byte| byte.is_ascii_digit());
    match fields[..] {
        [] => Err(message!("fen-empty")),
        [board, turn, hands, ref ply @ ..]
            if is_shogi
                && !board.contains('[')
                && !is_count(hands)
                && ply.len() < 2
                && ply.iter().all(|it| is_count(it)) =>
        {
            read_sfen(variant, board, turn, hands, ply.first().copied())
        }
        [placement, ref rest @ ..] => read_fields(variant, placement, rest, operations),
    }
}

/// Its `b` is Sente, whom a FEN calls `w`, and it counts plies.
fn read_sfen(variant: &Variant, board: &str, turn: &str, hands: &str, ply: Option<&str>) -> Result<Setup, Message> {
    let mut setup = Setup { turn: !read_turn(variant, turn)?, ..Setup::default() };
    read_board(variant, board, &mut setup)?;
    read_hands(variant, hands, &mut setup)?;
    let ply = read_move_number(ply)?;
    setup.move_number = if setup.turn == Side::White { ply / 2 + 1 } else { ply.div_ceil(2) };
    Ok(setup)
}

fn read_fields(variant: &Variant, placement: &str, rest: &[&str], operations: &str) -> Result<Setup, Message> {
    let has_extra_row = || placement.split('/').count() == usize::from(variant.ranks()) + 1;
    let (board, hands) = match placement.split_once('[') {
        Some((board, hands)) => (board, hands.strip_suffix(']').ok_or_else(|| message!("fen-open-hand"))?),
        None if variant.lineup().has_hands() && has_extra_row() => placement.rsplit_once('/').unwrap_or_default(),
        None => (placement, ""),
    };
    let mut setup = Setup::default();
    read_board(variant, board, &mut setup)?;
    read_hands(variant, hands, &mut setup)?;
    let (turn, rest) = rest.split_first().unwrap_or((&"w", &[]));
    setup.turn = read_turn(variant, turn)?;
    let is_count = |field: &str| field.parse::<u32>().is_ok();
    // Where nobody castles, Fairy-Stockfish may leave out two fields, or put makruk's count in the second.
    let rest = match *rest {
        [clock, number] if !has_castling(variant) && is_count(clock) => vec!["-", "-", clock, number],
        [rights, limit, clock, number] if !has_castling(variant) && is_count(limit) => {
            setup.count = clock.parse().ok().zip(limit.parse().ok());
            vec![rights, "-", clock, number]
        }
        _ => rest.to_vec(),
    };
    let mut fields = rest.into_iter();
    let mut optional = || fields.next().filter(|field| !["-", "–", "—"].contains(field));
    for letter in optional().unwrap_or_default().chars() {
        setup.castling.extend(castling_partner(variant, &setup, letter)?);
    }
    if let Some(field) = optional() {
        read_passed(field, &mut setup).ok_or_else(|| message!("fen-bad-en-passant", field = quoted(field)))?;
    }
    let operand =
        |opcode| operations.split(';').find_map(|operation| operation.trim().strip_prefix(opcode)).map(str::trim);
    let clock = optional().or(operand("hmvc ")).unwrap_or("0");
    let plies: u32 = clock.parse().map_err(|_| message!("fen-bad-clock", field = quoted(clock)))?;
    setup.idle_plies = plies.try_into().unwrap_or(u16::MAX);
    setup.move_number = read_move_number(optional().or(operand("fmvn ")))?;
    fields.next().map_or(Ok(setup), |extra| Err(message!("fen-extra-field", field = quoted(extra))))
}

/// A diagonal double step is given by two squares: the one that was passed, and the one that it ended on.
fn read_passed(field: &str, setup: &mut Setup) -> Option<()> {
    let second = field.rfind(|sign: char| sign.is_ascii_alphabetic())?;
    let (first, second): (_, Square) = (&field[..second], field[second..].parse().ok()?);
    (setup.passed, setup.stepper) = match first {
        "" => (Some(second), None),
        _ if setup.pieces.contains_key(&second) => (Some(first.parse().ok()?), Some(second)),
        _ => (Some(second), Some(first.parse().ok()?)),
    };
    Some(())
}

fn has_castling(variant: &Variant) -> bool {
    variant.kinds().any(|kind| variant.piece(kind).castling.is_some())
}

fn read_turn(variant: &Variant, field: &str) -> Result<Side, Message> {
    match field {
        "w" | "W" => Ok(Side::White),
        "r" | "R" if variant.notation() == Notation::Xiangqi => Ok(Side::White),
        "b" | "B" => Ok(Side::Black),
        _ => Err(message!("fen-bad-turn", field = quoted(field))),
    }
}

fn read_move_number(field: Option<&str>) -> Result<u32, Message> {
    field.map_or(Ok(1), |field| field.parse().map_err(|_| message!("fen-bad-move-number", field = quoted(field))))
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// A number may stand before a piece, as in `G2P`.
fn read_hands(variant: &Variant, field: &str, setup: &mut Setup) -> Result<(), Message> {
    let mut rest = if field == "-" { "" } else { field };
    while !rest.is_empty() {
        let digits;
        (digits, rest) = split_digits(rest);
        let count = if digits.is_empty() { Some(1) } else { digits.parse::<u8>().ok() };
        let count =
            count.filter(|_| !rest.is_empty()).ok_or_else(|| message!("fen-bad-hand", field = quoted(field)))?;
        setup.hands.extend(std::iter::repeat_n(take_kind(variant, &mut rest)?, count.into()));
    }
    Ok(())
}

fn read_board(variant: &Variant, board: &str, setup: &mut Setup) -> Result<(), Message> {
    let (files, ranks) = (variant.files(), variant.ranks());
    let rows: Vec<&str> = board.split('/').collect();
    if rows.len() != usize::from(ranks) {
        return Err(message!("fen-wrong-ranks", count = rows.len(), ranks));
    }
    for (rank, mut row) in (0..ranks).rev().zip(rows) {
        let mut file = 0_u8;
        while !row.is_empty() {
            let (digits, rest) = split_digits(row);
            if digits.is_empty() {
                let before = row;
                let kind = take_kind(variant, &mut row)?;
                let is_marked = before[..before.len() - row.len()].ends_with('~') && !variant.code(kind).ends_with('~');
                setup.pieces.extend(Square::new(file, rank).map(|square| (square, kind)));
                setup.promoted.extend(Square::new(file, rank).filter(|_| is_marked));
                file = file.saturating_add(1);
            } else if digits.starts_with('0') {
                return Err(message!("fen-bad-run", rank = rank + 1, digits));
            } else {
                file = file.saturating_add(digits.parse().unwrap_or(u8::MAX));
                row = rest;
            }
        }
        if file != files {
            return Err(message!("fen-wrong-files", rank = rank + 1, count = file, files));
        }
    }
    Ok(())
}

/// Takes one piece's code off the front of the text.
fn take_kind(variant: &Variant, text: &mut &str) -> Result<Kind, Message> {
    let sign = usize::from(text.starts_with('+'));
    let letter = text[sign..].chars().next().ok_or_else(|| message!("fen-lone-plus"))?;
    let end = sign + letter.len_utf8();
    let (code, rest) = text.split_at(end + usize::from(text[end..].starts_with('~')));
    *text = rest;
    let side = if letter.is_ascii_lowercase() { Side::Black } else { Side::White };
    let capitals = code.to_ascii_uppercase();
    let found = variant.kind(side, &capitals).or_else(|| match *capitals.as_bytes() {
        [capital] => variant.kind_by_other_letter(side, capital),
        [_, b'~'] => once_a_pawn(variant, side, &capitals[..1]),
        _ => None,
    });
    found.ok_or_else(|| message!("fen-unknown-piece", side, army = variant.army(side).title(), code = quoted(code)))
}

/// Where there are no turncoats, `~` marks a promoted pawn: in crazyhouse, and in makruk as Fairy-Stockfish writes it.
fn once_a_pawn(variant: &Variant, side: Side, letter: &str) -> Option<Kind> {
    let mut promotions = variant.army(side).draft().pieces.iter().filter_map(|piece| piece.promotion.as_ref());
    let reverts = variant.lineup().reverting(side).is_some();
    let is_marked = promotions.any(|rule| match reverts {
        true => rule.to.iter().any(|target| target == letter),
        false => !variant.lineup().war && rule.to == [letter],
    });
    variant.kind(side, letter).filter(|_| is_marked)
}

/// The partner that a castling letter stands for: `KQkq`, or its file as in Shredder's FEN.
fn castling_partner(variant: &Variant, setup: &Setup, letter: char) -> Result<Option<Square>, Message> {
    let side = if letter.is_ascii_lowercase() { Side::Black } else { Side::White };
    let usual: Vec<(bool, Square, Kind)> = on_board!(&Position::empty(variant).board, board => (board.state.castling.known(side))
        .map(|castle| (castle.is_short(), variant.lineup().grid.square(castle.partner.0), castle.partner_kind))
        .collect());
    if CASTLING_LETTERS.contains(&letter) {
        let Some(&(short, corner, kind)) = usual.iter().find(|castle| castle.0 == letter.eq_ignore_ascii_case(&'k'))
        else {
            return Ok(None);
        };
        if !variant.is_shuffled() {
            return Ok(Some(corner));
        }
        let pieces = || setup.pieces.iter().map(|(&square, &kind)| (square, kind));
        let royal = pieces().find(|&(_, kind)| Some(kind) == variant.lineup().royal(side));
        let is_on_its_side = |partner: &Square| royal.is_some_and(|(royal, _)| (*partner > royal) == short);
        return Ok(outermost(pieces(), kind, corner.rank(), short).filter(is_on_its_side));
    }
    let mut partners = usual.iter().flat_map(|&(_, corner, _)| {
        variant
            .squares()
            .filter(move |&square| square == corner || (variant.is_shuffled() && square.rank() == corner.rank()))
    });
    let named = partners.find(|square| square.file_letter() == letter.to_ascii_lowercase());
    named.map(Some).ok_or_else(|| message!("fen-bad-castling", letter = format!("{letter:?}")))
}
