//! The event as tables for a spreadsheet.

use super::format::team_tournament;
use super::section::Section;
use super::{Board, Event, PlayerNo, RoundNo};
use crate::export::{self, Table};
use crate::{Standing, teams};

impl Event {
    /// The players' standings, with each one's status in a last column, and before it any section.
    pub fn standings_table(&self) -> Table {
        self.of_players(|section, lines| export::standings_of(&section.tournament, lines))
    }

    /// The crosstable, likewise.
    pub fn crosstable(&self) -> Table {
        // In a session a card has a place for each of its player's games.
        let longest = || self.state.tournament().players.iter().map(|card| card.rounds.len() as u32).max();
        let columns = self.state.is_session().then(longest).flatten().unwrap_or(self.state.paired().0);
        self.of_players(|section, lines| export::crosstable_of(&section.tournament, lines, columns))
    }

    /// The teams' crosstable.
    pub fn teams_table(&self) -> Table {
        self.by_section(|section| teams::export::crosstable(&team_tournament(section).0, self.state.paired().0))
    }

    fn of_players(&self, table: impl Fn(&Section, &[Standing]) -> Table) -> Table {
        let (state, statuses) = (&self.state, self.statuses());
        let mut ranked = vec![];
        let mut whole = self.by_section(|section| {
            let lines = state.format().rank(section, state.paired());
            ranked.extend(lines.iter().map(|line| PlayerNo(line.no)));
            table(section, &lines)
        });
        whole.heading.push("status".to_owned());
        whole.rows.iter_mut().zip(ranked).for_each(|(row, no)| row.push(statuses[&no].code().to_owned()));
        whole
    }

    fn by_section(&self, mut table: impl FnMut(&Section) -> Table) -> Table {
        let mut whole = Table::default();
        for section in self.state.sections() {
            let mut part = table(&section);
            if let Some(group) = self.settings().sections.get(section.no) {
                part.heading.push("section".to_owned());
                part.rows.iter_mut().for_each(|row| row.push(group.name.clone()));
            }
            whole.heading = part.heading;
            whole.rows.extend(part.rows);
        }
        whole
    }

    /// Every board, and then each round's requested byes. Each side's points have a column, since a spreadsheet takes
    /// `1-0` for a date. The players' numbers tell namesakes apart.
    pub fn games_table(&self) -> Table {
        let state = &self.state;
        let tournament = state.tournament();
        let heading = ["round", "board", "white", "black", "white_points", "black_points", "forfeit"];
        let mut table = Table::new(heading.into_iter().chain(["white_no", "black_no"]));
        for (round, published) in RoundNo::all().zip(&state.rounds) {
            let worth = |outcome| tournament.scoring.of(outcome).to_string();
            let on_card = |no: PlayerNo| Some(worth(tournament.player(no.0)?.entry(round.0)?.outcome));
            let scored = |board: &Board, side: usize| Some(worth(board.result?.outcomes()[side]));
            let name = |no| state.name(no).to_owned();
            let mut add = |cells: [Option<String>; 8]| {
                table.rows.push([round.to_string()].into_iter().chain(cells.map(Option::unwrap_or_default)).collect());
            };
            for board in &published.boards {
                add([
                    Some(board.number.to_string()),
                    Some(name(board.white)),
                    board.black.map(name),
                    if board.black.is_some() { scored(board, 0) } else { on_card(board.white) },
                    board.black.and(scored(board, 1)),
                    board.result.filter(|result| !result.is_played()).map(|_| "yes".to_owned()),
                    Some(board.white.to_string()),
                    board.black.map(|no| no.to_string()),
                ]);
            }
            let asked = state.players.iter().filter(|player| player.byes.iter().any(|bye| bye.round == round));
            for no in asked.map(|player| player.no).filter(|&no| published.board_of(no).is_none()) {
                if let Some(points) = on_card(no) {
                    add([None, Some(name(no)), None, Some(points), None, None, Some(no.to_string()), None]);
                }
            }
        }
        table
    }
}
