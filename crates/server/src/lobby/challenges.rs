//! The list of open challenges.

use axum::extract::{Query, State};
use serde::Serialize;
use utoipa::ToSchema;

use super::{App, Browsing};
use crate::games::shown_rating;
use crate::http::Json;
use crate::invitations::Challenge;
use crate::paging::Cursor;
use crate::problem::Problem;
use crate::store::{row, sql};

const PAGE: usize = 50;

row! {
    struct Row {
        id: String,
        created: i64,
        summary: String,
        member: Option<String>,
        rating: Option<i64>,
        established_until: Option<i64>,
    }
}

#[derive(Serialize, ToSchema)]
pub(super) struct ChallengePage {
    challenges: Vec<Challenge>,
    #[schema(required)]
    next: Option<Cursor>,
}

/// The open challenges, the newest first, 50 at a time.
#[utoipa::path(get, path = "/api/lobby/challenges", params(Browsing),
    responses((status = 200, description = "A page of challenges", body = ChallengePage)))]
pub(super) async fn list_challenges(
    State(app): State<App>,
    Query(browsing): Query<Browsing>,
) -> Result<Json<ChallengePage>, Problem> {
    ChallengePage::of(&app, browsing).await.map(Json)
}

impl ChallengePage {
    pub(super) async fn of(app: &App, browsing: Browsing) -> Result<Self, Problem> {
        let now = app.store.now().unix_ms;
        let query = sql("SELECT id, created, summary, posted.member, rating, established_until FROM challenges posted
                     LEFT JOIN ratings ON ratings.member = posted.member AND ratings.kind = posted.kind
                     WHERE listed_until > $5 AND ($1 = '' OR posted.kind = $1) AND (created, id) < ($2, $3)
                     ORDER BY created DESC, id DESC LIMIT $4");
        let mut rows: Vec<Row> = app.store.rows(browsing.bind(query, PAGE).bind(now)).await?;
        let next = Cursor::cut(&mut rows, PAGE, |row| (row.created, &row.id));
        let challenge = |Row { summary, member, rating, established_until, .. }| {
            let mut challenge: Challenge = serde_json::from_str(&summary).map_err(Problem::internal)?;
            challenge.rating = member.map(|_| shown_rating(rating, established_until, now));
            Ok::<_, Problem>(challenge)
        };
        Ok(Self { challenges: rows.into_iter().map(challenge).collect::<Result<_, _>>()?, next })
    }
}
