//! Routes about the hall itself.

use axum::extract::State;
use chesshall_engine::Level;
use chesshall_rules::army::BuiltIn;
use chesshall_words::{Language, Message};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;

use crate::games::level_name;
use crate::hall::App;
use crate::http::{Json, routes};
use crate::problem::Problem;
use crate::share::{Origin, Share};
use crate::store::sql;

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(health)).routes(routes!(hall))
}

/// Whether the hall is ready, database and all.
#[utoipa::path(get, path = "/healthz", responses((status = 200, description = "Ready", body = String)))]
async fn health(State(app): State<App>) -> Result<&'static str, Problem> {
    app.store.must_be_writable()?;
    app.store.row::<(i64,)>(sql("SELECT now FROM play_time")).await?;
    Ok("ok\n")
}

#[derive(Serialize, ToSchema)]
struct HallInfo {
    version: &'static str,
    /// The home page, as others reach it.
    share: Share,
    /// How many sockets are open.
    connected: usize,
    bot_levels: Vec<BotLevel>,
    /// The ratings that the bot can be asked to play at, in place of a level.
    bot_ratings: BotRatings,
    /// Each built-in army's home game, Chess960 and crazyhouse.
    games: Vec<BuiltInGame>,
    /// Those that `Accept-Language` can ask for.
    languages: Vec<SpokenLanguage>,
}

#[derive(Serialize, ToSchema)]
struct SpokenLanguage {
    tag: &'static str,
    /// Its own name for itself.
    name: String,
}

#[derive(Serialize, ToSchema)]
struct BotLevel {
    level: u8,
    name: Message,
    /// About what it plays at in chess. Null for full strength, which depends on the computer.
    #[schema(required)]
    rating: Option<u16>,
}

#[derive(Serialize, ToSchema)]
struct BotRatings {
    least: u16,
    most: u16,
}

#[derive(Serialize, ToSchema)]
struct BuiltInGame {
    name: &'static str,
    title: Message,
}

/// The hall's address, and what it offers.
#[utoipa::path(get, path = "/api/hall", responses((status = 200, description = "The hall", body = HallInfo)))]
async fn hall(State(app): State<App>, origin: Origin) -> Json<HallInfo> {
    Json(HallInfo {
        version: env!("CARGO_PKG_VERSION"),
        share: origin.share("/"),
        connected: app.limits.open_sockets() + app.store.sockets_elsewhere(),
        languages: Language::all().map(|it| SpokenLanguage { tag: it.tag(), name: it.name() }).collect(),
        bot_levels: Level::numbered()
            .map(|level| BotLevel { level: level.number(), name: level_name(level), rating: level.rating() })
            .collect(),
        bot_ratings: BotRatings { least: *Level::RATINGS.start(), most: *Level::RATINGS.end() },
        games: BuiltIn::ALL.map(|game| BuiltInGame { name: game.name(), title: game.army().title() }).into(),
    })
}
