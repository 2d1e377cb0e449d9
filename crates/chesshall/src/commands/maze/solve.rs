//! `chesshall maze solve`.

use std::io::{self, Write};

use chesshall_maze::{Budget, Game, Solution, Turn};
use indicatif::{ProgressBar, ProgressStyle};

use super::{MazeFile, count_turns, diagram};
use crate::failure::Failure;

const MILLION: u64 = 1_000_000;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    file: MazeFile,
    /// The most work to do, in millions of steps; past it the answer is marked as not proven
    #[arg(long, value_name = "MILLIONS", default_value_t = Budget::DEFAULT.steps() / MILLION)]
    budget: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let game = arguments.file.read()?;
    let solution = with_progress(&game, Budget::of_steps(arguments.budget.saturating_mul(MILLION)));
    if arguments.json {
        return Ok(writeln!(out, "{}", json(&solution))?);
    }
    let maze = game.maze();
    writeln!(out, "{} (rules {})\n", maze.title().unwrap_or("Mazechess"), maze.version())?;
    draw(&game, &solution, out)?;
    Ok(match &solution {
        Solution::Proven(route) => writeln!(out, "Par {}, proven.", route.len()),
        Solution::NoWay => writeln!(out, "There is no way through, proven."),
        Solution::Unproven { at_least, best } => {
            let found = best.as_ref().map_or("no route was found".to_owned(), |route| {
                format!("the best route found takes {}", count_turns(route.len()))
            });
            writeln!(out, "NOT PROVEN: {found}, and par is at least {at_least}. A larger --budget may settle it.")
        }
    }?)
}

pub(super) fn draw(game: &Game, solution: &Solution, out: &mut impl Write) -> io::Result<()> {
    match solution.route() {
        Some(route) => diagram::route(game, route, out)?,
        None => diagram::board(game, |_| None, out)?,
    }
    writeln!(out)
}

/// Solves, with a bar on standard error if that is a terminal and the work is long.
pub(super) fn with_progress(game: &Game, budget: Budget) -> Solution {
    let mut bar = None;
    let solution = game.solve_with_progress(budget, |progress| {
        let bar = bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{bar:30} {percent:>3}% of the budget, {msg}");
            ProgressBar::new(budget.steps()).with_style(style.expect("the template is valid"))
        });
        bar.set_message(format!("at least {}", count_turns(progress.at_least)));
        bar.set_position(progress.steps);
    });
    bar.inspect(ProgressBar::finish_and_clear);
    solution
}

/// An unproven answer has no `par` at all, because a `par` of null says that there is no way.
fn json(solution: &Solution) -> serde_json::Value {
    let turns: Option<Vec<String>> = solution.route().map(|route| route.iter().map(Turn::to_string).collect());
    match solution {
        Solution::Proven(route) => serde_json::json!({ "par": route.len(), "proven": true, "solution": turns }),
        Solution::NoWay => serde_json::json!({ "par": null, "proven": true }),
        Solution::Unproven { at_least, best } => serde_json::json!({
            "proven": false,
            "at_least": at_least,
            "best": best.as_ref().map(Vec::len),
            "solution": turns,
        }),
    }
}
