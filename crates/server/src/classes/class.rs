//! A class, and what each visitor sees of it.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use chesshall_words::message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::App;
use super::homework::{ListedHomework, listed};
use super::pupils::{Pupil, of_class};
use crate::http::{Creating, Json};
use crate::members::{Member, Policy, Session, checked_title};
use crate::problem::Problem;
use crate::store::{row, sql};
use crate::studies::ListedStudy;
use crate::token;

const MOST_OF_A_COACH: i64 = 50;

row! { pub(super) struct Class { pub(super) coach: String, coach_name: String, pub(super) name: String, chat: i64 } }

impl Class {
    pub(super) async fn find(app: &App, id: &str) -> Result<Self, Problem> {
        let query = sql("SELECT coach, members.name AS coach_name, classes.name, chat FROM classes
                         JOIN members ON members.id = coach WHERE classes.id = $1");
        app.store.row(query.bind(id)).await?.ok_or_else(|| Problem::not_found(message!("class-unknown")))
    }

    /// Refuses everybody but its coach, admins too.
    pub(super) async fn coached_by(app: &App, id: &str, member: &Member) -> Result<Self, Problem> {
        Some(Self::find(app, id).await?)
            .filter(|class| class.coach == member.id)
            .ok_or_else(|| Problem::forbidden(message!("class-coach-only")))
    }
}

pub(super) async fn must_be_let_coach(app: &App, member: &Member) -> Result<(), Problem> {
    if Policy::of(app).await?.lets_coach(member) {
        Ok(())
    } else {
        Err(Problem::forbidden(message!("class-admins-coach")))
    }
}

row! {
    #[derive(Serialize, ToSchema)]
    pub(super) struct ListedClass {
        id: String,
        name: String,
        /// The coach's name.
        coach: String,
    }
}

/// The classes that the member coaches or is in.
#[utoipa::path(get, path = "/api/classes", security(("session" = [])),
    responses((status = 200, description = "The classes", body = [ListedClass])))]
pub(super) async fn list_classes(
    State(app): State<App>,
    Session { member, .. }: Session,
) -> Result<Json<Vec<ListedClass>>, Problem> {
    let query = sql("SELECT classes.id, classes.name, members.name AS coach FROM classes JOIN members ON members.id = classes.coach
                     WHERE classes.coach = $1 OR classes.id IN (SELECT class FROM pupils WHERE member = $1) ORDER BY classes.created");
    Ok(Json(app.store.rows(query.bind(member.id)).await?))
}

#[derive(Deserialize, ToSchema)]
pub(super) struct ClassSetUp {
    name: String,
    /// Whether its pupils can write to their opponents, and be written to.
    chat: bool,
}

/// Gives its id.
pub(super) async fn create(app: &App, coach: &Member, name: &str, chat: bool) -> Result<String, Problem> {
    let id = token::new_id();
    let row = sql("INSERT INTO classes (id, coach, name, chat, created) SELECT $1, $2, $3, $4, $5
                   WHERE (SELECT COUNT(*) FROM classes WHERE coach = $2) < $6");
    let row = row.bind(id.as_str()).bind(coach.id.as_str()).bind(checked_title(name)?).bind(i64::from(chat));
    match app.store.write(vec![row.bind(app.store.now().unix_ms).bind(MOST_OF_A_COACH)]).await? {
        0 => Err(Problem::unprocessable(message!("class-too-many", most = MOST_OF_A_COACH))),
        _ => Ok(id),
    }
}

/// Start a class, if the hall lets the member coach.
#[utoipa::path(post, path = "/api/classes", security(("session" = [])), request_body = ClassSetUp,
    responses((status = 201, description = "Its id", body = String, content_type = "application/json")))]
pub(super) async fn create_class(
    State(app): State<App>,
    Session { member, .. }: Session,
    _: Creating,
    Json(ClassSetUp { name, chat }): Json<ClassSetUp>,
) -> Result<(StatusCode, Json<String>), Problem> {
    must_be_let_coach(&app, &member).await?;
    Ok((StatusCode::CREATED, Json(create(&app, &member, &name, chat).await?)))
}

#[derive(Serialize, ToSchema)]
#[schema(as = Class)]
pub(super) struct ClassView {
    name: String,
    /// The coach's name.
    coach: String,
    chat: bool,
    /// The coach gets all of them, a pupil only themselves, and anybody else none.
    pupils: Vec<Pupil>,
    /// For the coach and the pupils, the newest first.
    homework: Vec<ListedHomework>,
    /// For the same: a study of the coach's that is being presented.
    #[schema(required)]
    presented: Option<ListedStudy>,
}

/// A class. A member who has its link and is not in it gets only what it takes to decide on joining.
#[utoipa::path(get, path = "/api/classes/{id}", params(("id" = String, Path)), security(("session" = [])),
    responses((status = 200, description = "The class", body = ClassView)))]
pub(super) async fn get_class(
    State(app): State<App>,
    Session { member, .. }: Session,
    Path(id): Path<String>,
) -> Result<Json<ClassView>, Problem> {
    let Class { coach, coach_name, name, chat } = Class::find(&app, &id).await?;
    let mut pupils = of_class(&app, &id).await?;
    pupils.retain(|pupil| coach == member.id || pupil.id == member.id);
    let (mut homework, mut presented) = (Vec::new(), None);
    if coach == member.id || !pupils.is_empty() {
        let query = sql(
            "SELECT id, title, $2 AS owner, changed FROM studies WHERE owner = $1 AND shown_until > $3 ORDER BY shown_until DESC",
        );
        presented = app.store.row(query.bind(coach).bind(coach_name.as_str()).bind(app.store.now().unix_ms)).await?;
        homework = listed(&app, &id, &pupils).await?;
    }
    Ok(Json(ClassView { name, coach: coach_name, chat: chat == 1, pupils, homework, presented }))
}

/// Rename one's class, or switch its chat.
#[utoipa::path(put, path = "/api/classes/{id}", params(("id" = String, Path)), security(("session" = [])),
    request_body = ClassSetUp, responses((status = 204, description = "It is so")))]
pub(super) async fn set_up_class(
    State(app): State<App>,
    Session { member, .. }: Session,
    Path(id): Path<String>,
    Json(ClassSetUp { name, chat }): Json<ClassSetUp>,
) -> Result<StatusCode, Problem> {
    Class::coached_by(&app, &id, &member).await?;
    let row = sql("UPDATE classes SET name = $1, chat = $2 WHERE id = $3").bind(checked_title(&name)?);
    app.store.write(vec![row.bind(i64::from(chat)).bind(id)]).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Delete one's class with its homework. The pupils keep their accounts, games and progress.
#[utoipa::path(delete, path = "/api/classes/{id}", params(("id" = String, Path)), security(("session" = [])),
    responses((status = 204, description = "It is gone")))]
pub(super) async fn delete_class(
    State(app): State<App>,
    Session { member, .. }: Session,
    Path(id): Path<String>,
) -> Result<StatusCode, Problem> {
    Class::coached_by(&app, &id, &member).await?;
    let deletions = [
        "DELETE FROM homework WHERE class = $1",
        "DELETE FROM pupils WHERE class = $1",
        "DELETE FROM classes WHERE id = $1",
    ];
    app.store.write(deletions.map(|text| sql(text).bind(id.as_str())).into()).await?;
    Ok(StatusCode::NO_CONTENT)
}
