//! Measures armies by play. The page keeps the results, and each request plays a few more games.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use axum::extract::State;
use chesshall_engine::duel::{Duel, Experiment, PieceWorth, Points, Report, Settings, Weighing};
use chesshall_words::message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::games::{App, ArmyChoice};
use crate::http::Json;
use crate::problem::Problem;

const MOST_GAMES: u32 = 400;
/// No further game is begun after this long, so that others get their turn.
const SLICE: Duration = Duration::from_millis(300);

#[derive(Deserialize, ToSchema)]
pub(super) struct DuelRequest {
    army: ArmyChoice,
    enemy: ArmyChoice,
    /// How many games make a score: an even number up to 400. 40 by default.
    games: Option<u32>,
    /// The `results` of the last answer. Left out at first.
    #[serde(default)]
    results: Vec<Points>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct DuelProgress {
    /// Every game so far, for the next request.
    results: Vec<Points>,
    /// About how many games are still to come. At 0 the report is final.
    left: usize,
    report: Report,
}

/// Play the next games of a duel, which finds fair terms for two armies. The same armies always give the same games.
#[utoipa::path(post, path = "/api/armies/duel", request_body = DuelRequest,
    responses((status = 200, description = "The duel so far", body = DuelProgress)))]
pub(super) async fn duel_armies(
    State(app): State<App>,
    Json(DuelRequest { army, enemy, games, results }): Json<DuelRequest>,
) -> Result<Json<DuelProgress>, Problem> {
    let settings = settings(games)?;
    let work = move |abandoned: &Arc<AtomicBool>| {
        let mut duel = Duel::new(&army.army()?, &enemy.army()?, settings).map_err(Problem::unprocessable)?;
        let results = play_on(&mut duel, results, abandoned);
        Ok(DuelProgress { results, left: duel.games_left(), report: duel.report() })
    };
    app.analysts.run_while_wanted(work).await?.map(Json)
}

#[derive(Deserialize, ToSchema)]
pub(super) struct WeighingRequest {
    army: ArmyChoice,
    /// How many games for each kind of piece: an even number up to 400. 40 by default.
    games: Option<u32>,
    /// The `results` of the last answer. Left out at first.
    #[serde(default)]
    results: Vec<Points>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct WeighingProgress {
    /// Every game so far, for the next request.
    results: Vec<Points>,
    /// How many games are still to come.
    left: usize,
    /// The most valuable first.
    pieces: Vec<PieceWorth>,
}

/// Play the next of the games that show what each of an army's pieces is worth.
#[utoipa::path(post, path = "/api/armies/weigh", request_body = WeighingRequest,
    responses((status = 200, description = "The values so far", body = WeighingProgress)))]
pub(super) async fn weigh_army(
    State(app): State<App>,
    Json(WeighingRequest { army, games, results }): Json<WeighingRequest>,
) -> Result<Json<WeighingProgress>, Problem> {
    let settings = settings(games)?;
    let work = move |abandoned: &Arc<AtomicBool>| {
        let mut weighing = Weighing::new(&army.army()?, settings).map_err(Problem::unprocessable)?;
        let results = play_on(&mut weighing, results, abandoned);
        Ok(WeighingProgress { results, left: weighing.games_left(), pieces: weighing.report() })
    };
    app.analysts.run_while_wanted(work).await?.map(Json)
}

fn settings(games: Option<u32>) -> Result<Settings, Problem> {
    match games.unwrap_or(Settings::default().games) {
        games @ ..=MOST_GAMES => Ok(Settings { games, ..Settings::default() }),
        _ => Err(Problem::unprocessable(message!("army-duel-too-long", most = MOST_GAMES))),
    }
}

fn play_on(experiment: &mut impl Experiment, mut results: Vec<Points>, abandoned: &Arc<AtomicBool>) -> Vec<Points> {
    results.iter().for_each(|&points| experiment.record(points));
    let began = Instant::now();
    while let Some(bout) = experiment.pending().first() {
        let points = bout.play_until(abandoned);
        results.push(points);
        experiment.record(points);
        if began.elapsed() > SLICE {
            break;
        }
    }
    results
}
