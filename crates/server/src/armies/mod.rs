//! The armies of Chess War: the built-in ones, those that players save and publish, and the editor's checks and duels.

mod check;
mod duel;
mod gallery;
mod pieces;
mod sheets;

use utoipa_axum::router::OpenApiRouter;

pub(crate) use self::gallery::published_by;
pub(crate) use self::sheets::saved_army;
use crate::games::App;
use crate::http::routes;

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(sheets::list_armies, sheets::save_army))
        .routes(routes!(sheets::get_army))
        .routes(routes!(sheets::import_army))
        .routes(routes!(sheets::get_game_army))
        .routes(routes!(check::check_army))
        .routes(routes!(duel::duel_armies))
        .routes(routes!(duel::weigh_army))
        .routes(routes!(gallery::list_gallery))
        .routes(routes!(gallery::publish_army, gallery::take_down_army))
        .routes(routes!(pieces::list_fairy_pieces))
        .routes(routes!(pieces::read_betza))
}
