//! The address that a member may give. Nothing but the request to confirm it goes there until its reader has.

use axum::extract::State;
use axum::http::StatusCode;
use chesshall_words::message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::caller::Caller;
use crate::games::App;
use crate::http::{Creating, Json};
use crate::mail::mailbox;
use crate::members::Session;
use crate::problem::Problem;
use crate::share::address_for_letters;
use crate::store::{row, sql};
use crate::token;

pub(super) const DAY_MS: i64 = 24 * 3_600_000;
const LONGEST_ADDRESS: usize = 254;
/// Anybody may have an account, so these bound what a stranger can make the hall send in a day.
const MOST_OF_A_MEMBER: i64 = 3;
const MOST_TO_A_MAILBOX: i64 = 3;
const MOST_IN_ALL: i64 = 100;

#[derive(Serialize, ToSchema)]
pub(crate) struct MailAddress {
    /// Whether the hall sends letters.
    available: bool,
    #[schema(required)]
    address: Option<String>,
    confirmed: bool,
}

impl MailAddress {
    pub(crate) async fn of(app: &App, member: &str) -> Result<Self, Problem> {
        row! { struct Given { address: String, confirmed: i64 } }
        let query = sql("SELECT address, confirmed FROM member_addresses WHERE member = $1").bind(member);
        let given = app.store.row::<Given>(query).await?;
        Ok(Self {
            available: app.mail.has_account() && address_for_letters(app).is_some(),
            confirmed: given.as_ref().is_some_and(|given| given.confirmed == 1),
            address: given.map(|given| given.address),
        })
    }
}

/// Where one's letters go.
#[utoipa::path(get, path = "/api/account/mail", security(("session" = [])),
    responses((status = 200, description = "The address, if any", body = MailAddress)))]
pub(super) async fn get_mail_address(State(app): State<App>, session: Session) -> Result<Json<MailAddress>, Problem> {
    MailAddress::of(&app, &session.member.id).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
pub(super) struct NewAddress {
    address: String,
}

/// Give an address, which is sent a link to confirm it. Letters are in the language of this request.
///
/// 409 if the hall sends no mail, and 429 after three such letters in a day.
#[utoipa::path(put, path = "/api/account/mail", security(("session" = [])), request_body = NewAddress,
    responses((status = 200, description = "It is on disk", body = MailAddress)))]
pub(super) async fn set_mail_address(
    State(app): State<App>,
    Session { member, .. }: Session,
    _: Creating,
    Json(NewAddress { address }): Json<NewAddress>,
) -> Result<Json<MailAddress>, Problem> {
    let (address, known) = (address.trim(), MailAddress::of(&app, &member.id).await?);
    if !known.available {
        return Err(Problem::conflict(message!("turn-mail-unavailable")));
    }
    if address.len() > LONGEST_ADDRESS || !chesshall_tournament::contact::is_address(address) {
        return Err(Problem::unprocessable(message!("turn-mail-bad-address", address = format!("{address:.60}"))));
    }
    if known.confirmed && known.address.as_deref() == Some(address) {
        return Ok(Json(known));
    }
    let now = app.store.now().unix_ms;
    let request = sql("INSERT INTO address_requests (mailbox, member, asked) SELECT $1, $2, $3
         WHERE (SELECT COUNT(*) FROM address_requests WHERE asked > $4 AND mailbox = $1) < $5
           AND (SELECT COUNT(*) FROM address_requests WHERE asked > $4 AND member = $2) < $6
           AND (SELECT COUNT(*) FROM address_requests WHERE asked > $4) < $7");
    let request = request.bind(token::hash(&mailbox(address))).bind(member.id.as_str()).bind(now).bind(now - DAY_MS);
    if app.store.write(vec![request.bind(MOST_TO_A_MAILBOX).bind(MOST_OF_A_MEMBER).bind(MOST_IN_ALL)]).await? == 0 {
        return Err(Problem::too_many(message!("turn-mail-too-many")));
    }
    let row = sql("INSERT INTO member_addresses (member, address, language, code, confirmed, attempts, due)
         VALUES ($1, $2, $3, $4, 0, 0, $5) ON CONFLICT (member) DO UPDATE SET language = $3, confirmed = 0, attempts = 0,
         due = $5, code = CASE WHEN member_addresses.address = $2 THEN member_addresses.code ELSE $4 END, address = $2");
    let row = row.bind(member.id.as_str()).bind(address).bind(Caller::current().language().tag());
    app.store.write(vec![row.bind(token::new_token()).bind(now)]).await?;
    app.mail.wake();
    MailAddress::of(&app, &member.id).await.map(Json)
}

/// Take the address back, so that no more letters come.
#[utoipa::path(delete, path = "/api/account/mail", security(("session" = [])),
    responses((status = 200, description = "It is gone", body = MailAddress)))]
pub(super) async fn remove_mail_address(
    State(app): State<App>,
    session: Session,
) -> Result<Json<MailAddress>, Problem> {
    let member = session.member.id.as_str();
    app.store.write(vec![sql("DELETE FROM member_addresses WHERE member = $1").bind(member)]).await?;
    MailAddress::of(&app, member).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
pub(super) struct AddressCode {
    /// What follows `#` in the letter's link.
    code: String,
}

/// Confirm a member's address. Its reader need not be signed in.
#[utoipa::path(post, path = "/api/account/mail/confirm", request_body = AddressCode,
    responses((status = 204, description = "The address is confirmed")))]
pub(super) async fn confirm_mail_address(
    State(app): State<App>,
    _: Creating,
    Json(AddressCode { code }): Json<AddressCode>,
) -> Result<StatusCode, Problem> {
    let confirm = sql("UPDATE member_addresses SET confirmed = 1, due = NULL WHERE code = $1").bind(code);
    if app.store.write(vec![confirm]).await? == 0 {
        return Err(Problem::not_found(message!("event-mail-link-broken")));
    }
    app.mail.wake();
    Ok(StatusCode::NO_CONTENT)
}
