//! Keeps an event and its online games in step. The event's lock is always taken before a game's.

use chesshall_referee::{ArbiterCommand, GameMode, GameResult, Terms, TimeControl, Viewer};
use chesshall_rules::{BySide, Side};
use chesshall_tournament::event::{Army, BoardResult, Command, GameEnd, GameNews, OnlineGame, Order, Settings};
use chesshall_tournament::{Colour, Outcome};
use serde_json::json;

use super::{Hosted, commands};
use crate::app::App;
use crate::games::{self, ArmyChoice, Game, GameSetup, Seats};
use crate::http::Problem;
use crate::hub::Held;
use crate::store::Statement;
use crate::token;

/// A ruling's reason has to fit a line of the game's chat.
const LONGEST_REASON: usize = 200;

pub(super) fn game_id(event: &Held<Hosted>, game: u32) -> String {
    format!("{}-{game}", event.room().id())
}

pub(super) async fn lock(app: &App, event: &Held<Hosted>, game: u32) -> Result<Held<Game>, Problem> {
    games::settle(app, app.games.hub.lock(&game_id(event, game)).await?).await
}

/// The terms of a game of this event, between those who brought these armies.
fn terms(settings: &Settings, brought: [Option<&Army>; 2], created: i64) -> Result<Terms, Problem> {
    let choice = |army: Option<&Army>| match army.or(settings.army.as_ref()) {
        Some(Army { toml: Some(toml), .. }) => ArmyChoice::Custom { toml: toml.clone() },
        army => ArmyChoice::BuiltIn(army.map_or("chess", |army| &army.name).to_owned()),
    };
    let [white, black] = brought.map(|army| (settings.game == "war").then(|| choice(army)));
    let setup = json!({ "game": settings.game, "white": white, "black": black });
    let setup: GameSetup = serde_json::from_value(setup).map_err(Problem::internal)?;
    let mut terms = setup.terms(GameMode::Event, created)?;
    terms.rules = settings.rules.clone();
    Ok(terms)
}

/// Refuses a game or an army now, and not when a round is published.
pub(super) fn check_playable(event: &Hosted, command: &Command) -> Result<(), Problem> {
    match command {
        Command::Configure { settings } => terms(&settings.checked()?, [None; 2], 0).map(drop),
        Command::ChooseArmy { army, .. } => terms(event.settings(), [Some(army); 2], 0).map(drop),
        _ => Ok(()),
    }
}

/// The statements that store new games.
pub(super) fn open(app: &App, event: &Held<Hosted>, games: &[OnlineGame], now: i64) -> Result<Vec<Statement>, Problem> {
    let settings = event.settings();
    let mut statements = Vec::new();
    for online in games {
        // Two armies that are sound may still be unable to meet. Then both players take the event's.
        let brought = terms(settings, online.armies.each_ref().map(Option::as_ref), now);
        let mut terms = brought.or_else(|_| terms(settings, [None; 2], now))?;
        let time = TimeControl::new(f64::from(online.plan.minutes * 60), online.plan.increment.into());
        terms.time = Some(BySide { white: time, black: time });
        terms.starts = Some(online.starts.max(now));
        Side::BOTH.into_iter().for_each(|side| terms.players[side].name = Some(online.names[side as usize].clone()));
        terms.tags.push(("Event".to_owned(), settings.name.clone()));
        terms.tags.push(("Round".to_owned(), format!("{}.{}", online.round, online.board)));
        terms.tags.extend((!settings.venue.is_empty()).then(|| ("Site".to_owned(), settings.venue.clone())));
        let seats = Seats::new(BySide::from_fn(|side| Some(token::hash(&event.seat_token(online.game, side)))));
        statements.extend(app.games.hub.new_game(&game_id(event, online.game), terms, seats)?);
    }
    Ok(statements)
}

async fn rule(app: &App, game: Held<Game>, command: &ArbiterCommand) -> Result<Held<Game>, Problem> {
    game.until_unraced(|game| async move {
        let game = games::settle(app, game).await?;
        match game.referee.rule(command, app.store.now())? {
            Some(change) => games::commit(app, game, change, None).await,
            None => Ok(game),
        }
    })
    .await
}

