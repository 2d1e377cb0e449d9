//! Puzzles: the starter ones, those of the hall's own games, and imported ones.

mod choosing;
mod collection;
mod import;
mod mining;
mod solving;

use axum::extract::DefaultBodyLimit;
use utoipa_axum::router::{OpenApiRouter, UtoipaMethodRouterExt};

pub(crate) use self::collection::Kept;
pub(crate) use self::mining::run;
use crate::games::App;
use crate::http::routes;

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(choosing::get_puzzle_overview))
        .routes(routes!(choosing::choose_puzzles))
        .routes(routes!(import::import_puzzles).layer(DefaultBodyLimit::max(import::LARGEST_FILE)))
        .routes(routes!(solving::get_puzzle, solving::attempt_puzzle))
}
