//! The host's page: all that somebody who opened the hall on a desktop would otherwise need a terminal for.
//!
//! A hall that `serve` started is run by its settings. There the page only lets an admin name the club.

mod access;
mod backing_up;
mod desktop;
mod lost_link;
mod mail;
mod note;
mod page;
mod restoring;
mod room;
mod room_keeper;
mod transit;
mod wakefulness;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use axum::Router;
use tokio::sync::watch;
use utoipa_axum::router::OpenApiRouter;

use crate::events;
use crate::hall::layer;
use crate::http::routes;
use crate::mail::MailSettings;
use crate::token;
pub use desktop::{Computer, Desktop};
use note::Notebook;
use room::Room;
use transit::Transit;

layer!(laptop: Option<Arc<Laptop>>, above events::App);

/// What a hall on a desktop keeps, from its start until it stops or is restored.
pub(crate) struct Laptop {
    desktop: Desktop,
    /// The database.
    file: PathBuf,
    /// Tells the page that the hall has started again.
    run: String,
    notebook: Notebook,
    room: Room,
    /// The backup that the host is about to restore.
    chosen: watch::Sender<Option<Transit>>,
}

impl Laptop {
    /// For a hall that has claimed `file`, and listens on `port`.
    pub(crate) async fn open(desktop: &Desktop, file: &Path, port: u16) -> Arc<Self> {
        transit::sweep(file);
        let notebook = Notebook::open(file);
        // It is logged, and a hall with a full disk can still be read.
        let _ = notebook.change(|note| note.entrance = Some(desktop.entrance(port))).await;
        Arc::new(Self {
            desktop: desktop.clone(),
            file: file.to_owned(),
            run: token::new_id(),
            notebook,
            room: Room::new(),
            chosen: watch::Sender::default(),
        })
    }

    /// The mail account that was set up on the page.
    pub(crate) async fn mail(&self) -> Option<MailSettings> {
        self.notebook.read().await.mail?.settings().ok()
    }
}

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(page::get_host_page))
        .routes(routes!(page::name_club))
        .routes(routes!(page::become_admin))
        .routes(routes!(page::show_data_folder))
        .routes(routes!(page::stop_hall))
        .routes(routes!(room::open_room, room::close_room))
        .routes(routes!(mail::set_mail_account, mail::remove_mail_account))
        .routes(routes!(mail::send_test_letter))
        .routes(routes!(backing_up::list_backups, backing_up::back_up_to_drive))
        .routes(routes!(backing_up::download_backup))
        .routes(routes!(lost_link::replace_organiser_link))
        .routes(routes!(restoring::upload_backup))
        .routes(routes!(restoring::choose_backup))
        .routes(routes!(restoring::restore_backup))
}

/// Runs for ever, on a desktop. `router` is what the room is served.
pub(crate) async fn run(app: &App, router: Router) {
    if let Some(laptop) = &*app.laptop {
        tokio::join!(room_keeper::run(app, laptop, router), wakefulness::watch(app, laptop));
    }
}
