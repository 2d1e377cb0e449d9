//! A game's WebSocket.

use axum::extract::{Path, State};
use axum::response::Response;
use chesshall_referee::{Action, Viewer};
use chesshall_words::message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::play::{self, ActionRequest};
use super::view::{GameUpdate, GameView, role};
use super::{App, Game};
use crate::caller::Caller;
use crate::feed::{Edition, Subscription};
use crate::http::{Conversation, Json, Socket, SocketReply};
use crate::hub::Presence;
use crate::problem::Problem;

/// What a game's socket sends, besides a `SocketReply`.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum GameMessage {
    View(Box<GameView>),
    Update(Box<GameUpdate>),
}

/// What a game's socket takes.
#[derive(Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum GameRequest {
    Ping,
    Act(ActionRequest),
}

/// A message for whoever has seen the game at `from` or later.
pub(super) struct SharedUpdate {
    from: u32,
    seq: u32,
    text: String,
}

impl Edition for SharedUpdate {}

struct Watcher {
    app: App,
    presence: Presence<Game>,
    /// Checked at every message either way, since it can be revoked while the socket is open.
    token: Option<String>,
    viewer: Viewer,
    /// The `seq` of the last message, or 0 before the first.
    seen: u32,
    /// For a spectator.
    shared: Option<Subscription<String, SharedUpdate>>,
}

/// A WebSocket of `GameMessage`s: the view at once, then an update for every change, or after a `swap` the view again.
///
/// A seat offers the protocols `chesshall` and `seat.TOKEN`. A `GameRequest` is answered with a `SocketReply`.
#[utoipa::path(get, path = "/api/games/{id}/live", params(("id" = String, Path)),
    responses((status = 101, description = "The socket is open")))]
pub(super) async fn watch_game(
    State(app): State<App>,
    Path(id): Path<String>,
    socket: Socket,
) -> Result<Response, Problem> {
    let token = socket.token.clone();
    let game = play::settle(&app, app.games.hub.lock(&id).await?).await?;
    let viewer = game.viewer(&app, token.as_deref()).await?;
    let presence = game.room().enter(role(viewer));
    let changes = game.room().watch();
    let shared = token.is_none().then(|| app.games.feed.subscribe(id, &changes));
    Ok(socket.serve(changes, Watcher { app, presence, token, viewer, seen: 0, shared }))
}

impl Watcher {
    async fn act(&self, request: ActionRequest) -> Result<(), Problem> {
        let token = self.token.as_deref().ok_or_else(|| Problem::forbidden(message!("seat-spectator")))?;
        let room = self.presence.room();
        let mut game = room.lock().await?;
        // A move in the very state that its player saw needs no look at the database: its commit finds out any news.
        if !matches!(request.action, Action::Play(_)) || request.seq != game.referee.seq() {
            drop(game);
            game = room.lock_latest().await?;
        }
        let side = game.side_of(&self.app, token).await?;
        play::act(&self.app, game, side, request).await.map(drop)
    }

    async fn update(&self) -> Result<SharedUpdate, Problem> {
        let game = self.presence.room().lock().await?;
        // During an outage nothing can change, and the player must be told of it.
        if self.app.store.outage().is_none() {
            game.viewer(&self.app, self.token.as_deref()).await?;
        }
        let (now, seq) = (self.app.store.now(), game.referee.seq());
        let message = match self.seen == 0 || game.referee.has_new_info(self.seen) {
            true => GameMessage::View(GameView::of(&game, self.viewer, now).into()),
            false => GameMessage::Update(GameUpdate::of(&game, self.viewer, self.seen, now).into()),
        };
        drop(game);
        Ok(SharedUpdate { from: self.seen, seq, text: Caller::current().json(&message)? })
    }
}

impl Conversation for Watcher {
    async fn news(&mut self) -> Result<Option<String>, Problem> {
        if let Some(shared) = self.shared.as_ref().filter(|_| self.seen > 0) {
            let update = shared.latest(self.update()).await?;
            if (update.from..=update.seq).contains(&self.seen) {
                self.seen = update.seq;
                return Ok(Some(update.text.clone()));
            }
        }
        let SharedUpdate { seq, text, .. } = self.update().await?;
        self.seen = seq;
        Ok(Some(text))
    }

    async fn answer(&mut self, message: &str) -> SocketReply {
        match Json::parse(message.as_bytes()) {
            Ok(GameRequest::Ping) => SocketReply::Pong,
            Ok(GameRequest::Act(request)) => {
                let key = request.key.clone();
                match self.act(request).await {
                    Ok(()) => SocketReply::Done { key },
                    Err(problem) => SocketReply::Refused { key, problem },
                }
            }
            Err(problem) => SocketReply::Refused { key: key_of(message), problem },
        }
    }
}

/// The key of a request that is otherwise unreadable, so that its sender stops waiting.
fn key_of(message: &str) -> Option<String> {
    Some(serde_json::from_str::<serde_json::Value>(message).ok()?["key"].as_str()?.to_owned())
}
