//! A member across the other resources: their profile, games and ratings, their export, a ban, and their erasure.

mod ban;
mod erasure;
mod export;
mod history;
mod leaderboard;
mod profile;

use std::time::Duration;

use tokio::sync::Notify;
use utoipa_axum::router::OpenApiRouter;

use crate::hall::layer;
use crate::http::routes;
use crate::invitations;

const RETRY_EVERY: Duration = Duration::from_secs(60);

layer!(profiles: Profiles, above invitations::App);

#[derive(Default)]
pub(crate) struct Profiles {
    erasure_asked: Notify,
}

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(erasure::delete_account))
        .routes(routes!(export::export_account))
        .routes(routes!(profile::find_members))
        .routes(routes!(profile::get_profile))
        .routes(routes!(profile::get_rating_graph))
        .routes(routes!(history::search_history))
        .routes(routes!(export::export_member_pgn))
        .routes(routes!(leaderboard::get_leaderboard))
        .routes(routes!(ban::ban_member))
}

/// Runs for ever, and carries out deletions, also those that a restart cut short.
pub(crate) async fn run(app: &App) {
    loop {
        if let Err(problem) = erasure::carry_out(app).await {
            tracing::warn!(%problem, "a deletion is not finished, and will be taken up again");
        }
        let _ = tokio::time::timeout(RETRY_EVERY, app.profiles.erasure_asked.notified()).await;
    }
}
