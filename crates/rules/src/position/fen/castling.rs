//! A FEN's castling rights: `KQkq`, X-FEN's and Shredder's files, and what they say of the game.

use chesshall_words::{Message, message};

use crate::army::BuiltIn;
use crate::position::{Position, Setup, on_board};
use crate::{Kind, Side, Square, Variant};

/// The castling rights, in the order of their bits.
const CASTLING_LETTERS: [char; 4] = ['K', 'Q', 'k', 'q'];

impl Position {
    /// As X-FEN has them: a partner that is not the outermost goes by its file.
    pub(super) fn castling_letters(&self) -> String {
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

pub(super) fn has_castling(variant: &Variant) -> bool {
    variant.kinds().any(|kind| variant.piece(kind).castling.is_some())
}

/// The partner that a castling letter stands for: `KQkq`, or its file as in Shredder's FEN.
pub(super) fn castling_partner(variant: &Variant, setup: &Setup, letter: char) -> Result<Option<Square>, Message> {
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
