//! Imported PGN files, of which each game's opening, players and result are kept.

use std::fs::File;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use chesshall_rules::pgn::{Reader, Record, Score};
use chesshall_words::{Message, Worded, message};
use serde::{Deserialize, Serialize};
use tokio::sync::OwnedMutexGuard;
use utoipa::{IntoParams, ToSchema};

use super::App;
use super::collection::{Caption, Collection, Tags};
use super::opening::Opening;
use crate::caller::Caller;
use crate::http::{Json, no_room, receive_file};
use crate::members::{Policy, Session, checked_title};
use crate::problem::Problem;
use crate::store::compression::{compress, expand};
use crate::store::{Statement, row, sql};
use crate::token;

const LARGEST_FILE: u64 = 256 << 20;
/// An index takes about 0.8 kB of memory for each.
const MOST_GAMES_IN_ALL: i64 = 300_000;
const MOST_FILES: usize = 100;
/// Moves of live games are committed in between.
const GAMES_A_PART: usize = 2_000;
const MOST_FAULTS_TOLD: usize = 5;
const LONGEST_NAME: usize = 60;
/// An import that is not whole after so long was broken off.
const ABANDONED_MS: i64 = 3_600_000;
/// Stored parts cannot be read without it, so it must never change.
const DICTIONARY: &str = r#"[{"start":{"armies":{"white":"chess"}},"moves":"e2e4 e7e5 g1f3","result":"1/2-1/2"},"#;

row! {
    #[derive(Serialize, ToSchema)]
    pub(super) struct ExploredFile {
        id: String,
        title: String,
        games: i64,
    }
}

async fn all(app: &App) -> Result<Vec<ExploredFile>, Problem> {
    Ok(app.store.rows(sql("SELECT id, title, games FROM explored_files WHERE is_whole = 1 ORDER BY created")).await?)
}

#[derive(Serialize, ToSchema)]
pub(super) struct ExploredFiles {
    files: Vec<ExploredFile>,
}

/// The files that the explorer has.
#[utoipa::path(get, path = "/api/explorer/files", responses((status = 200, description = "The oldest first", body = ExploredFiles)))]
pub(super) async fn list_explored_files(State(app): State<App>) -> Result<Json<ExploredFiles>, Problem> {
    Ok(Json(ExploredFiles { files: all(&app).await? }))
}

/// A file's collection, which is indexed when it is first asked for.
pub(super) async fn indexed(app: &App, id: String) -> Result<OwnedMutexGuard<Collection>, Problem> {
    let files = all(app).await?;
    // Any node may have deleted one.
    let is_kept = |id: &String| files.iter().any(|file| file.id == *id);
    app.explorer.collections.lock().await.retain(|file, _| file.as_ref().is_none_or(is_kept));
    if !is_kept(&id) {
        return Err(Problem::not_found(message!("explorer-no-such-file")));
    }
    let mut collection = app.explorer.lock(Some(id.clone())).await;
    if collection.read.is_some() {
        return Ok(collection);
    }
    let parts = sql("SELECT games FROM explored_parts WHERE file = $1 ORDER BY part").bind(id);
    let (parts, now) = (app.store.rows::<(Vec<u8>,)>(parts).await?, app.store.now().unix_ms);
    let index = move || {
        let mut whole = Collection::default();
        for (part,) in parts {
            let part = expand(&part, DICTIONARY).map_err(Problem::internal)?;
            for (opening, tags) in serde_json::from_slice::<Vec<(Opening, Tags)>>(&part).map_err(Problem::internal)? {
                let caption = Caption::Filed(tags, opening.result);
                whole.add(opening, caption);
            }
        }
        whole.index.settle();
        whole.read = Some(now);
        *collection = whole;
        Ok(collection)
    };
    app.explorer.readers.run(index).await?
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Titled {
    /// What the explorer is to call it.
    title: String,
}

#[derive(Default, Serialize, ToSchema)]
pub(super) struct ExplorerImport {
    id: String,
    /// How many games were taken.
    added: usize,
    /// How many have no result or no moves, and so count nowhere.
    unfinished: usize,
    /// How many could not be read.
    unread: usize,
    /// The first few of those, and why the rest of the file was left if it was.
    notes: Vec<Message>,
}

/// Add a file of PGN or KIF, of up to 256 MiB, for everybody in the hall. It takes somebody who may coach.
#[utoipa::path(post, path = "/api/explorer/files", params(Titled), security(("session" = [])),
    request_body(content = String, content_type = "application/x-chess-pgn"),
    responses((status = 201, description = "What became of its games", body = ExplorerImport)))]
