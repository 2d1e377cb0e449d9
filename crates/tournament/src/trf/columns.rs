//! A line read by its columns, which are counted from 1.

use std::ops::RangeInclusive;

use crate::{MOST_PLAYERS, MOST_ROUNDS};

/// What is wrong with a line.
pub(super) type Fault = String;

/// Stands for the second and later bytes of a letter, when columns are counted in bytes.
const FILLER: char = '\0';

pub(super) struct Columns(Vec<char>);

impl Columns {
    pub(super) fn by_letter(line: &str) -> Self {
        Self(line.chars().collect())
    }

    /// For programs that pad a UTF-8 name to its length in bytes.
    pub(super) fn by_byte(line: &str) -> Self {
        let spread = |letter: char| std::iter::once(letter).chain(std::iter::repeat_n(FILLER, letter.len_utf8() - 1));
        Self(line.chars().flat_map(spread).collect())
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn text(&self, columns: RangeInclusive<usize>) -> String {
        let letters = self.0.iter().take(*columns.end()).skip(columns.start() - 1);
        letters.filter(|&&letter| letter != FILLER).collect::<String>().trim().to_owned()
    }

    /// A number, or `None` for blanks and for zero.
    pub(super) fn number(&self, columns: RangeInclusive<usize>, what: &str) -> Result<Option<u32>, Fault> {
        let text = self.text(columns.clone());
        match text.parse() {
            Ok(number) => Ok((number != 0).then_some(number)),
            Err(_) if text.is_empty() => Ok(None),
            Err(_) => Err(format!("columns {} to {} should hold {what}, not `{text}`", columns.start(), columns.end())),
        }
    }
}

pub(super) fn start_number(word: &str) -> Result<u32, Fault> {
    let number = word.parse().ok().filter(|number| (1..=MOST_PLAYERS).contains(number));
    number.ok_or_else(|| format!("`{word}` is not a start number from 1 to {MOST_PLAYERS}"))
}

pub(super) fn round_number(word: &str) -> Result<u32, Fault> {
    let number = word.parse().ok().filter(|&number| number <= MOST_ROUNDS);
    number.ok_or_else(|| format!("`{word}` is not a number of rounds up to {MOST_ROUNDS}"))
}
