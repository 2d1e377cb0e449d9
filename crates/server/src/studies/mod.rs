//! Studies: chapters of annotated moves that several members edit, and that anybody with the link reads or follows.

mod chapter;
mod commands;
mod live;
mod note;
mod owning;
mod study;
mod view;

use axum::extract::DefaultBodyLimit;
use utoipa::OpenApi;
use utoipa_axum::router::{OpenApiRouter, UtoipaMethodRouterExt};

pub(crate) use self::commands::give;
pub(crate) use self::owning::{ListedStudy, create, listed_for};
use self::study::Study;
use crate::feed::Feed;
use crate::games;
use crate::hall::layer;
use crate::http::{routes, with_schemas};
use crate::hub::Hub;
use crate::store::Store;

const LARGEST_COMMAND: usize = 2 << 20;

layer!(studies: Studies, above games::App);

pub(crate) struct Studies {
    hub: Hub<Study>,
    /// An audience for each study.
    feed: Feed<String, live::Pages>,
}

impl Studies {
    pub(crate) fn new(store: &Store) -> Self {
        Self { hub: Hub::new(store), feed: Feed::default() }
    }
}

#[derive(OpenApi)]
#[openapi(components(schemas(live::StudyMessage)))]
struct SocketSchemas;

pub(crate) fn routes() -> OpenApiRouter<App> {
    with_schemas::<SocketSchemas, _>()
        .routes(routes!(owning::list_studies, owning::create_study))
        .routes(routes!(view::get_study, owning::set_up_study, owning::delete_study))
        .routes(routes!(live::watch_study))
        .routes(routes!(view::get_chapter))
        .routes(routes!(view::get_study_pgn))
        .routes(routes!(commands::command_study).layer(DefaultBodyLimit::max(LARGEST_COMMAND)))
        .routes(routes!(commands::show_study))
}

/// A study has no deadlines, but it must leave memory.
pub(crate) async fn run(app: &App) {
    app.studies.hub.keep_time(|study| async { Ok(study) }).await;
}
