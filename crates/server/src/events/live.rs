//! An event's WebSocket. After the first message it sends only differences, since a hall's wifi is thin.

use axum::extract::{Path, State};
use axum::response::Response;
use chesshall_tournament::event::Actor;

use super::view::{EventPage, PlayerPage};
use super::{App, Hosted, access};
use crate::feed::{Page, Reader, Subscription};
use crate::http::{Conversation, Socket};
use crate::hub::Presence;
use crate::problem::Problem;

/// Those who watch one event with one token, or with none.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Audience {
    event: String,
    token: Option<String>,
}

struct Watcher {
    app: App,
    presence: Presence<Hosted>,
    token: Option<String>,
    pages: Subscription<Audience, Page>,
    reader: Reader,
}

/// A WebSocket of `PageMessage`s: of a `PlayerPage` for a player's token, and otherwise of an `EventPage`.
///
/// A token goes as the protocols `chesshall` and `seat.TOKEN`.
#[utoipa::path(get, path = "/api/events/{id}/live", params(("id" = String, Path)),
    responses((status = 101, description = "The socket is open")))]
pub(super) async fn watch_event(
    State(app): State<App>,
    Path(id): Path<String>,
    socket: Socket,
) -> Result<Response, Problem> {
    let event = app.events.hub.lock(&id).await?;
    let token = socket.token.clone();
    let actor = access::actor(&app, &event, token.as_deref()).await?;
    let presence = event.room().enter(if let Actor::Player(no) = actor { no.0 as usize } else { 0 });
    // Only the desk shows who is there, so a thousand arrivals do not wake a thousand phones each.
    let changes = if actor.is_staff() { event.room().watch() } else { event.room().watch_content() };
    let pages = app.events.feed.subscribe(Audience { event: id, token: token.clone() }, &changes);
    Ok(socket.serve(changes, Watcher { app, presence, token, pages, reader: Reader::default() }))
}

impl Watcher {
    async fn page(&self) -> Result<Page, Problem> {
        let (app, token) = (&self.app, self.token.as_deref());
        let event = self.presence.room().lock().await?;
        // Asked for every page, so that a link that was replaced goes dark.
        match access::actor(app, &event, token).await? {
            actor @ Actor::Player(_) => {
                Page::of(&app.limits, &PlayerPage::of(&event, actor, token.unwrap_or_default()))
            }
            actor => {
                let page = EventPage::of(app, &event, actor);
                drop(event);
                Page::of(&app.limits, &page)
            }
        }
    }
}

impl Conversation for Watcher {
    async fn news(&mut self) -> Result<Option<String>, Problem> {
        let page = self.pages.latest(self.page()).await?;
        Ok(self.reader.patch_to(&page, self.app.store.now().unix_ms))
    }
}
