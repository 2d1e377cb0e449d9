//! The explorer: what was played from a position in the hall's public games, or in an imported PGN.
//!
//! Only moves are stored. The index is made from them in memory, so no hash of a position outlives a release.

mod collection;
mod files;
mod opening;
mod own_games;

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::State;
use chesshall_referee::{GameResult, Ply};
use chesshall_teaching::explorer::Results;
use chesshall_words::Message;
use serde::{Deserialize, Serialize};
use tokio::sync::{Mutex, OwnedMutexGuard};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;

use self::collection::Collection;
use crate::analysis::{self, fair_play};
use crate::games;
use crate::hall::layer;
use crate::http::{Json, routes};
use crate::pool::Pool;
use crate::problem::Problem;

const GAMES_SHOWN: usize = 4;

layer!(explorer: Library, above games::App);

/// The collections that have been asked about, by their file's id. The hall's own has none.
pub(crate) struct Library {
    collections: Mutex<HashMap<Option<String>, Arc<Mutex<Collection>>>>,
    /// For reading and indexing, which take seconds.
    readers: Pool,
}

impl Library {
    pub(crate) fn new() -> Self {
        Self { collections: Mutex::default(), readers: Pool::background(1, 32) }
    }

    async fn lock(&self, file: Option<String>) -> OwnedMutexGuard<Collection> {
        let collection = self.collections.lock().await.entry(file).or_default().clone();
        collection.lock_owned().await
    }
}

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(explore))
        .routes(routes!(files::list_explored_files, files::import_explored_file))
        .routes(routes!(files::delete_explored_file))
}

#[derive(Deserialize, ToSchema)]
#[schema(as = ExplorerQuestion)]
struct Question {
    #[serde(flatten)]
    path: analysis::Path,
    /// The id of an imported file. Without it, the hall's own games.
    file: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Exploration {
    results: Results,
    /// The most played first.
    moves: Vec<ExploredMove>,
    /// The latest few that went on from the position.
    games: Vec<ExploredGame>,
    /// Whether more of the hall's games wait to be taken in. Ask again for those.
    is_partial: bool,
}

#[derive(Serialize, ToSchema)]
struct ExploredMove {
    ply: Ply,
    results: Results,
}

#[derive(Serialize, ToSchema)]
struct ExploredGame {
    /// Null for a game of a file.
    #[schema(required)]
    id: Option<String>,
    #[schema(required)]
    white: Option<Message>,
    #[schema(required)]
    black: Option<Message>,
    result: GameResult,
    #[schema(required)]
    year: Option<i16>,
}

/// What was played from a position within the first 40 plies of a collection's games, and how it scored.
///
/// 403 near the position of a rated or tournament game that is under way.
#[utoipa::path(post, path = "/api/explorer", request_body = Question,
    responses((status = 200, description = "The moves and their results", body = Exploration)))]
async fn explore(
    State(app): State<App>,
    Json(Question { path, file }): Json<Question>,
) -> Result<Json<Exploration>, Problem> {
    let game = app.chores.run(move || path.game()).await??;
    fair_play::check(&app, &game, 1).await?;
    let (collection, is_partial) = match file {
        Some(file) => (files::indexed(&app, file).await?, false),
        None => own_games::indexed(&app).await?,
    };
    let look = move || {
        let found = collection.index.look(game.position(), GAMES_SHOWN);
        let explored = |(played, results)| ExploredMove { ply: Ply::of(game.position(), played).0, results };
        let games: Vec<_> = found.games.iter().map(|&number| collection.captions[number].clone()).collect();
        (found.results, found.moves.into_iter().map(explored).collect(), games)
    };
    let (results, moves, captions) = app.chores.run(look).await?;
    let mut games = Vec::new();
    for caption in captions {
        games.push(caption.shown(&app).await?);
    }
    Ok(Json(Exploration { results, moves, games, is_partial }))
}
