//! Sign-up sheets as people keep them: CSV, TSV, a workbook or pasted text.
//!
//! ```
//! let sheet = "Winter open\n\nVorname;Nachname;Elo\nZoë;Example;1500\nMax;Sample;\nEva;Sample;high\n";
//! let roster = chesshall_tournament::roster::read(sheet.as_bytes())?;
//! assert_eq!((roster.entrants[0].name.as_str(), roster.entrants[0].rating), ("Zoë Example", Some(1500)));
//! assert_eq!((roster.entrants.len(), roster.problems[0].line), (2, 6));
//! # Ok::<(), chesshall_tournament::roster::Error>(())
//! ```

mod cells;
mod grid;
mod layout;
mod workbook;

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use self::layout::{Column, Layout};
use crate::MOST_PLAYERS;

/// The largest sheet that is read.
const MOST_BYTES: usize = 8 << 20;
/// The most rows that hold anything.
const MOST_ROWS: usize = 20_000;
/// Later columns are not read.
const MOST_COLUMNS: usize = 100;
/// The longest name, in letters.
const MOST_LETTERS: usize = 100;

/// What a sheet holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Roster {
    /// The players, in the sheet's order.
    pub entrants: Vec<Entrant>,
    /// The lines that were left out, and why.
    pub problems: Vec<Problem>,
}

/// A player on a sheet. What the sheet does not say is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = SheetEntrant)]
#[non_exhaustive]
pub struct Entrant {
    /// The line or row, from 1.
    pub line: usize,
    /// As written. Two columns become `First Last` or `Last, First`, in the sheet's order.
    pub name: String,
    /// The rating, if any.
    pub rating: Option<u16>,
    /// `GM`, `IM` and so on.
    pub title: String,
    /// The federation or country.
    pub federation: String,
    /// The FIDE id.
    pub fide_id: String,
    /// The club, school or class.
    pub club: String,
    /// The mail address.
    pub email: String,
    /// The first other line with the same name. They may be two people, so both are kept.
    pub namesake: Option<usize>,
}

/// A line that was left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = SheetProblem)]
#[non_exhaustive]
pub struct Problem {
    /// The line or row, from 1.
    pub line: usize,
    /// What is wrong with it.
    pub text: String,
}

/// Why a sheet cannot be used at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Nothing in it looks like a player.
    #[error("no players were found: the sheet needs a column of names, best with `Name` above it")]
    NoPlayers,
    /// It is neither text nor a workbook.
    #[error("this is not a sheet: save it as CSV or xlsx")]
    NotASheet,
    /// It starts like a workbook, but is none.
    #[error("the workbook cannot be read ({0}): save it again as xlsx or CSV")]
    Workbook(String),
    /// It is past the limits.
    #[error("the sheet is too large: the limits are {} MiB and {MOST_PLAYERS} players", MOST_BYTES >> 20)]
    TooLarge,
}

/// A line of a sheet, with its cells tidied.
struct Row {
    line: usize,
    cells: Vec<String>,
}

/// Reads a sheet in any usual form. A bad line is named, and the rest are kept.
///
/// # Errors
/// When it is no sheet, is too large or has no line about a player.
pub fn read(bytes: &[u8]) -> Result<Roster, Error> {
    if bytes.len() > MOST_BYTES {
        return Err(Error::TooLarge);
    }
    let sheets = if workbook::is_one(bytes) { workbook::sheets(bytes)? } else { vec![grid::rows(bytes)?] };
    // The sheet with the fullest header wins over a cover sheet or notes; among equals the first does.
    let found = sheets.iter().filter_map(|rows| Some((Layout::of(rows)?, rows)));
    let (layout, rows) =
        found.min_by_key(|(layout, _)| std::cmp::Reverse(layout.certainty())).ok_or(Error::NoPlayers)?;
    let mut roster = Roster::default();
    for Row { line, cells } in layout.guessed_header(rows) {
        let text = format!("`{}` looks like a title or a header", cells::excerpt(&cells.join(" ")));
        roster.problems.push(Problem { line: *line, text });
    }
    for row in layout.body(rows) {
        match entrant(&layout, row) {
            Ok(Entrant { line, name, rating: None, .. })
                if roster.entrants.is_empty() && !layout.has_header() && cells::is_title(&name) =>
            {
                roster.problems.push(Problem { line, text: format!("`{name}` looks like a title, not a player") });
            }
            Ok(entrant) => roster.entrants.push(entrant),
            Err(text) => roster.problems.push(Problem { line: row.line, text }),
        }
    }
    if roster.entrants.len() > MOST_PLAYERS as usize {
        return Err(Error::TooLarge);
    }
    flag_namesakes(&mut roster.entrants);
    if roster == Roster::default() { Err(Error::NoPlayers) } else { Ok(roster) }
}

fn entrant(layout: &Layout, row: &Row) -> Result<Entrant, String> {
    let row = &layout.mended(row);
    let cell = |column: Column| layout.cells(row, column).next().unwrap_or_default().to_owned();
    let name = layout.name(row);
    if !name.contains(char::is_alphanumeric) {
        return Err(format!("there is no name in `{}`", cells::excerpt(&row.cells.join(" "))));
    }
    if name.chars().count() > MOST_LETTERS {
        return Err(format!("`{}` is longer than a name's {MOST_LETTERS} letters", cells::excerpt(&name)));
    }
    if cells::is_footer(&name) {
        return Err(format!("`{name}` looks like a total or a note, not a player"));
    }
    let rating = layout.cells(row, Column::Rating).map(cells::rating).find(|rating| *rating != Ok(None));
    let not_a_rating =
        |text| format!("{name}: `{}` is not a rating from 1 to {}", cells::excerpt(text), cells::MOST_RATING);
    Ok(Entrant {
        line: row.line,
        rating: rating.unwrap_or(Ok(None)).map_err(not_a_rating)?,
        name,
        title: cell(Column::Title),
        federation: cell(Column::Federation),
        fide_id: cell(Column::FideId),
        club: cell(Column::Club),
        email: cell(Column::Email),
        namesake: None,
    })
}

fn flag_namesakes(entrants: &mut [Entrant]) {
    let mut first: HashMap<Vec<String>, usize> = HashMap::new();
    for index in 0..entrants.len() {
        let mut words = cells::words(&entrants[index].name);
        words.sort();
        let earlier = *first.entry(words).or_insert(index);
        if earlier != index {
            entrants[index].namesake = Some(entrants[earlier].line);
            entrants[earlier].namesake = entrants[earlier].namesake.or(Some(entrants[index].line));
        }
    }
}
