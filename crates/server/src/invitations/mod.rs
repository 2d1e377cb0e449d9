//! How two players come together: a single-use link or an open challenge, and for Chess War the choice of armies.

mod challenges;
mod commands;
mod direct;
mod invitation;
mod own;
mod seating;
mod view;

use tokio::sync::Mutex;
use utoipa::OpenApi;
use utoipa_axum::router::OpenApiRouter;

use crate::games;
use crate::hall::layer;
use crate::http::{routes, with_schemas};
use crate::hub::{Held, Hub, Logged};
use crate::problem::{Kind, Problem};
use crate::store::{Statement, Store, sql};
pub(crate) use challenges::Challenge;
pub(crate) use direct::answer_challenges;
use invitation::{Entry, Invitation, InvitationStatus, LIFETIME_MS};
pub(crate) use seating::post_challenge;
pub(crate) use view::InvitationSummary;

layer!(invitations: Invitations, above games::App);

pub(crate) struct Invitations {
    hub: Hub<Invitation>,
    /// Held while a member joins, so that two who accept each other's challenges at once get one game.
    joining: Mutex<()>,
}

impl Invitations {
    pub(crate) fn new(store: &Store) -> Self {
        Self { hub: Hub::new(store), joining: Mutex::new(()) }
    }
}

#[derive(OpenApi)]
#[openapi(components(schemas(view::InvitationMessage, direct::AccountMessage)))]
struct SocketSchemas;

pub(crate) fn routes() -> OpenApiRouter<App> {
    with_schemas::<SocketSchemas, _>()
        .routes(routes!(seating::create_invitation))
        .routes(routes!(seating::join_invitation))
        .routes(routes!(commands::command_invitation))
        .routes(routes!(direct::decline_invitation))
        .routes(routes!(direct::watch_account))
        .routes(routes!(own::list_own_invitations))
        .routes(routes!(own::take_invitation_seat))
        .routes(routes!(view::get_invitation))
        .routes(routes!(view::watch_invitation))
}

/// Waits for sole access to an invitation. A challenge that was withdrawn from the lobby is called off first.
async fn current(app: &App, id: &str) -> Result<Held<Invitation>, Problem> {
    let settle = |invitation: Held<Invitation>| async move {
        let is_open =
            invitation.is_for_anyone() && invitation.status(app.store.now().unix_ms) == InvitationStatus::Open;
        if is_open && app.store.outage().is_none() && challenges::is_withdrawn(app, id).await? {
            return invitation.commit(Entry::Cancelled, Vec::new()).await;
        }
        Ok(invitation)
    };
    app.invitations.hub.lock(id).await?.until_unraced(settle).await
}

/// An invitation has no deadlines, but it must leave memory, and a challenge the lobby.
pub(crate) async fn run(app: &App) {
    tokio::join!(app.invitations.hub.keep_time(|invitation| async { Ok(invitation) }), challenges::expire(app));
}

/// Calls off an invitation that names a deleted member, and drops its log. Runs `done` in the same transaction.
pub(crate) async fn erase(app: &App, id: &str, done: Statement) -> Result<(), Problem> {
    match app.invitations.hub.lock(id).await {
        Ok(invitation) if !invitation.is_finished() => drop(invitation.commit(Entry::Cancelled, Vec::new()).await?),
        Err(problem) if problem.kind() != Kind::NotFound => return Err(problem),
        _ => {}
    }
    app.store.write(vec![drop_log(id), done]).await?;
    Ok(())
}

/// For an invitation that is over.
pub(crate) fn drop_log(id: &str) -> Statement {
    sql("DELETE FROM log WHERE id = $1").bind(format!("{}:{id}", Invitation::KIND))
}
