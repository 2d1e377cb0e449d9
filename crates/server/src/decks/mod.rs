//! The cards and decks of card chess.

mod dealing;
mod designing;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use chesshall_cards::{Card, CardFace, CardSet, Deck, DeckError, FileError};
use chesshall_words::{Message, Worded, message};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;

pub(crate) use dealing::{DeckChoice, DeckChoices, lesson, seed, trying};

use crate::caller::Caller;
use crate::hall::App;
use crate::http::{Creating, Json, Upload, routes};
use crate::problem::Problem;
use crate::store::sql;
use crate::token;

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_cards))
        .routes(routes!(designing::get_card_design))
        .routes(routes!(designing::check_card))
        .routes(routes!(designing::test_card))
        .routes(routes!(share_deck))
        .routes(routes!(get_deck))
        .routes(routes!(check_deck))
        .routes(routes!(read_deck))
}

/// The faces of the cards that a set has beyond the built-in ones.
pub(crate) fn club_faces(set: &CardSet) -> Vec<CardFace> {
    set.cards().iter().filter(|card| CardSet::built_in().card(&card.id).is_none()).map(Card::face).collect()
}

#[derive(Serialize, ToSchema)]
struct CardCatalogue {
    cards: Vec<CardFace>,
    /// The ready decks, with their names and plans in the reader's language.
    decks: Vec<Deck>,
    /// What a request calls each of `decks`, in every language.
    deck_ids: Vec<&'static str>,
}

/// The built-in cards and the ready decks.
#[utoipa::path(get, path = "/api/cards", responses((status = 200, description = "The cards", body = CardCatalogue)))]
async fn list_cards() -> Json<CardCatalogue> {
    let cards = CardSet::built_in().cards().iter().map(Card::face).collect();
    let decks = Deck::all_ready_in(Caller::current().language());
    Json(CardCatalogue { cards, decks, deck_ids: Deck::READY_IDS.to_vec() })
}

#[derive(Serialize, ToSchema)]
struct DeckReport {
    deck: Deck,
    /// What is printed on its club's cards.
    club: Vec<CardFace>,
    /// Why it cannot be played. Empty if it can.
    faults: Vec<Message>,
    /// The deck as a file.
    file: String,
}

impl DeckReport {
    /// An unfinished deck is reported on. One with a faulty club card is refused, since that has no face to show.
    fn of(deck: Deck) -> Result<Json<Self>, Problem> {
        let set = deck.set().map_err(|fault| Problem::unprocessable(DeckError::from(fault)))?;
        let faults = deck.check(&set).err().iter().flat_map(|error| &error.faults).map(Worded::message).collect();
        Ok(Json(Self { club: club_faces(&set), faults, file: deck.to_toml(), deck }))
    }
}

/// Say whether a deck can be played, and why not.
#[utoipa::path(post, path = "/api/decks/check", request_body = Deck,
    responses((status = 200, description = "The verdict", body = DeckReport)))]
async fn check_deck(State(app): State<App>, Json(deck): Json<Deck>) -> Result<Json<DeckReport>, Problem> {
    app.chores.run(move || DeckReport::of(deck)).await?
}

/// Read a file with a deck, a club's cards, or both. It may be in any encoding.
#[utoipa::path(post, path = "/api/decks/read", request_body(content = String, content_type = "application/toml"),
    responses((status = 200, description = "The deck", body = DeckReport)))]
async fn read_deck(State(app): State<App>, Upload(file): Upload) -> Result<Json<DeckReport>, Problem> {
    let unreadable = |why: FileError| Problem::unprocessable(message!("deck-file-unreadable", why));
    app.chores.run(move || DeckReport::of(Deck::from_toml(&chesshall_text::decode(&file)).map_err(unreadable)?)).await?
}

#[derive(Serialize, ToSchema)]
struct SharedDeck {
    /// The same deck always gets the same one.
    id: String,
}

/// Keep a copy of a deck, for a link. Only those who have the link can read it.
#[utoipa::path(post, path = "/api/decks", request_body = Deck,
    responses((status = 201, description = "The deck is on disk", body = SharedDeck)))]
async fn share_deck(
    State(app): State<App>,
    _: Creating,
    Json(deck): Json<Deck>,
) -> Result<(StatusCode, Json<SharedDeck>), Problem> {
    if deck.cards.values().all(|&count| count == 0) {
        return Err(Problem::unprocessable(message!("deck-nothing-to-share")));
    }
    let Json(report) = app.chores.run(move || DeckReport::of(deck)).await??;
    let text = serde_json::to_string(&report.deck).map_err(Problem::internal)?;
    Caller::current().store(text.len())?;
    let id = token::derive("deck", &[&text]);
    let insert = sql("INSERT INTO decks (id, created, deck) VALUES ($1, $2, $3) ON CONFLICT (id) DO NOTHING");
    app.store.write(vec![insert.bind(id.as_str()).bind(app.store.now().unix_ms).bind(text)]).await?;
    Ok((StatusCode::CREATED, Json(SharedDeck { id })))
}

/// A deck that was shared.
#[utoipa::path(get, path = "/api/decks/{id}", params(("id" = String, Path)),
    responses((status = 200, description = "The deck", body = DeckReport)))]
async fn get_deck(State(app): State<App>, Path(id): Path<String>) -> Result<Json<DeckReport>, Problem> {
    let find = sql("SELECT deck FROM decks WHERE id = $1").bind(id.as_str());
    let row: Option<(String,)> = if token::is_id(&id) { app.store.row(find).await? } else { None };
    let (text,) = row.ok_or_else(|| Problem::not_found(message!("deck-not-found")))?;
    app.chores.run(move || DeckReport::of(serde_json::from_str(&text).map_err(Problem::internal)?)).await?
}
