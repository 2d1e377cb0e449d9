//! Solving a puzzle, and the solver's rating. Only a first attempt counts for that.

use axum::extract::{Path, State};
use chesshall_club::glicko::{Glicko, after_game};
use chesshall_rules::Description;
use chesshall_teaching::Verdict;
use chesshall_teaching::puzzle::Theme;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::collection::{Kept, Origin};
use crate::analysis::Armies;
use crate::games::App;
use crate::http::Json;
use crate::members::Solver;
use crate::problem::Problem;
use crate::progress::{AttemptView, Item, Progress};
use crate::store::sql;

/// Most solvers are children.
const FIRST_RATING: f64 = 900.0;
/// A puzzle's rating is an estimate.
const PUZZLE_DEVIATION: f64 = 150.0;
const COMES_BACK_AFTER_MS: i64 = 60 * 60_000;

pub(super) async fn rating_of(app: &App, learner: Option<&str>, kind: &str) -> Result<Glicko, Problem> {
    let query = sql("SELECT glicko FROM puzzle_ratings WHERE learner = $1 AND kind = $2");
    let Some((stored,)) = app.store.row::<(String,)>(query.bind(learner.map(str::to_owned)).bind(kind)).await? else {
        return Ok(Glicko { rating: FIRST_RATING, deviation: 250.0, ..Glicko::new() });
    };
    let [rating, deviation, volatility] = serde_json::from_str(&stored).map_err(Problem::internal)?;
    Ok(Glicko { rating, deviation, volatility })
}

#[derive(Serialize, ToSchema)]
#[schema(as = Puzzle)]
pub(super) struct PuzzleView {
    /// The kind of game.
    kind: String,
    origin: Origin,
    /// The id of the hall's game that it is from.
    #[schema(required)]
    game: Option<String>,
    board: Description,
    armies: Armies,
    /// The solver is to move.
    fen: String,
    /// The move that led to it.
    last: String,
    rating: u16,
    themes: Vec<Theme>,
    /// Before any move.
    start: AttemptView,
}

/// A puzzle, without its solution.
#[utoipa::path(get, path = "/api/puzzles/{id}", params(("id" = String, Path)),
    responses((status = 200, description = "The puzzle", body = PuzzleView)))]
pub(super) async fn get_puzzle(State(app): State<App>, Path(id): Path<String>) -> Result<Json<PuzzleView>, Problem> {
    let kept = Kept::find(&app, &id).await?;
    let describe = move || {
        let (start, variant) = (kept.attempt(&[])?.into(), kept.start.variant().clone());
        let Kept { kind, origin, game, puzzle, .. } = kept;
        let (board, armies) = (variant.describe(), Armies::from(&variant));
        Ok(Json(PuzzleView {
            kind,
            origin,
            game,
            board,
            armies,
            fen: puzzle.fen,
            last: puzzle.last,
            rating: puzzle.rating,
            themes: puzzle.themes,
            start,
        }))
    };
    app.chores.run(describe).await?
}

#[derive(Deserialize, ToSchema)]
pub(super) struct PuzzleMoves {
    /// The last answer's `line`, and then the solver's move.
    #[serde(default)]
    moves: Vec<String>,
    /// Gives the solution instead, which counts as a failure unless it has been solved.
    #[serde(default)]
    reveal: bool,
}

#[derive(Serialize, ToSchema)]
pub(super) struct PuzzleAnswer {
    attempt: AttemptView,
    /// The solver's, now.
    rating: i32,
    /// What this attempt has added to it.
    gain: i32,
}

/// Judge a move in a puzzle. The end of an attempt is noted for the member, or for a guest's secret.
#[utoipa::path(post, path = "/api/puzzles/{id}", params(("id" = String, Path)), request_body = PuzzleMoves,
    security((), ("token" = []), ("session" = [])), responses((status = 200, description = "How it stands", body = PuzzleAnswer)))]
pub(super) async fn attempt_puzzle(
    State(app): State<App>,
    solver: Solver,
    Path(id): Path<String>,
    Json(PuzzleMoves { moves, reveal }): Json<PuzzleMoves>,
) -> Result<Json<PuzzleAnswer>, Problem> {
    let (kept, learner) = (Kept::find(&app, &id).await?, solver.id());
    let attempt = kept.attempt(if reveal { &kept.puzzle.solution } else { &moves })?;
    let before = rating_of(&app, learner.as_deref(), &kept.kind).await?;
    let after = match learner.filter(|_| attempt.verdict != Verdict::Playing) {
        Some(learner) => {
            note(&app, &learner, &id, &kept, attempt.verdict == Verdict::Solved && !reveal, before).await?
        }
        None => before,
    };
    let [before, rating] = [before, after].map(|glicko| glicko.rating.round() as i32);
    Ok(Json(PuzzleAnswer { attempt: attempt.into(), rating, gain: rating - before }))
}

/// Gives the solver's rating afterwards.
async fn note(
    app: &App,
    learner: &str,
    id: &str,
    kept: &Kept,
    is_solved: bool,
    before: Glicko,
) -> Result<Glicko, Problem> {
    let (item, now) = (Item::puzzle(id), app.store.now().unix_ms);
    let progress = Progress::of(&app.store, Some(learner)).await?;
    let (score, due) = match (is_solved, progress.at(&item)) {
        (true, None) => (3, None),
        // Finding it a minute after failing shows little, so it still comes back.
        (true, Some(earlier)) => (1, earlier.due.filter(|&due| due > now)),
        (false, _) => (0, Some(now + COMES_BACK_AFTER_MS)),
    };
    let puzzle = Glicko { rating: kept.puzzle.rating.into(), deviation: PUZZLE_DEVIATION, ..Glicko::new() };
    let [after, _] = after_game([before, puzzle], Some(is_solved));
    let rate = sql("INSERT INTO puzzle_ratings (learner, kind, glicko) SELECT $1, $2, $3
                    WHERE NOT EXISTS (SELECT 1 FROM progress WHERE learner = $1 AND kind = 'puzzle' AND item = $4)
                    ON CONFLICT (learner, kind) DO UPDATE SET glicko = excluded.glicko");
    let glicko = serde_json::json!([after.rating, after.deviation, after.volatility]).to_string();
    let rate = rate.bind(learner).bind(kept.kind.as_str()).bind(glicko).bind(id);
    app.store.write(vec![rate, item.note(&app.store, learner, score, due)?]).await?;
    Ok(if progress.at(&item).is_none() { after } else { before })
}
