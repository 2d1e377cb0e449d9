//! The search of a member's games.

use axum::extract::{Path, Query, State};
use chesshall_rules::Side;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::App;
use crate::games::{self, GameKind, GameSummary, PlayerResult, side_name};
use crate::http::Json;
use crate::members::{Member, Visitor, containing};
use crate::paging::Cursor;
use crate::problem::Problem;
use crate::store::{row, sql};

const PAGE: usize = 30;

/// Which of a member's games are meant.
#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Search {
    game: Option<GameKind>,
    #[param(inline)]
    outcome: Option<PlayerResult>,
    rated: Option<bool>,
    /// The member's colour.
    side: Option<Side>,
    /// Any part of the opponent's name.
    opponent: Option<String>,
    /// Only games begun at or after this, in Unix milliseconds.
    since: Option<i64>,
    /// Only games begun before this.
    until: Option<i64>,
    /// The last page's `next`.
    after: Option<Cursor>,
}

/// A game that a search has found.
pub(super) struct Found {
    pub(super) id: String,
    pub(super) side: Option<Side>,
    /// The member's rating after it.
    pub(super) rating: Option<i64>,
    pub(super) gain: Option<i64>,
    summary: Option<Vec<u8>>,
}

/// The search's query, with a condition on `$2`, the outcome. There are two so that each can have its index.
macro_rules! select_games {
    ($outcome:literal) => {
        sql(concat!(
            "SELECT own.game, own.created, own.side, step.rating, step.gain, games.summary FROM member_games own
             JOIN games ON games.id = own.game
             LEFT JOIN rating_changes step ON step.game = own.game AND step.member = own.member
             WHERE own.member = $1 AND ",
            $outcome,
            " AND (own.created, own.game) < ($3, $4) AND own.created >= $5 AND is_public >= $6
                 AND ($7 = '' OR own.kind = $7) AND ($8 = '' OR own.side = $8) AND ($9 < 0 OR rated = $9)
                 AND opponent LIKE $10 ESCAPE '!'
             ORDER BY own.created DESC, own.game DESC LIMIT $11"
        ))
    };
}

/// A walk through a member's games, the newest first.
pub(super) struct History {
    member: String,
    /// A game's id is all that it takes to watch it, so only its own player is told of a private one.
    is_own: bool,
    search: Search,
    next: Option<Cursor>,
}

impl History {
    pub(super) fn new(member: &Member, is_own: bool, mut search: Search) -> Self {
        let first = search.until.map(Cursor::before).unwrap_or_default();
        let next = Some(search.after.take().map_or(first.clone(), |after| after.min(first)));
        Self { member: member.id.clone(), is_own, search, next }
    }

    /// The next games. None once there are no more.
    pub(super) async fn page(&mut self, app: &App) -> Result<Vec<Found>, Problem> {
        let (Some(cursor), search) = (self.next.take(), &self.search) else { return Ok(Vec::new()) };
        let query = if search.outcome.is_some() { select_games!("outcome = $2") } else { select_games!("$2 = ''") };
        let query = cursor
            .bind(query.bind(self.member.as_str()).bind(search.outcome.map_or("", PlayerResult::as_str)))
            .bind(search.since.unwrap_or(0))
            .bind(i64::from(!self.is_own))
            .bind(search.game.as_ref().map_or("", GameKind::as_str))
            .bind(search.side.map_or("", side_name))
            .bind(search.rated.map_or(-1, i64::from))
            .bind(containing(search.opponent.as_deref().unwrap_or_default()))
            .bind(PAGE as i64 + 1);
        row! {
            struct Row {
                game: String,
                created: i64,
                side: Option<String>,
                rating: Option<i64>,
                gain: Option<i64>,
                summary: Option<Vec<u8>>,
            }
        }
        let mut rows: Vec<Row> = app.store.rows(query).await?;
        self.next = Cursor::cut(&mut rows, PAGE, |row| (row.created, &row.game));
        let found = |Row { game: id, side, rating, gain, summary, .. }| {
            let side = Side::BOTH.into_iter().find(|&own| side.as_deref() == Some(side_name(own)));
            Found { id, side, rating, gain, summary }
        };
        Ok(rows.into_iter().map(found).collect())
    }
}

#[derive(Serialize, ToSchema)]
struct PlayedGame {
    game: GameSummary,
    /// The member's colour, or null if they had both.
    #[schema(required)]
    side: Option<Side>,
    /// What it added to their rating.
    #[schema(required)]
    gain: Option<i64>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct HistoryPage {
    games: Vec<PlayedGame>,
    #[schema(required)]
    next: Option<Cursor>,
}

/// A member's games, the newest first, 30 at a time. Others see only the rated ones and those from the lobby.
#[utoipa::path(get, path = "/api/members/{name}/games", params(("name" = String, Path), Search),
    security((), ("session" = [])), responses((status = 200, description = "A page of games", body = HistoryPage)))]
pub(super) async fn search_history(
    State(app): State<App>,
    visitor: Visitor,
    Path(name): Path<String>,
    Query(search): Query<Search>,
) -> Result<Json<HistoryPage>, Problem> {
    let member = Member::named(&app.store, &name).await?;
    let mut history = History::new(&member, visitor.is(&member), search);
    let mut games = Vec::new();
    for Found { id, side, gain, summary, .. } in history.page(&app).await? {
        let game = GameSummary::listed(&app, &id, summary.as_deref()).await?;
        games.push(PlayedGame { game, side, gain });
    }
    Ok(Json(HistoryPage { games, next: history.next }))
}

/// For a member who leaves or is banned, so that nobody waits for their moves.
pub(super) async fn give_up_public_games(app: &App, member: &Member) -> Result<(), Problem> {
    let query = sql("SELECT game FROM member_games WHERE member = $1 AND outcome = 'playing' AND is_public = 1");
    for (id,) in app.store.rows::<(String,)>(query.bind(member.id.as_str())).await? {
        games::give_up(app, &id, &member.id).await?;
    }
    Ok(())
}
