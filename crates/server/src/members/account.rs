//! Signing up, in and out, and changing one's password.

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::AppendHeaders;
use chesshall_words::message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::name::Name;
use super::password::Password;
use super::session::{Browser, SetCookies};
use super::throttle::Asker;
use super::{Member, Policy, Session, Visitor, founding, may_chat};
use crate::hall::App;
use crate::http::{Creating, Json};
use crate::problem::Problem;

#[derive(Serialize, ToSchema)]
pub(super) struct Account {
    /// Null for a guest.
    #[schema(required)]
    member: Option<Member>,
    policy: Policy,
    /// The club's name, if the host has given it.
    #[schema(required)]
    club: Option<String>,
    /// Whether the hall and the member's classes allow chat.
    chat: bool,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct Credentials {
    name: String,
    #[schema(value_type = String)]
    password: Password,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct PasswordChange {
    #[schema(value_type = String)]
    old: Password,
    #[schema(value_type = String)]
    new: Password,
}

/// Who is signed in, if anybody, and what the hall allows.
#[utoipa::path(get, path = "/api/account", security((), ("session" = [])),
    responses((status = 200, description = "The visitor's standing", body = Account)))]
pub(super) async fn get_account(
    State(app): State<App>,
    Visitor(session): Visitor,
    browser: Browser,
) -> Result<(SetCookies, Json<Account>), Problem> {
    let cookies = match &session {
        Some(session) => browser.prolong(&app, session).await?,
        None => AppendHeaders(Vec::new()),
    };
    let member = session.map(|session| session.member);
    let chat = may_chat(&app, &[&member.as_ref().map(|member| member.id.clone())]).await?;
    Ok((
        cookies,
        Json(Account { member, policy: Policy::of(&app).await?, club: founding::name(&app.store).await?, chat }),
    ))
}

/// Make an account, and sign in to it.
///
/// 403 if registration is closed, and 409 if the name is taken.
#[utoipa::path(post, path = "/api/account", request_body = Credentials,
    responses((status = 201, description = "The session's cookie is set", body = Member)))]
pub(super) async fn sign_up(
    State(app): State<App>,
    _: Creating,
    browser: Browser,
    Json(Credentials { name, password }): Json<Credentials>,
) -> Result<(StatusCode, SetCookies, Json<Member>), Problem> {
    if !Policy::of(&app).await?.registration {
        return Err(Problem::forbidden(message!("member-registration-closed")));
    }
    let name = Name::checked(&name)?;
    password.must_suit(name.as_str())?;
    let member = Member::add(&app.store, &name, app.hashing.run(move || password.hash()).await??).await?;
    Ok((StatusCode::CREATED, browser.sign_in(&app, &member).await?, Json(member)))
}

/// Sign in.
///
/// 404 for an unknown name, since names are public. 403 for a wrong password or a ban, and 429 after too many guesses.
#[utoipa::path(post, path = "/api/session", request_body = Credentials,
    responses((status = 200, description = "The session's cookie is set", body = Member)))]
pub(super) async fn sign_in(
    State(app): State<App>,
    _: Creating,
    asker: Asker,
    Json(Credentials { name, password }): Json<Credentials>,
) -> Result<(SetCookies, Json<Member>), Problem> {
    let member = Member::named(&app.store, &name).await?;
    asker.must_know_password(&app, &member, password).await?;
    if member.banned {
        return Err(Problem::forbidden(message!("member-banned")));
    }
    Ok((asker.browser.sign_in(&app, &member).await?, Json(member)))
}

/// Sign this device out.
#[utoipa::path(delete, path = "/api/session", security((), ("session" = [])),
    responses((status = 204, description = "The session is over")))]
pub(super) async fn sign_out(State(app): State<App>, browser: Browser) -> Result<(StatusCode, SetCookies), Problem> {
    Ok((StatusCode::NO_CONTENT, browser.sign_out(&app).await?))
}

/// Change the password, which signs every other device out.
#[utoipa::path(put, path = "/api/account/password", security(("session" = [])), request_body = PasswordChange,
    responses((status = 204, description = "This device has a new cookie")))]
pub(super) async fn change_password(
    State(app): State<App>,
    Session { mut member, .. }: Session,
    _: Creating,
    asker: Asker,
    Json(PasswordChange { old, new }): Json<PasswordChange>,
) -> Result<(StatusCode, SetCookies), Problem> {
    new.must_suit(&member.name)?;
    asker.must_know_password(&app, &member, old).await?;
    member.set_password(&app.store, app.hashing.run(move || new.hash()).await??).await?;
    Ok((StatusCode::NO_CONTENT, asker.browser.sign_in(&app, &member).await?))
}
