//! Playing, solving and generating any maze.

use axum::extract::{Query, State};
use axum::http::StatusCode;
use chesshall_maze::{Budget, Difficulty, Game, Maze, Puzzle, Solution, Version};
use chesshall_words::message;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::views::{MazePuzzle, MazeRules, MazeTurn};
use super::{App, results};
use crate::http::{Json, Upload};
use crate::members::Solver;
use crate::problem::Problem;
use crate::progress::Item;

/// About a second of one core.
const BUDGET: Budget = Budget::of_steps(10_000_000);
const MOST_TURNS: usize = 1_000;

/// The game after some turns. The refusal of the last one stands alone, because a page shows it to the player.
pub(super) fn replay(maze: &str, turns: &[String]) -> Result<Game, Problem> {
    if turns.len() > MOST_TURNS {
        return Err(Problem::unprocessable(message!("maze-route-too-long", most = MOST_TURNS)));
    }
    let mut game = Game::new(maze.parse().map_err(Problem::unprocessable)?);
    for (number, turn) in (1_usize..).zip(turns) {
        game.play(turn).map_err(|refusal| match number == turns.len() {
            true => Problem::unprocessable(refusal),
            false => Problem::unprocessable(message!("maze-turn-earlier-refused", number, refusal)),
        })?;
    }
    Ok(game)
}

/// The versions of the rules, oldest first.
#[utoipa::path(get, path = "/api/mazes/versions", tag = "mazes",
    responses((status = 200, description = "The versions", body = [MazeRules])))]
pub(super) async fn list_maze_versions() -> Json<Vec<MazeRules>> {
    Json(Version::ALL.iter().copied().map(MazeRules::of).collect())
}

/// All that a practice puzzle is made from.
#[derive(Clone, Serialize, Deserialize, IntoParams, ToSchema)]
#[into_params(parameter_in = Query)]
#[schema(as = MazeRecipe)]
pub(crate) struct Recipe {
    pub(crate) rules: String,
    pub(crate) difficulty: Difficulty,
    pub(crate) seed: u64,
}

impl Recipe {
    pub(crate) fn version(&self) -> Result<Version, Problem> {
        self.rules.parse().map_err(Problem::unprocessable)
    }

    pub(crate) fn item(&self) -> Result<Item, Problem> {
        Ok(Item::maze(format!("{}/{}/{}", self.version()?.name(), self.difficulty as u8, self.seed)))
    }

    pub(super) async fn generate(&self, app: &App) -> Result<Puzzle, Problem> {
        let (version, Self { difficulty, seed, .. }) = (self.version()?, self.clone());
        app.mazes.pool.run(move || chesshall_maze::generate(version, difficulty, seed)).await
    }
}

/// A practice puzzle: the one that `chesshall maze generate` makes from the same arguments.
#[utoipa::path(get, path = "/api/mazes/practice", tag = "mazes", params(Recipe),
    responses((status = 200, description = "The puzzle", body = MazePuzzle)))]
pub(super) async fn generate_maze(
    State(app): State<App>,
    Query(recipe): Query<Recipe>,
) -> Result<Json<MazePuzzle>, Problem> {
    let puzzle = recipe.generate(&app).await?;
    Ok(Json(MazePuzzle::of(&puzzle.maze, Some(puzzle.route.len()))))
}

#[derive(Deserialize, ToSchema)]
pub(super) struct PracticeResult {
    pub(super) turns: Vec<String>,
    /// Whether a hint or the route was shown first.
    #[serde(default)]
    pub(super) helped: bool,
}

/// Note that somebody has solved a practice puzzle, which may be in a pack or their homework.
#[utoipa::path(post, path = "/api/mazes/practice", tag = "mazes", params(Recipe), request_body = PracticeResult,
    security(("token" = []), ("session" = [])), responses((status = 204, description = "It is noted")))]
