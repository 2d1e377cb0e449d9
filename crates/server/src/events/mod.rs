//! Tournaments: their routes, their logs, their online games and their mail.

mod access;
mod backups;
mod calendar;
mod claims;
mod commands;
mod create;
mod demo;
mod directing;
mod erasure;
mod exports;
mod hosted;
mod keeping;
mod live;
mod mail;
mod online;
mod owner;
mod planning;
mod reading;
mod shares;
mod view;

use std::sync::OnceLock;

use axum::extract::DefaultBodyLimit;
use utoipa::OpenApi;
use utoipa_axum::router::{OpenApiRouter, UtoipaMethodRouterExt};

use crate::feed::{Feed, Page, PageMessage};
use crate::games;
use crate::hall::layer;
use crate::http::{routes, with_schemas};
use crate::hub::Hub;
use crate::store::Store;
pub(crate) use demo::Demo;
pub(crate) use erasure::erase_entry;
pub(crate) use exports::BYTE_ORDER_MARK;
use hosted::Hosted;
pub(crate) use mail::change_mail_account;
use mail::letter;
pub(crate) use owner::replace_organiser;
pub use owner::{EventError, ListedEvent, allow_event_mail, issue_organiser_link, list_events};

const LARGEST_FILE: usize = 8 << 20;
/// Room for the largest sheet that an event can take.
const LARGEST_COMMAND: usize = 2 << 20;

layer!(events: Events, above games::App);

/// What these routes keep in memory.
pub(crate) struct Events {
    pub(crate) hub: Hub<Hosted>,
    feed: Feed<live::Audience, Page>,
    /// The ids of the demo's events, and their organiser's token, which anybody may have.
    demo: OnceLock<(Vec<String>, String)>,
}

impl Events {
    pub(crate) fn new(store: &Store) -> Self {
        Self { hub: Hub::new(store), feed: Feed::default(), demo: OnceLock::new() }
    }
}

#[derive(OpenApi)]
#[openapi(components(schemas(PageMessage)))]
struct SocketSchemas;

pub(crate) fn routes() -> OpenApiRouter<App> {
    let for_files = || DefaultBodyLimit::max(LARGEST_FILE);
    with_schemas::<SocketSchemas, _>()
        .routes(routes!(create::create_event, reading::list_hall_events))
        .routes(routes!(create::import_event).layer(for_files()))
        .routes(routes!(planning::event_choices))
        .routes(routes!(planning::forecast_event))
        .routes(routes!(planning::read_sheet).layer(for_files()))
        .routes(routes!(view::get_event, keeping::delete_event))
        .routes(routes!(keeping::archive_event))
        .routes(routes!(create::copy_event))
        .routes(routes!(view::get_own_page))
        .routes(routes!(live::watch_event))
        .routes(routes!(commands::command_event).layer(DefaultBodyLimit::max(LARGEST_COMMAND)))
        .routes(routes!(commands::preview_command))
        .routes(routes!(reading::get_standings))
        .routes(routes!(reading::get_tables))
        .routes(routes!(reading::get_event_log))
        .routes(routes!(reading::get_entries))
        .routes(routes!(reading::get_board_chat))
        .routes(routes!(claims::judge_claim))
        .routes(routes!(exports::get_trf))
        .routes(routes!(exports::get_report_gaps))
        .routes(routes!(exports::get_results_page))
        .routes(routes!(exports::get_csv))
        .routes(routes!(exports::get_event_pgn))
        .routes(routes!(calendar::get_calendar))
        .merge(mail::routes())
}

/// Follows the online games, sends the mail and shows the backups, for as long as the hall is open.
pub(crate) async fn run(app: &App) {
    let keep_time = app.events.hub.keep_time(|event| online::run_on(app, event));
    tokio::join!(online::heed_alerts(app), keep_time, app.mail.deliver(mail::EventLetters(app)), backups::show(app));
}
