//! Judges the plays of a finished game of card chess, a few in each request. Each is judged once, and stored.

use std::time::Duration;

use axum::extract::{Path, Query, State};
use chesshall_cards::{CardGame, Play};
use chesshall_engine::Limits;
use chesshall_engine::cards::{PlayReview, review_play};
use chesshall_engine::review::{Assessment, Judgement};
use chesshall_referee::Ply;
use chesshall_rules::{Game, RuleBook, Side};
use chesshall_words::message;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::fair_play;
use crate::games::App;
use crate::http::Json;
use crate::problem::{Kind, Problem};
use crate::store::sql;

const MOST_PLAYS: usize = 8;
const NODES: u64 = 10_000;
const LONGEST_THOUGHT: Duration = Duration::from_secs(1);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Stretch {
    /// The place among the game's `moves` to start at, from 0.
    #[serde(default)]
    from: usize,
}

#[derive(Serialize, Deserialize, ToSchema)]
struct PlayVerdict {
    /// How White would have stood after the best play, for all that its player knew.
    before: Assessment,
    after: Assessment,
    /// Whether the engine has found nothing better.
    best: bool,
    #[schema(required)]
    judgement: Option<Judgement>,
}

#[derive(Serialize, ToSchema)]
struct ReviewedPlay {
    /// Its place among the game's `moves`.
    ply: usize,
    #[serde(flatten)]
    verdict: PlayVerdict,
    /// What to play instead. With a judgement and none, the instant was better kept.
    #[schema(required)]
    better: Option<Ply>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct CardReview {
    /// The ends of turns are not judged, nor is a position that stands in a rated or tournament game just now.
    plays: Vec<ReviewedPlay>,
    /// The `from` of the next request, unless these were the last.
    #[schema(required)]
    next: Option<usize>,
}

/// A play with the game before it, and the plays that its side made next in the same turn.
#[derive(Clone)]
struct Moment {
    ply: usize,
    game: CardGame,
    side: Side,
    plays: Vec<Play>,
}

fn moments(mut game: CardGame, plays: &[(Side, Play)], from: usize) -> Result<Vec<Moment>, Problem> {
    let mut moments = Vec::new();
    for (ply, (side, play)) in plays.iter().enumerate() {
        let run = plays[ply..].iter().take_while(|(by, play)| by == side && !matches!(play, Play::End { .. }));
        let run: Vec<_> = run.map(|(_, play)| play.clone()).collect();
        if ply >= from && !run.is_empty() {
            moments.push(Moment { ply, game: game.clone(), side: *side, plays: run });
        }
        if moments.len() > MOST_PLAYS {
            break;
        }
        game = game.after(*side, play).map_err(Problem::internal)?;
    }
    Ok(moments)
}

/// Judge the next eight plays of a game of card chess. 422 until its hands are shown.
#[utoipa::path(get, path = "/api/games/{id}/cards/review", params(("id" = String, Path), Stretch),
    responses((status = 200, description = "A verdict on each play", body = CardReview)))]
pub(super) async fn review_card_game(
    State(app): State<App>,
    Path(id): Path<String>,
    Query(Stretch { from }): Query<Stretch>,
) -> Result<Json<CardReview>, Problem> {
    let played = app.games.hub.lock(&id).await?.referee.card_plays();
    let (first, plays) = played.ok_or_else(|| Problem::unprocessable(message!("card-review-not-yet")))?;
    let moments = app.chores.run(move || moments(first, &plays, from)).await??;
    let mut review = CardReview { plays: Vec::new(), next: moments.get(MOST_PLAYS).map(|moment| moment.ply) };
    for moment in moments.into_iter().take(MOST_PLAYS) {
        match fair_play::check(&app, &Game::new(moment.game.position().clone(), RuleBook::fide()), 1).await {
            Err(problem) if problem.kind() == Kind::Forbidden => continue,
            checked => checked?,
        }
        let Some((verdict, better)) = verdict_on(&app, &id, &moment).await? else { continue };
        let Moment { ply, game, side, .. } = moment;
        let shown = move || Some(Ply::of_cards(&game, side, &game.parse(side, &better?).ok()?).ok()?.0);
        review.plays.push(ReviewedPlay { ply, verdict, better: app.chores.run(shown).await? });
    }
    Ok(Json(review))
}

/// With the better play as it is sent.
async fn verdict_on(app: &App, id: &str, moment: &Moment) -> Result<Option<(PlayVerdict, Option<String>)>, Problem> {
    let stored = async || {
        let query = sql("SELECT verdict FROM reviews WHERE game = $1 AND ply = $2").bind(id).bind(moment.ply as i64);
        let row: Option<(String,)> = app.store.row(query).await?;
        row.map(|(text,)| serde_json::from_str(&text).map_err(Problem::internal)).transpose()
    };
    if let Some(verdict) = stored().await? {
        return Ok(Some(verdict));
    }
    let Moment { game, side, plays, .. } = moment.clone();
    let judge = move || {
        let limits = Limits::default().nodes(NODES).time(LONGEST_THOUGHT);
        let PlayReview { before, after, best, judgement, better } = review_play(&game, side, &plays, &limits)?;
        Some((PlayVerdict { before, after, best, judgement }, better.map(|play| game.spell(side, &play))))
    };
    let Some(verdict) = app.analysts.run(judge).await? else { return Ok(None) };
    let row = sql("INSERT INTO reviews (game, ply, verdict) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
    let row = row.bind(id).bind(moment.ply as i64).bind(serde_json::json!(verdict).to_string());
    // With a full disk a review still works. If the other player's came first, both get that one.
    match app.store.write(vec![row]).await {
        Ok(0) => stored().await,
        _ => Ok(Some(verdict)),
    }
}
