//! Setting up the mail account on the host's page.

use axum::extract::State;
use axum::http::StatusCode;
use chesshall_words::message;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::App;
use super::access::InChargeOf;
use crate::caller::Caller;
use crate::events;
use crate::http::{Creating, Json};
use crate::mail::{MailError, MailSettings};
use crate::problem::Problem;

/// The port that speaks TLS from the start (RFC 8314). Any other gets STARTTLS.
const TLS_PORT: u16 = 465;

/// A mail account, but for its password.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = ShownMailAccount)]
pub(super) struct ShownAccount {
    /// The sender, such as `club@example.org` or `Chess club <club@example.org>`.
    from: String,
    /// The host name of the server for outgoing mail.
    server: String,
    port: u16,
    /// Empty if the server wants none.
    user: String,
}

/// It is stored, so a field added here needs a default.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(description = "A mail account.")]
pub(super) struct MailAccount {
    #[serde(flatten)]
    pub(super) shown: ShownAccount,
    /// If it is empty the stored one stays, as long as the server, the port and the user do.
    password: String,
}

impl MailAccount {
    pub(super) fn settings(&self) -> Result<MailSettings, Problem> {
        let ShownAccount { from, server, port, user } = &self.shown;
        let no_server = || Problem::unprocessable(message!("host-mail-server-unusable"));
        let server = url::Host::parse(server.trim()).map_err(|_| no_server())?;
        let [user, password] =
            [user.trim(), &self.password].map(|text| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string());
        let login = if user.is_empty() { String::new() } else { format!("{user}:{password}@") };
        let (scheme, options) = if *port == TLS_PORT { ("smtps", "") } else { ("smtp", "?tls=opportunistic") };
        MailSettings::new(&format!("{scheme}://{login}{server}:{port}{options}"), from).map_err(|error| match error {
            MailError::Sender => {
                Problem::unprocessable(message!("host-mail-address-unusable", address = format!("{from:.100}")))
            }
            MailError::Server | MailError::Certificate { .. } => no_server(),
        })
    }

    /// Or an admin could have the host's password sent to a server of their own.
    fn is_same_login(&self, other: &Self) -> bool {
        let (own, other) = (&self.shown, &other.shown);
        (&own.server, own.port, &own.user) == (&other.server, other.port, &other.user)
    }
}

/// Set the account from which players are sent their boards. The mail server is not contacted.
#[utoipa::path(put, path = "/api/host/mail", security(("token" = []), ("session" = [])), request_body = MailAccount,
    responses((status = 204, description = "It is stored, and in use")))]
pub(super) async fn set_mail_account(
    State(app): State<App>,
    InChargeOf(laptop): InChargeOf,
    Json(mut account): Json<MailAccount>,
) -> Result<StatusCode, Problem> {
    if account.password.is_empty() && !account.shown.user.trim().is_empty() {
        let stored = laptop.notebook.read().await.mail.filter(|stored| stored.is_same_login(&account));
        account.password =
            stored.ok_or_else(|| Problem::unprocessable(message!("host-mail-password-needed")))?.password;
    }
    events::change_mail_account(&app, Some(account.settings()?)).await;
    laptop.notebook.change(|note| note.mail = Some(account)).await.map(|()| StatusCode::NO_CONTENT)
}

/// Forget the mail account, and send no more mail.
#[utoipa::path(delete, path = "/api/host/mail", security(("token" = []), ("session" = [])),
    responses((status = 204, description = "It is forgotten")))]
pub(super) async fn remove_mail_account(
    State(app): State<App>,
    InChargeOf(laptop): InChargeOf,
) -> Result<StatusCode, Problem> {
    events::change_mail_account(&app, None).await;
    laptop.notebook.change(|note| note.mail = None).await.map(|()| StatusCode::NO_CONTENT)
}

/// Send a test letter to the account's own address.
#[utoipa::path(post, path = "/api/host/mail/test", security(("token" = []), ("session" = [])),
    responses((status = 204, description = "The mail server has taken it")))]
pub(super) async fn send_test_letter(InChargeOf(laptop): InChargeOf, _: Creating) -> Result<StatusCode, Problem> {
    let account = laptop.mail().await.ok_or_else(|| Problem::conflict(message!("host-mail-no-account")))?;
    account.send_test(Caller::current().language()).await.map(|()| StatusCode::NO_CONTENT)
}