pub(super) async fn add_practice_result(
    State(app): State<App>,
    solver: Solver,
    Query(recipe): Query<Recipe>,
    Json(PracticeResult { turns, helped }): Json<PracticeResult>,
) -> Result<StatusCode, Problem> {
    let learner = solver.required_id()?;
    let puzzle = recipe.generate(&app).await?;
    let score = if helped { 1 } else { 2 + u8::from(turns.len() <= puzzle.route.len()) };
    if !app.chores.run(move || replay(&puzzle.maze.to_string(), &turns)).await??.is_solved() {
        return Err(Problem::unprocessable(message!("lesson-maze-unsolved")));
    }
    app.store.write(vec![recipe.item()?.note(&app.store, &learner, score, None)?]).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Reads a maze file, in any encoding.
#[utoipa::path(
    post, path = "/api/mazes/read", tag = "mazes",
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 200, description = "The puzzle", body = MazePuzzle)),
)]
pub(super) async fn read_maze(State(app): State<App>, Upload(file): Upload) -> Result<Json<MazePuzzle>, Problem> {
    let maze = app.chores.run(move || chesshall_text::decode(&file).parse::<Maze>()).await?;
    Ok(Json(MazePuzzle::of(&maze.map_err(Problem::unprocessable)?, None)))
}

#[derive(Deserialize, ToSchema)]
pub(super) struct MazePlay {
    /// The maze file.
    maze: String,
    /// The turns so far.
    #[serde(default)]
    turns: Vec<String>,
}

/// The turns that can follow some turns. If the last of those is refused, the 422 says why.
#[utoipa::path(post, path = "/api/mazes/turns", tag = "mazes", request_body = MazePlay,
    responses((status = 200, description = "The legal turns", body = [MazeTurn])))]
pub(super) async fn list_maze_turns(
    State(app): State<App>,
    Json(play): Json<MazePlay>,
) -> Result<Json<Vec<MazeTurn>>, Problem> {
    let list = move || {
        let game = replay(&play.maze, &play.turns)?;
        Ok(Json(game.legal_turns().iter().map(|turn| MazeTurn::of(&game, turn)).collect()))
    };
    app.chores.run(list).await?
}

#[derive(Deserialize, ToSchema)]
pub(super) struct MazeQuestion {
    #[serde(flatten)]
    play: MazePlay,
    reveal: MazeReveal,
}

/// How much of the route to give: none of it, its first turn, or all.
#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum MazeReveal {
    Length,
    Hint,
    Route,
}

#[derive(Serialize, ToSchema)]
pub(super) struct MazeAnswer {
    /// The turns of the best route found. If this is null and `proven` is true, there is no way.
    #[schema(required)]
    length: Option<usize>,
    proven: bool,
    /// When it is not proven: no route is shorter than this.
    #[schema(required)]
    at_least: Option<usize>,
    route: Vec<MazeTurn>,
}

/// The shortest way on from some turns. Help on a daily puzzle marks the asking solver's later results.
#[utoipa::path(
    post, path = "/api/mazes/solve", tag = "mazes", request_body = MazeQuestion,
    security((), ("token" = []), ("session" = [])),
    responses((status = 200, description = "What the solver found", body = MazeAnswer)),
)]
pub(super) async fn solve_maze(
    State(app): State<App>,
    solver: Solver,
    Json(MazeQuestion { play, reveal }): Json<MazeQuestion>,
) -> Result<Json<MazeAnswer>, Problem> {
    let solver = solver.id().filter(|_| reveal != MazeReveal::Length);
    let game = app.chores.run(move || replay(&play.maze, &play.turns)).await??;
    let maze = game.maze().untitled();
    let answer = app.mazes.pool.run(move || answer(game, reveal)).await??;
    if let Some(solver) = solver {
        results::note_help(&app.store, &maze, solver).await?;
    }
    Ok(Json(answer))
}

fn answer(mut game: Game, reveal: MazeReveal) -> Result<MazeAnswer, Problem> {
    let solution = game.solve(BUDGET);
    let shown = match reveal {
        MazeReveal::Length => 0,
        MazeReveal::Hint => 1,
        MazeReveal::Route => usize::MAX,
    };
    let mut route = Vec::new();
    for turn in solution.route().unwrap_or_default().iter().take(shown) {
        route.push(MazeTurn::of(&game, turn));
        game.play(&turn.to_string()).map_err(Problem::internal)?;
    }
    let at_least = if let Solution::Unproven { at_least, .. } = solution { Some(at_least) } else { None };
    Ok(MazeAnswer { length: solution.route().map(<[_]>::len), proven: at_least.is_none(), at_least, route })
}
