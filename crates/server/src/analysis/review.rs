//! Judges the moves of a game, a few in each request, so that a page can show progress and no request is long.

use std::time::Duration;

use axum::extract::State;
use chesshall_engine::review::{Assessment, Judgement, MoveReview};
use chesshall_engine::{Engine, Limits};
use chesshall_referee::Ply;
use chesshall_rules::{Game, Position, Square};
use chesshall_teaching::{Explanation, Opening, Tactic, explain};
use chesshall_words::{Message, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::position::{Path, plies};
use super::stored_review::Shelf;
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
    /// The id of the hall's game whose moves these are. If that is over, each move is judged once and stored.
    game: Option<String>,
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
    /// What the move allows, if the engine's line shows something that has a name.
    allows: Option<ShownTactic>,
    /// What it misses, likewise.
    misses: Option<ShownTactic>,
    /// The name of the position after it.
    opening: Option<Opening>,
}

/// A move, and what it brings about.
#[derive(Serialize, ToSchema)]
#[schema(as = Tactic)]
pub(super) struct ShownTactic {
    key: Ply,
    /// It follows the move and "which".
    deed: Message,
    /// The pieces that it is aimed at.
    targets: Vec<Square>,
}

impl ShownTactic {
    pub(super) fn of(position: &Position, Tactic { key, deed, targets, .. }: Tactic) -> Self {
        Self { key: Ply::of(position, key).0, deed, targets }
    }
}

impl From<MoveReview> for ReviewedMove {
    fn from(review: MoveReview) -> Self {
        let next = Ply::of(&review.position, review.played).1;
        let (allows, misses) = match explain(&review) {
            Some(Explanation::Allows(tactic)) => (Some(ShownTactic::of(&next, tactic)), None),
            Some(Explanation::Misses(tactic)) => (None, Some(ShownTactic::of(&review.position, tactic))),
            None => (None, None),
        };
        let MoveReview { position, before, after, best, judgement, better, .. } = review;
        Self {
            before,
            after,
            best,
            judgement,
            better: plies(&position, &better),
            allows,
            misses,
            opening: Opening::at(&next),
        }
    }
}

/// Judge the last moves of a line, in order. 403 as for the best lines.
#[utoipa::path(post, path = "/api/analysis/review", request_body = ReviewRequest,
    responses((status = 200, description = "A verdict on each move", body = [ReviewedMove])))]
pub(super) async fn review_moves(
    State(app): State<App>,
    Json(ReviewRequest { path, last, game: id }): Json<ReviewRequest>,
) -> Result<Json<Vec<ReviewedMove>>, Problem> {
    let game = app.chores.run(move || path.game()).await??;
    if !(1..=MOST_MOVES.min(game.moves().len())).contains(&last) {
        let limits = message!("analysis-review-out-of-range", most = MOST_MOVES);
        return Err(Problem::unprocessable(limits));
    }
    fair_play::check(&app, &game, last + 1).await?;
    let shelf = Shelf::of(&app, id, &game, last).await?;
    let reviews = match shelf.read(&app).await? {
        Some(stored) => stored,
        None => judge(&app, game, last, &shelf).await?,
    };
    app.chores.run(move || Json(reviews.into_iter().map(ReviewedMove::from).collect())).await
}

async fn judge(app: &App, game: Game, last: usize, shelf: &Shelf) -> Result<Vec<MoveReview>, Problem> {
    let turn = app.analysts.turn().await?;
    // The other player may have asked for the same moves, and been ahead in the queue.
    if let Some(stored) = shelf.read(app).await? {
        return Ok(stored);
    }
    let hosts = app.host_engine.clone();
    let reviews = turn.run_while_wanted(move |abandoned| {
        let limits = Limits::default().nodes(NODES).time(LONGEST_THOUGHT).until(abandoned);
        // One engine judges all of the moves, since two engines' scores cannot be compared.
        let by_hosts =
            hosts.and_then(|hosts| hosts.consult(&game, |client| client.review(game.clone(), last, &limits)));
        by_hosts.unwrap_or_else(|| Engine::new(MEGABYTES).review(game, last, &limits))
    });
    let reviews = reviews.await?;
    shelf.keep(app, &reviews).await;
    Ok(reviews)
}
