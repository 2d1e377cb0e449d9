//! The best lines of one position.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use axum::extract::State;
use chesshall_engine::review::Assessment;
use chesshall_engine::uci::Client;
use chesshall_engine::{Engine, Limits};
use chesshall_referee::Ply;
use chesshall_rules::Game;
use chesshall_words::message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::position::{Path, plies};
use super::{MEGABYTES, fair_play};
use crate::games::App;
use crate::host_engine::HostEngine;
use crate::http::Json;
use crate::problem::Problem;

const MOST_LINES: usize = 5;
const USUAL_MS: u64 = 500;
const LONGEST_MS: u64 = 5_000;
const SHORTEST_THOUGHT: Duration = Duration::from_millis(50);

#[derive(Deserialize, ToSchema)]
pub(super) struct LinesRequest {
    #[serde(flatten)]
    path: Path,
    /// How many lines, from 1 to 5. One by default.
    lines: Option<usize>,
    /// How long to think, up to 5,000. 500 by default.
    think_ms: Option<u64>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct BestLines {
    /// The name of the host's own engine, if that found them.
    #[schema(required)]
    engine: Option<String>,
    /// In plies.
    depth: u8,
    /// That of the best line, or of the game's end.
    evaluation: Assessment,
    /// Best first. There are none once the game is over.
    lines: Vec<BestLine>,
}

#[derive(Serialize, ToSchema)]
struct BestLine {
    evaluation: Assessment,
    moves: Vec<Ply>,
}

/// The engine's best lines. 403 at or near the position of a rated or tournament game that is under way.
#[utoipa::path(post, path = "/api/analysis/lines", request_body = LinesRequest,
    responses((status = 200, description = "The lines", body = BestLines)))]
pub(super) async fn find_lines(
    State(app): State<App>,
    Json(LinesRequest { path, lines, think_ms }): Json<LinesRequest>,
) -> Result<Json<BestLines>, Problem> {
    let lines = lines.unwrap_or(1);
    let think_ms = think_ms.unwrap_or(USUAL_MS);
    if !(1..=MOST_LINES).contains(&lines) || think_ms > LONGEST_MS {
        let limits = message!("analysis-search-out-of-range", lines = MOST_LINES, ms = LONGEST_MS);
        return Err(Problem::unprocessable(limits));
    }
    let game = app.chores.run(move || path.game()).await??;
    fair_play::check(&app, &game, 1).await?;
    let asked = Instant::now();
    let hosts = app.host_engine.clone();
    let think = move |abandoned: &Arc<AtomicBool>| {
        // Time in the queue comes off the thought, so a busy hall answers less deeply and not later.
        let time = Duration::from_millis(think_ms).saturating_sub(asked.elapsed()).max(SHORTEST_THOUGHT);
        search(hosts.as_deref(), &game, &Limits::default().time(time).lines(lines).until(abandoned))
    };
    app.analysts.run_while_wanted(think).await.map(Json)
}

fn search(hosts: Option<&HostEngine>, game: &Game, limits: &Limits) -> BestLines {
    let ended = Assessment::ended(game.outcome());
    if game.outcome().is_some() {
        return BestLines { engine: None, depth: 0, evaluation: ended, lines: Vec::new() };
    }
    let position = game.position();
    let ask = |client: &mut Client| Ok((Some(client.name().to_owned()), client.analyse(game, limits)?));
    let (engine, found) = (hosts.and_then(|hosts| hosts.consult(game, ask)))
        .unwrap_or_else(|| (None, Engine::new(MEGABYTES).analyse(game, limits)));
    let lines: Vec<_> = (found.lines.iter())
        .map(|line| BestLine {
            evaluation: Assessment::of(line.score, position.turn()),
            moves: plies(position, &line.moves),
        })
        .collect();
    BestLines { engine, depth: found.depth, evaluation: lines.first().map_or(ended, |best| best.evaluation), lines }
}
