//! The list of public games that are being played.

use axum::extract::{Query, State};
use serde::Serialize;
use utoipa::ToSchema;

use super::Browsing;
use crate::app::App;
use crate::games::{Game, GameKind, GameSummary};
use crate::http::{Json, Problem};
use crate::paging::Cursor;
use crate::store::{Statement, sql};

const PAGE: usize = 12;

/// The statement that puts a public game on the list, or takes it off.
pub(crate) fn live_row(id: &str, game: &Game) -> Statement {
    if game.referee.outcome().is_some() {
        return sql("DELETE FROM live_games WHERE id = $1").bind(id);
    }
    let terms = game.referee.terms();
    let row = sql("INSERT INTO live_games (id, created, kind) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
    row.bind(id).bind(terms.created).bind(GameKind::of(terms).as_str())
}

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
    let query = sql("SELECT id, created FROM live_games WHERE ($1 = '' OR kind = $1) AND (created, id) < ($2, $3)
                     ORDER BY created DESC, id DESC LIMIT $4");
    let mut rows: Vec<(String, i64)> = app.store.rows(browsing.bind(query, PAGE)).await?;
    let next = Cursor::cut(&mut rows, PAGE, |row| (row.1, &row.0));
    let mut games = Vec::new();
    for (id, _) in rows {
        games.push(GameSummary::listed(&app, &id, None).await?);
    }
    Ok(Json(LivePage { games, next }))
}
