//! Standings and crosstables as tables, and tables as CSV.

use std::collections::HashMap;

use crate::{Colour, Entry, Outcome, Standing, Tournament};

/// Rows of text under a heading.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    /// The name of each column.
    pub heading: Vec<String>,
    /// The cells.
    pub rows: Vec<Vec<String>>,
}

impl Table {
    /// With a first column of the numbers by which a crosstable's cells name opponents.
    pub(crate) fn with_row_numbers(mut self) -> Self {
        self.heading.insert(0, "row".to_owned());
        self.rows.iter_mut().zip(1..).for_each(|(cells, row): (_, usize)| cells.insert(0, row.to_string()));
        self
    }

    /// A table with no rows.
    pub fn new(heading: impl IntoIterator<Item = impl ToString>) -> Self {
        Self { heading: heading.into_iter().map(|name| name.to_string()).collect(), rows: vec![] }
    }

    /// The table as CSV. A cell that a spreadsheet would take for a formula gets an apostrophe in front.
    pub fn to_csv(&self) -> String {
        let inert = |cell: &String| {
            // Some spreadsheets split on tabs, and others on semicolons.
            let text = cell.replace('\t', " ");
            let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
            if is_formula { format!("'{text}") } else { text }
        };
        // The writer quotes every cell that has the comment sign in it.
        let mut writer = csv::WriterBuilder::new().comment(Some(b';')).flexible(true).from_writer(Vec::new());
        for row in std::iter::once(&self.heading).chain(&self.rows) {
            writer.write_record(row.iter().map(inert)).expect("memory can be written to");
        }
        String::from_utf8(writer.into_inner().expect("memory can be written to")).expect("the cells are text")
    }
}

/// The standings after a round: `rank`, `start_no`, `name`, `points` and a column for each tie-break.
pub fn standings(tournament: &Tournament, after: u32) -> Table {
    standings_of(tournament, &tournament.standings(after))
}

pub(crate) fn standings_of(tournament: &Tournament, lines: &[Standing]) -> Table {
    table(tournament, lines, vec![], |_| vec![])
}

/// The standings with each rating and round. `12w1` is a win with White against the player in the twelfth row.
pub fn crosstable(tournament: &Tournament, after: u32) -> Table {
    crosstable_of(tournament, &tournament.standings(after), after)
}

pub(crate) fn crosstable_of(tournament: &Tournament, lines: &[Standing], after: u32) -> Table {
    let rows: HashMap<u32, usize> = lines.iter().map(|line| line.no).zip(1..).collect();
    let heading = std::iter::once("rating".to_owned()).chain((1..=after).map(|round| format!("R{round}"))).collect();
    let table = table(tournament, lines, heading, |line| {
        let Some(player) = tournament.player(line.no) else { return vec![] };
        let rating = player.rating.map(|rating| rating.to_string()).unwrap_or_default();
        std::iter::once(rating).chain(player.card(after).map(|entry| cell(entry, &rows))).collect()
    });
    table.with_row_numbers()
}

fn table(
    tournament: &Tournament,
    lines: &[Standing],
    more: Vec<String>,
    cells: impl Fn(&Standing) -> Vec<String>,
) -> Table {
    let first = ["rank", "start_no", "name"].map(String::from).into_iter().chain(more).chain(["points".to_owned()]);
    let mut table = Table::new(first.chain(tournament.tiebreaks.iter().map(ToString::to_string)));
    for line in lines {
        let mut row = vec![line.rank.to_string(), line.no.to_string(), line.name.clone()];
        row.extend(cells(line));
        row.push(line.points.to_string());
        row.extend(line.tiebreaks.iter().map(|tiebreak| tiebreak.value.to_string()));
        table.rows.push(row);
    }
    table
}

fn cell(entry: Entry, rows: &HashMap<u32, usize>) -> String {
    let (result, alone) = match entry.outcome {
        Outcome::Pending => ("*", ""),
        Outcome::Adjourned => ("?", ""),
        Outcome::Win => ("1", ""),
        Outcome::Draw => ("=", ""),
        Outcome::Loss => ("0", ""),
        Outcome::ForfeitWin => ("+", "bye"),
        Outcome::ForfeitLoss => ("-", ""),
        Outcome::PairingBye => ("", "bye"),
        Outcome::FullBye => ("", "full"),
        Outcome::HalfBye => ("", "half"),
        Outcome::Absent => ("", ""),
    };
    let colour = entry.colour.map_or("", |colour| if colour == Colour::White { "w" } else { "b" });
    entry.opponent.and_then(|no| rows.get(&no)).map_or(alone.to_owned(), |row| format!("{row}{colour}{result}"))
}
