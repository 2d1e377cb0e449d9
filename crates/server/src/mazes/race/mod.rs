//! Races: a room solves one maze, which nobody sees before the start.

mod table;

use std::time::Duration;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use chesshall_maze::Difficulty;
use chesshall_words::message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;

use super::play::{self, PracticeResult};
use super::{App, Recipe};
use crate::caller::Caller;
use crate::http::{Bearer, Creating, Json, routes};
use crate::members::{Solver, Starting, Visitor, guest_name};
use crate::problem::Problem;
use crate::store::{Statement, row, sql};
use crate::token;

const LIFETIME_MS: i64 = 24 * 3_600_000;
const MOST_RACERS: i64 = 500;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create_race))
        .routes(routes!(start_race))
        .routes(routes!(join_race))
        .routes(routes!(add_race_result))
        .routes(routes!(table::get_race))
        .routes(routes!(table::watch_race))
}

row! {
    struct Race {
        host: String,
        maze: String,
        par: i64,
        started: Option<i64>,
    }
}

impl Race {
    async fn find(app: &App, id: &str) -> Result<Self, Problem> {
        let query = sql("SELECT host, maze, par, started FROM maze_races WHERE id = $1 AND created > $2");
        let query = query.bind(id).bind(app.store.now().unix_ms - LIFETIME_MS);
        let race = if token::is_id(id) { app.store.row(query).await? } else { None };
        race.ok_or_else(|| Problem::not_found(message!("maze-race-unknown")))
    }
}

fn topic_of(id: &str) -> String {
    format!("race:{id}")
}

/// Stores a change and tells the room. Says whether it changed anything.
async fn change(app: &App, id: &str, statement: Statement) -> Result<bool, Problem> {
    let (store, topic) = (app.store.clone(), topic_of(id));
    // A request is dropped when its client goes away, and the room must be told all the same.
    let written =
        tokio::spawn(async move { store.write(vec![statement]).await.inspect(|_| store.topic(&topic).announce()) });
    Ok(written.await.map_err(Problem::internal)?? > 0)
}

/// What a racer is called in the table, which must not give away a member's or a device's id.
fn racer_id(race: &str, solver: &str) -> String {
    token::derive("racer", &[race, solver])
}

#[derive(Deserialize, ToSchema)]
struct NewRace {
    rules: String,
    difficulty: Difficulty,
}

#[derive(Serialize, ToSchema)]
struct CreatedRace {
    id: String,
    /// It starts the race.
    token: String,
}

/// Set up a race on a new maze. It is kept for a day.
#[utoipa::path(post, path = "/api/mazes/races", tag = "mazes", request_body = NewRace, security((), ("session" = [])),
    responses((status = 201, description = "The race, which waits for its start", body = CreatedRace)))]
async fn create_race(
    State(app): State<App>,
    _: Creating,
    _: Starting,
    Json(NewRace { rules, difficulty }): Json<NewRace>,
) -> Result<(StatusCode, Json<CreatedRace>), Problem> {
    let puzzle = Recipe { rules, difficulty, seed: rand::random() }.generate(&app).await?;
    let (id, token, maze) = (token::new_id(), token::new_token(), puzzle.maze.to_string());
    Caller::current().store(maze.len())?;
    let row = sql("INSERT INTO maze_races (id, created, host, maze, par) VALUES ($1, $2, $3, $4, $5)");
    let row = row.bind(id.as_str()).bind(app.store.now().unix_ms).bind(token::hash(&token));
    app.store.write(vec![row.bind(maze).bind(puzzle.route.len() as i64)]).await?;
    Ok((StatusCode::CREATED, Json(CreatedRace { id, token })))
}

/// Show everybody the maze. Starting again changes nothing.
#[utoipa::path(post, path = "/api/mazes/races/{id}/start", tag = "mazes", params(("id" = String, Path)),
    security(("token" = [])), responses((status = 204, description = "The race is on")))]
