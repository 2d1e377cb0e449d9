//! Cuts a stream into PGN's tokens.

use std::io::Read;
use std::ops::Range;

use chesshall_text::decode_piece;

use super::source::{Source, nearby};
use super::{Fault, Score, joins, prose, tag, words};
use crate::notation::plain_ascii;

/// The most text, in tags and comments, that one game may hold.
pub(super) const MOST_TEXT: usize = 16 << 20;
/// No move is nearly this long; a longer run of letters is cut into several words.
const LONGEST_WORD: usize = 64;

pub(super) enum Token {
    /// The next thing is a tag, which [`Lexer::tag`] takes.
    TagAhead,
    /// The next thing is move 1, after an empty line.
    FirstMoveAhead,
    Comment(String),
    Open,
    Close,
    Glyph(u8),
    /// What should be a move; [`Lexer::text`] has it.
    Move(Range<usize>),
    Pass,
    Score(Score),
    Bad(Fault),
    End,
}

pub(super) struct Lexer<'a> {
    source: Source<'a>,
    /// The word being read. It may hold several tokens, as `12.Nf3!` does.
    word: Vec<u8>,
    taken: usize,
    /// The line on which the latest token starts.
    pub(super) line: u64,
}

/// The bytes that end a word.
const ENDS_WORD: [bool; 256] = {
    let mut ends = [false; 256];
    let mut byte = 0;
    while byte < ends.len() {
        ends[byte] = matches!(byte as u8, 0..=b' ' | b'{' | b'}' | b'(' | b')' | b'[' | b']' | b';' | b'$' | b',');
        byte += 1;
    }
    ends
};

impl<'a> Lexer<'a> {
    pub(super) fn new(stream: impl Read + 'a) -> Self {
        Self { source: Source::new(stream), word: Vec::new(), taken: 0, line: 1 }
    }

    pub(super) fn text(&self, range: Range<usize>) -> &[u8] {
        &self.word[range]
    }

    pub(super) fn take_failure(&mut self) -> Option<Fault> {
        self.source.failure.take().map(Fault::Io)
    }

    /// Passes over whatever lies between games. It gives the comment that stands right before the next, or none at the end.
    pub(super) fn seek_game(&mut self) -> Option<String> {
        self.taken = self.word.len();
        let mut comment = String::new();
        loop {
            let first = self.source.skip_space()?;
            self.line = self.source.line;
            let line = self.source.rest_of_line();
            if first == b'{' {
                comment = if let Token::Comment(text) = self.comment() { text } else { String::new() };
            } else if tag::read(line).is_some() {
                return Some(String::new());
            } else if prose::starts_a_game(line) && first != b'%' {
                self.source.breaks = 0;
                return Some(comment);
            } else if !matches!(first, b'%' | b';')
                && let Some(start) = game_within(nearby(line)).or_else(|| game_within(line))
            {
                self.source.advance(start);
            } else {
                comment.clear();
                self.source.skip_line();
            }
        }
    }

    /// The next tag, unless something else comes first, or it is one of `seen` again after an empty line.
    pub(super) fn tag(&mut self, seen: &[(String, String)]) -> Option<(String, String)> {
        while matches!(self.source.skip_space()?, b'%' | b';') && self.source.breaks == 1 {
            self.source.skip_line();
        }
        let (name, value, length) = tag::read(self.source.rest_of_line())?;
        if (self.source.breaks > 1 || name == "Event") && super::record::find_tag(seen, &name).is_some() {
            return None;
        }
        self.line = self.source.line;
        self.source.advance(length);
        Some((name, value))
    }

    /// A comment on the same line as the result still belongs to the game.
    pub(super) fn trailing_comment(&mut self) -> Option<Token> {
        (self.source.skip_space()? == b'{' && self.source.breaks == 0).then(|| self.comment())
    }

