//! An event as the public, the staff and a player see it.

use axum::extract::{Path, State};
use axum::response::{IntoResponse, Response};
use chesshall_rules::Side;
use chesshall_tournament::Colour;
use chesshall_tournament::event::{Actor, Desk, EventView, PlayerCard};
use chesshall_words::{Message, message};
use serde::Serialize;
use utoipa::ToSchema;

use super::{App, Hosted, access, online};
use crate::http::{Bearer, Json};
use crate::hub::Held;
use crate::problem::Problem;

/// A whole event.
#[derive(Serialize, ToSchema)]
pub(super) struct EventPage {
    #[serde(flatten)]
    event: EventView,
    /// For the organiser, the arbiters and the assistants.
    staff: Option<StaffView>,
}

#[derive(Serialize, ToSchema)]
struct StaffView {
    #[serde(flatten)]
    desk: Desk,
    actor: Actor,
    /// For the organiser to hand out.
    tokens: Option<StaffTokens>,
    /// How many players have their page open.
    connected: usize,
    /// Whether the hall can send mail.
    mail: bool,
    /// Whether the hall makes backups. On PostgreSQL they are the host's task.
    backs_up: bool,
    /// When the hall was last backed up, in Unix milliseconds.
    backed_up: Option<i64>,
    /// Why the latest backup failed, if it did.
    backup_fault: Option<Message>,
}

#[derive(Serialize, ToSchema)]
struct StaffTokens {
    arbiter: String,
    assistant: String,
}

impl EventPage {
    pub(super) fn of(app: &App, event: &Held<Hosted>, actor: Actor) -> Self {
        let view = event.view();
        let backups = app.backups.as_ref().map(|backups| backups.status().borrow().clone());
        let staff = event.desk(actor).map(|desk| StaffView {
            desk,
            actor,
            tokens: (actor == Actor::Organiser).then(|| StaffTokens {
                arbiter: event.token_of(Actor::Arbiter),
                assistant: event.token_of(Actor::Assistant),
            }),
            connected: view.players.iter().filter(|player| event.room().present(player.no.0 as usize) > 0).count(),
            mail: app.mail.has_account(),
            backed_up: backups.as_ref().and_then(|status| status.latest),
            backs_up: backups.is_some(),
            backup_fault: backups.and_then(|status| status.fault),
        });
        Self { event: view, staff }
    }
}

/// One player's page.
#[derive(Serialize, ToSchema)]
pub(super) struct PlayerPage {
    #[serde(flatten)]
    card: PlayerCard,
    /// The online game to play now.
    seat: Option<OnlineSeat>,
    /// That one and any more, as the host of a simul has.
    seats: Vec<OnlineSeat>,
    /// False for a link from an assistant, which never gets a `seat`.
    opens_games: bool,
}

#[derive(Clone, Serialize, ToSchema)]
struct OnlineSeat {
    game: String,
    token: String,
    side: Side,
    /// Unix milliseconds.
    starts: i64,
}

impl PlayerPage {
    pub(super) fn of(event: &Held<Hosted>, actor: Actor, token: &str) -> Option<Self> {
        let Actor::Player(no) = actor else { return None };
        let card = event.card(no)?;
        let live = card.appointments.iter().filter(|seat| seat.board.online && seat.board.result.is_none());
        let opens_games = event.opens_games(no, token);
        let seats = live.filter(|_| opens_games).filter_map(|live| {
            let game = live.board.game?;
            let side = if live.colour == Colour::White { Side::White } else { Side::Black };
            let token = event.seat_token(game, side, no);
            Some(OnlineSeat { game: online::game_id(event, game), token, side, starts: live.board.starts })
        });
        let seats: Vec<_> = seats.collect();
        Some(Self { card, seat: seats.first().cloned(), seats, opens_games })
    }
}

/// An event. The staff's tokens add their desk.
#[utoipa::path(get, path = "/api/events/{id}", params(("id" = String, Path)), security((), ("token" = [])),
    responses((status = 200, description = "The event", body = EventPage)))]
pub(super) async fn get_event(
    State(app): State<App>,
    Path(id): Path<String>,
    Bearer(token): Bearer,
) -> Result<Response, Problem> {
    let turn = app.reports.turn().await?;
    let event = app.events.hub.lock(&id).await?;
    let actor = access::actor(&app, &event, token.as_deref()).await?;
    turn.run(move || Json(EventPage::of(&app, &event, actor)).into_response()).await
}

/// The page of the player whose token it is.
#[utoipa::path(get, path = "/api/events/{id}/me", params(("id" = String, Path)), security(("token" = [])),
    responses((status = 200, description = "The player's page", body = PlayerPage)))]
pub(super) async fn get_own_page(
    State(app): State<App>,
    Path(id): Path<String>,
    bearer: Bearer,
) -> Result<Json<PlayerPage>, Problem> {
    let (event, actor) = access::lock_as(&app, &id, &bearer, |_| true).await?;
    PlayerPage::of(&event, actor, bearer.required()?)
        .map(Json)
        .ok_or_else(|| Problem::forbidden(message!("event-link-not-a-players")))
}
