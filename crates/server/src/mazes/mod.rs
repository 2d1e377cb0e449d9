//! Mazechess puzzles.
//!
//! Play keeps nothing on the server: each request brings the maze and the turns so far. Only daily puzzles, races and
//! results are stored.

mod calendar;
mod daily;
mod packs;
mod play;
mod race;
mod results;
mod solver;
mod views;

use utoipa_axum::router::OpenApiRouter;

use crate::feed::{Feed, Page};
use crate::hall::{self, layer};
use crate::http::routes;
use crate::pool::Pool;
pub(crate) use play::Recipe;
pub(crate) use race::{forget_racer, run};
pub(crate) use solver::{forget_solver, solved_by};

layer!(mazes: Mazes, above hall::App);

/// What these routes keep in memory.
pub(crate) struct Mazes {
    /// One thread does all solving and generating, so that no number of puzzlers can crowd out a live game.
    pool: Pool,
    /// Held while a daily puzzle is made, so that a crowd at midnight makes it once.
    making_daily: tokio::sync::Mutex<()>,
    races: Feed<String, Page>,
}

impl Mazes {
    pub(crate) fn new() -> Self {
        Self { pool: Pool::background(1, 32), making_daily: tokio::sync::Mutex::default(), races: Feed::default() }
    }
}

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(play::list_maze_versions))
        .routes(routes!(play::generate_maze, play::add_practice_result))
        .routes(routes!(play::read_maze))
        .routes(routes!(play::list_maze_turns))
        .routes(routes!(play::solve_maze))
        .routes(routes!(daily::list_daily_mazes))
        .routes(routes!(daily::get_daily_maze))
        .routes(routes!(results::get_maze_results, results::add_maze_result))
        .routes(routes!(solver::adopt_mazes))
        .routes(routes!(packs::list_maze_packs))
        .merge(race::routes())
}
