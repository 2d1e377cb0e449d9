//! Playing a friend: a single-use link, and for Chess War the choice of armies before the game.

mod invitation;
mod routes;
mod view;

use utoipa::OpenApi;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::App;
use crate::hub::Hub;
use crate::store::Store;
use invitation::Invitation;
pub(crate) use view::InvitationSummary;

pub(crate) struct Invitations {
    hub: Hub<Invitation>,
}

impl Invitations {
    pub(crate) fn new(store: &Store) -> Self {
        Self { hub: Hub::new(store) }
    }
}

#[derive(OpenApi)]
#[openapi(components(schemas(view::InvitationMessage)))]
struct SocketSchemas;

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::with_openapi(SocketSchemas::openapi())
        .routes(routes!(routes::create_invitation))
        .routes(routes!(routes::join_invitation))
        .routes(routes!(routes::command_invitation))
        .routes(routes!(view::get_invitation))
        .routes(routes!(view::watch_invitation))
}

/// An invitation has no deadlines, but it must leave memory.
pub(crate) async fn run(app: &App) {
    app.invitations.hub.keep_time(|invitation| async { Ok(invitation) }).await;
}
