//! Card chess's ladder of bots. A learner's games on it are noted when they start, so a win counts with no further request.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use chesshall_cards::Rung;
use chesshall_engine::Level;
use chesshall_referee::{GameMode, GameResult, Player, Rating, TableSetup, Terms};
use chesshall_rules::RuleBook;
use chesshall_words::{Message, Worded, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;

use crate::decks;
use crate::games::{App, CreatedGame, prepare_game};
use crate::http::{Creating, Json, routes};
use crate::members::{Solver, Starting, guest_name};
use crate::problem::Problem;
use crate::progress::Item;
use crate::store::{row, sql};

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(get_ladder)).routes(routes!(challenge_rung))
}

#[derive(Serialize, ToSchema)]
#[schema(as = Rung)]
struct RungView {
    /// From 1.
    number: u8,
    /// The opponent's.
    name: Message,
    rating: u16,
    /// What its cards teach.
    idea: Message,
    /// The ids of the cards that are new here.
    cards: Vec<String>,
    /// Whether the asker has won against it.
    beaten: bool,
    /// Whether the asker may play it: it is the first, or the one below is beaten.
    open: bool,
    /// The id of the asker's latest game against it, while that goes on.
    #[schema(required)]
    playing: Option<String>,
}

/// What was won as a guest on this device still counts once its player has signed in.
async fn rungs(app: &App, solver: &Solver) -> Result<Vec<RungView>, Problem> {
    row! { struct Attempt { kind: String, item: String, result: String, unfinished: i64 } }
    let query = sql("SELECT progress.kind, item, result, CAST(CASE WHEN summary IS NULL THEN 1 ELSE 0 END AS BIGINT) AS unfinished
                     FROM progress JOIN games ON games.id = progress.item
                     WHERE (learner = $1 OR learner = $2) AND progress.kind LIKE 'ladder-%' ORDER BY progress.changed DESC");
    let attempts: Vec<Attempt> = app.store.rows(query.bind(solver.member.clone()).bind(solver.device.clone())).await?;
    let mut open = true;
    let view = |rung: &Rung| {
        let kind = Item::ladder_kind(rung.number);
        let own = || attempts.iter().filter(|attempt| attempt.kind == kind);
        let beaten = own().any(|attempt| attempt.result == GameResult::WhiteWins.as_str());
        RungView {
            number: rung.number,
            name: rung.name(),
            rating: rung.rating,
            idea: rung.idea(),
            cards: rung.cards.clone(),
            beaten,
            open: std::mem::replace(&mut open, beaten),
            playing: own().next().filter(|latest| latest.unfinished == 1).map(|latest| latest.item.clone()),
        }
    };
    Ok(Rung::all().iter().map(view).collect())
}

/// The ladder, with the asker's progress. A guest's token is a secret that the device made up, as for lessons.
#[utoipa::path(get, path = "/api/cards/ladder", security((), ("token" = []), ("session" = [])),
    responses((status = 200, description = "The rungs, the lowest first", body = [RungView])))]
async fn get_ladder(State(app): State<App>, solver: Solver) -> Result<Json<Vec<RungView>>, Problem> {
    rungs(&app, &solver).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
struct Climber {
    /// A guest's name.
    name: Option<String>,
}

/// Start a game against a rung's bot, as White and with no clock. 422 until the rung below is beaten.
#[utoipa::path(post, path = "/api/cards/ladder/{rung}", params(("rung" = u8, Path)), request_body = Climber,
    security(("token" = []), ("session" = [])),
    responses((status = 201, description = "The game is on disk", body = CreatedGame)))]
async fn challenge_rung(
    State(app): State<App>,
    _: Creating,
    Starting(visitor): Starting,
    solver: Solver,
    Path(number): Path<String>,
    Json(Climber { name }): Json<Climber>,
) -> Result<(StatusCode, Json<CreatedGame>), Problem> {
    let learner = solver.required_id()?;
    let rung = Rung::all().iter().find(|rung| rung.number.to_string() == number);
    let rung =
        rung.ok_or_else(|| Problem::not_found(message!("card-ladder-no-such-rung", most = Rung::all().len())))?;
    let below = rungs(&app, &solver).await?.into_iter().take(usize::from(rung.number) - 1).next_back();
    if let Some(below) = below.filter(|below| !below.beaten) {
        return Err(Problem::unprocessable(message!("card-ladder-locked", name = below.name)));
    }
    let name = guest_name(&app, &visitor, name.as_deref()).await?.map(|name| name.message());
    let terms = move |created| {
        let table = TableSetup::Cards(rung.deal(decks::seed()?));
        let mut terms = Terms::new(table, RuleBook::fide(), GameMode::Bot, created);
        terms.players.white.name = name;
        terms.players.black = Player {
            name: Some(message!("card-ladder-seat-name", name = rung.name())),
            bot: Some(Level::rated(rung.rating).ok_or_else(|| Problem::internal("no bot has that rating"))?.number()),
            member: false,
            rating: Some(Rating { points: rung.rating.into(), provisional: false }),
        };
        Ok(terms)
    };
    let (mut statements, created) = prepare_game(&app, visitor, terms).await?;
    statements.push(Item::ladder_game(rung.number, &created.id).note(&app.store, &learner, 0, None)?);
    app.store.write(statements).await?;
    Ok((StatusCode::CREATED, Json(created)))
}
