//! Finds where a game starts, and reads its tags.

use chesshall_text::decode_piece;

use super::{Lexer, Token};
use crate::pgn::prose;
use crate::pgn::record::find_tag;
use crate::pgn::skim::{Skimmed, Skimmer};
use crate::pgn::source::nearby;
use crate::pgn::tag::{self, Form, Tag};

/// What a stream has turned out to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Contents {
    Unknown,
    /// Positions, one a line, each a game with or without moves.
    Positions,
    /// Games with tags. A position between them is only talk.
    Tagged,
}

impl Lexer<'_> {
    /// Passes over whatever lies between games. It gives the comment that stands right before the next, or none at the end.
    pub(in crate::pgn) fn seek_game(&mut self) -> Option<String> {
        self.taken = self.word.len();
        self.number = None;
        let mut comment = String::new();
        loop {
            let first = self.source.skip_space()?;
            self.line = self.source.line;
            if self.contents != Contents::Tagged && self.is_at_lone_position() {
                self.contents = Contents::Positions;
                return Some(comment);
            }
            let after_empty_line = self.source.breaks > 1;
            let line = self.source.rest_of_line();
            if first == b'{' {
                comment = if let Token::Comment(text) = self.comment() { text } else { String::new() };
            } else if tag::opens_a_game(line, after_empty_line) {
                self.contents = Contents::Tagged;
                return Some(String::new());
            } else if prose::starts_a_game(line) && first != b'%' && !tag::is_position(line) {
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

    /// Passes over the next game, if the skimmer vouches for it. It gives the number of its plies.
    pub(in crate::pgn) fn skim(&mut self, skimmer: &mut Skimmer) -> Option<usize> {
        self.source.skip_space()?;
        let Skimmed { length, lines, plies } = skimmer.game(self.source.ahead())?;
        self.source.advance(length);
        self.source.line += lines;
        (self.line, self.contents) = (self.source.line, Contents::Tagged);
        Some(plies)
    }

    /// Whether what follows a result is said of that game: any talk on the same line, or closing words on the next.
    pub(super) fn is_at_last_words(&mut self) -> bool {
        let is_same_line = self.source.breaks == 0;
        let line = self.source.rest_of_line();
        (is_same_line || prose::closes_a_game(line))
            && decode_piece(nearby(line)).contains(char::is_alphabetic)
            && !prose::starts_a_game(line)
            && !tag::is_position(line)
            && game_within(nearby(line)).or_else(|| game_within(line)).is_none()
    }

    fn is_at_lone_position(&mut self) -> bool {
        let length = self.source.rest_of_line().len();
        let (line, after) = self.source.ahead().split_at(length);
        tag::is_position(line) && !after.trim_ascii_start().starts_with(b"[")
    }

    /// The next tag, unless something else comes first, or it is one of `seen` again after an empty line.
    pub(in crate::pgn) fn tag(&mut self, seen: &[(String, String)]) -> Option<(String, String)> {
        loop {
            match (self.source.skip_space()?, self.source.breaks) {
                (b'%' | b';', 1) => self.source.skip_line(),
                (b']' | b',', 0) => self.source.advance(1),
                (_, breaks) => {
                    let Tag { name, value, length, form } = self.tag_ahead(seen.is_empty())?;
                    if (breaks > 1 || name == "Event") && find_tag(seen, &name).is_some() {
                        return None;
                    }
                    self.line = self.source.line;
                    self.source.advance_over_lines(length);
                    if form != Form::Bare || !value.is_empty() {
                        return Some((name, value));
                    }
                }
            }
        }
    }

    fn tag_ahead(&mut self, is_first: bool) -> Option<Tag> {
        let after_empty_line = self.source.breaks > 1;
        let line = self.source.rest_of_line();
        let usual = match tag::read(line) {
            Some(tag) if tag.form == Form::Quoted => return Some(tag),
            other => other,
        };
        if self.contents == Contents::Positions {
            let value = (is_first && tag::is_position(line)).then(|| decode_piece(line).into_owned())?;
            return Some(Tag { name: "FEN".to_owned(), value, length: line.len(), form: Form::Quoted });
        }
        let is_bracketed = line.starts_with(b"[");
        let odd = tag::read_odd(line).filter(|odd| match odd.form {
            Form::Quoted => is_bracketed || !after_empty_line,
            _ => usual.is_none() && !after_empty_line,
        });
        let may_go_on = is_bracketed && usual.as_ref().is_none_or(|tag| tag.form == Form::Unclosed);
        may_go_on.then(|| tag::read_wrapped(self.source.ahead())).flatten().or(odd).or(usual)
    }

    /// Whether the tag ahead belongs with those that were `seen`, though something stood between them.
    pub(in crate::pgn) fn resumes_tags(&mut self, seen: &[(String, String)]) -> bool {
        let is_new = |tag: Tag| tag.name != "Event" && find_tag(seen, &tag.name).is_none();
        self.contents == Contents::Tagged && tag::read(self.source.rest_of_line()).is_some_and(is_new)
    }
}

/// Where a game starts in the middle of a line: at its first tag, or with move 1 after a colon.
fn game_within(line: &[u8]) -> Option<usize> {
    let tagged = memchr::memmem::find(line, b"[Event \"").filter(|&start| start > 0);
    let before_tag = &line[..tagged.unwrap_or(line.len())];
    let is_game = |rest: &[u8]| rest.trim_ascii_start().starts_with(b"1.") && prose::starts_a_game(rest);
    memchr::memchr_iter(b':', before_tag).map(|colon| colon + 1).find(|&start| is_game(&before_tag[start..])).or(tagged)
}
