//! What the host's page shows, and its small orders.

use axum::extract::State;
use axum::http::StatusCode;
use chesshall_words::{Message, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::access::{Host, InCharge, InChargeOf};
use super::desktop::Ending;
use super::mail::ShownAccount;
use super::restoring::Restoration;
use super::room::RoomView;
use super::{App, Laptop};
use crate::http::{Creating, Json};
use crate::members::{Asker, Password, SetCookies, founding};
use crate::problem::Problem;

#[derive(Serialize, ToSchema)]
pub(super) struct HostPage {
    #[schema(required)]
    club: Option<String>,
    /// Their names.
    admins: Vec<String>,
    /// Whether this is the host's own browser, and not an admin's.
    is_host: bool,
    /// Null where `serve` started the hall.
    #[schema(required)]
    laptop: Option<LaptopView>,
}

#[derive(Serialize, ToSchema)]
struct LaptopView {
    /// Changes when the hall starts again, as after a restore.
    run: String,
    room: RoomView,
    #[schema(required)]
    mail: Option<ShownAccount>,
    /// The file.
    database: String,
    /// When the hall last backed itself up, in Unix milliseconds.
    #[schema(required)]
    backed_up: Option<i64>,
    #[schema(required)]
    backup_fault: Option<Message>,
    /// What came of the last restore since the program was opened.
    #[schema(required)]
    restoration: Option<Restoration>,
}

impl LaptopView {
    async fn of(app: &App, laptop: &Laptop) -> Self {
        let note = laptop.notebook.read().await;
        let backups = app.backups.as_ref().map(|backups| backups.status().borrow().clone());
        Self {
            run: laptop.run.clone(),
            room: RoomView::of(app, laptop, &note),
            mail: note.mail.map(|account| account.shown),
            database: laptop.file.display().to_string(),
            backed_up: backups.as_ref().and_then(|status| status.latest),
            backup_fault: backups.and_then(|status| status.fault),
            restoration: laptop.desktop.restoration.borrow().clone(),
        }
    }
}

/// How the hall stands, for its host or an admin.
#[utoipa::path(get, path = "/api/host", security(("token" = []), ("session" = [])),
    responses((status = 200, description = "The host's page", body = HostPage)))]
pub(super) async fn get_host_page(
    State(app): State<App>,
    InCharge { is_host }: InCharge,
) -> Result<Json<HostPage>, Problem> {
    let laptop = match &*app.laptop {
        Some(laptop) => Some(LaptopView::of(&app, laptop).await),
        None => None,
    };
    let club = founding::name(&app.store).await?;
    Ok(Json(HostPage { club, admins: founding::admins(&app.store).await?, is_host, laptop }))
}

#[derive(Deserialize, ToSchema)]
pub(super) struct ClubName {
    /// An empty one takes the name away.
    name: String,
}

/// Name the club.
#[utoipa::path(put, path = "/api/host/club", security(("token" = []), ("session" = [])), request_body = ClubName,
    responses((status = 204, description = "It is stored")))]
pub(super) async fn name_club(
    State(app): State<App>,
    _: InCharge,
    Json(ClubName { name }): Json<ClubName>,
) -> Result<StatusCode, Problem> {
    founding::rename(&app.store, &name).await.map(|()| StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
pub(super) struct HostCredentials {
    name: String,
    #[schema(value_type = String)]
    password: Password,
}

/// Sign the host's browser in as an admin.
///
/// A new name gets an account, and an admin's name this new password. Another member's takes that member's password.
#[utoipa::path(post, path = "/api/host/admin", security(("token" = [])), request_body = HostCredentials,
    responses((status = 204, description = "The session's cookie is set")))]
pub(super) async fn become_admin(
    State(app): State<App>,
    _: Host,
    _: Creating,
    asker: Asker,
    Json(HostCredentials { name, password }): Json<HostCredentials>,
) -> Result<(StatusCode, SetCookies), Problem> {
    Ok((StatusCode::NO_CONTENT, founding::admit_host(&app, &asker, &name, password).await?))
}

/// Show the hall's folder in the host's file manager.
#[utoipa::path(post, path = "/api/host/folder", security(("token" = [])),
    responses((status = 204, description = "The file manager was asked")))]
pub(super) async fn show_data_folder(Host(laptop): Host, _: Creating) -> Result<StatusCode, Problem> {
    let show = move || laptop.desktop.computer.show(laptop.file.parent().unwrap_or(&laptop.file));
    let shown = tokio::task::spawn_blocking(show).await.map_err(Problem::internal)?;
    shown.map(|()| StatusCode::NO_CONTENT).map_err(|_| Problem::conflict(message!("host-no-file-manager")))
}

/// Close the room, and stop the hall.
#[utoipa::path(post, path = "/api/host/stop", security(("token" = []), ("session" = [])),
    responses((status = 202, description = "It is stopping")))]
pub(super) async fn stop_hall(InChargeOf(laptop): InChargeOf) -> StatusCode {
    // A full disk must not keep it running.
    let _ = laptop.room.turn_to(None).await;
    laptop.desktop.ending.send_replace(Some(Ending::Stop));
    StatusCode::ACCEPTED
}
