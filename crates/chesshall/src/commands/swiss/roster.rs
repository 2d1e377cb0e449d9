//! `chesshall swiss roster`.

use std::path::PathBuf;

use chesshall_tournament::export::Table;
use chesshall_tournament::roster::{self, Entrant};
use chesshall_tournament::{Player, Seeding, Tournament, trf};

use super::{Format, Rules, json, warn};
use crate::failure::Failure;
use crate::input;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The sheet, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    format: Format,
    /// Print a TRF file that is ready for round 1, with start numbers by rating
    #[arg(long, conflicts_with_all = ["csv", "json"], requires = "rounds")]
    trf: bool,
    /// The edition of that file: 2026, or 2016 for older programs
    #[arg(long, value_name = "YEAR", default_value = "2026", value_parser = super::edition, requires = "trf")]
    edition: trf::Edition,
    #[command(flatten, next_help_heading = "With --trf")]
    rules: Rules,
}

pub(super) fn run(arguments: Arguments) -> Result<String, Failure> {
    let file = &arguments.file;
    let roster = roster::read(&input::bytes(file)?).map_err(|error| input::fault(file, error))?;
    for problem in &roster.problems {
        warn(&format!("line {} is left out: {}", problem.line, problem.text));
    }
    for Entrant { line, name, namesake, .. } in &roster.entrants {
        if let Some(first) = namesake.filter(|first| first < line) {
            warn(&format!("lines {first} and {line} both have the name {name}; both are kept"));
        }
    }
    if roster.entrants.is_empty() {
        return Err(input::fault(file, "no line could be read as a player"));
    }
    if arguments.format.json {
        return json(&roster);
    }
    if arguments.trf {
        return Ok(trf::write_as(&tournament(roster.entrants, arguments.rules), arguments.edition));
    }
    let mut table = Table::new(["name", "rating", "title", "federation", "fide_id", "club", "email", "namesake"]);
    for Entrant { name, rating, title, federation, fide_id, club, email, namesake, .. } in roster.entrants {
        let rating = rating.map(|rating| rating.to_string()).unwrap_or_default();
        let namesake = if namesake.is_some() { "yes" } else { "" }.to_owned();
        table.rows.push(vec![name, rating, title, federation, fide_id, club, email, namesake]);
    }
    Ok(arguments.format.table(&table))
}

fn tournament(entrants: Vec<Entrant>, rules: Rules) -> Tournament {
    let mut tournament = Tournament::new(Default::default(), 0);
    rules.apply(&mut tournament);
    tournament.seeding = Seeding::Rating;
    for (Entrant { name, rating, title, federation, fide_id, .. }, no) in entrants.into_iter().zip(1..) {
        let mut player = Player::new(no, name, rating);
        (player.title, player.federation, player.fide_id) = (title, federation, fide_id);
        tournament.players.push(player);
    }
    tournament.renumbered()
}