    /// The next token of movetext. `under_way` says that the game has moves already, so that move 1 starts another.
    #[inline]
    pub(super) fn next(&mut self, under_way: bool) -> Token {
        loop {
            if self.taken < self.word.len() {
                match self.next_in_word() {
                    Some(token) => return token,
                    None => continue,
                }
            }
            let Some(first) = self.source.skip_space() else { return Token::End };
            self.line = self.source.line;
            if self.source.breaks > 0 && !ENDS_WORD[usize::from(first)] {
                let after_empty_line = self.source.breaks > 1;
                let line = self.source.rest_of_line();
                if under_way
                    && after_empty_line
                    && line.starts_with(b"1.")
                    && line.trim_ascii_end().get(2..).is_some_and(is_whites)
                {
                    return Token::FirstMoveAhead;
                }
                if first == b'%' || prose::interrupts(line, after_empty_line) {
                    self.source.skip_line();
                    continue;
                }
            }
            if let Some(length) = move_number(self.source.ahead()) {
                self.source.advance(length);
            } else if !ENDS_WORD[usize::from(first)] {
                self.read_word();
            } else if let Some(token) = self.punctuation(first) {
                return token;
            }
        }
    }

    fn punctuation(&mut self, first: u8) -> Option<Token> {
        let (length, token) = match first {
            b'{' => return Some(self.comment()),
            b'(' => (1, Some(Token::Open)),
            b')' => (1, Some(Token::Close)),
            b'$' => {
                let digits = self.source.ahead()[1..].iter().take_while(|byte| byte.is_ascii_digit());
                let (count, value) = digits.fold((0, 0_u32), |(count, value), digit| {
                    (count + 1, (value * 10 + u32::from(digit - b'0')).min(999))
                });
                (1 + count, u8::try_from(value).ok().filter(|_| count > 0).map(Token::Glyph))
            }
            b';' => {
                let comment = decode_piece(&self.source.rest_of_line()[1..]).trim().to_owned();
                self.source.skip_line();
                return Some(Token::Comment(comment));
            }
            b'[' => {
                let line = self.source.rest_of_line();
                if tag::read(line).is_some() {
                    return Some(Token::TagAhead);
                }
                // Anything else in square brackets is a remark, or a command such as `[%clk 0:05:00]` that lost its braces.
                let length = memchr::memchr(b']', nearby(line)).map_or(1, |end| end + 1);
                (length, (length > 1).then(|| Token::Comment(decode_piece(&line[..length]).into_owned())))
            }
            _ => (1, None),
        };
        self.source.advance(length);
        token
    }

    /// Reads from `{` to `}`, with each line end as a space.
    fn comment(&mut self) -> Token {
        self.source.advance(1);
        let mut bytes = Vec::new();
        while self.source.skip_space().is_some() {
            let starts_line = self.source.breaks > 0;
            let ahead = self.source.ahead();
            if starts_line && ahead.starts_with(b"[Event \"") {
                break;
            }
            let length = memchr::memchr3(b'}', b'\n', b'\r', ahead).unwrap_or(ahead.len());
            let closed = ahead.get(length) == Some(&b'}');
            if bytes.len() <= MOST_TEXT {
                bytes.extend((starts_line && !bytes.is_empty()).then_some(b' '));
                bytes.extend_from_slice(ahead[..length].trim_ascii_end());
            }
            self.source.advance(length + usize::from(closed));
            if closed {
                bytes.truncate(bytes.trim_ascii_end().len());
                return Token::Comment(
                    String::from_utf8(bytes).unwrap_or_else(|error| decode_piece(error.as_bytes()).into_owned()),
                );
            }
        }
        Token::Bad(Fault::OpenComment)
    }

    #[inline]
    fn read_word(&mut self) {
        self.word.clear();
        self.taken = 0;
        loop {
            let ahead = self.source.ahead();
            let length = ahead.iter().take(LONGEST_WORD).take_while(|&&byte| !ENDS_WORD[usize::from(byte)]).count();
            self.word.extend_from_slice(&ahead[..length]);
            let glue = joins::length(&self.word, &ahead[length..]);
            if glue > 0 {
                self.word.extend(ahead[length..length + glue].iter().filter(|&&byte| byte != b' '));
            }
            self.source.advance(length + glue);
            if glue == 0 || self.word.len() > LONGEST_WORD {
                break;
            }
        }
        if !self.word.is_ascii() {
            self.word = plain_ascii(&decode_piece(&self.word)).as_bytes().to_vec();
        }
    }

