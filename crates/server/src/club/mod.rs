//! The club across its events: the register of people, their ratings, seasons, and an outside rating list.

mod books;
mod counting;
mod demo;
mod erasure;
mod overview;
mod person;
mod rating_list;
mod register;
mod seasons;

use std::time::Duration;

use axum::extract::DefaultBodyLimit;
use utoipa_axum::router::{OpenApiRouter, UtoipaMethodRouterExt};

use crate::events;
use crate::hall::layer;
use crate::http::routes;
pub(crate) use demo::open_demo;
pub(crate) use register::enter_members;

/// Room for the largest sheet.
const LARGEST_IMPORT: usize = 4 << 20;
const TIDY_EVERY: Duration = Duration::from_secs(300);

layer!(club: Shelves, above events::App);

/// What these routes keep in memory.
#[derive(Default)]
pub(crate) struct Shelves {
    books: books::Shelf,
    rating_list: rating_list::Shelf,
}

pub(crate) fn routes() -> OpenApiRouter<App> {
    let for_sheets = || DefaultBodyLimit::max(LARGEST_IMPORT);
    OpenApiRouter::new()
        .routes(routes!(overview::get_club))
        .routes(routes!(overview::get_club_ratings))
        .routes(routes!(register::list_people, register::add_people).layer(for_sheets()))
        .routes(routes!(register::match_people).layer(for_sheets()))
        .routes(routes!(register::export_people))
        .routes(routes!(register::merge_people))
        .routes(routes!(person::get_person, register::edit_person, erasure::erase_person))
        .routes(routes!(counting::let_event_count))
        .routes(routes!(counting::reassign_entry))
        .routes(routes!(seasons::get_season, seasons::set_season, seasons::delete_season))
        .routes(routes!(seasons::get_season_page))
        .routes(routes!(rating_list::search_rating_list, rating_list::load_rating_list, rating_list::drop_rating_list))
}

/// Runs for ever. Whom only a deleted event had brought in must go, also while nobody looks.
pub(crate) async fn run(app: &App) {
    loop {
        tokio::time::sleep(TIDY_EVERY).await;
        app.club.rating_list.put_away().await;
        if let Err(problem) = books::read(app).await {
            tracing::debug!(%problem, "the club's books are behind its events");
        }
    }
}
