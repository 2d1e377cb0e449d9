//! The analysis board. A request holds all that its answer depends on, so any node can answer it.

mod card_review;
mod export;
pub(crate) mod fair_play;
mod hint;
mod import;
mod lines;
mod position;
mod review;
mod stored_review;

use utoipa_axum::router::OpenApiRouter;

pub(crate) use self::export::{Annotated, ExportedMove};
pub(crate) use self::import::{ImportedGame, ImportedMove, PgnTag};
pub(crate) use self::position::{Armies, Path, Start, read_move};
use crate::games::App;
use crate::http::routes;

/// The size of the table of each search.
const MEGABYTES: usize = 8;

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(position::set_up_analysis))
        .routes(routes!(position::list_moves))
        .routes(routes!(lines::find_lines))
        .routes(routes!(review::review_moves))
        .routes(routes!(card_review::review_card_game))
        .routes(routes!(hint::get_hint))
        .merge(import::routes())
        .merge(export::routes())
}