async fn start_race(State(app): State<App>, Path(id): Path<String>, bearer: Bearer) -> Result<StatusCode, Problem> {
    if Race::find(&app, &id).await?.host != token::hash(bearer.required()?) {
        return Err(Problem::forbidden(message!("maze-race-not-host")));
    }
    let start = sql("UPDATE maze_races SET started = $2 WHERE id = $1 AND started IS NULL");
    change(&app, &id, start.bind(id.as_str()).bind(app.store.now().unix_ms)).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
struct NewRacer {
    /// A guest's. A member has the account's.
    name: Option<String>,
}

/// Join a race, also after its start. Joining again only changes the name.
#[utoipa::path(post, path = "/api/mazes/races/{id}/racers", tag = "mazes", params(("id" = String, Path)),
    request_body = NewRacer, security(("token" = []), ("session" = [])),
    responses((status = 200, description = "The racer's `id` in the table", body = String)))]
async fn join_race(
    State(app): State<App>,
    Path(id): Path<String>,
    asker: Solver,
    Json(NewRacer { name }): Json<NewRacer>,
) -> Result<Json<String>, Problem> {
    let solver = asker.required_id()?;
    Race::find(&app, &id).await?;
    let guest = guest_name(&app, &Visitor(None), name.as_deref().filter(|_| asker.member.is_none())).await?;
    Caller::current().store(solver.len())?;
    let row = sql("INSERT INTO maze_racers (race, solver, joined, name, is_namesake, helped)
                   SELECT $1, $2, $3, $4, $5, 0
                   WHERE (SELECT COUNT(*) FROM maze_racers WHERE race = $1 AND solver <> $2) < $6
                   ON CONFLICT (race, solver) DO UPDATE SET name = $4, is_namesake = $5");
    let is_namesake = guest.as_ref().is_some_and(|guest| guest.is_namesake);
    let row = row.bind(id.as_str()).bind(solver.as_str()).bind(app.store.now().unix_ms);
    let row = row.bind(guest.map(|guest| guest.name)).bind(i64::from(is_namesake)).bind(MOST_RACERS);
    match change(&app, &id, row).await? {
        true => Ok(Json(racer_id(&id, &solver))),
        false => Err(Problem::unprocessable(message!("maze-race-full", most = MOST_RACERS))),
    }
}

/// Replays a racer's route, and keeps it if it is their best. Its time is that of its arrival.
#[utoipa::path(post, path = "/api/mazes/races/{id}/results", tag = "mazes", params(("id" = String, Path)),
    request_body = PracticeResult, security(("token" = []), ("session" = [])),
    responses((status = 204, description = "It is noted")))]
async fn add_race_result(
    State(app): State<App>,
    Path(id): Path<String>,
    asker: Solver,
    Json(PracticeResult { turns, helped }): Json<PracticeResult>,
) -> Result<StatusCode, Problem> {
    let (solver, arrived) = (asker.required_id()?, app.store.now().unix_ms);
    let Race { maze, started, .. } = Race::find(&app, &id).await?;
    let entry = sql("SELECT joined FROM maze_racers WHERE race = $1 AND solver = $2");
    let has_joined = app.store.row::<(i64,)>(entry.bind(id.as_str()).bind(solver.as_str())).await?.is_some();
    let started = started.filter(|_| has_joined).ok_or_else(|| Problem::conflict(message!("maze-race-not-racing")))?;
    let count = turns.len() as i64;
    if !app.chores.run(move || play::replay(&maze, &turns)).await??.is_solved() {
        return Err(Problem::unprocessable(message!("maze-route-unsolved")));
    }
    let keep = sql("UPDATE maze_racers SET turns = $3, helped = $4, took = $5
                    WHERE race = $1 AND solver = $2 AND (turns IS NULL OR helped = $4 AND turns > $3)");
    let keep = keep.bind(id.as_str()).bind(solver).bind(count).bind(i64::from(helped)).bind((arrived - started).max(0));
    change(&app, &id, keep).await.map(|_| StatusCode::NO_CONTENT)
}

/// For a member who deletes their account.
pub(crate) fn forget_racer(member: &str) -> Statement {
    sql("DELETE FROM maze_racers WHERE solver = $1").bind(member)
}

/// Runs for ever, and drops the races that are over.
pub(crate) async fn run(app: &App) {
    loop {
        tokio::time::sleep(Duration::from_secs(3_600)).await;
        let expired = [
            "DELETE FROM maze_racers WHERE race IN (SELECT id FROM maze_races WHERE created <= $1)",
            "DELETE FROM maze_races WHERE created <= $1",
        ];
        let _ = app.store.write(expired.map(|text| sql(text).bind(app.store.now().unix_ms - LIFETIME_MS)).into()).await;
    }
}
