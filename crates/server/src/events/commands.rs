//! The one way that an event changes: it decides, the store commits, and its games, mail and views follow.

use axum::extract::{FromRequestParts, Path, State};
use axum::http::request::Parts;
use chesshall_tournament::event::{Actor, Change, Command, Impact, PlayerNo, Refusal};
use chesshall_words::Message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::hosted::Entry;
use super::{App, Hosted, access, directing, mail, online};
use crate::caller::Caller;
use crate::http::{Bearer, Creating, Json};
use crate::hub::{Held, Staged};
use crate::pool::Pool;
use crate::problem::Problem;
use crate::token;

#[derive(Deserialize, ToSchema)]
pub(super) struct EventRequest {
    #[serde(flatten)]
    command: Command,
    /// Any random text. The same command with the same key takes effect once, and gets the same answer again.
    key: Option<String>,
}

/// What a command did.
#[derive(Serialize, ToSchema)]
pub(super) struct EventReceipt {
    /// The event's `seq` now.
    seq: u32,
    /// What the log says. Empty if things were so already.
    text: Message,
    /// The number of the player who was registered.
    no: Option<PlayerNo>,
    /// That player's token.
    token: Option<String>,
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Forbidden(_) => Self::forbidden(refusal),
            Refusal::Declined(_) => Self::unprocessable(refusal),
        }
    }
}

/// Give a command. Only `register` works without a token.
///
/// 403 if the token's role does not allow it, and 422 if the rules refuse.
#[utoipa::path(post, path = "/api/events/{id}/commands", params(("id" = String, Path)), security((), ("token" = [])),
    request_body = EventRequest, responses((status = 200, description = "The change is on disk", body = EventReceipt)))]
pub(super) async fn command_event(
    State(app): State<App>,
    Path(id): Path<String>,
    bearer: Bearer,
    mut parts: Parts,
    Json(EventRequest { command, key }): Json<EventRequest>,
) -> Result<Json<EventReceipt>, Problem> {
    let registers = matches!(command, Command::Register { .. });
    let token = if registers { bearer.0.as_deref() } else { Some(bearer.required()?) };
    let event = app.events.hub.lock(&id).await?;
    let actor = access::actor(&app, &event, token).await?;
    if registers && !actor.is_staff() {
        Creating::from_request_parts(&mut parts, &app).await?;
    }
    let identity = serde_json::to_string(&(actor, &command)).map_err(Problem::internal)?;
    let key = key.map(|key| token::derive("request", &[&key, &identity]));
    // A request is dropped when its client goes away, and that must not part an event from its games.
    let task =
        async move { event.until_unraced(|event| carry_out(&app, event, actor, command.clone(), key.clone())).await };
    let (event, change) = tokio::spawn(Caller::current().serve(task)).await.map_err(Problem::internal)??;
    let no = change.as_ref().and_then(Change::player).filter(|_| registers);
    let text = change.map_or(Message::verbatim(""), |change| change.text);
    Ok(Json(EventReceipt { seq: event.seq(), text, no, token: no.map(|no| event.token_from(actor, no)) }))
}

async fn carry_out(
    app: &App,
    mut event: Held<Hosted>,
    actor: Actor,
    command: Command,
    key: Option<String>,
) -> Result<(Held<Hosted>, Option<Change>), Problem> {
    // An arbiter decides on the games as they stand, not as they stood at the last look.
    if actor.arbitrates() {
        event = online::follow(app, event).await?;
    }
    if let Some(earlier) = key.as_deref().and_then(|key| event.change_with_key(key, &command)).cloned() {
        return Ok((event, Some(earlier)));
    }
    let now = app.store.now().unix_ms;
    let language = Caller::current().language();
    let pool = pool_for(app, &command);
    let decide = move || {
        let change = event.decide(actor, &command, language, now)?;
        online::check_playable(&event, &command)?;
        Ok::<_, Problem>((event, change))
    };
    let (event, change) = pool.run(decide).await??;
    let Some(mut change) = change else { return Ok((event, None)) };
    change.key = key;
    Ok((commit(app, event, change.clone()).await?, Some(change)))
}

/// No result waits for another event's pairing.
fn pool_for<'a>(app: &'a App, command: &Command) -> &'a Pool {
    let pairs = matches!(
        command,
        Command::Draft { .. }
            | Command::Publish { .. }
            | Command::Pair { .. }
            | Command::Close { .. }
            | Command::Absent { .. }
    );
    if pairs { &app.pairing } else { &app.desk }
}

/// Stores a change in one transaction with the games that it opens or directs, and the mail that it sends.
pub(super) async fn commit(app: &App, event: Held<Hosted>, change: Change) -> Result<Held<Hosted>, Problem> {
    let shared = app.clone();
    let prepare = move || {
        let effects = event.effects(&change);
        let mut also = online::open(&shared, &event, &effects.opened, change.at)?;
        also.extend(mail::queue(&shared, &event, &change, &effects.notices));
        Ok::<_, Problem>((event, change, effects, also))
    };
    let (event, change, effects, mut also) = app.desk.run(prepare).await??;
    let mut games = directing::stage(app, &event, &effects.directed).await?;
    also.extend(games.iter_mut().flat_map(Staged::statements));
    let renewed = change.renewed_player();
    let event = event.commit(Entry::Changed(change), also).await?;
    games.into_iter().for_each(Staged::confirm);
    if let Some(player) = renewed {
        online::renew_seats(app, &event, player).await?;
    }
    if !effects.notices.is_empty() {
        app.mail.wake();
    }
    if let Some(backups) = app.backups.as_ref().filter(|_| effects.closes_round) {
        backups.keep_round_of(event.room().id());
    }
    Ok(event)
}

/// What a command would change in points, tie-breaks, cuts and boards. Nothing is changed.
#[utoipa::path(post, path = "/api/events/{id}/preview", params(("id" = String, Path)), security(("token" = [])),
    request_body = Command, responses((status = 200, description = "The difference", body = Impact)))]
pub(super) async fn preview_command(
    State(app): State<App>,
    Path(id): Path<String>,
    bearer: Bearer,
    Json(command): Json<Command>,
) -> Result<Json<Impact>, Problem> {
    let (event, actor) = access::lock_as(&app, &id, &bearer, Actor::is_staff).await?;
    let now = app.store.now().unix_ms;
    let language = Caller::current().language();
    let pool = pool_for(&app, &command);
    let impact =
        move || event.decide(actor, &command, language, now).map(|change| change.map(|change| event.impact(&change)));
    Ok(Json(pool.run(impact).await??.unwrap_or_default()))
}
