//! What a solver of daily puzzles has in the store: a member takes it over from a device, exports it, or erases it.

use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::App;
use crate::http::Json;
use crate::members::{Session, device_id};
use crate::problem::Problem;
use crate::store::{Statement, Store, StoreError, row, sql};

#[derive(Deserialize, ToSchema)]
pub(super) struct MazeSecret {
    secret: String,
}

/// Move the daily puzzles that a device solved as a guest to the account. Of two results for a day, the better stays.
#[utoipa::path(
    post, path = "/api/account/mazes", tag = "mazes", request_body = MazeSecret, security(("session" = [])),
    responses((status = 204, description = "The results are the member's")),
)]
pub(super) async fn adopt_mazes(
    State(app): State<App>,
    Session { member, .. }: Session,
    Json(MazeSecret { secret }): Json<MazeSecret>,
) -> Result<StatusCode, Problem> {
    let device = device_id(&secret)?;
    let copies = [
        "UPDATE maze_results SET on_time = 1 WHERE solver = $1
         AND day IN (SELECT day FROM maze_results WHERE solver = $2 AND on_time = 1)",
        "INSERT INTO maze_results (day, solver, route, turns, helped, achieved, on_time)
         SELECT day, $1, route, turns, helped, achieved, on_time FROM maze_results WHERE solver = $2
         ON CONFLICT (day, solver) DO UPDATE
         SET route = excluded.route, turns = excluded.turns, helped = excluded.helped, achieved = excluded.achieved
         WHERE (excluded.helped, excluded.turns) < (maze_results.helped, maze_results.turns)",
        "INSERT INTO maze_help (day, solver) SELECT day, $1 FROM maze_help WHERE solver = $2 ON CONFLICT DO NOTHING",
    ];
    let copies = copies.map(|text| sql(text).bind(&*member.id).bind(&*device));
    app.store.write(copies.into_iter().chain(forget_solver(&device)).collect()).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The statements that delete all that is kept of a member or a device.
pub(crate) fn forget_solver(id: &str) -> [Statement; 3] {
    let deletions = [
        "DELETE FROM maze_results WHERE solver = $1",
        "DELETE FROM maze_help WHERE solver = $1",
        "DELETE FROM maze_solvers WHERE id = $1",
    ];
    deletions.map(|text| sql(text).bind(id))
}

/// A daily puzzle in a member's download of their data.
#[derive(Serialize)]
pub(crate) struct SolvedMaze {
    day: String,
    route: String,
    helped: bool,
    achieved: i64,
    on_time: bool,
}

row! { struct SolvedRow { day: String, route: String, helped: i64, achieved: i64, on_time: i64 } }

pub(crate) async fn solved_by(store: &Store, member: &str) -> Result<Vec<SolvedMaze>, StoreError> {
    let query = sql("SELECT day, route, helped, achieved, on_time FROM maze_results WHERE solver = $1 ORDER BY day");
    let solved = |row: SolvedRow| SolvedMaze {
        day: row.day,
        route: row.route,
        helped: row.helped == 1,
        achieved: row.achieved,
        on_time: row.on_time == 1,
    };
    Ok(store.rows(query.bind(member)).await?.into_iter().map(solved).collect())
}
