//! The lobby's WebSocket.

use std::time::Duration;

use axum::extract::{Query, State};
use axum::response::Response;
use serde::{Deserialize, Serialize};
use tokio::time::{sleep, timeout};
use utoipa::{IntoParams, ToSchema};

use super::challenges::ChallengePage;
use super::playing::LivePage;
use super::{App, Browsing};
use crate::feed::{Page, Reader, Subscription};
use crate::games::GameKind;
use crate::http::{Conversation, Socket};
use crate::problem::Problem;

/// The lists change with any move, so a busy hall looks at them no more often than this.
const SHORTEST_GAP: Duration = Duration::from_millis(500);
/// Nothing announces that a challenge has lapsed, or what another node has listed.
const LONGEST_GAP: Duration = Duration::from_secs(1);

/// The first page of each of the lobby's lists.
#[derive(Serialize, ToSchema)]
pub(super) struct LobbyPage {
    waiting: ChallengePage,
    playing: LivePage,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Watching {
    game: Option<GameKind>,
}

struct Watcher {
    app: App,
    game: Option<GameKind>,
    pages: Subscription<Option<&'static str>, Page>,
    reader: Reader,
}

/// A WebSocket of `PageMessage`s, of a `LobbyPage`.
#[utoipa::path(get, path = "/api/lobby/live", params(Watching),
    responses((status = 101, description = "The socket is open")))]
pub(super) async fn watch_lobby(
    State(app): State<App>,
    Query(Watching { game }): Query<Watching>,
    socket: Socket,
) -> Response {
    let changes = app.lobby.topic.watch();
    let pages = app.lobby.feed.subscribe(game.as_ref().map(GameKind::as_str), &changes);
    socket.serve(changes, Watcher { app, game, pages, reader: Reader::default() })
}

impl Watcher {
    async fn page(&self) -> Result<Page, Problem> {
        let first = || Browsing { game: self.game, after: None };
        let waiting = ChallengePage::of(&self.app, first()).await?;
        let playing = LivePage::of(&self.app, first()).await?;
        Page::of(&self.app.limits, &LobbyPage { waiting, playing })
    }
}

impl Conversation for Watcher {
    async fn news(&mut self) -> Result<Option<String>, Problem> {
        let page = self.pages.latest(self.page()).await?;
        Ok(self.reader.patch_to(&page, self.app.store.now().unix_ms))
    }
}

/// Runs for ever, and wakes the lobby's sockets whenever its lists may have changed.
pub(crate) async fn run(app: &App) {
    let mut stored = app.store.changes();
    loop {
        let _ = timeout(LONGEST_GAP - SHORTEST_GAP, stored.changed()).await;
        app.lobby.topic.wake();
        sleep(SHORTEST_GAP).await;
    }
}
