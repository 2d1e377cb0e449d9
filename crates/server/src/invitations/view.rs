//! What the host, the friend and anybody with the id read of an invitation.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::response::Response;
use chesshall_cards::CardFace;
use chesshall_referee::TimeControl;
use chesshall_rules::{BySide, Description, Side, Square};
use chesshall_words::Message;
use serde::Serialize;
use utoipa::ToSchema;

use super::invitation::{Invitation, InvitationStatus, link_code};
use super::{App, current};
use crate::caller::Caller;
use crate::decks::club_faces;
use crate::games::ArmyChoice;
use crate::http::{Bearer, Conversation, Json, Socket};
use crate::hub::{Held, Room};
use crate::problem::Problem;
use crate::share::{Origin, Share};

#[derive(Serialize, ToSchema)]
#[schema(as = Invitation)]
pub(super) struct InvitationView {
    /// Also the id of the game, once that has started.
    id: String,
    seq: u32,
    status: InvitationStatus,
    host: Side,
    #[schema(required)]
    you: Option<Side>,
    #[schema(inline, value_type = BySide<Option<String>>)]
    names: BySide<Option<Message>>,
    rated: bool,
    /// Whether it is a challenge in the lobby.
    open: bool,
    /// The one member who may accept it, if it is a challenge by name.
    #[schema(required)]
    to: Option<String>,
    /// Whether they have declined. It is then `cancelled`.
    declined: bool,
    /// Whether joining leads to `choosing`, and not straight to the game.
    picks_armies: bool,
    /// Where armies are picked.
    #[schema(required, inline)]
    armies: Option<BySide<ArmyChoice>>,
    /// In card chess, the cards that the set has beyond the built-in ones.
    #[schema(required)]
    club_cards: Option<Vec<CardFace>>,
    /// Whether its decks are drafted in the game, so that nobody brings one.
    drafted: bool,
    /// Whether Chess War is to be on fair terms, wherever there are any.
    fair: bool,
    removed: Vec<Square>,
    #[schema(required, inline)]
    time: Option<BySide<TimeControl>>,
    rules: String,
    board: Description,
    fen: String,
    /// Grows with each change of army, terms or handicap.
    terms: u32,
    #[schema(inline)]
    accepted: BySide<bool>,
    /// The link, for the host while the friend's seat is free.
    #[schema(required)]
    share: Option<Share>,
}

impl InvitationView {
    pub(super) async fn of(
        app: &App,
        invitation: &Held<Invitation>,
        token: Option<&str>,
        origin: &Origin,
    ) -> Result<Self, Problem> {
        let id = invitation.room().id();
        let terms = &invitation.terms;
        let you = match token {
            Some(token) => Some(invitation.side_of(app, token).await?),
            None => None,
        };
        let status = invitation.status(app.store.now().unix_ms);
        let has_link = status == InvitationStatus::Open && invitation.to.is_none();
        let host_token = token.filter(|_| you == Some(invitation.host) && has_link);
        let armies = terms.table.armies().filter(|_| invitation.picks_armies);
        Ok(Self {
            id: id.to_owned(),
            seq: invitation.seq,
            status,
            host: invitation.host,
            you,
            names: terms.players.clone().map(|player| player.name),
            rated: terms.rated,
            open: invitation.is_for_anyone(),
            to: invitation.to.as_ref().map(|to| to.name.clone()),
            declined: invitation.declined,
            picks_armies: invitation.picks_armies,
            armies: armies.map(|armies| armies.map(|army| ArmyChoice::from(&army))),
            club_cards: terms.table.deal().map(|deal| club_faces(deal.set())),
            drafted: terms.table.deal().is_some_and(chesshall_cards::Deal::is_drafted),
            fair: terms.table.is_meant_to_be_fair(),
            removed: terms.table.removed().to_vec(),
            time: terms.time,
            rules: invitation.info.rules.clone(),
            board: invitation.info.board.clone(),
            fen: invitation.info.start_fen.clone(),
            terms: invitation.revision,
            accepted: invitation.accepted,
            // A fragment reaches no server's log, and no app that fetches a preview of the link.
            share: host_token.map(|token| origin.share(&format!("/join/{id}#{}", link_code(token)))),
        })
    }
}

/// An invitation in brief.
#[derive(Serialize, ToSchema)]
pub(crate) struct InvitationSummary {
    id: String,
    title: Message,
    status: InvitationStatus,
    /// Unix milliseconds.
    created: i64,
}

impl InvitationSummary {
    pub(crate) async fn find(app: &App, id: &str) -> Result<Self, Problem> {
        let invitation = current(app, id).await?;
        let title = invitation.info.board.title.clone();
        let status = invitation.status(app.store.now().unix_ms);
        Ok(Self { id: id.to_owned(), title, status, created: invitation.terms.created })
    }

    pub(super) fn is_pending(&self) -> bool {
        self.status.is_pending()
    }
}

/// An invitation. Reading it uses nothing up.
#[utoipa::path(get, path = "/api/invitations/{id}", params(("id" = String, Path)), security((), ("token" = [])),
    responses((status = 200, description = "The invitation", body = InvitationView)))]
pub(super) async fn get_invitation(
    State(app): State<App>,
    Path(id): Path<String>,
    Bearer(token): Bearer,
    origin: Origin,
) -> Result<Json<InvitationView>, Problem> {
    InvitationView::of(&app, &current(&app, &id).await?, token.as_deref(), &origin).await.map(Json)
}

/// What an invitation's socket sends, besides a `SocketReply`.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum InvitationMessage {
    Invitation(InvitationView),
}

struct Watcher {
    app: App,
    room: Arc<Room<Invitation>>,
    token: Option<String>,
    origin: Origin,
}

impl Conversation for Watcher {
    async fn news(&mut self) -> Result<Option<String>, Problem> {
        let view = InvitationView::of(&self.app, &self.room.lock().await?, self.token.as_deref(), &self.origin).await?;
        Caller::current().json(&InvitationMessage::Invitation(view)).map(Some)
    }
}

/// A WebSocket that sends an `InvitationMessage` at once and after every change. Tokens go as for a game's.
#[utoipa::path(get, path = "/api/invitations/{id}/live", params(("id" = String, Path)),
    responses((status = 101, description = "The socket is open")))]
pub(super) async fn watch_invitation(
    State(app): State<App>,
    Path(id): Path<String>,
    origin: Origin,
    socket: Socket,
) -> Result<Response, Problem> {
    let invitation = current(&app, &id).await?;
    let token = socket.token.clone();
    if let Some(token) = &token {
        invitation.side_of(&app, token).await?;
    }
    let room = invitation.room().clone();
    Ok(socket.serve(room.watch(), Watcher { app, room, token, origin }))
}
