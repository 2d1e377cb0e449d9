//! Letters for games with days for each move: a member's address, and what is sent to it.

mod address;
mod confirmations;
mod turns;

use utoipa_axum::router::OpenApiRouter;

pub(crate) use self::address::MailAddress;
use crate::games::App;
use crate::http::routes;

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(address::get_mail_address, address::set_mail_address, address::remove_mail_address))
        .routes(routes!(address::confirm_mail_address))
}

/// Runs for ever.
pub(crate) async fn run(app: &App) {
    tokio::join!(app.mail.deliver(confirmations::Confirmations(app)), app.mail.deliver(turns::Turns(app)));
}
