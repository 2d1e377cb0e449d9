//! Reads the games of a stream, one at a time.

use std::io::Read;

use super::lexer::{Lexer, MOST_TEXT, Token};
use super::record::find_tag;
use super::tree::Tree;
use super::variant_tags::Starts;
use super::{Error, Fault, Record, Score, words};
use crate::notation::plain_ascii;

const MOST_TAGS: usize = 1000;

/// An iterator over the games of a PGN stream, in any usual encoding, with every move checked.
///
/// A bad game is an error, and the next item is the game after it. Memory does not grow with the stream.
pub struct Reader<'a> {
    lexer: Lexer<'a>,
    starts: Starts,
    games: u64,
}

/// A fault, with its line.
type Trouble = (u64, Fault);

impl<'a> Reader<'a> {
    /// The stream needs no buffer of its own.
    pub fn new(stream: impl Read + 'a) -> Self {
        Self { lexer: Lexer::new(stream), starts: Starts::default(), games: 0 }
    }

    fn game(&mut self, comment: String) -> Result<Record, Trouble> {
        let (mut tags, mut lines, mut text) = (Vec::with_capacity(16), Vec::with_capacity(16), 0);
        while let Some(tag) = self.lexer.tag(&tags) {
            if tags.len() <= MOST_TAGS && text <= MOST_TEXT {
                text += tag.1.len();
                tags.push(tag);
                lines.push(self.lexer.line);
            }
        }
        let start = match self.starts.position(&tags) {
            _ if tags.len() > MOST_TAGS => Err((self.lexer.line, Fault::TooLarge(MOST_TAGS, "tags"))),
            Ok(start) => Ok(start),
            Err((name, fault)) => {
                let index = tags.iter().position(|(other, _)| other.eq_ignore_ascii_case(name));
                Err((index.map_or(self.lexer.line, |index| lines[index]), fault))
            }
        };
        let (start, mut tree) = match start {
            Ok(start) => (Some(start.clone()), Ok(Tree::new(start))),
            Err(trouble) => (None, Err(trouble)),
        };
        if let Ok(tree) = &mut tree {
            tree.comment(comment);
        }
        let ending = self.movetext(&mut tree, text);
        let main = tree?.finish().map_err(|line| (line, Fault::OpenVariation))?;
        let stated = || words::score(plain_ascii(find_tag(&tags, "Result")?).trim().as_bytes());
        let score = ending.filter(|&score| score != Score::Unfinished).or_else(stated).unwrap_or_default();
        Ok(Record { start: start.expect("there is a tree only where there is a start"), tags, main, score })
    }

    /// Reads to the end of the game, even past a fault, which replaces the tree. It gives the result, if one is there.
    fn movetext(&mut self, tree: &mut Result<Tree, Trouble>, mut text: usize) -> Option<Score> {
        let (mut depth, mut has_moves, mut score) = (0_usize, false, None);
        loop {
            let token = match score {
                None => self.lexer.next(has_moves && depth == 0),
                Some(_) => self.lexer.trailing_comment().unwrap_or(Token::End),
            };
            match &token {
                Token::End | Token::TagAhead | Token::FirstMoveAhead => return score,
                Token::Score(found) if depth == 0 => score = Some(*found),
                Token::Open => depth += 1,
                Token::Close => depth = depth.saturating_sub(1),
                Token::Move(_) => has_moves = true,
                Token::Comment(comment) => text += comment.len(),
                _ => {}
            }
            let Ok(growing) = tree else { continue };
            let step = match token {
                _ if text > MOST_TEXT => Err(Fault::TooLarge(MOST_TEXT >> 20, "MiB of tags and comments")),
                Token::Move(range) => growing.read_move(self.lexer.text(range)),
                Token::Pass => growing.pass(),
                Token::Open => growing.open(self.lexer.line),
                Token::Close => growing.close(),
                Token::Bad(fault) => Err(fault),
                Token::Comment(comment) => {
                    growing.comment(comment);
                    Ok(())
                }
                Token::Glyph(glyph) => {
                    growing.glyph(glyph);
                    Ok(())
                }
                Token::Score(_) | Token::End | Token::TagAhead | Token::FirstMoveAhead => Ok(()),
            };
            if let Err(fault) = step {
                *tree = Err((self.lexer.line, fault));
            }
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let game = match self.lexer.seek_game() {
            Some(comment) => self.game(comment),
            None => Err((self.lexer.line, self.lexer.take_failure()?)),
        };
        self.games += 1;
        Some(game.map_err(|(line, fault)| Error { game: self.games, line, fault }))
    }
}
