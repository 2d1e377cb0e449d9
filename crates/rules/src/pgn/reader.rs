//! Reads the games of a stream, one at a time.

use std::io::{self, Cursor, Read};
use std::iter;

use chesshall_words::message;
use encoding_rs::{BIG5, Encoding, GBK};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::checked::{Checked, Kept};
use super::error::Trouble;
use super::lexer::Lexer;
use super::movetext::Movetext;
use super::record::find_tag;
use super::skim::Skimmer;
use super::variant_tags::{self, Starts};
use super::{Error, Fault, Limit, MOST_TAGS, MOST_TEXT, Record, Score, dialect, result};
use crate::notation::plain_ascii;
use crate::position::split_epd;
use crate::{Notation, kif};

/// How much of a file's start is looked at to tell KIF from PGN.
const TELLING_BYTES: u64 = 8 << 10;
/// KIF is read whole.
const LARGEST_KIF: usize = 16 << 20;

enum Games<'a> {
    Pgn(Box<PgnGames<'a>>),
    Other(Box<dyn Iterator<Item = Result<Record, Trouble>>>),
}

impl Games<'_> {
    fn failure(fault: Fault) -> Self {
        Self::Other(Box::new(iter::once(Err((1, fault)))))
    }
}

/// An iterator over the games of a stream of PGN or KIF, in any usual encoding, with every move checked.
///
/// A bad game is an error, and the next item is the game after it. Memory does not grow with a stream of PGN.
pub struct Reader<'a> {
    games: Games<'a>,
    count: u64,
}

impl<'a> Reader<'a> {
    /// The stream needs no buffer of its own.
    pub fn new(stream: impl Read + 'a) -> Self {
        let games = open(stream).unwrap_or_else(|error| Games::failure(Fault::Io(error)));
        Self { games, count: 0 }
    }

    /// The same games and errors, without their tags and annotations. Strict PGN is read several times as fast this way.
    pub fn check(mut self) -> impl Iterator<Item = Result<Checked, Error>> {
        let mut skimmer = Skimmer::new();
        iter::from_fn(move || {
            if let Games::Pgn(games) = &mut self.games
                && let Some(plies) = games.lexer.skim(&mut skimmer)
            {
                self.count += 1;
                return Some(Ok(Checked(Kept::End { plies, position: skimmer.position.clone() })));
            }
            Some(self.next()?.map(|record| Checked(Kept::Whole(record))))
        })
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let game = match &mut self.games {
            Games::Pgn(games) => games.next(),
            Games::Other(games) => games.next(),
        }?;
        self.count += 1;
        Some(game.map_err(|(line, fault)| Error { game: self.count, line, fault }))
    }
}

fn open<'a>(mut stream: impl Read + 'a) -> io::Result<Games<'a>> {
    let mut bytes = Vec::new();
    stream.by_ref().take(TELLING_BYTES).read_to_end(&mut bytes)?;
    let Some(encoding) = kif::encoding_of(&bytes) else {
        let encoding = encoding_of_xiangqi(&bytes);
        let whole = Cursor::new(bytes).chain(stream);
        let lexer = match encoding {
            Some(_) => Lexer::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(whole)),
            None => Lexer::new(whole),
        };
        return Ok(Games::Pgn(Box::new(PgnGames { lexer, movetext: Movetext::default(), starts: Starts::default() })));
    };
    stream.take(LARGEST_KIF as u64).read_to_end(&mut bytes)?;
    if bytes.len() > LARGEST_KIF {
        return Ok(Games::failure(Fault::Kif(message!("kif-too-large", most = LARGEST_KIF >> 20))));
    }
    Ok(Games::Other(Box::new(kif::Games::new(&encoding.decode(&bytes).0))))
}

/// The older encoding in which a file's start has moves in characters. One move is too little to guess it from.
fn encoding_of_xiangqi(start: &[u8]) -> Option<&'static Encoding> {
    let is_move = |word: &str| !word.is_ascii() && Notation::of_text(word.as_bytes()) == Notation::Xiangqi;
    let has_moves = |text: &str| !text.is_ascii() && plain_ascii(text).split([' ', '.']).any(is_move);
    [GBK, BIG5].into_iter().find(|encoding| has_moves(&encoding.decode_without_bom_handling(start).0))
}

struct PgnGames<'a> {
    lexer: Lexer<'a>,
    movetext: Movetext,
    starts: Starts,
}

impl PgnGames<'_> {
    fn game(&mut self, comment: String) -> Result<Record, Trouble> {
        let Self { lexer, movetext, .. } = self;
        let (mut tags, mut lines) = (Vec::with_capacity(16), Vec::with_capacity(16));
        movetext.start(comment);
        loop {
            let before = tags.len();
            while let Some(tag) = lexer.tag(&tags) {
                if tags.len() <= MOST_TAGS && movetext.text <= MOST_TEXT {
                    movetext.text += tag.1.len();
                    tags.push(tag);
                    lines.push(lexer.line);
                }
            }
            if !movetext.read(lexer) || tags.len() == before || !lexer.resumes_tags(&tags) {
                break;
            }
        }
        if tags.len() > MOST_TAGS {
            return Err((lines[MOST_TAGS], Fault::TooLarge(Limit::Tags)));
        }
        let start = self.starts.position(&tags, movetext.moves().next()).map_err(|(name, fault)| {
            let index = tags.iter().position(|(other, _)| other.eq_ignore_ascii_case(name));
            (index.map_or(lexer.line, |index| lines[index]), fault)
        })?;
        if let Some(trouble) = movetext.fault.take() {
            return Err(trouble);
        }
        movetext.settle_letters();
        movetext.settle_ending(|| Some(result::stated(find_tag(&tags, "Result")?)?.0));
        let time_control = find_tag(&tags, "TimeControl");
        let read = |dialect| movetext.tree(&start, time_control, dialect);
        let mut main = dialect::read_in_any(start.variant(), movetext, find_tag(&tags, "Format"), read)?;
        if let Some(operations) = variant_tags::fen(&tags).map(|fen| split_epd(fen).1).filter(|text| text.len() > 1) {
            main.comment = format!("{operations} {}", main.comment).trim_end().to_owned();
        }
        variant_tags::standardise(&mut tags, start.variant());
        let mut record = Record { start, tags, main, score: Score::Unfinished };
        record.settle(movetext.ending);
        Ok(record)
    }
}

impl Iterator for PgnGames<'_> {
    type Item = Result<Record, Trouble>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(match self.lexer.seek_game() {
            Some(comment) => self.game(comment),
            None => Err((self.lexer.line, self.lexer.take_failure()?)),
        })
    }
}
