//! A member's invitations on their other devices.

use axum::extract::{Path, State};
use serde::Serialize;
use utoipa::ToSchema;

use super::invitation::{Entry, Invitation, link_code};
use super::{App, InvitationSummary, current};
use crate::games::OwnSeats;
use crate::http::Json;
use crate::hub::Held;
use crate::members::Session;
use crate::problem::{Kind, Problem};
use crate::store::sql;
use crate::token;

const MOST_LISTED: i64 = 100;

/// Of the invitations from or to a member that may still wait for somebody, the newest first.
pub(super) async fn pending_ids(app: &App, member: &str) -> Result<Vec<String>, Problem> {
    let query = sql("SELECT invitation FROM member_invitations WHERE member = $1 AND pending_until > $2
                     ORDER BY pending_until LIMIT $3");
    let ids: Vec<(String,)> =
        app.store.rows(query.bind(member).bind(app.store.now().unix_ms).bind(MOST_LISTED)).await?;
    Ok(ids.into_iter().rev().map(|(id,)| id).collect())
}

/// Those of them that do.
pub(super) async fn pending(app: &App, member: &str) -> Result<Vec<InvitationSummary>, Problem> {
    let mut found = Vec::new();
    for id in pending_ids(app, member).await? {
        match InvitationSummary::find(app, &id).await {
            // The other player has deleted their account.
            Err(problem) if problem.kind() == Kind::NotFound => {}
            summary => found.extend(Some(summary?).filter(InvitationSummary::is_pending)),
        }
    }
    Ok(found)
}

#[derive(Serialize, ToSchema)]
pub(super) struct OwnInvitations {
    invitations: Vec<InvitationSummary>,
}

/// Up to 100 invitations and challenges that have not become games: one's own from every device, and those to oneself.
#[utoipa::path(get, path = "/api/account/invitations", security(("session" = [])),
    responses((status = 200, description = "The invitations", body = OwnInvitations)))]
pub(super) async fn list_own_invitations(
    State(app): State<App>,
    session: Session,
) -> Result<Json<OwnInvitations>, Problem> {
    Ok(Json(OwnInvitations { invitations: pending(&app, &session.member.id).await? }))
}

/// Get a token for one's seat in an invitation, on this device. It will open the game too.
///
/// There is none once the invitation is over: ask the game.
#[utoipa::path(post, path = "/api/invitations/{id}/seats", params(("id" = String, Path)), security(("session" = [])),
    responses((status = 200, description = "One token, or none", body = OwnSeats)))]
pub(super) async fn take_invitation_seat(
    State(app): State<App>,
    session: Session,
    Path(id): Path<String>,
) -> Result<Json<OwnSeats>, Problem> {
    let app = &app;
    let session = &session;
    let take = |invitation: Held<Invitation>| async move {
        let is_pending = invitation.status(app.store.now().unix_ms).is_pending();
        let host = invitation.host;
        let own = [host, !host].into_iter().find_map(|side| Some((side, invitation.seats.token_for(session, side)?)));
        let Some((side, token)) = own.filter(|_| is_pending) else { return Ok(Vec::new()) };
        let seat = token::hash(&token);
        if invitation.seats.lacks(side, &seat)? {
            let entry = Entry::Seated { side, seat, code: token::hash(&link_code(&token)) };
            invitation.commit(entry, vec![session.hold(&token)]).await?;
        }
        Ok(vec![token])
    };
    Ok(Json(OwnSeats { tokens: current(app, &id).await?.until_unraced(take).await? }))
}
