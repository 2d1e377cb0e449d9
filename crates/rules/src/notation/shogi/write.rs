//! A move in each of shogi's notations.

use std::cmp::Ordering;

use super::{Address, Sign, motion, offset};
use crate::board::Bits;
use crate::moves::Sort;
use crate::{Move, OwnSpelling, Position};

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

pub(in crate::notation) fn write(position: &Position, legal: Move) -> Option<OwnSpelling> {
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
