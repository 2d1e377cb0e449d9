//! Shogi's notations: USI (`7g7f`), the Western one (`P-7f`, `P-76`), and the Japanese (`☗７六歩`, `７六歩(77)`).

mod read;
mod write;

use std::cmp::Ordering;

use chesshall_words::{Message, message};

pub(super) use self::read::Reading;
pub(crate) use self::write::for_kif;
pub(super) use self::write::write;
use crate::square::Cell;
use crate::{Kind, Move, Position, Square};

pub(crate) const NUMERALS: [char; 9] = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];
const WIDE_DIGITS: [char; 9] = ['１', '２', '３', '４', '５', '６', '７', '８', '９'];

pub(crate) struct Sign {
    art: &'static str,
    pub(crate) code: &'static str,
    /// The first is written in a move, and the last in a diagram. All are read.
    pub(crate) names: &'static [&'static str],
}

/// In the order of a hand, and then the others.
pub(crate) static SIGNS: [Sign; 14] = [
    Sign { art: "shogi/rook", code: "R", names: &["飛"] },
    Sign { art: "shogi/bishop", code: "B", names: &["角"] },
    Sign { art: "shogi/gold", code: "G", names: &["金"] },
    Sign { art: "shogi/silver", code: "S", names: &["銀"] },
    Sign { art: "shogi/knight", code: "N", names: &["桂"] },
    Sign { art: "shogi/lance", code: "L", names: &["香"] },
    Sign { art: "shogi/pawn", code: "P", names: &["歩", "步", "歩"] },
    Sign { art: "shogi/king", code: "K", names: &["玉", "王", "玉"] },
    Sign { art: "shogi/dragon", code: "+R", names: &["龍", "竜", "龍"] },
    Sign { art: "shogi/horse", code: "+B", names: &["馬"] },
    Sign { art: "shogi/promoted-silver", code: "+S", names: &["成銀", "全"] },
    Sign { art: "shogi/promoted-knight", code: "+N", names: &["成桂", "圭"] },
    Sign { art: "shogi/promoted-lance", code: "+L", names: &["成香", "杏"] },
    Sign { art: "shogi/tokin", code: "+P", names: &["と"] },
];

pub(super) fn has_sign(art: &str) -> bool {
    SIGNS.iter().any(|sign| sign.art == art)
}

impl Sign {
    pub(crate) fn of(position: &Position, kind: Kind) -> Option<&'static Self> {
        SIGNS.iter().find(|sign| sign.art == position.variant().piece(kind).art)
    }

    /// The piece whose name starts a text, and the rest.
    pub(crate) fn named(text: &str) -> Option<(&'static Self, &str)> {
        SIGNS.iter().find_map(|sign| Some((sign, sign.names.iter().find_map(|name| text.strip_prefix(name))?)))
    }
}

/// A square as shogi numbers it, from 1.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Address {
    file: u8,
    rank: u8,
}

impl Address {
    fn of(position: &Position, cell: Cell) -> Self {
        let square = position.square(cell);
        Self { file: position.variant().files() - square.file(), rank: position.variant().ranks() - square.rank() }
    }

    fn square(self, position: &Position) -> Option<Square> {
        let variant = position.variant();
        Square::new(variant.files().checked_sub(self.file)?, variant.ranks().checked_sub(self.rank)?)
    }

    fn in_letters(self) -> String {
        format!("{}{}", self.file, char::from(b'a' + self.rank - 1))
    }

    fn in_characters(self) -> String {
        format!("{}{}", WIDE_DIGITS[usize::from(self.file) - 1], NUMERALS[usize::from(self.rank) - 1])
    }
}

pub(super) fn name_of(position: &Position, cell: Cell) -> Message {
    let address = Address::of(position, cell);
    message!("move-square-shogi", letters = address.in_letters(), characters = address.in_characters())
}

fn motion(position: &Position, legal: Move) -> Ordering {
    let ranks = position.square(legal.to).rank() as i8 - position.square(legal.from).rank() as i8;
    (ranks * position.turn().forward()).cmp(&0)
}

/// How far to the mover's right of its target a move starts.
fn offset(position: &Position, legal: Move) -> i8 {
    (position.square(legal.from).file() as i8 - position.square(legal.to).file() as i8) * position.turn().forward()
}
