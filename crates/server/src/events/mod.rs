//! Tournaments.

use utoipa_axum::router::OpenApiRouter;

use crate::app::App;
use crate::store::Store;

/// What these routes keep in memory.
pub(crate) struct Events {}

impl Events {
    pub(crate) fn new(_store: &Store) -> Self {
        Self {}
    }
}

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
}

/// The work that goes on between requests, for as long as the hall is open.
pub(crate) async fn run(_app: &App) {}
