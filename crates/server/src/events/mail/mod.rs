//! Sends players their notices.

mod consent;
mod delivery;
pub(super) mod letter;
mod outbox;
mod report;

use utoipa_axum::router::OpenApiRouter;

use crate::events::App;
use crate::http::routes;
use crate::mail::MailSettings;
pub(super) use consent::permission;
pub(super) use delivery::EventLetters;
pub(super) use outbox::queue;

/// The same as the mailer's own, and tells the desks.
pub(crate) async fn change_mail_account(app: &App, account: Option<MailSettings>) {
    app.mail.change_account(account).await;
    app.events.hub.wake_all();
}

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(report::get_mail))
        .routes(routes!(report::retry_mail))
        .routes(routes!(consent::allow_mail))
        .routes(routes!(consent::confirm_address))
}
