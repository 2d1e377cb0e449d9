//! Help for a beginner in a game against the bot.

use std::time::Duration;

use axum::extract::{Path, State};
use chesshall_engine::{Engine, Limits};
use chesshall_referee::{GameMode, Ply};
use chesshall_teaching::threat;
use chesshall_words::message;
use serde::Serialize;
use utoipa::ToSchema;

use super::review::ShownTactic;
use super::{MEGABYTES, fair_play};
use crate::games::App;
use crate::http::{Bearer, Json};
use crate::problem::Problem;

const NODES: u64 = 60_000;
const LONGEST_THOUGHT: Duration = Duration::from_millis(500);

#[derive(Serialize, ToSchema)]
pub(super) struct Hint {
    /// The position that it is for.
    fen: String,
    /// A good move.
    #[schema(required)]
    best: Option<Ply>,
    /// What the bot would win if it could move again now.
    #[schema(required)]
    threat: Option<ShownTactic>,
}

/// A good move and the bot's threat, in one's own turn against the bot. 403 in any other game, and as for the best lines.
#[utoipa::path(get, path = "/api/games/{id}/hint", params(("id" = String, Path)), security(("token" = [])),
    responses((status = 200, description = "The hint", body = Hint)))]
pub(super) async fn get_hint(
    State(app): State<App>,
    Path(id): Path<String>,
    bearer: Bearer,
) -> Result<Json<Hint>, Problem> {
    let held = app.games.hub.lock(&id).await?;
    let side = held.side_of(&app, bearer.required()?).await?;
    let game = held.referee.board_game().filter(|_| held.referee.terms().mode == GameMode::Bot).cloned();
    let game = game.ok_or_else(|| Problem::forbidden(message!("lesson-hint-only-with-bot")))?;
    if game.position().turn() != side || held.referee.outcome().is_some() {
        return Err(Problem::conflict(message!("lesson-hint-in-turn")));
    }
    drop(held);
    fair_play::check(&app, &game, 1).await?;
    let hint = app.analysts.run_while_wanted(move |abandoned| {
        let limits = Limits::default().nodes(NODES).time(LONGEST_THOUGHT).until(abandoned);
        let (mut engine, position) = (Engine::new(MEGABYTES), game.position());
        let best = engine.analyse(&game, &limits).lines.first().map(|line| Ply::of(position, line.moves[0]).0);
        let threat = threat(position, &mut engine, &limits).map(|(idle, tactic)| ShownTactic::of(&idle, tactic));
        Hint { fen: position.fen(), best, threat }
    });
    hint.await.map(Json)
}
