//! Whom a member does not want to play. Neither can then challenge the other, or accept the other's challenge.

use axum::extract::{Path, State};
use chesshall_words::message;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Member, Session};
use crate::hall::App;
use crate::http::Json;
use crate::problem::Problem;
use crate::store::{Store, sql};

const MOST_BLOCKED: usize = 500;

#[derive(Serialize, ToSchema)]
pub(crate) struct Blocked {
    names: Vec<String>,
}

impl Blocked {
    pub(crate) async fn by(store: &Store, member: &Member) -> Result<Self, Problem> {
        let query =
            sql("SELECT name FROM blocks JOIN members ON members.id = blocked WHERE member = $1 ORDER BY handle");
        let rows: Vec<(String,)> = store.rows(query.bind(member.id.as_str())).await?;
        Ok(Self { names: rows.into_iter().map(|(name,)| name).collect() })
    }
}

/// The refusal does not say who has blocked whom.
pub(crate) async fn must_be_willing(store: &Store, one: &str, other: &str) -> Result<(), Problem> {
    let query = sql("SELECT member FROM blocks WHERE member = $1 AND blocked = $2 OR member = $2 AND blocked = $1");
    match store.rows::<(String,)>(query.bind(one).bind(other)).await?.is_empty() {
        true => Ok(()),
        false => Err(Problem::forbidden(message!("member-blocked"))),
    }
}

/// The members whom one has blocked.
#[utoipa::path(get, path = "/api/account/blocks", security(("session" = [])),
    responses((status = 200, description = "Their names", body = Blocked)))]
pub(super) async fn list_blocked(State(app): State<App>, session: Session) -> Result<Json<Blocked>, Problem> {
    Blocked::by(&app.store, &session.member).await.map(Json)
}

/// Block a member. They get no message.
#[utoipa::path(put, path = "/api/account/blocks/{name}", params(("name" = String, Path)), security(("session" = [])),
    responses((status = 200, description = "All who are blocked now", body = Blocked)))]
pub(super) async fn block_member(
    State(app): State<App>,
    Session { member, .. }: Session,
    Path(name): Path<String>,
) -> Result<Json<Blocked>, Problem> {
    let other = Member::named(&app.store, &name).await?;
    if other.id == member.id {
        return Err(Problem::unprocessable(message!("member-is-yourself")));
    }
    if Blocked::by(&app.store, &member).await?.names.len() >= MOST_BLOCKED {
        return Err(Problem::unprocessable(message!("member-too-many-blocked", most = MOST_BLOCKED)));
    }
    let row = sql("INSERT INTO blocks (member, blocked) VALUES ($1, $2) ON CONFLICT DO NOTHING");
    app.store.write(vec![row.bind(member.id.as_str()).bind(other.id)]).await?;
    Blocked::by(&app.store, &member).await.map(Json)
}

/// Lift a block.
#[utoipa::path(delete, path = "/api/account/blocks/{name}", params(("name" = String, Path)), security(("session" = [])),
    responses((status = 200, description = "All who are still blocked", body = Blocked)))]
pub(super) async fn unblock_member(
    State(app): State<App>,
    Session { member, .. }: Session,
    Path(name): Path<String>,
) -> Result<Json<Blocked>, Problem> {
    let other = Member::named(&app.store, &name).await?;
    let row = sql("DELETE FROM blocks WHERE member = $1 AND blocked = $2");
    app.store.write(vec![row.bind(member.id.as_str()).bind(other.id)]).await?;
    Blocked::by(&app.store, &member).await.map(Json)
}
