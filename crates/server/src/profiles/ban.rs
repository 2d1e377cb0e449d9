//! An admin's ban.

use axum::extract::{Path, State};
use serde::Deserialize;
use utoipa::ToSchema;

use super::{App, history};
use crate::http::Json;
use crate::members::{Admin, Member, end_sessions, ordinary_member};
use crate::problem::Problem;
use crate::store::sql;

#[derive(Deserialize, ToSchema)]
pub(super) struct Ban {
    banned: bool,
}

/// Ban a member, or lift the ban.
///
/// A ban signs them out, withdraws their challenges, and gives up their running games from the lobby or for rating.
#[utoipa::path(put, path = "/api/admin/members/{name}/ban", params(("name" = String, Path)),
    security(("session" = [])), request_body = Ban, responses((status = 200, description = "The member", body = Member)))]
pub(super) async fn ban_member(
    State(app): State<App>,
    Admin(admin): Admin,
    Path(name): Path<String>,
    Json(Ban { banned }): Json<Ban>,
) -> Result<Json<Member>, Problem> {
    let mut member = ordinary_member(&app, &name).await?;
    let update = sql("UPDATE members SET banned = $1 WHERE id = $2").bind(i64::from(banned)).bind(member.id.as_str());
    if banned {
        app.store.write([update].into_iter().chain(end_sessions(&member.id)).collect()).await?;
        crate::members::call_on(&app.store, &member.name);
        history::give_up_public_games(&app, &member).await?;
    } else {
        app.store.write(vec![update]).await?;
    }
    tracing::info!(admin = admin.name, member = member.name, banned, "a ban was set or lifted");
    member.banned = banned;
    Ok(Json(member))
}
