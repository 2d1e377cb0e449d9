//! A move in any of shogi's notations, and the legal moves that it can mean.

use std::cmp::Ordering;

use super::{Address, NUMERALS, SIGNS, Sign, motion, offset};
use crate::board::Bits;
use crate::moves::Sort;
use crate::{Kind, Move, Position, Square};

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
pub(in crate::notation) struct Reading {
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
    pub(in crate::notation) fn of(text: &str) -> Option<Self> {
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
    pub(in crate::notation) fn is_recapture(&self) -> bool {
        self.to.is_none()
    }

    /// The legal moves that it can mean.
    pub(in crate::notation) fn matching(&self, position: &Position, previous: Option<Move>, found: &mut Vec<Move>) {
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
    pub(in crate::notation) fn algebraic(&self, position: &Position, previous: Option<Move>) -> Option<String> {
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
