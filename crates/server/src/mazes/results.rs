//! Results of daily puzzles: replayed, ranked, and marked if the solver had help.

use axum::extract::{Path, State};
use chesshall_maze::Maze;
use chesshall_words::{Message, Worded, message};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::calendar::Calendar;
use super::{App, daily, play};
use crate::caller::Caller;
use crate::http::{Creating, Json};
use crate::members::Solver;
use crate::members::{GuestName, Visitor, guest_name};
use crate::problem::Problem;
use crate::store::{Statement, Store, row, sql};

const ROWS_SHOWN: i64 = 50;

fn help_note(day: &str, solver: &str) -> Statement {
    sql("INSERT INTO maze_help (day, solver) VALUES ($1, $2) ON CONFLICT DO NOTHING").bind(day).bind(solver)
}

/// Goes by the board, so that it also counts help that was asked for through a link to the same maze.
pub(super) async fn note_help(store: &Store, maze: &Maze, solver: String) -> Result<(), Problem> {
    let days: Vec<(String,)> =
        store.rows(sql("SELECT day FROM maze_days WHERE maze = $1").bind(maze.to_string())).await?;
    for (day,) in days {
        Caller::current().store(solver.len())?;
        store.write(vec![help_note(&day, &solver)]).await?;
    }
    Ok(())
}

#[derive(Serialize, ToSchema)]
pub(super) struct MazeResults {
    /// The best fifty, and the asking solver wherever they stand.
    rows: Vec<MazeResult>,
    solvers: i64,
    /// The asking solver's run of days.
    streak: usize,
    /// Whether the asking solver has had help with this puzzle. A result from before that stands unmarked.
    you_had_help: bool,
    /// For a member: how many results their device has as a guest, which `POST /api/account/mazes` would bring over.
    guest_results: i64,
}

#[derive(Serialize, ToSchema)]
struct MazeResult {
    /// Equal results share a rank. Any result without help is ahead of all those with it.
    rank: i64,
    #[schema(required)]
    name: Option<Message>,
    /// Whether the name is an account's. A guest can type any.
    member: bool,
    turns: i64,
    helped: bool,
    you: bool,
}

row! {
    struct RankedRow {
        standing: i64,
        member: Option<String>,
        guest: Option<String>,
        is_namesake: Option<i64>,
        turns: i64,
        helped: i64,
        solver: String,
        solvers: i64,
    }
}

row! {
    #[derive(Default)]
    struct Counts { helps: i64, guest_results: i64 }
}

