//! A FEN, an EPD or an SFEN as a position.

use chesshall_words::{Message, message};

use super::castling::{castling_partner, has_castling};
use crate::position::setup::MOST_PIECES;
use crate::position::{Position, Setup, SetupError};
use crate::{Kind, Notation, Side, Square, Variant};

/// Above the longest FEN: every piece a promoted turncoat.
const MOST_BYTES: usize = 4 * MOST_PIECES;

impl Position {
    /// Reads a FEN, an EPD or shogi's SFEN. Any of the fields after the board may be left off the end.
    ///
    /// # Errors
    /// When it is malformed, or as [`Position::from_setup`].
    pub fn from_fen(variant: &Variant, fen: &str) -> Result<Self, SetupError> {
        Self::from_setup(variant, &read(variant, fen).map_err(SetupError::Malformed)?)
    }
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
