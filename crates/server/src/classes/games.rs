//! The games that a class's pupils have begun since they joined it.

use axum::extract::{Path, Query, State};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::App;
use super::class::Class;
use crate::games::GameSummary;
use crate::http::Json;
use crate::members::{Session, handle};
use crate::paging::Cursor;
use crate::problem::Problem;
use crate::store::{row, sql};

const PAGE: usize = 30;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Search {
    /// One pupil's name.
    pupil: Option<String>,
    /// The last page's `next`.
    after: Option<Cursor>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct ClassGames {
    games: Vec<GameSummary>,
    #[schema(required)]
    next: Option<Cursor>,
}

/// For the coach: the pupils' games, private ones too, the newest first, 30 at a time.
#[utoipa::path(get, path = "/api/classes/{id}/games", params(("id" = String, Path), Search), security(("session" = [])),
    responses((status = 200, description = "A page of games", body = ClassGames)))]
pub(super) async fn list_class_games(
    State(app): State<App>,
    Session { member, .. }: Session,
    Path(id): Path<String>,
    Query(Search { pupil, after }): Query<Search>,
) -> Result<Json<ClassGames>, Problem> {
    Class::coached_by(&app, &id, &member).await?;
    row! { struct Row { game: String, created: i64, summary: Option<Vec<u8>> } }
    let query = sql("SELECT DISTINCT own.game, own.created, summary FROM pupils
                     JOIN members ON members.id = pupils.member
                     JOIN member_games own ON own.member = pupils.member AND own.created >= joined
                     JOIN games ON games.id = own.game
                     WHERE (own.created, own.game) < ($1, $2) AND class = $3 AND ($4 = '' OR handle = $4)
                     ORDER BY own.created DESC, own.game DESC LIMIT $5");
    let query = after.unwrap_or_default().bind(query).bind(id).bind(handle(&pupil.unwrap_or_default()));
    let mut rows: Vec<Row> = app.store.rows(query.bind(PAGE as i64 + 1)).await?;
    let (next, mut games) = (Cursor::cut(&mut rows, PAGE, |row| (row.created, &row.game)), Vec::new());
    for row in rows {
        games.push(GameSummary::listed(&app, &row.game, row.summary.as_deref()).await?);
    }
    Ok(Json(ClassGames { games, next }))
}
