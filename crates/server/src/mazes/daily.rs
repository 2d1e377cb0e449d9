//! The daily puzzle and its archive.

use axum::extract::{Path, Query, State};
use chesshall_maze::{Difficulty, Maze};
use chesshall_words::message;
use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::App;
use super::calendar::{Calendar, plan};
use super::views::MazePuzzle;
use crate::http::Json;
use crate::members::Solver;
use crate::problem::Problem;
use crate::store::{Store, row, sql};

const DAYS_A_PAGE: usize = 28;

/// A daily puzzle as it is stored.
pub(super) struct Stored {
    pub(super) maze: String,
    difficulty: Difficulty,
    par: usize,
}

row! { struct DayRow { maze: String, difficulty: String, par: i64 } }

pub(super) async fn find(store: &Store, day: Date) -> Result<Option<Stored>, Problem> {
    let query = sql("SELECT maze, difficulty, par FROM maze_days WHERE day = $1").bind(day.to_string());
    let Some(DayRow { maze, difficulty, par }) = store.row(query).await? else { return Ok(None) };
    Ok(Some(Stored { maze, difficulty: difficulty.parse().map_err(Problem::internal)?, par: par as usize }))
}

async fn find_or_make(app: &App, calendar: &Calendar, day: Date) -> Result<Stored, Problem> {
    if let Some(stored) = find(&app.store, day).await? {
        return Ok(stored);
    }
    if !calendar.is_open(day) {
        return Err(Problem::not_found(message!("maze-day-out-of-archive", day = day.to_string())));
    }
    let _making = app.mazes.making_daily.lock().await;
    if find(&app.store, day).await?.is_none() {
        // The seed is random, so that nobody can work out tomorrow's puzzle today.
        let seed = rand::random();
        let (version, difficulty) = plan(day);
        let puzzle = app.mazes.pool.run(move || chesshall_maze::generate(version, difficulty, seed)).await?;
        let insert = sql("INSERT INTO maze_days (day, maze, rules, difficulty, par) VALUES ($1, $2, $3, $4, $5)
                          ON CONFLICT DO NOTHING")
        .bind(day.to_string())
        .bind(puzzle.maze.to_string())
        .bind(version.name())
        .bind(difficulty.to_string())
        .bind(puzzle.route.len() as i64);
        app.store.write(vec![insert]).await?;
    }
    // Another node may have stored its own first.
    find(&app.store, day).await?.ok_or_else(|| Problem::internal("a daily puzzle vanished"))
}

#[derive(Serialize, ToSchema)]
pub(super) struct DailyMaze {
    day: String,
    difficulty: Difficulty,
    puzzle: MazePuzzle,
    /// The date in the hall.
    today: String,
    /// The milliseconds until the hall's next midnight.
    next_in: i64,
}

/// A day's puzzle. Once it has been served, it never changes.
#[utoipa::path(
    get, path = "/api/mazes/daily/{day}", tag = "mazes",
    params(("day" = String, Path, description = "A date, or `today`")),
    responses((status = 200, description = "The puzzle", body = DailyMaze)),
)]
pub(super) async fn get_daily_maze(
    State(app): State<App>,
    Path(day): Path<String>,
) -> Result<Json<DailyMaze>, Problem> {
    let calendar = Calendar::now();
    let day = calendar.day(&day)?;
    let stored = find_or_make(&app, &calendar, day).await?;
    let maze: Maze = stored.maze.parse().map_err(Problem::internal)?;
    Ok(Json(DailyMaze {
        day: day.to_string(),
        difficulty: stored.difficulty,
        puzzle: MazePuzzle::of(&maze, Some(stored.par)),
        today: calendar.today().to_string(),
        next_in: calendar.ms_until_tomorrow(),
    }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct ArchivePage {
    /// The latest day to list. The default is today.
    until: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct MazeArchive {
    /// The latest first.
    days: Vec<MazeArchiveDay>,
    /// The `until` of the page before, if there is one.
    #[schema(required)]
    earlier: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct MazeArchiveDay {
    day: String,
    rules: String,
    difficulty: Difficulty,
    /// Null until somebody has opened the puzzle.
    #[schema(required)]
    par: Option<i64>,
    solvers: i64,
    /// The turns of the asking solver's result.
    #[schema(required)]
    your_turns: Option<i64>,
    you_were_helped: bool,
}

row! {
    struct ArchiveRow {
        day: String,
        rules: String,
        difficulty: String,
        par: i64,
        solvers: i64,
        your_turns: Option<i64>,
        helped: Option<i64>,
    }
}

/// Four weeks of daily puzzles, with the asking solver's results.
#[utoipa::path(
    get, path = "/api/mazes/daily", tag = "mazes", params(ArchivePage),
    security((), ("token" = []), ("session" = [])),
    responses((status = 200, description = "The days", body = MazeArchive)),
)]
pub(super) async fn list_daily_mazes(
    State(app): State<App>,
    solver: Solver,
    Query(page): Query<ArchivePage>,
) -> Result<Json<MazeArchive>, Problem> {
    let calendar = Calendar::now();
    let until = calendar.day(page.until.as_deref().unwrap_or("today"))?.min(calendar.today());
    let query = sql("SELECT d.day, d.rules, d.difficulty, d.par,
                            (SELECT COUNT(*) FROM maze_results WHERE day = d.day) AS solvers, r.turns AS your_turns, r.helped
                     FROM maze_days d LEFT JOIN maze_results r ON r.day = d.day AND r.solver = $1
                     WHERE d.day <= $2 ORDER BY d.day DESC LIMIT $3")
    .bind(solver.id())
    .bind(until.to_string())
    .bind(DAYS_A_PAGE as i64 + 1);
    let mut days = Vec::new();
    for ArchiveRow { day, rules, difficulty, par, solvers, your_turns, helped } in app.store.rows(query).await? {
        let difficulty = difficulty.parse().map_err(Problem::internal)?;
        let you_were_helped = helped == Some(1);
        days.push(MazeArchiveDay { day, rules, difficulty, par: Some(par), solvers, your_turns, you_were_helped });
    }
    days.extend(until.series(-1.day()).take(DAYS_A_PAGE + 1).filter(|&day| calendar.is_open(day)).map(unopened));
    // The sort is stable, so a stored day stays ahead of its plan and is the one that is kept.
    days.sort_by(|one, other| other.day.cmp(&one.day));
    days.dedup_by(|one, other| one.day == other.day);
    let earlier = days.get(DAYS_A_PAGE).map(|entry| entry.day.clone());
    days.truncate(DAYS_A_PAGE);
    Ok(Json(MazeArchive { days, earlier }))
}

fn unopened(day: Date) -> MazeArchiveDay {
    let (version, difficulty) = plan(day);
    let day = day.to_string();
    let rules = version.to_string();
    MazeArchiveDay { day, rules, difficulty, par: None, solvers: 0, your_turns: None, you_were_helped: false }
}
