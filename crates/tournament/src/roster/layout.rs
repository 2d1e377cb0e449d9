//! Which column holds what: from the header if there is one, or else from the cells.

use super::Row;
use super::cells::{self, among};

/// How far down a header is looked for.
const HEADER_ROWS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    Name,
    FirstName,
    LastName,
    Rating,
    Title,
    Federation,
    FideId,
    Club,
    Email,
    Other,
}

/// Words in a heading, as [`cells::words`] spells them. The first kind with one of the heading's words wins.
const HEADINGS: [(Column, &str); 11] = [
    (Column::Email, "email mail courriel correo"),
    (
        Column::Other,
        "parent parents guardian contact emergency coach teacher phone tel telefon birth born dob age date paid fee timestamp notes comment comments section sex gender",
    ),
    (Column::FideId, "fideid idfide"),
    (Column::Title, "title titel titre titulo titolo"),
    (
        Column::Rating,
        "rating ratings rtg rtng rtgi rtgn elo dwz uscf ecf wertung wertungszahl twz classement ranking рейтинг реитинг эло",
    ),
    (Column::Club, "club team school verein schule klub ecole equipo клуб"),
    (Column::Federation, "federation fed country land nation pays pais страна"),
    (
        Column::FirstName,
        "first firstname forename forenames given givenname vorname prenom voornaam fornavn fornamn imie fname имя",
    ),
    (
        Column::LastName,
        "last lastname surname family familyname nachname familienname famille apellido apellidos cognome sobrenome achternaam etternavn efternavn efternamn nazwisko lname фамилия",
    ),
    (
        Column::Name,
        "name names fullname playername player players participant participants entrant competitor student pupil member spieler spielername teilnehmer nom joueur nombre jugador nome giocatore jogador naam speler deelnemer navn namn zawodnik фио игрок участник 姓名 名前",
    ),
    (Column::Other, "no nr number id"),
];

/// Headings that name a column only when no better one does.
const WEAK_HEADINGS: [(Column, &str); 2] =
    [(Column::Name, "username nickname nick handle who"), (Column::Rating, "fide grade strength level rate rated")];

/// What a heading names, and how well: lower is better.
fn heading(text: &str) -> Option<(Column, u8)> {
    let words = cells::words(text);
    let has = |list: &str| among(list, &words);
    let of_kind = |kind: Column| HEADINGS.iter().any(|&(column, list)| column == kind && has(list));
    if words.len() > 8
        || words.iter().any(|word| word.len() > 2 && word.parse::<u32>().is_ok()) && !of_kind(Column::Rating)
    {
        return None;
    }
    if has("id no nr number code") && !of_kind(Column::Rating) || has("id") {
        return Some((if has("fide") { Column::FideId } else { Column::Other }, 0));
    }
    let both_names = of_kind(Column::FirstName)
        && (of_kind(Column::LastName) || has("nom") || text.contains(',') && has("name"))
        || of_kind(Column::LastName) && has("nombre nome and");
    let strong = HEADINGS.iter().find(|(_, list)| has(list)).map(|&(column, _)| match column {
        Column::FirstName | Column::LastName if both_names => (Column::Name, 0),
        Column::Name if has("user") => (column, 2),
        Column::Rating if has("rapid blitz ranking") => (column, 1),
        _ => (column, 0),
    });
    strong.or_else(|| WEAK_HEADINGS.iter().find(|(_, list)| has(list)).map(|&(column, _)| (column, 2)))
}

pub(super) struct Layout {
    /// The kind and the place of each known column, the better of a kind first.
    columns: Vec<(Column, usize)>,
    header: Option<Vec<String>>,
    /// How many rows come before the players.
    skipped: usize,
    width: usize,
}

impl Layout {
    pub(super) fn of(rows: &[Row]) -> Option<Self> {
        let headed = (0..rows.len().min(HEADER_ROWS)).filter_map(|index| Self::from_header(rows, index));
        // Of equals the last wins, since a title such as `Players` stands above the header.
        headed.max_by_key(|layout| (layout.certainty(), layout.skipped < 4)).or_else(|| Self::from_cells(rows))
    }

