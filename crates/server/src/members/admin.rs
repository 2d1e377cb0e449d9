//! The admins' routes. Admins are made on the host, and only there can anything be done to one.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use chesshall_words::message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::name::Name;
use super::password::Password;
use super::policy::PolicyChange;
use super::session::Admin;
use super::{Member, Policy};
use crate::hall::App;
use crate::http::Json;
use crate::problem::Problem;

#[derive(Deserialize, ToSchema)]
pub(super) struct Enrolment {
    name: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct IssuedPassword {
    name: String,
    /// Shown this once, to be handed to the member.
    password: String,
}

/// Open or close registration, and chat, and say who creates games, tournaments and classes.
#[utoipa::path(put, path = "/api/admin/policy", security(("session" = [])), request_body = PolicyChange,
    responses((status = 200, description = "It is in force", body = Policy)))]
pub(super) async fn set_policy(
    State(app): State<App>,
    Admin(admin): Admin,
    Json(change): Json<PolicyChange>,
) -> Result<Json<Policy>, Problem> {
    let policy = Policy::of(&app).await?.with(change);
    app.store.write(vec![policy.row()]).await?;
    tracing::info!(admin = admin.name, policy = %serde_json::json!(policy), "the policy was changed");
    Ok(Json(policy))
}

/// Make an account for somebody, also while registration is closed.
#[utoipa::path(post, path = "/api/admin/members", security(("session" = [])), request_body = Enrolment,
    responses((status = 201, description = "The account's first password", body = IssuedPassword)))]
pub(super) async fn enrol_member(
    State(app): State<App>,
    Admin(admin): Admin,
    Json(Enrolment { name }): Json<Enrolment>,
) -> Result<(StatusCode, Json<IssuedPassword>), Problem> {
    let (Member { name, .. }, password) = enrol(&app, &name).await?;
    tracing::info!(admin = admin.name, member = name, "a member was added");
    Ok((StatusCode::CREATED, Json(IssuedPassword { name, password })))
}

/// Give a member a new password, which signs all their devices out.
#[utoipa::path(post, path = "/api/admin/members/{name}/password", params(("name" = String, Path)),
    security(("session" = [])), responses((status = 200, description = "The new password", body = IssuedPassword)))]
pub(super) async fn reset_member_password(
    State(app): State<App>,
    Admin(admin): Admin,
    Path(name): Path<String>,
) -> Result<Json<IssuedPassword>, Problem> {
    let mut member = ordinary_member(&app, &name).await?;
    let password = renew_password(&app, &mut member).await?;
    tracing::info!(admin = admin.name, member = member.name, "a password was reset");
    Ok(Json(IssuedPassword { name: member.name, password }))
}

/// The member of this name, unless that is an admin.
pub(crate) async fn ordinary_member(app: &App, name: &str) -> Result<Member, Problem> {
    let member = Member::named(&app.store, name).await?;
    match member.admin {
        true => Err(Problem::forbidden(message!("member-host-only"))),
        false => Ok(member),
    }
}

/// Makes an account for somebody else, and gives its first password.
pub(crate) async fn enrol(app: &App, name: &str) -> Result<(Member, String), Problem> {
    let name = Name::checked(name)?;
    let (password, hash) = random_password(app).await?;
    Ok((Member::add(&app.store, &name, hash).await?, password))
}

pub(crate) async fn renew_password(app: &App, member: &mut Member) -> Result<String, Problem> {
    let (password, hash) = random_password(app).await?;
    member.set_password(&app.store, hash).await?;
    Ok(password)
}

/// With its hash.
async fn random_password(app: &App) -> Result<(String, String), Problem> {
    let password = Password::random();
    app.hashing.run(move || password.hash().map(|hash| (password.reveal(), hash))).await?
}
