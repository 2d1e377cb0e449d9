//! Text as rows of cells, whatever parts them.

use super::layout::Layout;
use super::{Error, MOST_COLUMNS, MOST_ROWS, Row, cells};

/// How many lines are enough to recognise the separator.
const SNIFFED_LINES: usize = 200;
/// Enough for a few thousand names that are listed on one line.
const LONGEST_LINE: usize = 64 << 10;

pub(super) fn rows(bytes: &[u8]) -> Result<Vec<Row>, Error> {
    let text = chesshall_text::decode(bytes);
    let text = text.trim_end_matches('\0');
    let binary = text.chars().filter(|letter| letter.is_control() && !letter.is_whitespace()).count();
    if binary * 50 > text.len()
        || text.lines().any(|line| line.len() > LONGEST_LINE)
        || ["%PDF", "{\\rtf", "<?xml", "<!DOCTYPE", "<html"].iter().any(|start| text.starts_with(start))
    {
        return Err(Error::NotASheet);
    }
    if text.lines().filter(|line| line.contains(char::is_alphanumeric)).nth(MOST_ROWS).is_some() {
        return Err(Error::TooLarge);
    }
    let listed = || text.trim().split([',', ';']);
    if text.trim().lines().count() == 1 && listed().count() > 2 && listed().all(|name| name.trim().contains(' ')) {
        return Ok(listed().filter_map(|name| row(1, typed(name).into_iter())).collect());
    }
    let start: String = text.split_inclusive('\n').take(SNIFFED_LINES).collect();
    let fit = |separator: u8| {
        let rows = split(&start, separator);
        let layout = Layout::of(&rows)?;
        let parted = layout.body(&rows).filter(|row| row.cells.len() > 1).count();
        // A comma also stands inside `Last, First`, so it needs a header or ratings to count as the separator.
        let plausible = layout.width() > 1 && (layout.has_header() || 2 * parted > layout.body(&rows).count());
        let is_name_comma = separator == b',' && !layout.has_header() && start.contains(", ") && !layout.has_ratings();
        (plausible && !is_name_comma).then(|| (layout.certainty(), separator != b',', parted))
    };
    let best = b"|,;\t".iter().filter_map(|&separator| Some((fit(separator)?, separator))).max();
    Ok(match best {
        Some((_, separator)) => split(text, separator),
        None => text.lines().zip(1..).filter_map(|(text, line)| row(line, typed(text).into_iter())).collect(),
    })
}

fn row(line: usize, cells: impl Iterator<Item = impl AsRef<str>>) -> Option<Row> {
    let cells: Vec<String> = cells.take(MOST_COLUMNS).map(|cell| cells::tidy(cell.as_ref())).collect();
    let is_rule = cells.iter().all(|cell| !cell.contains(char::is_alphanumeric));
    let is_hint = line == 1 && cells.first().is_some_and(|cell| cell.starts_with("sep=") && cell.len() <= 5);
    (!is_rule && !is_hint).then_some(Row { line, cells })
}

fn split(text: &str, separator: u8) -> Vec<Row> {
    let mut rows = vec![];
    let mut lines = text.lines().zip(1..);
    while let Some((first, line)) = lines.next() {
        // A quoted cell may run over a few lines. A quote that never closes must not swallow the players below.
        let is_open = |text: &str| text.matches('"').count() % 2 == 1;
        let mut record = first.to_owned();
        let closing = lines.clone().take(20).position(|(text, _)| is_open(text));
        let opens_cell = first.split(separator as char).any(|cell| cell.trim_start().starts_with('"') && is_open(cell));
        if is_open(first) && opens_cell {
            match closing {
                Some(more) => lines.by_ref().take(more + 1).for_each(|(text, _)| record += &format!("\n{text}")),
                None => record = record.replace('"', ""),
            }
        }
        rows.extend(row(line, cells_of(&record, separator as char).into_iter()));
    }
    rows
}

/// Splits a record as CSV, but lets spaces stand before an opening quote, as they do in typed files.
fn cells_of(record: &str, separator: char) -> Vec<String> {
    let (mut cells, mut cell, mut quoted) = (vec![], String::new(), false);
    let mut letters = record.chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            '"' if quoted && letters.next_if_eq(&'"').is_some() => cell.push('"'),
            '"' if quoted || cell.trim().is_empty() => quoted = !quoted,
            _ if letter == separator && !quoted => cells.push(std::mem::take(&mut cell)),
            _ => cell.push(letter),
        }
    }
    cells.push(cell);
    cells
}

/// A typed line such as `3. Zoë Example (1500)`, as a name and a rating.
fn typed(line: &str) -> [String; 2] {
    let line = cells::tidy(&cells_of(line, '\n').concat());
    let unnumbered = line.trim_start_matches(|letter: char| letter.is_ascii_digit()).strip_prefix(['.', ')', ' ']);
    let line = unnumbered.or(line.strip_prefix(['-', '*', '•', '–'])).unwrap_or(&line).trim();
    let is_rating = |word: &str| {
        cells::rating(word).is_ok_and(|rating| rating.is_some_and(|rating| rating >= 400))
            || Layout::is_rating_heading(word)
            || cells::words(word) == ["unrated"]
    };
    let (name, rating) = line.rsplit_once([' ', ',', ';']).filter(|(_, last)| is_rating(last)).unwrap_or((line, ""));
    [name.trim_end_matches([' ', ',', ';', ':', '-', '–', '|']).to_owned(), rating.to_owned()]
}
