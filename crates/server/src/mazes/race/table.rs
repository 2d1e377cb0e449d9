//! A race as the room sees it.

use axum::extract::{Path, State};
use axum::response::Response;
use chesshall_maze::Maze;
use chesshall_words::{Message, Worded};
use serde::Serialize;
use utoipa::ToSchema;

use super::{App, Race, racer_id, topic_of};
use crate::feed::{Page, Reader, Subscription};
use crate::http::{Conversation, Json, Socket};
use crate::mazes::views::{MazePuzzle, MazeRules};
use crate::members::GuestName;
use crate::problem::Problem;
use crate::store::{row, sql};

#[derive(Serialize, ToSchema)]
pub(super) struct MazeRace {
    rules: MazeRules,
    /// Null until the start.
    #[schema(required)]
    puzzle: Option<MazePuzzle>,
    /// The best first: those without help, then the fewest turns, then the quickest.
    racers: Vec<MazeRacer>,
}

#[derive(Serialize, ToSchema)]
struct MazeRacer {
    id: String,
    #[schema(required)]
    name: Option<Message>,
    /// Null until they have solved it.
    #[schema(required)]
    turns: Option<i64>,
    helped: bool,
    /// From the start until those turns arrived.
    #[schema(required)]
    took_ms: Option<i64>,
}

row! {
    struct Row {
        solver: String,
        member: Option<String>,
        guest: Option<String>,
        is_namesake: i64,
        turns: Option<i64>,
        helped: i64,
        took: Option<i64>,
    }
}

impl MazeRace {
    async fn of(app: &App, id: &str) -> Result<Self, Problem> {
        let Race { maze, par, started, .. } = Race::find(app, id).await?;
        let maze: Maze = maze.parse().map_err(Problem::internal)?;
        let query = sql("SELECT solver, members.name AS member, own.name AS guest, is_namesake, turns, helped, took
                         FROM maze_racers own LEFT JOIN members ON members.id = solver
                         WHERE race = $1 AND COALESCE(banned, 0) = 0
                         ORDER BY turns IS NULL, helped, turns, took, joined, solver");
        let racer = |row: Row| {
            let guest = row.guest.map(|name| GuestName { name, is_namesake: row.is_namesake == 1 }.message());
            let name = row.member.map(Message::verbatim).or(guest);
            MazeRacer {
                id: racer_id(id, &row.solver),
                name,
                turns: row.turns,
                helped: row.helped == 1,
                took_ms: row.took,
            }
        };
        Ok(Self {
            rules: MazeRules::of(maze.version()),
            puzzle: started.map(|_| MazePuzzle::of(&maze, Some(par as usize))),
            racers: app.store.rows(query.bind(id)).await?.into_iter().map(racer).collect(),
        })
    }
}

/// A race and its table.
#[utoipa::path(get, path = "/api/mazes/races/{id}", tag = "mazes", params(("id" = String, Path)),
    responses((status = 200, description = "The race", body = MazeRace)))]
pub(super) async fn get_race(State(app): State<App>, Path(id): Path<String>) -> Result<Json<MazeRace>, Problem> {
    MazeRace::of(&app, &id).await.map(Json)
}

struct Watcher {
    app: App,
    id: String,
    pages: Subscription<String, Page>,
    reader: Reader,
}

impl Conversation for Watcher {
    async fn news(&mut self) -> Result<Option<String>, Problem> {
        let make = async { Page::of(&self.app.limits, &MazeRace::of(&self.app, &self.id).await?) };
        let page = self.pages.latest(make).await?;
        Ok(self.reader.patch_to(&page, self.app.store.now().unix_ms))
    }
}

/// A WebSocket of `PageMessage`s, of a `MazeRace`.
#[utoipa::path(get, path = "/api/mazes/races/{id}/live", tag = "mazes", params(("id" = String, Path)),
    responses((status = 101, description = "The socket is open")))]
pub(super) async fn watch_race(
    State(app): State<App>,
    Path(id): Path<String>,
    socket: Socket,
) -> Result<Response, Problem> {
    Race::find(&app, &id).await?;
    let changes = app.store.topic(&topic_of(&id)).watch();
    let pages = app.mazes.races.subscribe(id.clone(), &changes);
    Ok(socket.serve(changes, Watcher { app, id, pages, reader: Reader::default() }))
}
