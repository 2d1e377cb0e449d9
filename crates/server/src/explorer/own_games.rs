//! The hall's own public games. No game waits for the explorer: whoever asks it first takes in what has ended since.

use serde_json::json;
use tokio::sync::OwnedMutexGuard;

use super::App;
use super::collection::{Caption, Collection};
use super::opening::Opening;
use crate::problem::{Kind, Problem};
use crate::store::{Statement, row, sql};

/// The latest so many count.
const MOST_GAMES: i64 = 100_000;
const TAKEN_AT_ONCE: i64 = 200;
/// Another node's row may be committed this long after the time that it bears.
const OVERLAP_MS: i64 = 60_000;

/// The collection as it is now, and whether more games wait.
pub(super) async fn indexed(app: &App) -> Result<(OwnedMutexGuard<Collection>, bool), Problem> {
    let mut collection = app.explorer.lock(None).await;
    let is_partial = list_waiting(app).await?;
    let now = app.store.now().unix_ms;
    let since = collection.read.map_or(i64::MIN, |read| read.min(now) - OVERLAP_MS);
    row! { struct Listed { game: String, opening: String } }
    let query = sql("SELECT game, opening FROM explored_games WHERE listed >= $1 ORDER BY listed DESC, game LIMIT $2");
    let rows: Vec<Listed> = app.store.rows(query.bind(since).bind(MOST_GAMES)).await?;
    if rows.is_empty() {
        collection.read = Some(now);
        return Ok((collection, is_partial));
    }
    let take_in = move || {
        for Listed { game, opening } in rows.into_iter().rev() {
            collection.add(serde_json::from_str(&opening).map_err(Problem::internal)?, Caption::Own(game));
        }
        collection.index.settle();
        collection.read = Some(now);
        Ok((collection, is_partial))
    };
    app.explorer.readers.run(take_in).await?
}

/// Reads the openings of some games from their logs, and says whether there may be more.
async fn list_waiting(app: &App) -> Result<bool, Problem> {
    if app.store.must_be_writable().is_err() {
        return Ok(false);
    }
    let waiting = sql("SELECT game FROM explored_games WHERE listed IS NULL LIMIT $1").bind(TAKEN_AT_ONCE);
    let waiting: Vec<(String,)> = app.store.rows(waiting).await?;
    let mut statements = Vec::new();
    for (id,) in &waiting {
        statements.push(listing(app, id).await?);
    }
    if !statements.is_empty() {
        app.store.write(statements).await?;
    }
    Ok(waiting.len() as i64 == TAKEN_AT_ONCE)
}

/// An earlier release's games all wait, the private ones too.
async fn listing(app: &App, id: &str) -> Result<Statement, Problem> {
    let unlisted = sql("DELETE FROM explored_games WHERE game = $1").bind(id);
    let held = match app.games.hub.lock(id).await {
        Err(lost) if matches!(lost.kind(), Kind::NotFound | Kind::Internal) => return Ok(unlisted),
        held => held?,
    };
    let game = held.referee.board_game().filter(|_| held.is_open_to_study_once_over());
    let result = held.referee.result();
    let opening = game.map(|game| Opening::new(game.start(), game.moves(), result));
    held.put_away();
    // If an arbiter has changed the result meanwhile, it waits again.
    let listed = sql("UPDATE explored_games SET listed = $3, opening = $4
                      WHERE game = $1 AND EXISTS (SELECT 1 FROM games WHERE id = $1 AND result = $2)");
    let listed = listed.bind(id).bind(result.as_str());
    Ok(opening.map_or(unlisted, |opening| listed.bind(app.store.now().unix_ms).bind(json!(opening).to_string())))
}
