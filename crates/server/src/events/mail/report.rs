//! How an event's mail stands, for its desk.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use chesshall_tournament::event::{Actor, PlayerNo};
use serde::Serialize;
use utoipa::ToSchema;

use super::outbox::NOTICE;
use crate::events::{App, access};
use crate::http::{Bearer, Creating, Json};
use crate::mail::{Pause, Reach, mailbox};
use crate::problem::Problem;
use crate::share::address_for_letters;
use crate::store::{row, sql};

/// How an event's mail stands.
#[derive(Serialize, ToSchema)]
pub(super) struct MailReport {
    /// Whether the host or an admin stands behind the event. Until then its letters wait.
    allowed: bool,
    /// From where the links in its letters open. Without any, only the hall's own computer reaches it.
    #[schema(required = true)]
    reach: Option<Reach>,
    /// How many letters are on their way.
    waiting: usize,
    /// The players who typed their own address, and have not confirmed it.
    unconfirmed: Vec<i64>,
    refused: Vec<RefusedLetter>,
    #[schema(required = true)]
    pause: Option<Pause>,
}

/// A letter that the mail server would not take.
#[derive(Serialize, ToSchema)]
struct RefusedLetter {
    player: i64,
    /// The mail server's own words.
    cause: String,
    /// Whether the address does not exist, so that it is not tried again.
    is_final: bool,
}

row! { struct TypedAddress { player: i64, mailbox: String } }
row! { struct Progress { player: i64, kind: String, due: Option<i64>, refusal: Option<String> } }

async fn is_allowed(app: &App, id: &str) -> Result<bool, Problem> {
    Ok(app.store.row::<(String,)>(sql("SELECT event FROM mailing_events WHERE event = $1").bind(id)).await?.is_some())
}

/// How an event's mail stands. For its staff.
#[utoipa::path(get, path = "/api/events/{id}/mail", params(("id" = String, Path)), security(("token" = [])),
    responses((status = 200, description = "The state of its mail", body = MailReport)))]
pub(super) async fn get_mail(
    State(app): State<App>,
    Path(id): Path<String>,
    bearer: Bearer,
) -> Result<Json<MailReport>, Problem> {
    let (event, _) = access::lock_as(&app, &id, &bearer, Actor::is_staff).await?;
    let query = sql("SELECT player, mailbox FROM typed_addresses WHERE event = $1 AND confirmed = 0 ORDER BY player");
    let mut typed = app.store.rows::<TypedAddress>(query.bind(id.as_str())).await?;
    typed.retain(|typed| {
        let entry = event.participant(PlayerNo(typed.player as u32));
        entry.is_some_and(|entry| mailbox(&entry.person.email) == typed.mailbox)
    });
    drop(event);
    let unconfirmed: Vec<i64> = typed.into_iter().map(|typed| typed.player).collect();
    let query =
        sql("SELECT player, kind, due, refusal FROM letters WHERE event = $1 ORDER BY player").bind(id.as_str());
    let mut waiting = 0;
    let mut refused = Vec::new();
    for Progress { player, kind, due, refusal } in app.store.rows(query).await? {
        match refusal {
            Some(cause) => refused.push(RefusedLetter { player, cause, is_final: due.is_none() }),
            None if kind == NOTICE && unconfirmed.binary_search(&player).is_ok() => {}
            None => waiting += 1,
        }
    }
    let allowed = is_allowed(&app, &id).await?;
    // The mail server's answers can name the account, which is not for a stranger's event.
    let pause = if allowed { Pause::of(&app.store).await? } else { None };
    let reach = address_for_letters(&app).map(|(_, reach)| reach);
    Ok(Json(MailReport { allowed, reach, waiting, unconfirmed, refused, pause }))
}

/// Try the event's waiting letters again now. For its organiser.
#[utoipa::path(post, path = "/api/events/{id}/mail/retry", params(("id" = String, Path)), security(("token" = [])),
    responses((status = 204, description = "They are tried again, if the event may send mail")))]
pub(super) async fn retry_mail(
    State(app): State<App>,
    Path(id): Path<String>,
    bearer: Bearer,
    _: Creating,
) -> Result<StatusCode, Problem> {
    access::lock_as(&app, &id, &bearer, |actor| actor == Actor::Organiser).await?;
    if is_allowed(&app, &id).await? {
        let now =
            "UPDATE letters SET due = $2, refusal = NULL WHERE event = $1 AND refusal IS NOT NULL AND due IS NOT NULL";
        app.store.write(vec![sql(now).bind(id).bind(app.store.now().unix_ms), Pause::end()]).await?;
        app.mail.wake();
    }
    Ok(StatusCode::NO_CONTENT)
}