    fn from_header(rows: &[Row], index: usize) -> Option<Self> {
        let header = &rows[index].cells;
        let known = header
            .iter()
            .zip(0..)
            .filter_map(|(text, place)| heading(text).map(|(column, rank)| (rank, place, column)));
        let mut known: Vec<(u8, usize, Column)> = known.collect();
        known.sort_by_key(|&(rank, place, _)| (rank, place));
        let has = |kind: Column| known.iter().any(|&(rank, _, column)| column == kind && rank == 0);
        // `Name` beside `Vorname` is the surname, and `Nombre` beside `Apellidos` is the first name.
        let name_means = match (has(Column::FirstName), has(Column::LastName)) {
            (true, false) => Column::LastName,
            (false, true) => Column::FirstName,
            _ => Column::Name,
        };
        let in_parts = has(Column::FirstName) || has(Column::LastName);
        let meant = |&(rank, place, column): &(u8, usize, Column)| match column {
            Column::Name if rank > 0 && (in_parts || has(Column::Name)) => None,
            Column::Rating if rank > 1 && has(Column::Rating) => None,
            Column::Name => Some((name_means, place)),
            _ => Some((column, place)),
        };
        let columns: Vec<(Column, usize)> = known.iter().filter_map(meant).collect();
        let is_name = |column| matches!(column, Column::Name | Column::FirstName | Column::LastName);
        let &(_, name) = columns.iter().find(|&&(column, _)| is_name(column))?;
        // `Player 1` and `Gary Player, 1500` are players.
        let is_plain = cells::words(&header[name]).iter().all(|word| {
            heading(word).is_some() || ["full", "your", "s", "of", "the", "and", "list"].contains(&word.as_str())
        });
        if has_rating(header) || !is_plain && columns.len() < 2 {
            return None;
        }
        let mut layout = Self { columns, header: Some(header.clone()), skipped: index + 1, width: header.len() };
        if !layout.has_ratings() && layout.columns.len() < layout.width {
            let unnamed = |place: &usize| {
                header
                    .get(*place)
                    .is_none_or(|text| heading(text).is_none() && !among("year jahrgang", &cells::words(text)))
            };
            layout.columns.extend(
                rating_column(&rows[index + 1..], (0..layout.width).filter(unnamed))
                    .map(|place| (Column::Rating, place)),
            );
        }
        Some(layout)
    }

    fn from_cells(rows: &[Row]) -> Option<Self> {
        let width = rows.iter().map(|row| row.cells.len()).max()?.min(64);
        let share = |place: usize, fits: &dyn Fn(&str) -> bool| {
            2 * rows.iter().filter(|row| row.cells.get(place).is_some_and(|cell| fits(cell))).count() > rows.len()
        };
        let is_word =
            |cell: &str| cell.contains(char::is_alphabetic) && !cell.contains('@') && cells::rating(cell).is_err();
        // Under a header with no names in it, a column of clubs must not pass for them.
        let header =
            rows.iter().take(HEADER_ROWS).find(|row| row.cells.iter().any(|cell| Self::is_rating_heading(cell)));
        let is_headed = |place: usize| {
            header.and_then(|row| heading(row.cells.get(place)?)).is_some_and(|(column, _)| column != Column::Name)
        };
        let name = (0..width).find(|&place| share(place, &is_word) && !is_headed(place))?;
        let single = |place: usize| {
            share(place, &|cell| is_word(cell) && !cell.contains([' ', ',']) && cell != cell.to_uppercase())
        };
        let mut columns = match single(name) && single(name + 1) {
            true => vec![(Column::Name, name), (Column::Name, name + 1)],
            false => vec![(Column::Name, name)],
        };
        let rating = rating_column(rows, 0..width);
        columns.extend(rating.map(|place| (Column::Rating, place)));
        columns.extend(
            (0..width).find(|&place| share(place, &|cell| cell.contains('@'))).map(|place| (Column::Email, place)),
        );
        // A header in words that we do not know still shows by the word above the ratings.
        let is_heading =
            |row: &Row| rating.and_then(|place| row.cells.get(place)).is_some_and(|cell| cells::rating(cell).is_err());
        let skipped =
            rows.iter().take_while(|row| !has_rating(&row.cells)).position(is_heading).map_or(0, |index| index + 1);
        Some(Self { columns, header: None, skipped, width })
    }

