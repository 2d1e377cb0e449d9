//! Writes a game as KIF.

use std::fmt::{self, Write};

use chesshall_words::{Message, message};

use super::{HEADINGS, PASS, STARTED, ending, start};
use crate::army::BuiltIn;
use crate::notation::shogi;
use crate::pgn::{Line, Record, Score};
use crate::{Move, Position, Side};

/// A game of shogi, which is displayed as KIF for a file in UTF-8.
pub struct Kif<'a> {
    record: &'a Record,
    encoding: &'static str,
}

impl Record {
    /// The game as KIF.
    ///
    /// # Errors
    /// When it is not shogi.
    pub fn kif(&self) -> Result<Kif<'_>, Message> {
        let is_shogi = self.start.variant().home_game() == Some(BuiltIn::Shogi);
        is_shogi.then_some(Kif { record: self, encoding: "UTF-8" }).ok_or_else(|| message!("kif-only-shogi"))
    }
}

impl Kif<'_> {
    /// The file for older programs. A character that Shift_JIS lacks becomes a reference such as `&#235;`.
    pub fn in_shift_jis(self) -> Vec<u8> {
        let text = Self { encoding: "Shift_JIS", ..self }.to_string().replace('\n', "\r\n");
        encoding_rs::SHIFT_JIS.encode(&text).0.into_owned()
    }
}

impl fmt::Display for Kif<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { record, encoding } = self;
        let handicap = start::handicap_of(&record.start);
        let is_even = handicap.is_none_or(|name| name == start::EVEN);
        let (sides, unused) = if is_even {
            (["先手", "後手"], ["下手", "上手"])
        } else {
            (["下手", "上手"], ["先手", "後手"])
        };
        let known = |name| record.tag(name).filter(|value| !value.is_empty() && !value.starts_with('?')).map(one_line);
        writeln!(out, "#KIF version=2.0 encoding={encoding}")?;
        if let Some(date) = known("Date").filter(|date| !date.contains('?')) {
            let time = known("Time").map(|time| format!(" {time}")).unwrap_or_default();
            writeln!(out, "{STARTED}：{}{time}", date.replace('.', "/"))?;
        }
        match handicap {
            Some(name) => writeln!(out, "{}：{name}", start::HANDICAP)?,
            None => out.write_str(&start::diagram(&record.start))?,
        }
        for (heading, tag) in HEADINGS.into_iter().filter(|(heading, _)| !unused.contains(heading)) {
            known(tag).map_or(Ok(()), |value| writeln!(out, "{heading}：{value}"))?;
        }
        out.write_str("手数----指手---------消費時間--\n")?;
        let branch = Branch { position: record.start.clone(), previous: None, number: 1 };
        write_comment(out, &record.main.comment)?;
        let mut waiting = write_line(out, &record.main, ["", ""], branch)?;
        let plies = record.main.moves.len();
        let word = ending::word(record);
        word.map_or(Ok(()), |word| writeln!(out, "{:>4} {word}", plies + 1))?;
        match record.score {
            Score::Won(winner) => writeln!(out, "まで{plies}手で{}の勝ち", sides[usize::from(winner == Side::Black)])?,
            Score::Drawn | Score::Unfinished => writeln!(out, "まで{plies}手で{}", word.unwrap_or_default())?,
        }
        // A reader hangs a variation on the latest line that has its number, so the last to branch off comes first.
        while let Some((line, branch)) = waiting.pop() {
            writeln!(out, "\n変化：{}手", branch.number)?;
            waiting.extend(write_line(out, line, [&line.comment, &line.afterword], branch)?);
        }
        Ok(())
    }
}

/// Where a line starts.
#[derive(Clone)]
struct Branch {
    position: Position,
    previous: Option<Move>,
    number: usize,
}

/// Gives the line's variations, of which the last is to be written first.
///
/// A comment belongs to the move above it, so those round a variation, its `opening`, follow its first move.
fn write_line<'a>(
    out: &mut impl Write,
    line: &'a Line,
    mut opening: [&str; 2],
    mut at: Branch,
) -> Result<Vec<(&'a Line, Branch)>, fmt::Error> {
    let mut variations = Vec::new();
    for node in &line.moves {
        let played = Some(node.played).filter(|&played| played != Move::NULL);
        let text = played.and_then(|played| shogi::for_kif(&at.position, played, at.previous));
        let others = node.variations.iter().rev().filter(|other| !other.moves.is_empty());
        let fork = if others.clone().next().is_some() { "+" } else { "" };
        writeln!(out, "{:>4} {}{fork}", at.number, text.as_deref().unwrap_or(PASS))?;
        for comment in std::mem::take(&mut opening).into_iter().chain([node.comment.as_str()]) {
            write_comment(out, comment)?;
        }
        variations.extend(others.map(|other| (other, at.clone())));
        at.position.play(node.played);
        at.previous = Some(node.played);
        at.number += 1;
    }
    Ok(variations)
}

fn write_comment(out: &mut impl Write, comment: &str) -> fmt::Result {
    comment.trim().lines().try_for_each(|line| writeln!(out, "*{}", one_line(line)))
}

fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}
