//! Games and invitations by their ids, for a list such as "my games".

use axum::extract::{Query, State};
use chesshall_words::message;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::App;
use crate::games::GameSummary;
use crate::http::Json;
use crate::invitations::InvitationSummary;
use crate::problem::{Kind, Problem};
use crate::store::sql;
use crate::token;

const MOST_IDS: usize = 100;

#[derive(Default, Serialize, ToSchema)]
pub(super) struct Summaries {
    games: Vec<GameSummary>,
    /// Those that have not become games.
    invitations: Vec<InvitationSummary>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Wanted {
    /// Up to 100 ids of games and invitations, with commas between them.
    ids: String,
}

/// Summaries by id, in the order asked. Unknown ids are left out.
#[utoipa::path(get, path = "/api/games", params(Wanted),
    responses((status = 200, description = "The summaries", body = Summaries)))]
pub(super) async fn list_games(
    State(app): State<App>,
    Query(wanted): Query<Wanted>,
) -> Result<Json<Summaries>, Problem> {
    let ids: Vec<_> = wanted.ids.split(',').map(str::trim).filter(|id| token::is_id(id)).collect();
    if ids.len() > MOST_IDS {
        return Err(Problem::unprocessable(message!("game-too-many-asked", most = MOST_IDS)));
    }
    let mut summaries = Summaries::default();
    for id in ids {
        match app.store.row::<(Option<Vec<u8>>,)>(sql("SELECT summary FROM games WHERE id = $1").bind(id)).await? {
            Some((stored,)) => summaries.games.push(GameSummary::listed(&app, id, stored.as_deref()).await?),
            None => match InvitationSummary::find(&app, id).await {
                Ok(invitation) => summaries.invitations.push(invitation),
                Err(problem) if problem.kind() == Kind::NotFound => {}
                Err(problem) => return Err(problem),
            },
        }
    }
    Ok(Json(summaries))
}
