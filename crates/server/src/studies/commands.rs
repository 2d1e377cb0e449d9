//! What a study's editors do: change its chapters, and show a position to those who follow.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use chesshall_rules::Side;
use chesshall_words::message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::App;
use super::chapter::Edit;
use super::owning::must_edit;
use super::study::{Entry, Study};
use crate::analysis::{Annotated, Start};
use crate::http::Json;
use crate::hub::Held;
use crate::members::{Session, checked_title};
use crate::problem::Problem;
use crate::store::sql;
use crate::token;

/// A presenter who has closed the tab leads nobody after this long. An open one says its place again every minute.
const SHOWN_FOR_MS: i64 = 3 * 60_000;
const MOST_EDITS: usize = 3_000;

/// Each can be sent again until it is answered.
#[derive(Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum StudyCommand {
    /// A new last chapter, under an id of the sender's making: up to 64 letters, digits and hyphens.
    Add {
        chapter: String,
        title: String,
        start: Box<Start>,
        tree: Annotated,
    },
    Rename {
        chapter: String,
        title: String,
    },
    Move {
        chapter: String,
        index: usize,
    },
    Remove {
        chapter: String,
    },
    /// All of them or none. `editor` is a random name, in the same form, that the page has given itself.
    Edit {
        chapter: String,
        editor: String,
        edits: Vec<Edit>,
    },
}

impl StudyCommand {
    fn entry(self) -> Result<Entry, Problem> {
        let id = |id: String| {
            Some(id).filter(|id| token::is_id(id)).ok_or_else(|| Problem::unprocessable(message!("studies-bad-id")))
        };
        Ok(match self {
            Self::Add { chapter, title, start, tree } => {
                let start = start.position()?;
                let variant = start.variant().spec().clone().into();
                Entry::Added { chapter: id(chapter)?, title: checked_title(&title)?, variant, fen: start.fen(), tree }
            }
            Self::Rename { chapter, title } => Entry::Renamed { chapter, title: checked_title(&title)? },
            Self::Move { chapter, index } => Entry::Moved { chapter, index },
            Self::Remove { chapter } => Entry::Removed { chapter: id(chapter)? },
            Self::Edit { edits, .. } if edits.len() > MOST_EDITS => {
                return Err(Problem::unprocessable(message!("studies-too-many-edits", most = MOST_EDITS)));
            }
            Self::Edit { chapter, editor, edits } => Entry::Edited { chapter, editor: id(editor)?, edits },
        })
    }
}

pub(crate) async fn give(app: &App, id: &str, command: StudyCommand) -> Result<(), Problem> {
    let turn = &app.chores.turn().await?;
    let entry = &turn.run(move || command.entry()).await??;
    let attempt = |study: Held<Study>| async move {
        if matches!(entry, Entry::Added { chapter, .. } if study.chapter(chapter).is_ok()) {
            return Ok(());
        }
        let entry = entry.clone();
        let (study, entry) = turn.run(move || study.check(&entry).map(|()| (study, entry))).await??;
        let touch = sql("UPDATE studies SET changed = $1 WHERE id = $2").bind(app.store.now().unix_ms).bind(id);
        study.commit(entry, vec![touch]).await.map(drop)
    };
    app.studies.hub.lock(id).await?.until_unraced(attempt).await
}

/// Change a study, as its owner or an editor. 409 for a removal that would take somebody else's new work with it.
#[utoipa::path(post, path = "/api/studies/{id}/commands", params(("id" = String, Path)), security(("session" = [])),
    request_body = StudyCommand, responses((status = 204, description = "It is on disk")))]
pub(super) async fn command_study(
    State(app): State<App>,
    Session { member, .. }: Session,
    Path(id): Path<String>,
    Json(command): Json<StudyCommand>,
) -> Result<StatusCode, Problem> {
    must_edit(&app, &id, &member).await?;
    give(&app, &id, command).await.map(|()| StatusCode::NO_CONTENT)
}

/// The position that a presenter has on the board.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub(super) struct Showing {
    chapter: String,
    moves: Vec<String>,
    /// The side at the bottom.
    orientation: Side,
    /// The random name that the presenter's page has given itself.
    presenter: String,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct Presentation {
    /// Null ends it.
    showing: Option<Showing>,
}

/// Lead those who follow to a position, for the next two hours at most.
#[utoipa::path(put, path = "/api/studies/{id}/showing", params(("id" = String, Path)), security(("session" = [])),
    request_body = Presentation, responses((status = 204, description = "The followers are told")))]
pub(super) async fn show_study(
    State(app): State<App>,
    Session { member, .. }: Session,
    Path(id): Path<String>,
    Json(Presentation { showing }): Json<Presentation>,
) -> Result<StatusCode, Problem> {
    must_edit(&app, &id, &member).await?;
    let until = showing.as_ref().map_or(0, |_| app.store.now().unix_ms + SHOWN_FOR_MS);
    let row = sql("UPDATE studies SET showing = $1, shown_until = $2 WHERE id = $3");
    app.store
        .write(vec![
            row.bind(showing.map(|showing| serde_json::json!(showing).to_string())).bind(until).bind(id.as_str()),
        ])
        .await?;
    app.studies.hub.lock(&id).await?.room().wake();
    Ok(StatusCode::NO_CONTENT)
}
