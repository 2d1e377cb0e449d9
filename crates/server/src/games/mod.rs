//! Live games: their routes, their logs, their bots and their ratings.

mod alerts;
mod archive;
mod bot;
mod cards;
mod columns;
mod create;
mod game;
mod guarded;
mod kind;
mod leaving;
mod listing;
mod live;
mod play;
mod preview;
mod ratings;
mod requests;
mod ruling;
mod seats;
mod setup;
mod summary;
mod terms_choice;
mod view;

use utoipa::OpenApi;
use utoipa_axum::router::OpenApiRouter;

use crate::feed::Feed;
use crate::hall::{self, layer};
use crate::http::{routes, with_schemas};
use crate::hub::Hub;
use crate::store::Store;
pub(crate) use alerts::Alert;
pub(crate) use bot::level_name;
pub(crate) use create::{CreatedGame, prepare_game};
pub(crate) use game::Game;
pub(crate) use guarded::{is_competitive, is_guarded};
pub(crate) use kind::GameKind;
pub(crate) use leaving::{erase_player, forget, give_up};
pub(crate) use listing::{PlayerResult, drop_from_history, side_name};
pub(crate) use play::{commit, settle, submit};
pub(crate) use ratings::{introduce, shown_rating};
pub(crate) use seats::{OwnSeats, Seats, rekey};
pub(crate) use setup::{ArmyChoice, GameSetup, time_controls};
pub(crate) use summary::GameSummary;
pub(crate) use terms_choice::TermsChoice;
pub(crate) use view::role;

layer!(games: Games, above hall::App);

pub(crate) struct Games {
    pub(crate) hub: Hub<Game>,
    pub(crate) alerts: alerts::Alerts,
    bots: bot::Bots,
    /// The spectators of each game. What a seat is told is its own.
    feed: Feed<String, live::SharedUpdate>,
}

impl Games {
    pub(crate) fn new(store: &Store) -> Self {
        Self { hub: Hub::new(store), alerts: alerts::Alerts::new(), bots: bot::Bots::new(), feed: Feed::default() }
    }

    /// In how many games a bot thinks or waits for a thread.
    pub(crate) fn bots_at_work(&self) -> usize {
        self.bots.busy().len()
    }
}

#[derive(OpenApi)]
#[openapi(components(schemas(live::GameMessage, live::GameRequest)))]
struct SocketSchemas;

pub(crate) fn routes() -> OpenApiRouter<App> {
    with_schemas::<SocketSchemas, _>()
        .routes(routes!(create::create_game))
        .routes(routes!(view::get_game))
        .routes(routes!(view::get_game_pgn))
        .routes(routes!(view::get_game_kif))
        .routes(routes!(cards::get_game_cards))
        .routes(routes!(cards::preview_play))
        .routes(routes!(play::act_in_game))
        .routes(routes!(live::watch_game))
        .routes(routes!(seats::take_seats))
        .routes(routes!(seats::adopt_games))
        .routes(routes!(ratings::get_rating_changes))
        .routes(routes!(preview::preview))
}

/// Lets flags fall, scheduled games start and bots resume, with nobody looking, and packs the finished games.
pub(crate) async fn run(app: &App) {
    let on_due = |game| async { play::settle(app, game).await.inspect(|game| bot::wake(app, game)) };
    tokio::join!(app.games.hub.keep_time(on_due), archive::run(app));
}
