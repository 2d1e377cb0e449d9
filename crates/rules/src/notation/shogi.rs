//! Shogi's notations: USI (`7g7f`), the Western one (`P-7f`, `P-76`), and the Japanese (`☗７六歩`, `７六歩(77)`).

use std::cmp::Ordering;

use chesshall_words::{Message, message};

use super::OwnSpelling;
use crate::board::Bits;
use crate::moves::Sort;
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

struct Cursor<'a>(&'a str);

impl Cursor<'_> {
    fn take(&mut self, any_of: &str) -> Option<char> {
        let first = self.0.chars().next().filter(|&first| any_of.contains(first))?;
        self.0 = &self.0[first.len_utf8()..];
        Some(first)
    }

    fn address(&mut self) -> Option<Address> {
        let mut signs = self.0.chars();
        let file = signs.next().filter(|file| matches!(file, '1'..='9'))? as u8 - b'0';
        let rank = match signs.next()? {
            digit @ '1'..='9' => digit as u8 - b'0',
            letter @ 'a'..='i' => letter as u8 - b'a' + 1,
            other => NUMERALS.iter().position(|&numeral| numeral == other)? as u8 + 1,
        };
        self.0 = signs.as_str();
        Some(Address { file, rank })
    }
}

/// What a move in any of the notations says.
#[derive(Default)]
pub(super) struct Reading {
    sign: Option<&'static Sign>,
    from: Option<Address>,
    /// None for `同`, the square of the move before.
    to: Option<Address>,
    /// Unsaid in Japanese, where no piece on the board can go there.
    drops: Option<bool>,
    promotes: bool,
    /// `左`, `右` or `直`.
    flank: Option<char>,
    /// Forwards is `Greater`.
    motion: Option<Ordering>,
}

impl Reading {
    /// The text has plain digits.
    pub(super) fn of(text: &str) -> Option<Self> {
        let text = text.trim_start_matches(['☗', '☖', '▲', '△', '▽']).trim_end_matches(['#', '!', '?']);
        if text.is_ascii() { Self::western(text) } else { Self::japanese(text) }
    }

    fn western(text: &str) -> Option<Self> {
        let lettered = SIGNS.iter().find_map(|sign| Some((sign, text.strip_prefix(sign.code)?)));
        let sign = lettered.map(|(sign, _)| sign);
        let mut rest = Cursor(lettered.map_or(text, |(_, rest)| rest));
        let first = rest.address();
        let drops = rest.take("-x*'").is_some_and(|link| "*'".contains(link));
        let (from, to) = match rest.address() {
            Some(to) => (first, to),
            None => (None, first?),
        };
        let promotes = rest.take("+=") == Some('+');
        // Digits alone are a number, or a result.
        let is_usi = from.is_some() && text.contains(char::is_alphabetic);
        let reading = Self { sign, from, to: Some(to), drops: Some(drops), promotes, ..Self::default() };
        (rest.0.is_empty() && (sign.is_some() || is_usi)).then_some(reading)
    }

    fn japanese(text: &str) -> Option<Self> {
        let mut rest = Cursor(text);
        let to = rest.address();
        if rest.take("同仝").is_none() && to.is_none() {
            return None;
        }
        let (sign, after) = Sign::named(rest.0.trim_start())?;
        let mut rest = Cursor(after);
        let flank = rest.take("左右直");
        let motion = rest.take("上行入寄引").map(|motion| match motion {
            '引' => Ordering::Less,
            '寄' => Ordering::Equal,
            _ => Ordering::Greater,
        });
        let declines = rest.take("不生").is_some();
        let promotes = rest.take("成").is_some() && !declines;
        let drops = rest.take("打").is_some();
        let from = rest.take("(").and_then(|_| rest.address());
        let drops = if drops || from.is_some() { Some(drops) } else { None };
        // Some programs give a drop the origin 00.
        matches!(rest.0, "" | ")" | "00)").then_some(Self {
            sign: Some(sign),
            from,
            to,
            drops,
            promotes,
            flank,
            motion,
        })
    }

    /// Whether it lacks its square, which the move before must give.
    pub(super) fn is_recapture(&self) -> bool {
        self.to.is_none()
    }

    /// The legal moves that it can mean.
    pub(super) fn matching(&self, position: &Position, previous: Option<Move>, found: &mut Vec<Move>) {
        found.clear();
        let Some(to) = self.target(position, previous).and_then(|to| position.lineup().grid.cell(to)) else { return };
        position.add_moves_to(u64::MAX, u128::at(to), false, found);
        found.retain(|&it| self.kind(position).is_none_or(|kind| kind == position.moved_by(it)));
        let drops = self.drops.unwrap_or_else(|| found.iter().all(|it| it.sort == Sort::Drop));
        found.retain(|&it| (it.sort == Sort::Drop) == drops && it.is_promotion() == self.promotes);
        found.retain(|it| self.from.is_none_or(|from| from == Address::of(position, it.from)));
        found.retain(|&it| self.motion.is_none_or(|wanted| wanted == motion(position, it)));
        let offsets = || found.iter().map(|&it| offset(position, it));
        let wanted = match self.flank {
            Some('左') => offsets().min(),
            Some('右') => offsets().max(),
            Some(_) => Some(0),
            None => return,
        };
        found.retain(|&it| Some(offset(position, it)) == wanted);
        found.retain(|&it| self.flank != Some('直') || motion(position, it) == Ordering::Greater);
    }

