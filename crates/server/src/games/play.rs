//! The one way that a game changes: the referee decides, the store commits, and the views go out.

use axum::extract::{Path, State};
use chesshall_referee::{Action, Change, Command, Refusal, Request, Viewer};
use chesshall_rules::{Notation, Side};
use chesshall_words::{Worded, message};
use serde::Deserialize;
use utoipa::ToSchema;

use super::alerts::Needs;
use super::game::Entry;
use super::view::GameView;
use super::{App, Game, bot, ratings, requests};
use crate::caller::Caller;
use crate::http::{Bearer, Json};
use crate::hub::Held;
use crate::members::may_chat;
use crate::problem::{Kind, Problem};
use crate::token;

/// Send the same request again until it is answered: it takes effect once.
#[derive(Deserialize, ToSchema)]
pub(super) struct ActionRequest {
    /// The last one seen.
    pub(super) seq: u32,
    pub(super) action: Action,
    /// Any text. It tells apart two requests that are otherwise the same, and comes back in a socket's reply.
    pub(super) key: Option<String>,
    /// How long the player had the position before moving. The rest counts as lag, within the allowance.
    think_ms: Option<f64>,
    /// Whether a refusal is to name squares as the game's own notation does, such as shogi's `7g`.
    #[serde(default)]
    own_squares: bool,
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::OutOfDate => Self::conflict(refusal),
            _ => Self::unprocessable(refusal),
        }
    }
}

/// Play a move or give a command.
///
/// 409 if the position has changed since `seq`, and 422 if the rules refuse.
#[utoipa::path(post, path = "/api/games/{id}/actions", params(("id" = String, Path)), security(("token" = [])),
    request_body = ActionRequest, responses((status = 200, description = "The action is on disk", body = GameView)))]
pub(super) async fn act_in_game(
    State(app): State<App>,
    Path(id): Path<String>,
    bearer: Bearer,
    Json(request): Json<ActionRequest>,
) -> Result<Json<GameView>, Problem> {
    let game = app.games.hub.lock(&id).await?;
    let side = game.side_of(&app, bearer.required()?).await?;
    let game = act(&app, game, side, request).await?;
    Ok(Json(GameView::of(&game, Viewer::Seat(side), app.store.now())))
}

pub(super) async fn act(app: &App, game: Held<Game>, side: Side, sent: ActionRequest) -> Result<Held<Game>, Problem> {
    let identity = serde_json::to_string(&(side, sent.seq, &sent.key, &sent.action)).map_err(Problem::internal)?;
    let digest = requests::digest(&identity);
    // Of all that a game holds, only its chat can be bulky, and can wait.
    if let Action::Command(Command::Chat { text }) = &sent.action {
        if !may_chat(app, &[&game.seats.members.white, &game.seats.members.black]).await? {
            return Err(Problem::forbidden(message!("class-chat-off")));
        }
        Caller::current().store(text.len())?;
    }
    let played = if let Action::Play(text) = &sent.action { Some(text.clone()) } else { None };
    let mut request = Request::new(side, sent.seq, sent.action);
    request.think_ms = sent.think_ms.map(|think_ms| think_ms as u32);
    let position = game.referee.board_game().map(chesshall_rules::Game::position);
    let own_board = position.filter(|it| sent.own_squares && it.variant().notation() != Notation::Algebraic);
    // Boxed, since every move that waits for the disk would carry the room for it.
    let own_board = own_board.cloned().map(Box::new);
    let request = &request;
    let digest = &digest;
    let done = game.until_unraced(|game| async move {
        if game.requests.contains(digest) { Ok(game) } else { submit(app, game, request, Some(digest.clone())).await }
    });
    done.await.map_err(|problem| match (own_board, played) {
        (Some(position), Some(text)) if problem.kind() == Kind::Unprocessable => {
            Problem::unprocessable(position.with_own_squares(problem.message(), &text))
        }
        _ => problem,
    })
}

pub(crate) async fn submit(
    app: &App,
    mut game: Held<Game>,
    request: &Request,
    digest: Option<String>,
) -> Result<Held<Game>, Problem> {
    let now = app.store.now();
    while let Some(change) = game.referee.due_before(request, now) {
        game = commit(app, game, change, None).await?;
    }
    match game.referee.decide(request, now)? {
        Some(change) => commit(app, game, change, digest).await,
        None => Ok(game),
    }
}

/// Applies what time alone has brought. During an outage a game can still be read, and this waits.
pub(crate) async fn settle(app: &App, game: Held<Game>) -> Result<Held<Game>, Problem> {
    game.until_unraced(|mut game| async move {
        while let Some(change) = game.referee.due(app.store.now()).filter(|_| app.store.outage().is_none()) {
            game = commit(app, game, change, None).await?;
        }
        Ok(game)
    })
    .await
}

/// Stores a change of the referee's, with the rematch that it may open and the ratings that it may change.
pub(crate) async fn commit(
    app: &App,
    game: Held<Game>,
    change: Change,
    request: Option<String>,
) -> Result<Held<Game>, Problem> {
    let (rematch, also) = match game.referee.rematch_terms(&change) {
        // The players keep their tokens, so no new secret has to reach one who is offline just now.
        Some(mut terms) => {
            let id = token::new_id();
            let seats = game.seats.swapped();
            ratings::introduce(app, &mut terms, &seats).await?;
            let opening = app.games.hub.new_game(&id, terms, seats)?;
            (Some(id), opening)
        }
        None => (None, ratings::rate(app, &game, &change).await?),
    };
    let before = Needs::of(&game.referee);
    let game = game.commit(Entry::Changed { change, request, rematch }, also).await?;
    app.games.alerts.raise(game.room().id(), &game.referee, before);
    bot::wake(app, &game);
    Ok(game)
}
