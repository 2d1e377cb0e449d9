//! Which puzzles somebody gets.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use axum::extract::{Query, State};
use chesshall_teaching::puzzle::{Theme, starter};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::collection::Origin;
use super::solving::rating_of;
use crate::games::{App, GameKind};
use crate::http::Json;
use crate::members::Solver;
use crate::problem::Problem;
use crate::progress::{Item, Progress};
use crate::store::{row, sql};

const MOST_CHOSEN: usize = 24;
const MOST_FAILED_SHOWN: usize = 12;
/// So that two pupils side by side do not get the same ones.
const SCATTER: i64 = 150;
const DAILY_RATINGS: std::ops::Range<u16> = 900..1_700;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct OfKind {
    game: GameKind,
}

#[derive(Serialize, ToSchema)]
pub(super) struct PuzzleOverview {
    /// The id of today's, which is the same for everybody.
    #[schema(required)]
    daily: Option<String>,
    /// The asker's, in this kind of game.
    rating: i32,
    /// How many the asker has solved, in all.
    solved: usize,
    /// The ids of the latest that the asker failed, and has not solved since.
    failed: Vec<String>,
    /// How many there are of each kind of game.
    counts: BTreeMap<String, i64>,
    /// How many of this kind are from the hall's own games.
    of_the_club: i64,
}

/// What there is to solve, and how the asker stands.
#[utoipa::path(get, path = "/api/puzzles", params(OfKind), security((), ("token" = []), ("session" = [])),
    responses((status = 200, description = "The overview", body = PuzzleOverview)))]
pub(super) async fn get_puzzle_overview(
    State(app): State<App>,
    solver: Solver,
    Query(OfKind { game }): Query<OfKind>,
) -> Result<Json<PuzzleOverview>, Problem> {
    row! { struct Count { kind: String, origin: String, count: i64 } }
    let stored: Vec<Count> =
        app.store.rows(sql("SELECT kind, origin, COUNT(*) AS count FROM puzzles GROUP BY kind, origin")).await?;
    let mut counts = BTreeMap::new();
    let built_in = starter::offered().map(|starter| (starter.game, 1));
    for (kind, count) in built_in.chain(stored.iter().map(|row| (row.kind.as_str(), row.count))) {
        *counts.entry(kind.to_owned()).or_default() += count;
    }
    let is_clubs = |row: &&Count| row.kind == game.as_str() && row.origin == Origin::Club.as_str();
    let progress = Progress::of(&app.store, solver.id().as_deref()).await?;
    let mut failed: Vec<_> = progress.puzzles().filter(|tried| tried.score == 0).collect();
    failed.sort_by_key(|tried| Reverse(tried.changed));
    Ok(Json(PuzzleOverview {
        daily: daily(game.as_str(), app.store.now().unix_ms),
        rating: rating_of(&app, solver.id().as_deref(), game.as_str()).await?.rating.round() as i32,
        solved: progress.puzzles().count() - failed.len(),
        failed: failed.iter().take(MOST_FAILED_SHOWN).map(|tried| tried.item.clone()).collect(),
        counts,
        of_the_club: stored.iter().filter(is_clubs).map(|row| row.count).sum(),
    }))
}

/// The starter puzzles of middling difficulty take turns, by the hall's own calendar.
fn daily(kind: &str, unix_ms: i64) -> Option<String> {
    let fits = |starter: &&starter::Starter| starter.game == kind && DAILY_RATINGS.contains(&starter.puzzle.rating);
    let all: Vec<_> = starter::offered().filter(fits).collect();
    let date = Timestamp::from_millisecond(unix_ms).ok()?.to_zoned_datetime(TimeZone::system()).date();
    let day = usize::try_from(i32::from(date.year()) * 366 + i32::from(date.day_of_year())).ok()?;
    Some(all.get(day.checked_rem(all.len())?)?.id.clone())
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Wish {
    game: GameKind,
    #[param(inline)]
    theme: Option<Theme>,
    #[param(inline)]
    origin: Option<Origin>,
    /// Only from games played, or files imported, at or after this. In Unix milliseconds.
    since: Option<i64>,
    /// For somebody else of this rating. Without it they are for the asker: failed ones that are due, and then new ones.
    rating: Option<u16>,
    /// One by default, and 24 at most.
    count: Option<usize>,
}

/// The ids of some puzzles near a rating. There are fewer if fewer fit.
#[utoipa::path(get, path = "/api/puzzles/choice", params(Wish), security((), ("token" = []), ("session" = [])),
    responses((status = 200, description = "The ids", body = [String])))]
pub(super) async fn choose_puzzles(
    State(app): State<App>,
    solver: Solver,
    Query(wish): Query<Wish>,
) -> Result<Json<Vec<String>>, Problem> {
    let (learner, now) = (solver.id().filter(|_| wish.rating.is_none()), app.store.now().unix_ms);
    let progress = Progress::of(&app.store, learner.as_deref()).await?;
    let own = rating_of(&app, learner.as_deref(), wish.game.as_str()).await?.rating as i64;
    let target = wish.rating.map_or(own, i64::from);

    row! { struct Candidate { id: String, rating: i64 } }
    let query = sql("SELECT id, rating FROM puzzles
                     LEFT JOIN progress ON learner = $1 AND progress.kind = 'puzzle' AND item = id
                     WHERE puzzles.kind = $2 AND themes LIKE $3 AND ($4 = '' OR origin = $4) AND created >= $5
                         AND (item IS NULL OR due <= $6)
                     ORDER BY item IS NULL, ABS(rating - $7) LIMIT 100");
    let theme = wish.theme.map_or_else(|| "%".to_owned(), |theme| format!("% {} %", theme.name()));
    let query = query.bind(learner).bind(wish.game.as_str()).bind(theme).bind(wish.origin.map_or("", Origin::as_str));
    let mut candidates: Vec<Candidate> =
        app.store.rows(query.bind(wish.since.unwrap_or(0)).bind(now).bind(target)).await?;
    let fits = |starter: &&starter::Starter| {
        starter.game == wish.game.as_str()
            && wish.since.is_none()
            && wish.origin.is_none_or(|origin| origin == Origin::of(starter))
            && wish.theme.is_none_or(|theme| starter.puzzle.themes.contains(&theme))
            && progress.at(&Item::puzzle(&starter.id)).is_none_or(|tried| tried.due.is_some_and(|due| due <= now))
    };
    let built_in = starter::offered().filter(fits);
    candidates
        .extend(built_in.map(|starter| Candidate { id: starter.id.clone(), rating: starter.puzzle.rating.into() }));
    candidates.sort_by_cached_key(|Candidate { id, rating }| {
        (progress.at(&Item::puzzle(id)).is_none(), (rating - target).abs() + rand::random_range(0..SCATTER))
    });
    Ok(Json(candidates.into_iter().take(wish.count.unwrap_or(1).min(MOST_CHOSEN)).map(|chosen| chosen.id).collect()))
}
