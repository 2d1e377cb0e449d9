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
use crate::members::{self, Visitor};
use crate::problem::Problem;

/// The lists change with any move, so a busy hall looks at them no more often than this.
const SHORTEST_GAP: Duration = Duration::from_millis(500);
/// Nothing announces who has come, that a challenge has lapsed, or what another node has listed.
const LONGEST_GAP: Duration = Duration::from_secs(1);

const MOST_NAMES: usize = 200;

/// The first page of each of the lobby's lists, and who is in the hall.
#[derive(Serialize, ToSchema)]
pub(super) struct LobbyPage {
    waiting: ChallengePage,
    playing: LivePage,
    here: MembersHere,
}

/// The members who have the hall open.
#[derive(Serialize, ToSchema)]
struct MembersHere {
    count: usize,
    /// The first 200 in alphabetical order. A guest is told none.
    names: Vec<String>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Audience {
    game: Option<&'static str>,
    are_members: bool,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Watching {
    game: Option<GameKind>,
}

struct Watcher {
    app: App,
    game: Option<GameKind>,
    is_member: bool,
    pages: Subscription<Audience, Page>,
    reader: Reader,
}

/// A WebSocket of `PageMessage`s, of a `LobbyPage`.
#[utoipa::path(get, path = "/api/lobby/live", params(Watching), security((), ("session" = [])),
    responses((status = 101, description = "The socket is open")))]
pub(super) async fn watch_lobby(
    State(app): State<App>,
    Query(Watching { game }): Query<Watching>,
    visitor: Visitor,
    socket: Socket,
) -> Response {
    let (changes, is_member) = (app.lobby.topic.watch(), visitor.member().is_some());
    let audience = Audience { game: game.as_ref().map(GameKind::as_str), are_members: is_member };
    let pages = app.lobby.feed.subscribe(audience, &changes);
    socket.serve(changes, Watcher { app, game, is_member, pages, reader: Reader::default() })
}

impl Watcher {
    async fn page(&self) -> Result<Page, Problem> {
        let first = || Browsing { game: self.game, after: None };
        let waiting = ChallengePage::of(&self.app, first()).await?;
        let playing = LivePage::of(&self.app, first()).await?;
        let mut names = members::present(&self.app.store).await?;
        let count = names.len();
        names.truncate(if self.is_member { MOST_NAMES } else { 0 });
        Page::of(&self.app.limits, &LobbyPage { waiting, playing, here: MembersHere { count, names } })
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
