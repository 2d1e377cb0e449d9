//! Whose a study is, what it is called, and who else edits it.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use chesshall_words::message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::App;
use super::study::Entry;
use crate::http::{Creating, Json};
use crate::members::{Member, Session, checked_title};
use crate::problem::Problem;
use crate::store::{Store, row, sql};
use crate::token;

const MOST_OF_A_MEMBER: usize = 500;
const MOST_EDITORS: usize = 60;

row! {
    pub(super) struct Cover {
        pub(super) owner: String,
        pub(super) owner_name: String,
        pub(super) title: String,
        pub(super) showing: Option<String>,
        pub(super) shown_until: i64,
    }
}

row! { pub(super) struct Editor { pub(super) id: String, pub(super) name: String } }

pub(super) async fn cover(app: &App, id: &str) -> Result<(Cover, Vec<Editor>), Problem> {
    let query = sql("SELECT owner, name AS owner_name, title, showing, shown_until FROM studies
                     JOIN members ON members.id = owner WHERE studies.id = $1");
    let cover = app.store.row(query.bind(id)).await?.ok_or_else(|| Problem::not_found(message!("no-such-study")))?;
    let editors =
        sql("SELECT id, name FROM study_editors JOIN members ON id = member WHERE study = $1 ORDER BY handle");
    Ok((cover, app.store.rows(editors.bind(id)).await?))
}

pub(super) async fn must_edit(app: &App, id: &str, member: &Member) -> Result<(), Problem> {
    let (cover, editors) = cover(app, id).await?;
    let may = cover.owner == member.id || editors.iter().any(|editor| editor.id == member.id);
    if may { Ok(()) } else { Err(Problem::forbidden(message!("studies-editors-only"))) }
}

async fn must_own(app: &App, id: &str, member: &Member) -> Result<(), Problem> {
    if cover(app, id).await?.0.owner == member.id {
        Ok(())
    } else {
        Err(Problem::forbidden(message!("studies-owner-only")))
    }
}

row! {
    #[derive(Serialize, ToSchema)]
    pub(crate) struct ListedStudy {
        id: String,
        title: String,
        /// The owner's name.
        owner: String,
        /// Unix milliseconds.
        changed: i64,
    }
}

/// Those that a member owns or edits, the latest first.
pub(crate) async fn listed_for(store: &Store, member: &str) -> Result<Vec<ListedStudy>, Problem> {
    let query =
        sql("SELECT studies.id, title, name AS owner, changed FROM studies JOIN members ON members.id = studies.owner
                     WHERE studies.owner = $1 OR studies.id IN (SELECT study FROM study_editors WHERE member = $1)
                     ORDER BY changed DESC");
    Ok(store.rows(query.bind(member)).await?)
}

/// The studies that the member owns or edits, the latest first.
#[utoipa::path(get, path = "/api/studies", security(("session" = [])),
    responses((status = 200, description = "The studies", body = [ListedStudy])))]
pub(super) async fn list_studies(
    State(app): State<App>,
    Session { member, .. }: Session,
) -> Result<Json<Vec<ListedStudy>>, Problem> {
    listed_for(&app.store, &member.id).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
pub(super) struct NewStudy {
    title: String,
}

/// Gives its id.
pub(crate) async fn create(app: &App, owner: &Member, title: &str) -> Result<String, Problem> {
    if listed_for(&app.store, &owner.id).await?.iter().filter(|study| study.owner == owner.name).count()
        >= MOST_OF_A_MEMBER
    {
        return Err(Problem::unprocessable(message!("studies-too-many", most = MOST_OF_A_MEMBER)));
    }
    let id = token::new_id();
    let mut statements = app.studies.hub.opening(&id, &Entry::Opened)?;
    let row = sql("INSERT INTO studies (id, owner, title, changed) VALUES ($1, $2, $3, $4)").bind(id.as_str());
    statements.push(row.bind(owner.id.as_str()).bind(checked_title(title)?).bind(app.store.now().unix_ms));
    app.store.write(statements).await?;
    Ok(id)
}

/// Start a study with no chapters. Its id is its link, and no list shows that to others.
#[utoipa::path(post, path = "/api/studies", security(("session" = [])), request_body = NewStudy,
    responses((status = 201, description = "Its id", body = String, content_type = "application/json")))]
pub(super) async fn create_study(
    State(app): State<App>,
    Session { member, .. }: Session,
    _: Creating,
    Json(NewStudy { title }): Json<NewStudy>,
) -> Result<(StatusCode, Json<String>), Problem> {
    Ok((StatusCode::CREATED, Json(create(&app, &member, &title).await?)))
}

#[derive(Deserialize, ToSchema)]
pub(super) struct StudySetUp {
    title: String,
    /// The names of the members who may change it too.
    editors: Vec<String>,
}

/// Rename one's study, and say who else edits it.
#[utoipa::path(put, path = "/api/studies/{id}", params(("id" = String, Path)), security(("session" = [])),
    request_body = StudySetUp, responses((status = 204, description = "It is so")))]
pub(super) async fn set_up_study(
    State(app): State<App>,
    Session { member, .. }: Session,
    Path(id): Path<String>,
    Json(StudySetUp { title, editors }): Json<StudySetUp>,
) -> Result<StatusCode, Problem> {
    must_own(&app, &id, &member).await?;
    if editors.len() > MOST_EDITORS {
        return Err(Problem::unprocessable(message!("studies-too-many-editors", most = MOST_EDITORS)));
    }
    let mut statements = vec![
        sql("UPDATE studies SET title = $1 WHERE id = $2").bind(checked_title(&title)?).bind(id.as_str()),
        sql("DELETE FROM study_editors WHERE study = $1").bind(id.as_str()),
    ];
    for name in editors {
        let row = sql("INSERT INTO study_editors (study, member) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        statements.push(row.bind(id.as_str()).bind(Member::named(&app.store, &name).await?.id));
    }
    app.store.write(statements).await?;
    app.studies.hub.lock(&id).await?.room().wake();
    Ok(StatusCode::NO_CONTENT)
}

/// Delete one's study, for good.
#[utoipa::path(delete, path = "/api/studies/{id}", params(("id" = String, Path)), security(("session" = [])),
    responses((status = 204, description = "It is gone")))]
pub(super) async fn delete_study(
    State(app): State<App>,
    Session { member, .. }: Session,
    Path(id): Path<String>,
) -> Result<StatusCode, Problem> {
    must_own(&app, &id, &member).await?;
    let rows = || {
        ["DELETE FROM studies WHERE id = $1", "DELETE FROM study_editors WHERE study = $1"]
            .map(|text| sql(text).bind(id.as_str()))
            .into()
    };
    app.studies.hub.lock(&id).await?.until_unraced(|study| study.delete(rows())).await?;
    Ok(StatusCode::NO_CONTENT)
}