    #[inline]
    fn next_in_word(&mut self) -> Option<Token> {
        let start = self.taken;
        let rest = &self.word[start..];
        let word = &rest[..rest.iter().position(|&byte| byte == b' ').unwrap_or(rest.len())];
        let (length, token) = match word {
            [b'A'..=b'Z' | b'a'..=b'z', .., b'a'..=b'p', b'1'..=b'9']
            | [b'A'..=b'Z' | b'a'..=b'z', .., b'1'..=b'9', b'+']
            | [b'a'..=b'p', b'1'..=b'9']
            | [b'O', b'-', b'O'] => (word.len(), Some(Token::Move(start..start + word.len()))),

            _ => unusual_word(word, start),
        };
        self.taken += length.max(1);
        token
    }
}

/// The length of a plain move number at the start of the bytes. `1.0-0` is left alone, since `1.0-0.0` is a result.
#[inline]
fn move_number(ahead: &[u8]) -> Option<usize> {
    match ahead {
        [b'1'..=b'9', b'.', b' ' | b'A'.., ..] => Some(2),
        [b'1'..=b'9', b'0'..=b'9', b'.', ..] => Some(3),
        _ => None,
    }
}

/// Whether what follows `1.` is White's move, as opposed to `1... e5` or `1. ... e5`.
fn is_whites(after_number: &[u8]) -> bool {
    after_number.trim_ascii_start().first().is_some_and(u8::is_ascii_alphabetic)
}

/// Where a game starts in the middle of a line: at its first tag, or with move 1 after a colon.
fn game_within(line: &[u8]) -> Option<usize> {
    let tagged = memchr::memmem::find(line, b"[Event \"").filter(|&start| start > 0);
    let before_tag = &line[..tagged.unwrap_or(line.len())];
    let is_game = |rest: &[u8]| rest.trim_ascii_start().starts_with(b"1.") && prose::starts_a_game(rest);
    memchr::memchr_iter(b':', before_tag).map(|colon| colon + 1).find(|&start| is_game(&before_tag[start..])).or(tagged)
}

/// The token at the start of a word, if it has one, and how many bytes that takes.
fn unusual_word(word: &[u8], start: usize) -> (usize, Option<Token>) {
    if let Some(score) = words::score(word) {
        return (word.len(), Some(Token::Score(score)));
    }
    if let Some(glyph) = words::glyph(word) {
        return (word.len(), Some(Token::Glyph(glyph)));
    }
    if words::is_pass(word) {
        return (word.len(), Some(Token::Pass));
    }
    let numbering = word.iter().take_while(|byte| matches!(byte, b'0'..=b'9' | b'.')).count();
    let (body, annotation) = words::split_annotation(word);
    let castles = matches!(body, [b'0', b'-', b'0' | b'O' | b'o', ..] | b"00" | b"000");
    if numbering > 0 && !castles {
        // In `5.0-0` the number ends with its dots.
        let dots = word[..numbering].iter().rposition(|&byte| byte == b'.');
        return (dots.map_or(numbering, |last| last + 1), None);
    }
    if !castles && !word.iter().any(u8::is_ascii_alphabetic) {
        // Several glyphs may be glued together, as in `!±`; other signs mean nothing.
        let quality = word.iter().take(2).take_while(|byte| matches!(byte, b'!' | b'?')).count();
        let foreign = std::str::from_utf8(word).is_ok_and(|text| text.contains(char::is_alphabetic));
        return match quality {
            0 if foreign => (word.len(), Some(Token::Move(start..start + word.len()))),
            0 => (word.len(), None),
            _ => (quality, words::glyph(&word[..quality]).map(Token::Glyph)),
        };
    }
    let token = (!words::is_aside(body)).then_some(Token::Move(start..start + body.len()));
    (word.len() - annotation.len(), token)
}