async fn results(store: &Store, calendar: &Calendar, day: Date, asker: &Solver) -> Result<MazeResults, Problem> {
    let solver = asker.id();
    let table = sql("SELECT standing, member, guest, is_namesake, turns, helped, solver, solvers FROM (
                         SELECT r.solver, m.name AS member, s.name AS guest, s.is_namesake, r.turns, r.helped,
                                COUNT(*) OVER () AS solvers,
                                RANK() OVER (ORDER BY r.helped, r.turns) AS standing,
                                ROW_NUMBER() OVER (ORDER BY r.helped, r.turns, r.achieved, r.solver) AS place
                         FROM maze_results r
                         LEFT JOIN members m ON m.id = r.solver LEFT JOIN maze_solvers s ON s.id = r.solver
                         WHERE r.day = $1 AND COALESCE(m.banned, 0) = 0
                     ) ranked WHERE place <= $2 OR solver = $3 ORDER BY place");
    let rows: Vec<RankedRow> = store.rows(table.bind(day.to_string()).bind(ROWS_SHOWN).bind(solver.clone())).await?;
    let solved = sql("SELECT day FROM maze_results WHERE solver = $1 AND on_time = 1 ORDER BY day DESC");
    let solved: Vec<(String,)> = store.rows(solved.bind(solver.clone())).await?;
    let solved: Vec<Date> =
        solved.iter().map(|(day,)| day.parse()).collect::<Result<_, _>>().map_err(Problem::internal)?;
    let counts = sql("SELECT (SELECT COUNT(*) FROM maze_help WHERE day = $1 AND solver = $2) AS helps,
                             (SELECT COUNT(*) FROM maze_results WHERE solver = $3 AND solver <> $2) AS guest_results");
    let counts = counts.bind(day.to_string()).bind(solver.clone()).bind(asker.device.clone());
    let Counts { helps, guest_results } = store.row(counts).await?.unwrap_or_default();

    let solvers = rows.first().map_or(0, |row| row.solvers);
    let row = |row: RankedRow| MazeResult {
        rank: row.standing,
        member: row.member.is_some(),
        name: row
            .member
            .map(Message::verbatim)
            .or_else(|| row.guest.map(|name| GuestName { name, is_namesake: row.is_namesake == Some(1) }.message())),
        turns: row.turns,
        helped: row.helped == 1,
        you: Some(row.solver) == solver,
    };
    let rows = rows.into_iter().map(row).collect();
    let streak = calendar.streak(&solved);
    Ok(MazeResults { rows, solvers, streak, you_had_help: helps > 0, guest_results })
}

/// A day's leaderboard, and the asking solver's streak. It never holds a route.
#[utoipa::path(
    get, path = "/api/mazes/daily/{day}/results", tag = "mazes", security((), ("token" = []), ("session" = [])),
    params(("day" = String, Path, description = "A date, or `today`")),
    responses((status = 200, description = "The leaderboard", body = MazeResults)),
)]
pub(super) async fn get_maze_results(
    State(app): State<App>,
    solver: Solver,
    Path(day): Path<String>,
) -> Result<Json<MazeResults>, Problem> {
    let calendar = Calendar::now();
    results(&app.store, &calendar, calendar.day(&day)?, &solver).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
pub(super) struct NewMazeResult {
    turns: Vec<String>,
    /// A guest's name on every day's leaderboard. Without one, the name stays as it is. A member has the account's.
    name: Option<String>,
    /// Owns up to help that the hall may not know of.
    helped: Option<bool>,
    /// When it was solved, in Unix milliseconds, if it has had to wait. The streak goes by this, for up to a week.
    solved_at: Option<i64>,
}

/// Replays a route, and keeps it if it is the solver's best. Sending it again changes nothing.
#[utoipa::path(
    post, path = "/api/mazes/daily/{day}/results", tag = "mazes", request_body = NewMazeResult,
    security(("token" = []), ("session" = [])),
    params(("day" = String, Path, description = "A date, or `today`")),
    responses((status = 200, description = "The leaderboard", body = MazeResults)),
)]
pub(super) async fn add_maze_result(
    State(app): State<App>,
    _: Creating,
    asker: Solver,
    Path(day): Path<String>,
    Json(result): Json<NewMazeResult>,
) -> Result<Json<MazeResults>, Problem> {
    let calendar = Calendar::now();
    let solver = asker.required_id()?;
    let day = calendar.day(&day)?;
    let mut statements = Vec::new();
    if result.name.is_some() && asker.member.is_none() {
        let guest = guest_name(&app, &Visitor(None), result.name.as_deref()).await?;
        let is_namesake = guest.as_ref().is_some_and(|guest| guest.is_namesake);
        let naming = sql("INSERT INTO maze_solvers (id, name, is_namesake) VALUES ($1, $2, $3)
                          ON CONFLICT (id) DO UPDATE SET name = $2, is_namesake = $3");
        statements.push(naming.bind(&*solver).bind(guest.map(|guest| guest.name)).bind(i64::from(is_namesake)));
    }
    if result.helped == Some(true) {
        statements.push(help_note(&day.to_string(), &solver));
    }
    let on_time = calendar.back_to(result.solved_at.unwrap_or(i64::MAX)).is_on_time(day);
    let puzzle = daily::find(&app.store, day).await?;
    let puzzle = puzzle.ok_or_else(|| Problem::not_found(message!("maze-day-not-served", day = day.to_string())))?;
    let game = app.chores.run(move || play::replay(&puzzle.maze, &result.turns)).await??;
    if !game.is_solved() {
        return Err(Problem::unprocessable(message!("maze-route-unsolved")));
    }
    let route = game.history().map(|turn| turn.to_string()).collect::<Vec<_>>().join(" ");
    Caller::current().store(route.len())?;
    let keep = sql("INSERT INTO maze_results (day, solver, route, turns, helped, achieved, on_time)
                    VALUES ($1, $2, $3, $4, (SELECT COUNT(*) FROM maze_help WHERE day = $1 AND solver = $2), $5, $6)
                    ON CONFLICT (day, solver) DO UPDATE
                    SET route = excluded.route, turns = excluded.turns, achieved = excluded.achieved
                    WHERE excluded.helped = maze_results.helped AND excluded.turns < maze_results.turns")
    .bind(day.to_string())
    .bind(&*solver)
    .bind(route)
    .bind(game.history().len() as i64)
    .bind(app.store.now().unix_ms)
    .bind(i64::from(on_time));
    statements.push(keep);
    app.store.write(statements).await?;
    results(&app.store, &calendar, day, &asker).await.map(Json)
}