/// Carries an arbiter's order out in the live game of one board, or in all. Only one board's refusal is an error.
pub(super) async fn direct(app: &App, event: &Held<Hosted>, board: Option<u32>, order: &Order) -> Result<(), Problem> {
    let orders = match order.clone() {
        Order::Pause { reason } => vec![ArbiterCommand::Pause { reason }],
        Order::Resume => vec![ArbiterCommand::Resume],
        Order::Say { text } => vec![ArbiterCommand::Chat { text }],
        Order::AddTime { colour, seconds, reason } => [(Colour::White, Side::White), (Colour::Black, Side::Black)]
            .into_iter()
            .filter(|(own, _)| colour.is_none_or(|colour| colour == *own))
            .map(|(_, side)| ArbiterCommand::AdjustTime { side, seconds, reason: reason.clone() })
            .collect(),
        _ => Vec::new(),
    };
    let is_meant = |online: &&OnlineGame| online.is_live && board.is_none_or(|board| board == online.board);
    let games = event.online_games();
    let each = games.iter().filter(is_meant).map(|online| async {
        let mut game = lock(app, event, online.game).await?;
        for order in &orders {
            game = rule(app, game, order).await?;
        }
        Ok::<(), Problem>(())
    });
    let faults = futures_util::future::join_all(each).await.into_iter().filter_map(Result::err);
    faults.into_iter().find(|fault| board.is_some() || fault.status().is_server_error()).map_or(Ok(()), Err)
}

/// Ends games that the event has decided otherwise, or dropped. The event's word stands even if this fails.
pub(super) async fn overrule(app: &App, event: &Held<Hosted>, games: &[(u32, Option<BoardResult>)], reason: &str) {
    let each = games.iter().map(|&(number, result)| async move {
        let reason = reason.chars().take(LONGEST_REASON).collect();
        let command = match result.map(BoardResult::outcomes) {
            Some([Outcome::Win, _]) => ArbiterCommand::Rule { winner: Some(Side::White), reason },
            Some([_, Outcome::Win]) => ArbiterCommand::Rule { winner: Some(Side::Black), reason },
            Some([Outcome::Draw, Outcome::Draw]) => ArbiterCommand::Rule { winner: None, reason },
            _ => ArbiterCommand::Annul { reason },
        };
        if let Err(problem) = async { rule(app, lock(app, event, number).await?, &command).await }.await {
            tracing::warn!(game = game_id(event, number), %problem, "an event's game could not be ended");
        }
    });
    futures_util::future::join_all(each).await;
}

/// Brings the event up to date with its live games.
pub(super) async fn follow(app: &App, mut event: Held<Hosted>) -> Result<Held<Hosted>, Problem> {
    let mut news = Vec::new();
    for online in event.online_games().iter().filter(|online| online.is_live) {
        let mut game = lock(app, &event, online.game).await?;
        if game.referee.call().is_some_and(|call| event.has_closed_call(online.players[call.by as usize], call.at)) {
            game = rule(app, game, &ArbiterCommand::CloseCall).await?;
        }
        news.push(news_of(&game, online));
    }
    let room = event.room().clone();
    let is_around = |no| room.present(no as usize) > 0;
    while let Some(change) = event.due(&news, is_around, app.store.open_since(), app.store.now().unix_ms) {
        event = commands::commit(app, event, change).await?;
    }
    Ok(event)
}

fn news_of(game: &Held<Game>, online: &OnlineGame) -> GameNews {
    let referee = &game.referee;
    let ended_by_hand = referee.outcome().is_some_and(|outcome| outcome.reason == "resignation");
    let is_there = |side| referee.has_played(side) || game.room().present(games::role(Viewer::Seat(side))) > 0;
    let has_resigned = |side: Side| ended_by_hand && referee.outcome().is_some_and(|end| end.winner == Some(!side));
    let mut news = GameNews::default();
    news.game = online.game;
    news.present = Side::BOTH.map(|side| is_there(side) || has_resigned(side));
    news.call = referee.call().map(|call| (online.players[call.by as usize], call.reason.clone(), call.at));
    news.end = referee.outcome().map(|outcome| match outcome.result {
        // A ruling came from the event. If the board has no result even so, the ruling was undone.
        _ if outcome.reason == "ruling" => GameEnd::Void,
        GameResult::None => GameEnd::Void,
        GameResult::WhiteWins => GameEnd::Played(BoardResult::WhiteWins, outcome.text.clone()),
        GameResult::BlackWins => GameEnd::Played(BoardResult::BlackWins, outcome.text.clone()),
        GameResult::Draw => GameEnd::Played(BoardResult::Draw, outcome.text.clone()),
    });
    news
}
