//! What the card editor asks: a card to start from, the words of a new one, and how that fares between bots.

use std::time::Duration;

use axum::extract::{Path, State};
use chesshall_cards::{Card, CardFace, CardSet};
use chesshall_engine::cards::{Trial, trial};
use chesshall_referee::Ply;
use chesshall_words::{Message, message};
use serde::Serialize;
use utoipa::ToSchema;

use crate::hall::App;
use crate::http::Json;
use crate::problem::Problem;

const ROUNDS: u8 = 10;
const GAMES_A_ROUND: u8 = 6;
/// Of one game. A card with thousands of ways to aim it must not hold a thread for long.
const LONGEST_GAME: Duration = Duration::from_millis(1_500);

/// A built-in card as a club's would be written.
#[utoipa::path(get, path = "/api/cards/designs/{id}", params(("id" = String, Path)),
    responses((status = 200, description = "The card", body = Card)))]
pub(super) async fn get_card_design(Path(id): Path<String>) -> Result<Json<Card>, Problem> {
    CardSet::built_in().card(&id).cloned().map(Json).ok_or_else(|| Problem::not_found(message!("card-not-built-in")))
}

#[derive(Serialize, ToSchema)]
pub(super) struct CardReport {
    /// What is printed on it, if it can be played.
    #[schema(required)]
    face: Option<CardFace>,
    /// Otherwise, the first thing that is wrong with it.
    #[schema(required)]
    fault: Option<Message>,
}

/// Word a card, or say what is wrong with it.
#[utoipa::path(post, path = "/api/cards/check", request_body = Card,
    responses((status = 200, description = "The verdict", body = CardReport)))]
pub(super) async fn check_card(Json(card): Json<Card>) -> Json<CardReport> {
    let fault = card.check().err();
    Json(CardReport { face: fault.is_none().then(|| card.face()), fault })
}

/// One game of a test.
#[derive(Serialize, ToSchema)]
pub(super) struct CardTrial {
    /// For the deck with the card: 1, 0.5 or 0.
    score: f64,
    /// Whether the rules ever let it be played.
    playable: bool,
    /// The first time that the bot played it.
    #[schema(required)]
    example: Option<CardExample>,
}

#[derive(Serialize, ToSchema)]
struct CardExample {
    /// The position before it.
    fen: String,
    play: Ply,
}

impl From<Trial> for CardTrial {
    fn from(Trial { holder, winner, was_playable, example }: Trial) -> Self {
        let example = example.and_then(|(game, play)| {
            Some(CardExample { fen: game.position().fen(), play: Ply::of_cards(&game, holder, &play).ok()?.0 })
        });
        let score = winner.map_or(0.5, |winner| f64::from(u8::from(winner == holder)));
        Self { score, playable: was_playable, example }
    }
}

/// Let bots play six games of a ready deck that has the card against the same deck without it.
///
/// A test has the rounds 0 to 9, each with other shuffles. A game that takes more than 1.5 s counts as drawn.
#[utoipa::path(post, path = "/api/cards/tests/{round}", params(("round" = u8, Path)), request_body = Card,
    responses((status = 200, description = "The games", body = [CardTrial])))]
pub(super) async fn test_card(
    State(app): State<App>,
    Path(round): Path<String>,
    Json(card): Json<Card>,
) -> Result<Json<Vec<CardTrial>>, Problem> {
    let round = round.parse().ok().filter(|&round: &u8| round < ROUNDS);
    let round = round.ok_or_else(|| Problem::unprocessable(message!("card-trial-rounds", most = ROUNDS - 1)))?;
    let mut games = Vec::new();
    // A turn for each game lets a review or a hint in between.
    for number in round * GAMES_A_ROUND..(round + 1) * GAMES_A_ROUND {
        let card = card.clone();
        let game = app.analysts.run(move || trial(&card, number, LONGEST_GAME).map(CardTrial::from)).await?;
        games.push(game.map_err(Problem::unprocessable)?);
    }
    Ok(Json(games))
}
