//! Who is in a class: those whose accounts the coach made, and members who joined by its link.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use chesshall_words::{Message, Worded, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::App;
use super::class::{Class, must_be_let_coach};
use crate::caller::Caller;
use crate::club::enter_members;
use crate::http::{Creating, Json};
use crate::members::{Member, Session, enrol, handle, ordinary_member, renew_password};
use crate::problem::{Kind, Problem};
use crate::store::{Statement, row, sql};

const MOST_PUPILS: usize = 100;

#[derive(Serialize, ToSchema)]
pub(super) struct Pupil {
    #[serde(skip)]
    pub(super) id: String,
    pub(super) name: String,
    /// Whether the coach made the account, and so can give it a new password.
    issued: bool,
}

pub(super) async fn of_class(app: &App, class: &str) -> Result<Vec<Pupil>, Problem> {
    row! { struct Row { id: String, name: String, issued: i64 } }
    let query = sql("SELECT id, name, issued FROM pupils JOIN members ON id = member WHERE class = $1 ORDER BY handle");
    let rows: Vec<Row> = app.store.rows(query.bind(class)).await?;
    Ok(rows.into_iter().map(|Row { id, name, issued }| Pupil { id, name, issued: issued == 1 }).collect())
}

fn seat(app: &App, class: &str, member: &Member, issued: bool) -> Statement {
    let row = sql("INSERT INTO pupils (class, member, joined, issued) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING");
    row.bind(class).bind(member.id.as_str()).bind(app.store.now().unix_ms).bind(i64::from(issued))
}

fn full() -> Problem {
    Problem::unprocessable(message!("class-full", most = MOST_PUPILS))
}

#[derive(Deserialize, ToSchema)]
pub(super) struct PupilNames {
    names: Vec<String>,
    /// Whether those among them whose accounts this class has made get new passwords. Otherwise they are left alone.
    #[serde(default)]
    renew: bool,
}

#[derive(Serialize, ToSchema)]
pub(super) struct SignIn {
    name: String,
    /// Shown this once.
    #[schema(required)]
    password: Option<String>,
    /// Why there is none.
    #[schema(required)]
    fault: Option<Message>,
}

/// Gives the new accounts too. A name that cannot be had holds up no other.
pub(super) async fn issue(
    app: &App,
    class: &str,
    names: &[String],
    renew: bool,
) -> Result<(Vec<SignIn>, Vec<Member>), Problem> {
    let (pupils, mut sign_ins, mut added) = (of_class(app, class).await?, Vec::new(), Vec::new());
    for name in names.iter().map(|name| name.trim()).filter(|name| !name.is_empty()) {
        let issued = async {
            match pupils.iter().find(|pupil| handle(&pupil.name) == handle(name)) {
                Some(pupil) if pupil.issued && renew => {
                    Ok((pupil.name.clone(), renew_password(app, &mut ordinary_member(app, name).await?).await?))
                }
                Some(pupil) => Err(Problem::conflict(message!("class-has-pupil", name = pupil.name))),
                None if pupils.len() + added.len() >= MOST_PUPILS => Err(full()),
                None => {
                    Caller::current().store(name.len())?;
                    let (member, password) = enrol(app, name).await?;
                    app.store.write(vec![seat(app, class, &member, true)]).await?;
                    added.push(member.clone());
                    Ok((member.name, password))
                }
            }
        };
        sign_ins.push(match issued.await {
            Ok((name, password)) => SignIn { name, password: Some(password), fault: None },
            Err(problem) if problem.kind() == Kind::Unavailable && added.is_empty() => return Err(problem),
            Err(problem) => SignIn { name: format!("{name:.60}"), password: None, fault: Some(problem.message()) },
        });
    }
    // The passwords must reach the coach whatever becomes of this.
    if let Err(problem) = enter_members(app, &added).await {
        tracing::warn!(%problem, "new pupils could not be entered in the register");
    }
    Ok((sign_ins, added))
}

/// Make accounts for pupils, and enter them in the club's register.
#[utoipa::path(post, path = "/api/classes/{id}/pupils", params(("id" = String, Path)), security(("session" = [])),
    request_body = PupilNames, responses((status = 200, description = "A password or a fault for each name", body = [SignIn])))]
pub(super) async fn issue_sign_ins(
    State(app): State<App>,
    Session { member, .. }: Session,
    _: Creating,
    Path(id): Path<String>,
    Json(PupilNames { names, renew }): Json<PupilNames>,
) -> Result<Json<Vec<SignIn>>, Problem> {
    Class::coached_by(&app, &id, &member).await?;
    must_be_let_coach(&app, &member).await?;
    if names.len() > MOST_PUPILS {
        return Err(full());
    }
    // A coach who leaves the page must not leave an account half made.
    let work = Caller::current().serve(async move { issue(&app, &id, &names, renew).await });
    Ok(Json(tokio::spawn(work).await.map_err(Problem::internal)??.0))
}

/// Join a class under one's own name. Its coach then sees one's games from now on, and its homework as one has done it.
#[utoipa::path(put, path = "/api/classes/{id}/pupils/{name}", params(("id" = String, Path), ("name" = String, Path)),
    security(("session" = [])), responses((status = 204, description = "The member is in it")))]
pub(super) async fn join_class(
    State(app): State<App>,
    Session { member, .. }: Session,
    Path((id, name)): Path<(String, String)>,
) -> Result<StatusCode, Problem> {
    if Class::find(&app, &id).await?.coach == member.id || handle(&name) != handle(&member.name) {
        return Err(Problem::forbidden(message!("class-join-oneself")));
    }
    if of_class(&app, &id).await?.len() >= MOST_PUPILS {
        return Err(full());
    }
    app.store.write(vec![seat(&app, &id, &member, false)]).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Take a pupil out of a class: as its coach, or oneself if one had joined by its link. The account stays.
#[utoipa::path(delete, path = "/api/classes/{id}/pupils/{name}", params(("id" = String, Path), ("name" = String, Path)),
    security(("session" = [])), responses((status = 204, description = "They are not in it")))]
pub(super) async fn leave_class(
    State(app): State<App>,
    Session { member, .. }: Session,
    Path((id, name)): Path<(String, String)>,
) -> Result<StatusCode, Problem> {
    let is_coach = Class::find(&app, &id).await?.coach == member.id;
    let pupil = of_class(&app, &id).await?.into_iter().find(|pupil| handle(&pupil.name) == handle(&name));
    if !is_coach && pupil.as_ref().is_none_or(|pupil| pupil.id != member.id || pupil.issued) {
        return Err(Problem::forbidden(message!("class-coach-only")));
    }
    app.store
        .write(vec![
            sql("DELETE FROM pupils WHERE class = $1 AND member = $2").bind(id).bind(pupil.map(|pupil| pupil.id)),
        ])
        .await?;
    Ok(StatusCode::NO_CONTENT)
}