pub(super) async fn import_explored_file(
    State(app): State<App>,
    session: Session,
    Query(Titled { title }): Query<Titled>,
    body: Body,
) -> Result<(StatusCode, Json<ExplorerImport>), Problem> {
    must_coach(&app, &session).await?;
    let (title, files) = (checked_title(&title)?, all(&app).await?);
    let room = MOST_GAMES_IN_ALL - files.iter().map(|file| file.games).sum::<i64>();
    if room <= 0 || files.len() >= MOST_FILES {
        return Err(full());
    }
    let file = receive_file(body, tempfile::tempfile().map_err(no_room)?, LARGEST_FILE).await?;
    let reading = app.explorer.readers.run_while_wanted(move |abandoned| read(file, room as usize, abandoned));
    let (mut import, parts) = reading.await??;
    if import.added == 0 {
        let why = import.notes.pop().unwrap_or_else(|| message!("explorer-none-finished"));
        return Err(Problem::unprocessable(message!("explorer-file-empty", why)));
    }
    Caller::current().store(parts.iter().map(Vec::len).sum())?;
    import.id = token::new_id();
    let (id, now) = (import.id.as_str(), app.store.now().unix_ms);
    app.store.write(sweep(now - ABANDONED_MS)).await?;
    // Another import may have taken the room meanwhile.
    let begun = sql("INSERT INTO explored_files (id, title, created, games, is_whole) SELECT $1, $2, $3, $4, 0
                     WHERE (SELECT COALESCE(SUM(games), 0) FROM explored_files) + $4 <= $5");
    let begun = begun.bind(id).bind(title).bind(now).bind(import.added as i64).bind(MOST_GAMES_IN_ALL);
    if app.store.write(vec![begun]).await? == 0 {
        return Err(full());
    }
    for (number, part) in (0_i64..).zip(parts) {
        let row = sql("INSERT INTO explored_parts (file, part, games) VALUES ($1, $2, $3)");
        app.store.write(vec![row.bind(id).bind(number).bind(Some(part))]).await?;
    }
    app.store.write(vec![sql("UPDATE explored_files SET is_whole = 1 WHERE id = $1").bind(id)]).await?;
    Ok((StatusCode::CREATED, Json(import)))
}

fn full() -> Problem {
    Problem::unprocessable(message!("explorer-full", games = MOST_GAMES_IN_ALL, files = MOST_FILES))
}

fn sweep(before: i64) -> Vec<Statement> {
    vec![
        sql("DELETE FROM explored_files WHERE is_whole = 0 AND created < $1").bind(before),
        sql("DELETE FROM explored_parts WHERE file NOT IN (SELECT id FROM explored_files)"),
    ]
}

fn read(file: File, room: usize, abandoned: &AtomicBool) -> Result<(ExplorerImport, Vec<Vec<u8>>), Problem> {
    let (mut import, mut parts, mut games) = (ExplorerImport::default(), Vec::new(), Vec::new());
    let pack = |games: &mut Vec<(Opening, Tags)>| {
        let text = serde_json::to_vec(&std::mem::take(games)).map_err(Problem::internal)?;
        compress(&text, DICTIONARY).map_err(Problem::internal)
    };
    for game in Reader::new(file).take_while(|_| !abandoned.load(Ordering::Relaxed)) {
        match game {
            Ok(record) if record.score == Score::Unfinished || record.main.moves.is_empty() => import.unfinished += 1,
            Ok(_) if import.added == room => {
                import.notes.push(message!("explorer-file-long", games = MOST_GAMES_IN_ALL));
                break;
            }
            Ok(record) => {
                let moves = record.main.moves.iter().map(|node| node.played);
                games.push((Opening::new(&record.start, moves, record.score.into()), tags_of(&record)));
                import.added += 1;
            }
            Err(fault) => {
                import.unread += 1;
                import.notes.extend((import.unread <= MOST_FAULTS_TOLD).then(|| fault.message()));
            }
        }
        if games.len() == GAMES_A_PART {
            parts.push(pack(&mut games)?);
        }
    }
    parts.push(pack(&mut games)?);
    Ok((import, parts))
}

fn tags_of(record: &Record) -> Tags {
    let name = |side| {
        let known = record.tag(side).filter(|name| !["", "?"].contains(name));
        known.map(|name| name.chars().take(LONGEST_NAME).collect())
    };
    let year = record.tag("Date").and_then(|date| date.get(..4)?.parse().ok());
    Tags { white: name("White"), black: name("Black"), year }
}

/// Take a file out of the explorer. It takes somebody who may coach.
#[utoipa::path(delete, path = "/api/explorer/files/{id}", params(("id" = String, Path)), security(("session" = [])),
    responses((status = 204, description = "It is gone")))]
pub(super) async fn delete_explored_file(
    State(app): State<App>,
    session: Session,
    Path(id): Path<String>,
) -> Result<StatusCode, Problem> {
    must_coach(&app, &session).await?;
    let rows = ["DELETE FROM explored_files WHERE id = $1", "DELETE FROM explored_parts WHERE file = $1"];
    app.store.write(rows.map(|text| sql(text).bind(id.as_str())).into()).await?;
    app.explorer.collections.lock().await.remove(&Some(id));
    Ok(StatusCode::NO_CONTENT)
}

async fn must_coach(app: &App, session: &Session) -> Result<(), Problem> {
    match Policy::of(app).await?.lets_coach(&session.member) {
        true => Ok(()),
        false => Err(Problem::forbidden(message!("class-admins-coach"))),
    }
}
