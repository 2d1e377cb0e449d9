//! What a seat or a spectator reads.

use axum::extract::{Path, State};
use axum::http::header;
use axum::response::IntoResponse;
use chesshall_referee::{ChatLine, GameInfo, Now, Ply, Standing, Viewer};
use chesshall_rules::Side;
use chesshall_words::{Language, Message, Worded};
use serde::Serialize;
use utoipa::ToSchema;

use super::{App, Game, play};
use crate::http::{Bearer, Json};
use crate::hub::Held;
use crate::problem::Problem;

/// The number under which a room counts this viewer as present.
pub(crate) fn role(viewer: Viewer) -> usize {
    viewer.side().map_or(Side::BOTH.len(), |side| side as usize)
}

/// Who has a socket open. It changes without `seq` growing.
#[derive(Serialize, ToSchema)]
struct Present {
    white: bool,
    black: bool,
    spectators: usize,
}

/// How a game stands now.
#[derive(Serialize, ToSchema)]
struct GameState {
    #[serde(flatten)]
    standing: Standing,
    /// The id of the next game. Each player's token opens the seat of the other colour there.
    #[schema(required)]
    rematch: Option<String>,
    present: Present,
    /// Why nobody can play and the clocks stand still, while the hall's database is out of service.
    #[schema(required)]
    outage: Option<Message>,
}

impl GameState {
    fn of(game: &Held<Game>, viewer: Viewer, now: Now) -> Self {
        let count = |viewer| game.room().present(role(viewer));
        let seated = |side| count(Viewer::Seat(side)) > 0 || game.referee.terms().players[side].bot.is_some();
        let mut standing = game.referee.standing(viewer, now);
        let outage = game.room().outage();
        if let Some(clock) = standing.clock.as_mut().filter(|_| outage.is_some()) {
            clock.running = None;
        }
        Self {
            standing,
            outage: outage.map(|outage| outage.message()),
            rematch: game.rematch.clone(),
            present: Present {
                white: seated(Side::White),
                black: seated(Side::Black),
                spectators: count(Viewer::Spectator),
            },
        }
    }
}

/// A whole game.
#[derive(Serialize, ToSchema)]
pub(super) struct GameView {
    id: String,
    #[serde(flatten)]
    state: GameState,
    info: GameInfo,
    moves: Vec<Ply>,
    chat: Vec<ChatLine>,
}

impl GameView {
    pub(super) fn of(game: &Held<Game>, viewer: Viewer, now: Now) -> Self {
        Self {
            id: game.room().id().to_owned(),
            state: GameState::of(game, viewer, now),
            info: game.referee.info(),
            moves: game.referee.moves_since(0).items,
            chat: game.referee.chat_since(viewer, 0).items,
        }
    }
}

/// What has changed since the socket's last message.
#[derive(Serialize, ToSchema)]
pub(super) struct GameUpdate {
    #[serde(flatten)]
    state: GameState,
    /// Keep this many of the moves that you have, and append `moves`.
    moves_from: usize,
    moves: Vec<Ply>,
    /// The same for the chat.
    chat_from: usize,
    chat: Vec<ChatLine>,
}

impl GameUpdate {
    pub(super) fn of(game: &Held<Game>, viewer: Viewer, seen: u32, now: Now) -> Self {
        let moves = game.referee.moves_since(seen);
        let chat = game.referee.chat_since(viewer, seen);
        let state = GameState::of(game, viewer, now);
        Self { state, moves_from: moves.from, moves: moves.items, chat_from: chat.from, chat: chat.items }
    }
}

/// A game, as the token's seat sees it, or as a spectator does.
#[utoipa::path(get, path = "/api/games/{id}", params(("id" = String, Path)), security((), ("token" = [])),
    responses((status = 200, description = "The game", body = GameView)))]
pub(super) async fn get_game(
    State(app): State<App>,
    Path(id): Path<String>,
    Bearer(token): Bearer,
) -> Result<Json<GameView>, Problem> {
    let game = play::settle(&app, app.games.hub.lock(&id).await?).await?;
    Ok(Json(GameView::of(&game, game.viewer(&app, token.as_deref()).await?, app.store.now())))
}

/// The game so far as PGN, with the clock after each move.
#[utoipa::path(get, path = "/api/games/{id}/pgn", params(("id" = String, Path)),
    responses((status = 200, description = "The game", body = String, content_type = "application/x-chess-pgn")))]
pub(super) async fn get_game_pgn(State(app): State<App>, Path(id): Path<String>) -> Result<impl IntoResponse, Problem> {
    let game = app.games.hub.lock(&id).await?;
    let headers = [
        (header::CONTENT_TYPE, "application/x-chess-pgn; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"chesshall-{id}.pgn\"")),
    ];
    Ok((headers, game.pgn()?))
}

/// A game of shogi so far as KIF, in UTF-8. 422 for any other game.
#[utoipa::path(get, path = "/api/games/{id}/kif", params(("id" = String, Path)),
    responses((status = 200, description = "The game", body = String, content_type = "text/plain")))]
pub(super) async fn get_game_kif(State(app): State<App>, Path(id): Path<String>) -> Result<impl IntoResponse, Problem> {
    let game = app.games.hub.lock(&id).await?;
    let headers = [
        (header::CONTENT_TYPE, "text/plain; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"chesshall-{id}.kifu\"")),
    ];
    let kif = game.record(Language::english())?.kif().map_err(Problem::unprocessable)?.to_string();
    Ok((headers, kif))
}
