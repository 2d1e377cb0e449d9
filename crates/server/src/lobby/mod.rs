//! Lists of games and invitations: those that anybody may accept or watch, and those whose ids one has.

mod challenges;
mod live;
mod playing;
mod summaries;

use std::sync::Arc;

use serde::Deserialize;
use utoipa::{IntoParams, OpenApi};
use utoipa_axum::router::OpenApiRouter;

use crate::feed::{Feed, Page};
use crate::games::GameKind;
use crate::hall::layer;
use crate::http::{routes, with_schemas};
use crate::invitations;
use crate::paging::Cursor;
use crate::store::{Statement, Store, Topic};
pub(crate) use live::run;

layer!(lobby: Lobby, above invitations::App);

pub(crate) struct Lobby {
    topic: Arc<Topic>,
    feed: Feed<live::Audience, Page>,
}

impl Lobby {
    pub(crate) fn new(store: &Store) -> Self {
        Self { topic: store.topic("lobby"), feed: Feed::default() }
    }
}

#[derive(OpenApi)]
#[openapi(components(schemas(live::LobbyPage)))]
struct SocketSchemas;

pub(crate) fn routes() -> OpenApiRouter<App> {
    with_schemas::<SocketSchemas, _>()
        .routes(routes!(challenges::list_challenges))
        .routes(routes!(playing::list_live_games))
        .routes(routes!(live::watch_lobby))
        .routes(routes!(summaries::list_games))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Browsing {
    game: Option<GameKind>,
    /// The last page's `next`.
    after: Option<Cursor>,
}

impl Browsing {
    /// Binds the kind, which is empty for all, the cursor, and a limit of one more than a page.
    fn bind(self, query: Statement, page: usize) -> Statement {
        let query = query.bind(self.game.as_ref().map_or("", GameKind::as_str));
        self.after.unwrap_or_default().bind(query).bind(page as i64 + 1)
    }
}
