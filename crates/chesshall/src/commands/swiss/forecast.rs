//! `chesshall swiss forecast`.

use chesshall_tournament::export::Table;
use chesshall_tournament::{MOST_PLAYERS, System, Tournament};

use super::pair::MESS_HALL_ROUNDS;
use super::{Format, Rules, json};
use crate::failure::Failure;

/// The default number of events is chosen so that about this many players take part in all.
const PLAYERS_IN_ALL: u32 = 24_000;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// How many players start
    #[arg(long, value_parser = clap::value_parser!(u32).range(2..=i64::from(MOST_PLAYERS)))]
    players: u32,
    #[command(flatten)]
    rules: Rules,
    /// How many events to simulate [default: 200, or fewer for a large field]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    runs: Option<u32>,
    /// The percentage of drawn games
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u8).range(0..=100))]
    draws: u8,
    /// The same seed gives the same forecast
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    format: Format,
}

pub(super) fn run(arguments: Arguments) -> Result<String, Failure> {
    let Arguments { players, rules, runs, draws, seed, format } = arguments;
    let mut tournament = Tournament::new(System::MessHall, MESS_HALL_ROUNDS);
    rules.apply(&mut tournament);
    let runs = runs.unwrap_or((PLAYERS_IN_ALL / players).min(200));
    let forecast = tournament.forecast(players, runs, f64::from(draws) / 100.0, seed);
    if format.json {
        return json(&forecast);
    }
    // Rounded down, so that 100% means every time.
    let percent = |share: f64| format!("{}%", (100.0 * share + 1e-9).floor());
    let mut table = Table::new(["round", "cutoff", "players_left", "fewest", "most", "pairable"]);
    for (index, round) in forecast.rounds.iter().enumerate() {
        table.rows.push(vec![
            round.round.to_string(),
            tournament.cutoffs.get(index).map(ToString::to_string).unwrap_or_default(),
            format!("{:.1}", round.mean),
            round.fewest.to_string(),
            round.most.to_string(),
            percent(round.pairable),
        ]);
    }
    let verdict = format!(
        "\nEvery round could be paired in {} of {runs} simulated events with {players} players.\n",
        percent(forecast.complete)
    );
    Ok(format.table(&table) + if format.csv { "" } else { &verdict })
}
