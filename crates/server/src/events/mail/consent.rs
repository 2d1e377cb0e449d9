//! Who must agree before a letter goes: the host or an admin to the event's mail, and a reader to their address.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use chesshall_words::message;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::events::{App, Hosted};
use crate::http::Json;
use crate::members::Admin;
use crate::problem::Problem;
use crate::store::{Statement, sql};
use crate::token;

/// The statement that lets an event send mail, or stops it.
pub(crate) fn permission(event: &str, allowed: bool) -> Statement {
    let text = match allowed {
        true => "INSERT INTO mailing_events (event) VALUES ($1) ON CONFLICT DO NOTHING",
        false => "DELETE FROM mailing_events WHERE event = $1",
    };
    sql(text).bind(event)
}

#[derive(Deserialize, ToSchema)]
pub(super) struct MailPermission {
    allowed: bool,
}

/// Let an event send mail from the hall's account, or stop it. For admins.
#[utoipa::path(put, path = "/api/events/{id}/mail", params(("id" = String, Path)), request_body = MailPermission,
    responses((status = 204, description = "It is on disk")))]
pub(super) async fn allow_mail(
    State(app): State<App>,
    Path(id): Path<String>,
    _: Admin,
    Json(MailPermission { allowed }): Json<MailPermission>,
) -> Result<StatusCode, Problem> {
    app.events.hub.lock(&id).await?;
    app.store.write(vec![permission(&id, allowed)]).await?;
    app.mail.wake();
    Ok(StatusCode::NO_CONTENT)
}

/// What shows that a letter was read. It opens nothing else.
pub(super) fn code(event: &Hosted, mailbox: &str) -> String {
    token::derive("mail address", &[&event.secret, mailbox])
}

#[derive(Deserialize, ToSchema)]
pub(super) struct Confirmation {
    /// What follows `#` in the letter's link.
    code: String,
}

/// Confirm an address that a player typed for themselves, so that their notices are sent.
#[utoipa::path(post, path = "/api/events/{id}/mail/confirm", params(("id" = String, Path)), request_body = Confirmation,
    responses((status = 204, description = "The address is confirmed")))]
pub(super) async fn confirm_address(
    State(app): State<App>,
    Path(id): Path<String>,
    Json(Confirmation { code: given }): Json<Confirmation>,
) -> Result<StatusCode, Problem> {
    let event = app.events.hub.lock(&id).await?;
    let typed = sql("SELECT DISTINCT mailbox FROM typed_addresses WHERE event = $1").bind(id.as_str());
    let mut typed = app.store.rows::<(String,)>(typed).await?.into_iter().map(|(mailbox,)| mailbox);
    let mailbox = typed.find(|mailbox| token::hash(&code(&event, mailbox)) == token::hash(&given));
    let mailbox = mailbox.ok_or_else(|| Problem::not_found(message!("event-mail-link-broken")))?;
    drop(event);
    let confirm = sql("UPDATE typed_addresses SET confirmed = 1 WHERE event = $1 AND mailbox = $2");
    app.store.write(vec![confirm.bind(id).bind(mailbox)]).await?;
    app.mail.wake();
    Ok(StatusCode::NO_CONTENT)
}
