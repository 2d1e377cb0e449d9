//! The list of public games that are being played.

use axum::extract::{Query, State};
use serde::Serialize;
use utoipa::ToSchema;

use super::{App, Browsing};
use crate::games::GameSummary;
use crate::http::Json;
use crate::paging::Cursor;
use crate::problem::Problem;
use crate::store::{row, sql};

const PAGE: usize = 12;

#[derive(Serialize, ToSchema)]
pub(super) struct LivePage {
    games: Vec<GameSummary>,
    #[schema(required)]
    next: Option<Cursor>,
}

/// The running games that are rated or came from the lobby, the newest first, 12 at a time.
///
/// A game is listed once each side has moved.
#[utoipa::path(get, path = "/api/lobby/games", params(Browsing),
    responses((status = 200, description = "A page of games", body = LivePage)))]
pub(super) async fn list_live_games(
    State(app): State<App>,
    Query(browsing): Query<Browsing>,
) -> Result<Json<LivePage>, Problem> {
    LivePage::of(&app, browsing).await.map(Json)
}

impl LivePage {
    pub(super) async fn of(app: &App, browsing: Browsing) -> Result<Self, Problem> {
        let query = sql("SELECT id, created FROM live_games WHERE ($1 = '' OR kind = $1) AND (created, id) < ($2, $3)
                     ORDER BY created DESC, id DESC LIMIT $4");
        row! { struct Row { id: String, created: i64 } }
        let mut rows: Vec<Row> = app.store.rows(browsing.bind(query, PAGE)).await?;
        let next = Cursor::cut(&mut rows, PAGE, |row| (row.created, &row.id));
        let mut games = Vec::new();
        for Row { id, .. } in rows {
            games.push(GameSummary::listed(app, &id, None).await?);
        }
        Ok(Self { games, next })
    }
}