    fn kind(&self, position: &Position) -> Option<Kind> {
        position.variant().kind_by_art(position.turn(), self.sign?.art)
    }

    fn target(&self, position: &Position, previous: Option<Move>) -> Option<Square> {
        match self.to {
            Some(to) => to.square(position),
            None => previous.map(|previous| position.square(previous.to)),
        }
    }

    /// The nearest thing in algebraic notation, from which a refusal is explained.
    pub(super) fn algebraic(&self, position: &Position, previous: Option<Move>) -> Option<String> {
        let code = self.kind(position).map_or("", |kind| position.variant().code(kind));
        let to = self.target(position, previous)?;
        if self.drops == Some(true) {
            return Some(format!("{code}@{to}"));
        }
        let from = match self.from {
            Some(from) => from.square(position)?.to_string(),
            None => String::new(),
        };
        Some(format!("{code}{from}{to}{}", if self.promotes { "=+" } else { "" }))
    }
}

fn motion(position: &Position, legal: Move) -> Ordering {
    let ranks = position.square(legal.to).rank() as i8 - position.square(legal.from).rank() as i8;
    (ranks * position.turn().forward()).cmp(&0)
}

/// How far to the mover's right of its target a move starts.
fn offset(position: &Position, legal: Move) -> i8 {
    (position.square(legal.from).file() as i8 - position.square(legal.to).file() as i8) * position.turn().forward()
}

/// The fewest characters that tell a move from those of like pieces to the same square.
fn distinction(position: &Position, legal: Move, sign: &Sign, rivals: &[Move]) -> String {
    let own_motion = motion(position, legal);
    let own_offset = offset(position, legal);
    let moving = ["引", "寄", "上"][(own_motion as i8 + 1) as usize];
    let alike: Vec<Move> = rivals.iter().copied().filter(|&rival| motion(position, rival) == own_motion).collect();
    let flank = |others: &[Move]| {
        let all_lie = |side: Ordering| others.iter().all(|&other| offset(position, other).cmp(&own_offset) == side);
        all_lie(Ordering::Greater).then_some("左").or(all_lie(Ordering::Less).then_some("右"))
    };
    if rivals.is_empty() {
        String::new()
    } else if alike.is_empty() {
        moving.to_owned()
    } else if own_offset == 0 && own_motion == Ordering::Greater && !["+R", "+B"].contains(&sign.code) {
        "直".to_owned()
    } else {
        flank(rivals).map_or_else(|| format!("{}{moving}", flank(&alike).unwrap_or_default()), str::to_owned)
    }
}

pub(super) fn write(position: &Position, legal: Move) -> Option<OwnSpelling> {
    let kind = position.moved_by(legal);
    let sign = Sign::of(position, kind)?;
    let to = Address::of(position, legal.to);
    let mut rivals = Vec::new();
    position.add_moves_to(kind.bit(), u128::at(legal.to), false, &mut rivals);
    rivals.retain(|rival| rival.sort != Sort::Drop);
    let start = format!("{}{}{}", ['☗', '☖'][position.turn() as usize], to.in_characters(), sign.names[0]);
    if legal.sort == Sort::Drop {
        let characters = start + if rivals.is_empty() { "" } else { "打" };
        return Some(OwnSpelling { letters: format!("{}*{}", sign.code, to.in_letters()), characters });
    }
    let (promotion_sign, promotion_word) = if legal.is_promotion() {
        ("+", "成")
    } else if rivals.iter().any(|other| other.from == legal.from && other.is_promotion()) {
        ("=", "不成")
    } else {
        ("", "")
    };
    rivals.retain(|rival| rival.from != legal.from);
    let from = if rivals.is_empty() { String::new() } else { Address::of(position, legal.from).in_letters() };
    let link = if position.captured_by(legal).is_some() { 'x' } else { '-' };
    Some(OwnSpelling {
        letters: format!("{}{from}{link}{}{promotion_sign}", sign.code, to.in_letters()),
        characters: format!("{start}{}{promotion_word}", distinction(position, legal, sign, &rivals)),
    })
}

/// A move of shogi as KIF has it: `７六歩(77)`, `同　銀成(31)`, `５五角打`.
pub(crate) fn for_kif(position: &Position, legal: Move, previous: Option<Move>) -> Option<String> {
    let name = Sign::of(position, position.moved_by(legal))?.names[0];
    let to = match previous {
        Some(previous) if previous.to == legal.to && previous != Move::NULL => "同　".to_owned(),
        _ => Address::of(position, legal.to).in_characters(),
    };
    if legal.sort == Sort::Drop {
        return Some(format!("{to}{name}打"));
    }
    let from = Address::of(position, legal.from);
    Some(format!("{to}{name}{}({}{})", if legal.is_promotion() { "成" } else { "" }, from.file, from.rank))
}

impl Position {
    /// A move of shogi as USI has it: `7g7f`, `8h2b+`, `P*5e`. Like coordinates, it does not depend on the pieces.
    pub fn usi(&self, legal: Move) -> String {
        let address = |cell| Address::of(self, cell).in_letters();
        match legal.sort {
            Sort::Pass | Sort::Null => "pass".to_owned(),
            Sort::Drop => format!("{}*{}", self.variant().code(legal.lands), address(legal.to)),
            Sort::Promotion => format!("{}{}+", address(legal.from), address(legal.to)),
            Sort::Plain | Sort::EnPassant | Sort::Castle => address(legal.from) + &address(legal.to),
        }
    }
}
