//! Judges the moves of a game, a few in each request, so that a page can show progress and no request is long.

use std::time::Duration;

use axum::extract::State;
use chesshall_engine::review::{Assessment, Judgement, MoveReview};
use chesshall_engine::{Engine, Limits};
use chesshall_referee::Ply;
use chesshall_words::message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::position::{Path, plies};
use super::{MEGABYTES, fair_play};
use crate::games::App;
use crate::http::Json;
use crate::problem::Problem;

const MOST_MOVES: usize = 8;
const NODES: u64 = 80_000;
/// For an army whose nodes are slow, or a hall that is busy.
const LONGEST_THOUGHT: Duration = Duration::from_secs(1);

#[derive(Deserialize, ToSchema)]
pub(super) struct ReviewRequest {
    #[serde(flatten)]
    path: Path,
    /// How many of the last moves to judge, from 1 to 8.
    last: usize,
}

#[derive(Serialize, ToSchema)]
pub(super) struct ReviewedMove {
    before: Assessment,
    after: Assessment,
    /// Whether it is the engine's own choice.
    best: bool,
    #[schema(required)]
    judgement: Option<Judgement>,
    /// The line to play instead, if there is a judgement.
    better: Vec<Ply>,
}

impl From<MoveReview> for ReviewedMove {
    fn from(MoveReview { position, before, after, best, judgement, better }: MoveReview) -> Self {
        Self { before, after, best, judgement, better: plies(&position, &better) }
    }
}

/// Judge the last moves of a line, in order. 403 as for the best lines.
#[utoipa::path(post, path = "/api/analysis/review", request_body = ReviewRequest,
    responses((status = 200, description = "A verdict on each move", body = [ReviewedMove])))]
pub(super) async fn review_moves(
    State(app): State<App>,
    Json(ReviewRequest { path, last }): Json<ReviewRequest>,
) -> Result<Json<Vec<ReviewedMove>>, Problem> {
    let game = app.chores.run(move || path.game()).await??;
    if !(1..=MOST_MOVES.min(game.moves().len())).contains(&last) {
        let limits = message!("analysis-review-out-of-range", most = MOST_MOVES);
        return Err(Problem::unprocessable(limits));
    }
    fair_play::check(&app, &game, last + 1).await?;
    let hosts = app.host_engine.clone();
    let reviews = app.analysts.run_while_wanted(move |abandoned| {
        let limits = Limits::default().nodes(NODES).time(LONGEST_THOUGHT).until(abandoned);
        // One engine judges all of the moves, since two engines' scores cannot be compared.
        let by_hosts =
            hosts.and_then(|hosts| hosts.consult(&game, |client| client.review(game.clone(), last, &limits)));
        by_hosts.unwrap_or_else(|| Engine::new(MEGABYTES).review(game, last, &limits))
    });
    Ok(Json(reviews.await?.into_iter().map(ReviewedMove::from).collect()))
}
