//! A course through the versions: a pack of practice puzzles for each, from easy to hard.

use axum::extract::State;
use chesshall_maze::Difficulty;
use serde::Serialize;
use utoipa::ToSchema;

use super::views::MazeRules;
use super::{App, Recipe};
use crate::http::Json;
use crate::members::Solver;
use crate::problem::Problem;
use crate::progress::Progress;

/// Each adds one idea to those before it: the pieces, gold, switches, several pieces, bridges, and combos.
const TEACHING_ORDER: [&str; 12] =
    ["1.1", "1.5", "1.91", "1.92", "1.93", "1.6", "1.4", "1.7", "1.71", "1.8", "1.9", "1.3"];
const OF_EACH_DIFFICULTY: u64 = 3;

#[derive(Serialize, ToSchema)]
pub(super) struct MazePack {
    rules: MazeRules,
    mazes: Vec<PackedMaze>,
}

/// A practice puzzle under the pack's rules.
#[derive(Serialize, ToSchema)]
struct PackedMaze {
    difficulty: Difficulty,
    seed: u64,
    /// 3 for par, 2 for more turns, 1 with help, and 0 until it is solved.
    stars: i64,
}

/// The packs in the order in which they teach, with the asking solver's stars.
#[utoipa::path(get, path = "/api/mazes/packs", tag = "mazes", security((), ("token" = []), ("session" = [])),
    responses((status = 200, description = "The packs", body = [MazePack])))]
pub(super) async fn list_maze_packs(State(app): State<App>, solver: Solver) -> Result<Json<Vec<MazePack>>, Problem> {
    let progress = Progress::of(&app.store, solver.id().as_deref()).await?;
    TEACHING_ORDER.into_iter().map(|rules| pack(rules, &progress)).collect::<Result<_, _>>().map(Json)
}

fn pack(rules: &str, progress: &Progress) -> Result<MazePack, Problem> {
    let mut mazes = Vec::new();
    for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        for seed in 1..=OF_EACH_DIFFICULTY {
            let item = Recipe { rules: rules.to_owned(), difficulty, seed }.item()?;
            mazes.push(PackedMaze { difficulty, seed, stars: progress.score(&item).unwrap_or(0) });
        }
    }
    Ok(MazePack { rules: MazeRules::of(rules.parse().map_err(Problem::internal)?), mazes })
}
