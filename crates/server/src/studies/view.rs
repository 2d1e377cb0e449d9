//! What anybody with a study's link reads of it.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use super::App;
use super::commands::Showing;
use super::owning::cover;
use super::study::Study;
use crate::analysis::{Armies, ImportedGame};
use crate::http::{Json, attachment};
use crate::hub::Room;
use crate::members::Visitor;
use crate::problem::Problem;

#[derive(Clone, Serialize, ToSchema)]
#[schema(as = Study)]
pub(super) struct StudyView {
    title: String,
    /// The owner's name.
    owner: String,
    /// The other editors' names.
    editors: Vec<String>,
    pub(super) may_edit: bool,
    chapters: Vec<ChapterHead>,
    /// While somebody presents it.
    #[schema(required)]
    showing: Option<Showing>,
}

#[derive(Clone, Serialize, ToSchema)]
struct ChapterHead {
    id: String,
    title: String,
    /// Grows with each change of its moves or notes.
    revision: u32,
}

/// The study as a reader sees it, and the ids of the members who may edit it.
pub(super) async fn view(app: &App, room: &Arc<Room<Study>>) -> Result<(StudyView, Vec<String>), Problem> {
    let (cover, editors) = cover(app, room.id()).await?;
    let study = room.lock().await?;
    let heads = study.chapters.iter().map(|it| ChapterHead {
        id: it.id.clone(),
        title: it.title.clone(),
        revision: it.revision,
    });
    let showing = cover.showing.filter(|_| cover.shown_until > app.store.now().unix_ms);
    let ids = editors.iter().map(|editor| editor.id.clone()).chain([cover.owner]).collect();
    let view = StudyView {
        title: cover.title,
        owner: cover.owner_name,
        may_edit: false,
        editors: editors.into_iter().map(|editor| editor.name).collect(),
        chapters: heads.collect(),
        showing: showing.as_deref().map(serde_json::from_str).transpose().map_err(Problem::internal)?,
    };
    Ok((view, ids))
}

/// A study, without its chapters' moves.
#[utoipa::path(get, path = "/api/studies/{id}", params(("id" = String, Path)), security((), ("session" = [])),
    responses((status = 200, description = "The study", body = StudyView)))]
pub(super) async fn get_study(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<String>,
) -> Result<Json<StudyView>, Problem> {
    let room = app.studies.hub.lock(&id).await?.room().clone();
    let (view, editors) = view(&app, &room).await?;
    Ok(Json(StudyView { may_edit: visitor.id().is_some_and(|id| editors.contains(&id)), ..view }))
}

#[derive(Serialize, ToSchema)]
#[schema(as = Chapter)]
pub(super) struct ChapterView {
    revision: u32,
    armies: Armies,
    game: ImportedGame,
}

/// One chapter's moves and notes.
#[utoipa::path(get, path = "/api/studies/{id}/chapters/{chapter}", params(("id" = String, Path), ("chapter" = String, Path)),
    responses((status = 200, description = "The chapter", body = ChapterView)))]
pub(super) async fn get_chapter(
    State(app): State<App>,
    Path((id, chapter)): Path<(String, String)>,
) -> Result<Json<ChapterView>, Problem> {
    cover(&app, &id).await?;
    let study = app.studies.hub.lock(&id).await?;
    let chapter = study.chapter(&chapter)?;
    Ok(Json(ChapterView { revision: chapter.revision, armies: chapter.start.variant().into(), game: chapter.game() }))
}

/// All its chapters as PGN, with their notes and arrows.
#[utoipa::path(get, path = "/api/studies/{id}/pgn", params(("id" = String, Path)),
    responses((status = 200, description = "A game for each chapter", body = String, content_type = "application/x-chess-pgn")))]
pub(super) async fn get_study_pgn(State(app): State<App>, Path(id): Path<String>) -> Result<Response, Problem> {
    let (title, turn) = (cover(&app, &id).await?.0.title, app.files.turn().await?);
    let headers = [
        (header::CONTENT_TYPE, "application/x-chess-pgn; charset=utf-8".to_owned()),
        attachment(&format!("{title}.pgn")),
    ];
    let study = app.studies.hub.lock(&id).await?;
    let write = move || {
        let games = study.chapters.iter().map(|chapter| {
            let mut record = chapter.annotated().record(chapter.start.clone())?;
            record.set_tag("StudyName", title.as_str());
            record.set_tag("ChapterName", chapter.title.as_str());
            Ok(format!("{record}\n"))
        });
        games.collect::<Result<String, Problem>>()
    };
    Ok((headers, turn.run(write).await??).into_response())
}
