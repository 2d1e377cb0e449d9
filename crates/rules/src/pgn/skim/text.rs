//! The strict forms of all that is no move. Each method passes over one, and gives none at anything else.

use crate::pgn::{MOST_TAGS, variant_tags};

/// Eight bytes from the start of a token, which are searched as one number.
pub(super) type Word = [u8; 8];

/// The index of the first byte below an ASCII one, or else 8.
#[inline(always)]
pub(super) fn first_below(word: Word, limit: u8) -> usize {
    below(u64::from_le_bytes(word), limit).trailing_zeros() as usize / 8
}

/// The top bit of each byte below an ASCII one. A borrow may set it in later bytes too.
#[inline(always)]
fn below(bytes: u64, limit: u8) -> u64 {
    bytes.wrapping_sub(each(limit)) & !bytes & each(0x80)
}

#[inline(always)]
fn each(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

#[derive(Clone, Copy)]
pub(super) struct Text<'a> {
    bytes: &'a [u8],
    pub(super) at: usize,
    /// The line ends that have been passed.
    pub(super) lines: u64,
}

impl<'a> Text<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, at: 0, lines: 0 }
    }

    #[inline(always)]
    fn rest(&self) -> &'a [u8] {
        self.bytes.get(self.at..).unwrap_or_default()
    }

    #[inline(always)]
    fn peek(&self) -> Option<u8> {
        self.bytes.get(self.at).copied()
    }

    #[inline(always)]
    pub(super) fn word(&self) -> Option<Word> {
        self.bytes.get(self.at..self.at + 8)?.first_chunk().copied()
    }

    #[inline(always)]
    fn skip(&mut self, expected: &[u8]) -> Option<()> {
        self.rest().starts_with(expected).then(|| self.at += expected.len())
    }

    #[inline(always)]
    fn skip_while(&mut self, test: impl Fn(u8) -> bool) -> &'a [u8] {
        let rest = self.rest();
        let length = rest.iter().take_while(|&&byte| test(byte)).count();
        self.at += length;
        &rest[..length]
    }

    #[inline(always)]
    pub(super) fn line_end(&mut self) -> Option<()> {
        self.at += usize::from(self.peek()? == b'\r');
        self.lines += 1;
        self.skip(b"\n")
    }

    /// One tag a line, none of which makes this anything but chess from the start.
    pub(super) fn tags(&mut self) -> Option<()> {
        let mut has_event = false;
        while self.skip(b"[").is_some() {
            let name = self.skip_while(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
            self.skip(b" \"")?;
            let value = self.value()?;
            self.skip(b"\"]")?;
            self.line_end()?;
            let repeats_event = name.eq_ignore_ascii_case(b"Event") && std::mem::replace(&mut has_event, true);
            if name.is_empty() || repeats_event || variant_tags::bears_on_start(name, value) {
                return None;
            }
        }
        let has_tags = (1..=MOST_TAGS as u64).contains(&self.lines);
        // Anything else may be a tag in an odd form.
        let is_movetext = matches!(self.rest().trim_ascii_start().first()?, b'0'..=b'9' | b'{' | b'*');
        (has_tags && is_movetext).then_some(())
    }

    /// Up to a quotation mark, a backslash or a control character.
    #[inline(always)]
    fn value(&mut self) -> Option<&'a [u8]> {
        let start = self.at;
        loop {
            let bytes = u64::from_le_bytes(self.word()?);
            let ends = below(bytes, b' ') | below(bytes ^ each(b'"'), 1) | below(bytes ^ each(b'\\'), 1);
            self.at += ends.trailing_zeros() as usize / 8;
            if ends != 0 {
                return self.bytes.get(start..self.at);
            }
        }
    }

    /// The number of the ply, from 0, that is due. Any other may move a variation, or start a game.
    #[inline(always)]
    pub(super) fn number(&mut self, word: Word, ply: usize) -> Option<()> {
        let digits = first_below(word, b'0');
        if digits > 3 {
            return None;
        }
        let bytes = u64::from_le_bytes(word);
        let padded = (bytes << 24 | each(b'0') >> 40) >> (8 * digits);
        let [hundreds, tens, units, ..] = (padded ^ each(b'0')).to_le_bytes().map(usize::from);
        self.at += digits;
        if ply.is_multiple_of(2) {
            self.skip(b".")?
        } else {
            self.skip(b"...")?
        }
        if (tens > 9) | (units > 9) | (hundreds * 100 + tens * 10 + units != ply / 2 + 1) {
            return None;
        }
        match self.peek()? {
            b' ' => self.at += 1,
            b'\r' | b'\n' => {}
            b'A'.. if digits < 3 => {}
            _ => return None,
        }
        Some(())
    }

    /// A move of some length, with its signs of check and quality.
    #[inline(always)]
    pub(super) fn end_move(&mut self, length: usize) -> Option<()> {
        self.at += length;
        let sign = self.peek()?;
        self.at += usize::from((sign == b'+') | (sign == b'#'));
        if self.skip(b" ").is_some() {
            return Some(());
        }
        let quality = self.skip_while(|byte| matches!(byte, b'!' | b'?'));
        self.ends_word().filter(|()| quality.len() <= 2)
    }

    #[inline(always)]
    fn ends_word(&self) -> Option<()> {
        matches!(self.peek()?, b' ' | b'\r' | b'\n' | b')').then_some(())
    }

    #[inline(always)]
    pub(super) fn glyph(&mut self) -> Option<()> {
        self.at += 1;
        self.skip_while(|byte| byte.is_ascii_digit()).first()?;
        self.ends_word()
    }

    /// One in which no line can be the next game's first.
    #[inline(always)]
    pub(super) fn comment(&mut self) -> Option<()> {
        loop {
            self.at += memchr::memchr3(b'}', b'\n', b'\r', self.rest())?;
            if self.skip(b"}").is_some() {
                return Some(());
            }
            self.line_end()?;
            self.skip_while(|byte| byte == b' ');
            match self.rest() {
                [b'[', b'%', ..] | [b'\r' | b'\n', ..] => {}
                // A tag, or what may be an invisible mark before one.
                [b'[' | ..b' ' | 0x7f | 0xa0 | 0xc2 | 0xe2 | 0xef, ..] => return None,
                _ => {}
            }
        }
    }

    /// One that ends its line, and that a tag or an empty line follows.
    #[inline(always)]
    pub(super) fn result(&mut self) -> Option<()> {
        self.skip(b"1-0")
            .or_else(|| self.skip(b"0-1"))
            .or_else(|| self.skip(b"1/2-1/2"))
            .or_else(|| self.skip(b"*"))?;
        let mut after = *self;
        after.skip_while(|byte| byte == b' ');
        after.line_end()?;
        after.skip(b"[").or_else(|| after.line_end())
    }
}
