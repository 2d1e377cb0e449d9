//! The armies of Chess War.

use utoipa_axum::router::OpenApiRouter;

use crate::app::App;
use crate::store::Store;

/// What these routes keep in memory.
pub(crate) struct Armies {}

impl Armies {
    pub(crate) fn new(_store: &Store) -> Self {
        Self {}
    }
}

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
}
