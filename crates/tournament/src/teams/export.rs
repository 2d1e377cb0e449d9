//! Team standings and crosstables as tables.

use std::collections::HashMap;

use super::{TeamEntry, TeamStanding, TeamTournament};
use crate::export::Table;
use crate::{Colour, Outcome};

/// The standings after a round: `rank`, `start_no`, `name`, `points` and a column for each tie-break.
pub fn standings(tournament: &TeamTournament, after: u32) -> Table {
    table(tournament, &tournament.standings(after), vec![], |_| vec![])
}

/// The standings with each round. `12w2.5` is 2½ game points with White on board 1 against the twelfth row.
pub fn crosstable(tournament: &TeamTournament, after: u32) -> Table {
    let (lines, cards) = (tournament.standings(after), tournament.cards(after));
    let rows: HashMap<u32, usize> = lines.iter().map(|line| line.no).zip(1..).collect();
    let heading = (1..=after).map(|round| format!("R{round}")).collect();
    table(tournament, &lines, heading, |line| cards[&line.no].iter().map(|entry| cell(entry, &rows)).collect())
        .with_row_numbers()
}

fn table(
    tournament: &TeamTournament,
    lines: &[TeamStanding],
    more: Vec<String>,
    cells: impl Fn(&TeamStanding) -> Vec<String>,
) -> Table {
    let first = ["rank", "start_no", "name"].map(String::from).into_iter().chain(more).chain(["points".to_owned()]);
    let mut table = Table::new(first.chain(tournament.tiebreaks.iter().map(ToString::to_string)));
    for line in lines {
        let mut row = vec![line.rank.to_string(), line.no.to_string(), line.name.clone()];
        row.extend(cells(line));
        row.push(line.scores.of(tournament.scoring.primary).to_string());
        row.extend(line.tiebreaks.iter().map(|tiebreak| tiebreak.value.to_string()));
        table.rows.push(row);
    }
    table
}

fn cell(entry: &TeamEntry, rows: &HashMap<u32, usize>) -> String {
    let (mark, alone) = match entry.outcome {
        Outcome::Pending | Outcome::Adjourned => ("*", ""),
        Outcome::ForfeitWin | Outcome::ForfeitLoss => ("f", ""),
        Outcome::PairingBye => ("", "bye"),
        Outcome::FullBye => ("", "full"),
        Outcome::HalfBye => ("", "half"),
        Outcome::Win | Outcome::Draw | Outcome::Loss | Outcome::Absent => ("", ""),
    };
    let colour = if entry.colour == Some(Colour::White) { 'w' } else { 'b' };
    let against = |row: &usize| format!("{row}{colour}{}{mark}", entry.scores.game_points);
    entry.opponent.and_then(|no| rows.get(&no)).map_or(alone.to_owned(), against)
}
