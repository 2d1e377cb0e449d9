//! Moves in strict SAN.

use std::hint::select_unpredictable;

use super::text::{Word, first_below};
use crate::board::{Plain, State, Tables};
use crate::{BySide, Kind, Move, Position};

/// What the bytes of a move of chess stand for.
pub(super) struct Spellings {
    /// The kind that a move's first byte names.
    kinds: BySide<[Option<Kind>; 256]>,
    /// The cells of a file or a rank, and for the byte 0 all cells.
    cells: [u64; 256],
}

impl Spellings {
    pub(super) fn new(start: &Position) -> Self {
        let lineup = start.lineup();
        let kind = |side, byte| match byte {
            b'K' | b'Q' | b'R' | b'B' | b'N' => lineup.by_code(side, false, byte, false),
            b'a'..=b'h' => lineup.by_code(side, false, b'P', false),
            _ => None,
        };
        let cells = |byte| lineup.grid.select(|square| [0, b'a' + square.file(), b'1' + square.rank()].contains(&byte));
        Self {
            kinds: BySide::from_fn(|side| std::array::from_fn(|byte| kind(side, byte as u8))),
            cells: std::array::from_fn(|byte| cells(byte as u8) as u64),
        }
    }

    /// A move such as `e4`, `exd5`, `Nf3` or `R1xa3`, and its length. Their mix cannot be predicted, so it hardly branches.
    #[inline(always)]
    pub(super) fn usual(
        &self,
        state: &State<u64>,
        tables: &Tables<u64>,
        plain: &Plain<u64>,
        word: Word,
    ) -> Option<(usize, Move)> {
        let length = first_below(word, b'0');
        if !(2..=5).contains(&length) {
            return None;
        }
        let [.., before, file, rank] = (u64::from_le_bytes(word) << (64 - 8 * length)).to_le_bytes();
        let (is_pawn, captures) = (word[0] >= b'a', before == b'x');
        let bare = length - usize::from(captures);
        let fits_a_pawn = (length == 2) | (captures & (length == 4) & (word[0] != file));
        let fits = select_unpredictable(is_pawn, fits_a_pawn, (bare == 3) | (bare == 4));
        let hint = select_unpredictable(is_pawn, word[0], select_unpredictable(bare == 4, word[1], 0));
        let (file, rank) = (file.wrapping_sub(b'a'), rank.wrapping_sub(b'1'));
        let kind = self.kinds[state.turn][usize::from(word[0])].filter(|_| fits & (file | rank < 8))?;
        Some((length, state.only_arrival(tables, plain, kind, self.cells[usize::from(hint)], rank * 8 + file)?))
    }
}

/// Any other move, as the full reader finds it, and its length.
#[inline(never)]
pub(super) fn unusual(position: &Position, word: Word, scratch: &mut Vec<Move>) -> Option<(usize, Move)> {
    let length = word.iter().position(|byte| !byte.is_ascii_alphanumeric() && !matches!(byte, b'-' | b'='))?;
    let legal = match &word[..length] {
        b"O-O" => position.castling_move(true, false, scratch),
        b"O-O-O" => position.castling_move(false, false, scratch),
        text if is_strict(text) => position.read_move(text, None, scratch).ok(),
        _ => None,
    };
    Some((length, legal?))
}

fn is_strict(text: &[u8]) -> bool {
    let unpromoted = match text {
        [b'a'..=b'h', .., b'1' | b'8', b'=', b'Q' | b'R' | b'B' | b'N'] => &text[..text.len() - 2],
        _ => text,
    };
    match unpromoted {
        [b'a'..=b'h', b'1'..=b'8'] | [b'a'..=b'h', b'x', b'a'..=b'h', b'1'..=b'8'] => true,
        [b'K' | b'Q' | b'R' | b'B' | b'N', origin @ .., b'a'..=b'h', b'1'..=b'8'] => matches!(
            origin.strip_suffix(b"x").unwrap_or(origin),
            [] | [b'a'..=b'h' | b'1'..=b'8'] | [b'a'..=b'h', b'1'..=b'8']
        ),
        _ => false,
    }
}
