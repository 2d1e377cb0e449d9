//! Makes a game whose creator gets every human seat.

use axum::extract::State;
use axum::http::StatusCode;
use chesshall_engine::Level;
use chesshall_referee::{GameMode, Player, Rating, Terms};
use chesshall_rules::{BySide, Side};
use chesshall_words::{Message, Worded, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{App, GameSetup, Seats, level_name};
use crate::http::{Creating, Json};
use crate::members::{Starting, Visitor, guest_name};
use crate::problem::Problem;
use crate::store::Statement;
use crate::token;

#[derive(Deserialize, ToSchema)]
pub(super) struct NewGame {
    #[serde(flatten)]
    setup: GameSetup,
    #[serde(default)]
    names: PlayerNames,
    bot: Option<BotSeat>,
    /// Both play on one device: offers are granted at once, and no lag is allowed for.
    #[serde(default)]
    one_screen: bool,
    /// The clock is pressed by a command. Needs `one_screen` and a clock.
    #[serde(default)]
    manual_press: bool,
}

#[derive(Default, Deserialize, ToSchema)]
struct PlayerNames {
    white: Option<String>,
    black: Option<String>,
}

#[derive(Deserialize, ToSchema)]
struct BotSeat {
    side: Side,
    /// One of the hall's `bot_levels`.
    level: Option<i64>,
    /// In place of a level: any of the hall's `bot_ratings`.
    rating: Option<i64>,
}

impl BotSeat {
    fn player(&self) -> Result<Player, Message> {
        let (least, most) = (Level::RATINGS.start(), Level::RATINGS.end());
        let level = match (self.level, self.rating) {
            (Some(number), None) => (number.try_into().ok().and_then(Level::new))
                .ok_or_else(|| message!("setup-bot-level-unknown", most = Level::STRONGEST.number()))?,
            (None, Some(rating)) => (rating.try_into().ok().and_then(Level::rated)).ok_or_else(|| {
                message!("setup-bot-rating-unknown", least = least.to_string(), most = most.to_string())
            })?,
            _ => return Err(message!("setup-bot-level-or-rating")),
        };
        let asked = self.rating.and(level.rating());
        Ok(Player {
            name: Some(message!("bot-seat-name", level = level_name(level))),
            bot: Some(level.number()),
            member: false,
            rating: asked.map(|points| Rating { points: points.into(), provisional: false }),
        })
    }
}

#[derive(Serialize, ToSchema)]
pub(crate) struct CreatedGame {
    pub(crate) id: String,
    /// Each seat's token; null for the bot's.
    #[schema(inline)]
    seats: BySide<Option<String>>,
    /// Whether the seats are those of the member who is signed in.
    owned: bool,
}

impl NewGame {
    fn terms(&self, names: BySide<Option<Message>>, created: i64) -> Result<Terms, Problem> {
        let mode = match (&self.bot, self.one_screen) {
            (Some(_), true) => return Err(Problem::unprocessable(message!("setup-bot-on-one-screen"))),
            (Some(_), false) => GameMode::Bot,
            (None, true) => GameMode::OneScreen,
            (None, false) => GameMode::BothSeats,
        };
        let mut terms = self.setup.terms(mode, created)?;
        terms.manual_press = self.manual_press;
        terms.players.white.name = names.white;
        terms.players.black.name = names.black;
        if let Some(bot) = &self.bot {
            terms.players[bot.side] = bot.player().map_err(Problem::unprocessable)?;
        }
        Ok(terms)
    }
}

/// Start a game on one screen, against the bot, or with both seats to hand out.
///
/// The first two kinds go into the history of the member who is signed in.
#[utoipa::path(post, path = "/api/games", security((), ("session" = [])), request_body = NewGame,
    responses((status = 201, description = "The game is on disk", body = CreatedGame)))]
pub(super) async fn create_game(
    State(app): State<App>,
    _: Creating,
    Starting(visitor): Starting,
    Json(new): Json<NewGame>,
) -> Result<(StatusCode, Json<CreatedGame>), Problem> {
    let white = guest_name(&app, &visitor, new.names.white.as_deref()).await?;
    let black = guest_name(&app, &visitor, new.names.black.as_deref()).await?;
    let names = BySide { white, black }.map(|name| name.map(|name| name.message()));
    let (statements, created) = prepare_game(&app, visitor, move |created| new.terms(names, created)).await?;
    app.store.write(statements).await?;
    Ok((StatusCode::CREATED, Json(created)))
}

/// The statements that store a game whose human seats are all the visitor's. `terms` is told the time.
pub(crate) async fn prepare_game(
    app: &App,
    visitor: Visitor,
    terms: impl FnOnce(i64) -> Result<Terms, Problem> + Send + 'static,
) -> Result<(Vec<Statement>, CreatedGame), Problem> {
    let shared = app.clone();
    let prepare = move || {
        let id = token::new_id();
        let mut terms = terms(shared.store.now().unix_ms)?;
        let seats = BySide::from_fn(|side| terms.players[side].bot.is_none().then(token::new_token));
        let mut hashes = Seats::new(BySide::from_fn(|side| seats[side].as_deref().map(token::hash)));
        let owner = visitor.member().filter(|_| terms.mode != GameMode::BothSeats);
        let mut holds = Vec::new();
        if let Some(member) = owner {
            for side in Side::BOTH.into_iter().filter(|&side| seats[side].is_some()) {
                hashes.members[side] = Some(member.id.clone());
                holds.extend(seats[side].as_deref().and_then(|token| visitor.hold(token)));
                if terms.mode == GameMode::Bot {
                    terms.players[side].name = Some(Message::verbatim(&member.name));
                    terms.players[side].member = true;
                }
            }
        }
        let mut statements = shared.games.hub.new_game(&id, terms, hashes)?;
        statements.extend(holds);
        Ok::<_, Problem>((statements, CreatedGame { id, seats, owned: owner.is_some() }))
    };
    app.seating.run(prepare).await?
}
