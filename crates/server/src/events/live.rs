//! An event's WebSocket. After the first message it sends only differences, since a hall's wifi is thin.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::response::Response;
use chesshall_tournament::event::Actor;
use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::view::{EventPage, PlayerPage};
use super::{Hosted, access};
use crate::app::App;
use crate::http::{Conversation, Problem, Socket, SocketReply};
use crate::hub::{Held, Presence};

/// What an event's socket sends, besides a `SocketReply`. `now` is the hall's time in Unix milliseconds.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum EventMessage {
    /// A `PlayerPage` for a player's token, and otherwise an `EventPage`.
    Page {
        #[schema(value_type = Value)]
        page: Arc<Value>,
        now: i64,
    },
    /// A JSON Patch (RFC 6902) of `add`, `remove` and `replace` for that page.
    Patch {
        #[schema(value_type = Vec<Value>)]
        patch: json_patch::Patch,
        now: i64,
    },
}

struct Watcher {
    app: App,
    presence: Presence<Hosted>,
    token: Option<String>,
    /// The page as the client has it, and the event's `seq` at the time.
    sent: Option<(u32, Arc<Value>)>,
}

/// A WebSocket of `EventMessage`s. A token goes as the protocols `chesshall` and `seat.TOKEN`.
#[utoipa::path(get, path = "/api/events/{id}/live", params(("id" = String, Path)),
    responses((status = 101, description = "The socket is open")))]
pub(super) async fn watch_event(
    State(app): State<App>,
    Path(id): Path<String>,
    socket: Socket,
) -> Result<Response, Problem> {
    let event = app.events.hub.lock(&id).await?;
    let token = socket.token.clone();
    let role = if let Actor::Player(no) = access::actor(&app, &event, token.as_deref()).await? { no } else { 0 };
    let presence = event.room().enter(role as usize);
    Ok(socket.serve(event.room().watch(), Watcher { app, presence, token, sent: None }))
}

impl Watcher {
    fn page(&self, event: &Held<Hosted>, actor: Actor) -> Arc<Value> {
        let whole = || Arc::new(json!(EventPage::of(&self.app, event, actor)));
        match (&self.sent, actor) {
            _ if actor.is_staff() => whole(),
            (Some((seq, page)), _) if *seq == event.seq() => page.clone(),
            (_, Actor::Player(_)) => Arc::new(json!(PlayerPage::of(event, actor))),
            _ => event.public.get_or_init(whole).clone(),
        }
    }
}

impl Conversation for Watcher {
    async fn news(&mut self) -> Result<String, Problem> {
        let (seq, page) = {
            let event = self.presence.room().lock().await?;
            // Asked every time, so that a link that was replaced goes dark.
            let actor = access::actor(&self.app, &event, self.token.as_deref()).await?;
            (event.seq(), self.page(&event, actor))
        };
        let now = self.app.store.now().unix_ms;
        let text = match self.sent.replace((seq, page.clone())) {
            None => serde_json::to_string(&EventMessage::Page { page, now }),
            Some((_, old)) if old == page => serde_json::to_string(&SocketReply::Pong),
            Some((_, old)) => serde_json::to_string(&EventMessage::Patch { patch: json_patch::diff(&old, &page), now }),
        };
        text.map_err(Problem::internal)
    }
}