    pub(super) fn is_rating_heading(text: &str) -> bool {
        heading(text) == Some((Column::Rating, 0))
    }

    pub(super) fn has_header(&self) -> bool {
        self.header.is_some()
    }

    pub(super) fn has_ratings(&self) -> bool {
        self.columns.iter().any(|&(column, _)| column == Column::Rating)
    }

    pub(super) fn width(&self) -> usize {
        self.width
    }

    /// Higher for a layout that is more likely to be the real one.
    pub(super) fn certainty(&self) -> (usize, bool) {
        (if self.has_header() { self.columns.len() } else { 0 }, self.has_ratings())
    }

    /// The rows that were taken for a title and a header, although no heading was recognised.
    pub(super) fn guessed_header<'a>(&self, rows: &'a [Row]) -> &'a [Row] {
        if self.has_header() { &[] } else { &rows[..self.skipped] }
    }

    /// The rows under the header, without its repeats or numbered places that nobody took.
    pub(super) fn body<'a>(&'a self, rows: &'a [Row]) -> impl Iterator<Item = &'a Row> {
        let is_spare = |row: &Row| {
            row.cells
                .iter()
                .all(|cell| cell.len() < 4 && cell.chars().all(|letter| letter.is_ascii_digit() || letter == '.'))
        };
        rows[self.skipped..].iter().filter(move |row| self.header.as_ref() != Some(&row.cells) && !is_spare(row))
    }

    /// The cells of a kind that are not empty.
    pub(super) fn cells<'a>(&'a self, row: &'a Row, kind: Column) -> impl Iterator<Item = &'a str> {
        let places = self.columns.iter().filter(move |&&(column, _)| column == kind);
        places.filter_map(|&(_, place)| row.cells.get(place).map(String::as_str)).filter(|cell| !cell.is_empty())
    }

    /// The name, whose parts keep the sheet's order: `First Last`, or `Last, First`.
    pub(super) fn name(&self, row: &Row) -> String {
        let cell = |kind: Column| self.cells(row, kind).next();
        let place = |kind: Column| self.columns.iter().find(|&&(column, _)| column == kind).map(|&(_, place)| place);
        match (cell(Column::Name), cell(Column::FirstName), cell(Column::LastName)) {
            (None, Some(first), Some(last)) if place(Column::FirstName) < place(Column::LastName) => {
                format!("{first} {last}")
            }
            (None, Some(first), Some(last)) => format!("{last}, {first}"),
            (whole, first, last) => whole.or(first).or(last).unwrap_or_default().to_owned(),
        }
    }

    /// The row with its name in one cell, also where a comma in it was not quoted.
    pub(super) fn mended(&self, row: &Row) -> Row {
        let mut cells = row.cells.clone();
        let names: Vec<usize> =
            self.columns.iter().filter(|(column, _)| *column == Column::Name).map(|&(_, place)| place).collect();
        let is_word = |place: usize| cells.get(place).is_some_and(|cell| cells::rating(cell).is_err());
        let is_overlong =
            |name: usize| if self.has_header() { cells.len() == self.width + 1 } else { has_rating(&cells[name..]) };
        match names[..] {
            [first, second] if !self.has_header() && is_word(second) => {
                cells[first] = format!("{} {}", cells[first], cells[second])
            }
            [name] if is_word(name + 1) && is_overlong(name) && self.columns.contains(&(Column::Rating, name + 1)) => {
                let rest = cells.remove(name + 1);
                cells[name] += &format!(", {rest}");
            }
            _ => {}
        }
        Row { line: row.line, cells }
    }
}

fn has_rating(cells: &[String]) -> bool {
    cells.iter().any(|cell| matches!(cells::rating(cell), Ok(Some(_))))
}

/// The first of the columns in which most of what is written looks like a rating.
fn rating_column(rows: &[Row], mut places: impl Iterator<Item = usize>) -> Option<usize> {
    places.find(|&place| {
        let written = || {
            rows.iter()
                .filter_map(move |row| row.cells.get(place))
                .map(|cell| cells::rating(cell))
                .filter(|rating| *rating != Ok(None))
        };
        let ratings = written().filter(|rating| rating.is_ok_and(|rating| rating >= Some(400))).count();
        ratings > 0 && 2 * ratings >= written().count()
    })
}
