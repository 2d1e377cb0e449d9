//! Keeps an event and its online games in step. The event's lock is always taken before a game's.

use chesshall_referee::{
    ArbiterCall, ArbiterCommand, GameMode, GameOutcome, GameResult, Now, Period, Reason, Terms, TimeControl, Viewer,
};
use chesshall_rules::{BySide, Side};
use chesshall_tournament::event::{
    BoardResult, Command, EventArmy, GameCall, GameEnd, GameNews, GameNo, OnlineGame, PlayerNo, RoundPlan, Settings,
};
use chesshall_words::Message;
use futures_util::StreamExt;

use super::{App, Hosted, commands};
use crate::games::{self, Alert, ArmyChoice, Game, GameSetup, Seats};
use crate::hub::Held;
use crate::problem::Problem;
use crate::store::Statement;
use crate::token;

const ALERTS_AT_ONCE: usize = 64;

pub(super) fn game_id(event: &Held<Hosted>, game: GameNo) -> String {
    format!("{}-{game}", event.room().id())
}

/// The event's id and the game's number that [`game_id`] was given.
fn parts_of(game_id: &str) -> Option<(&str, GameNo)> {
    let (event, game) = game_id.rsplit_once('-')?;
    Some((event, GameNo(game.parse().ok()?)))
}

pub(super) async fn lock(app: &App, event: &Held<Hosted>, game: GameNo) -> Result<Held<Game>, Problem> {
    games::settle(app, app.games.hub.lock(&game_id(event, game)).await?).await
}

/// The terms of a game of this event, between those who brought these armies.
fn terms(settings: &Settings, brought: [Option<&EventArmy>; 2], created: i64) -> Result<Terms, Problem> {
    let choice = |army: Option<&EventArmy>| match army.or(settings.army.as_ref()) {
        Some(EventArmy { toml: Some(toml), .. }) => ArmyChoice::Custom { toml: toml.clone() },
        army => ArmyChoice::BuiltIn(army.map_or("chess", |army| &army.name).to_owned()),
    };
    let [white, black] = brought.map(|army| (settings.game == "war").then(|| choice(army)));
    let mut terms = GameSetup::plain(&settings.game, white, black).terms(GameMode::Event, created)?;
    terms.rules = settings.rules.clone();
    Ok(terms)
}

/// Refuses a game or an army now, and not when a round is published.
pub(super) fn check_playable(event: &Hosted, command: &Command) -> Result<(), Problem> {
    if let Command::Configure { settings } = command {
        terms(&settings.checked()?, [None; 2], 0)?;
    } else if let Command::ChooseArmy { army, .. } = command {
        terms(event.settings(), [Some(army); 2], 0)?;
    }
    Ok(())
}

/// The statements that store new games.
pub(super) fn open(app: &App, event: &Held<Hosted>, games: &[OnlineGame], now: i64) -> Result<Vec<Statement>, Problem> {
    let settings = event.settings();
    let mut statements = Vec::new();
    for online in games {
        // Two armies that are sound may still be unable to meet. Then both players take the event's.
        let brought = terms(settings, online.armies.each_ref().map(Option::as_ref), now);
        let mut terms = brought.or_else(|_| terms(settings, [None; 2], now))?;
        let plan =
            |side| RoundPlan { minutes: online.plan.minutes + online.extra_minutes[side as usize], ..online.plan };
        terms.time = Some(BySide::from_fn(|side| time_control(plan(side))));
        terms.starts = Some(online.starts.max(now));
        Side::BOTH
            .into_iter()
            .for_each(|side| terms.players[side].name = Some(Message::verbatim(&online.names[side as usize])));
        terms.tags.push(("Event".to_owned(), settings.name.clone()));
        terms.tags.push(("Round".to_owned(), format!("{}.{}", online.round, online.board)));
        terms.tags.extend((!settings.venue.is_empty()).then(|| ("Site".to_owned(), settings.venue.clone())));
        let seats = Seats::new(BySide::from_fn(|side| Some(seat_hash(event, online, side))));
        statements.extend(app.games.hub.new_game(&game_id(event, online.game), terms, seats)?);
    }
    Ok(statements)
}

fn time_control(plan: RoundPlan) -> TimeControl {
    let mut periods =
        plan.periods().map(|period| Period { after: period.after, seconds: f64::from(period.minutes * 60) });
    let first = TimeControl::new(f64::from(plan.minutes * 60), plan.increment.into());
    TimeControl { second_period: periods.next(), third_period: periods.next(), ..first }
}

fn seat_hash(event: &Hosted, online: &OnlineGame, side: Side) -> String {
    token::hash(&event.seat_token(online.game, side, online.players[side as usize]))
}

/// The game, with seats that open only to what the players' present links give.
async fn lock_reseated(app: &App, event: &Held<Hosted>, online: &OnlineGame) -> Result<Held<Game>, Problem> {
    let mut game = lock(app, event, online.game).await?;
    for side in Side::BOTH {
        game = games::rekey(game, side, &seat_hash(event, online, side)).await?;
    }
    Ok(game)
}

/// Stops the seat tokens that were got through a link that has been replaced.
pub(super) async fn renew_seats(app: &App, event: &Held<Hosted>, player: PlayerNo) -> Result<(), Problem> {
    for online in event.online_games().iter().filter(|online| online.players.contains(&player)) {
        lock_reseated(app, event, online).await?;
    }
    Ok(())
}

/// Runs for ever: takes each game's end or call to its event at once.
pub(super) async fn heed_alerts(app: &App) {
    let each = |alert: Alert| async move {
        if let Err(problem) = heed(app, &alert).await {
            tracing::debug!(game = alert.game, %problem, "an alert is left to its event's deadline");
        }
    };
    app.games.alerts.listen().for_each_concurrent(ALERTS_AT_ONCE, each).await;
}

async fn heed(app: &App, alert: &Alert) -> Result<(), Problem> {
    let Some((id, game)) = parts_of(&alert.game) else { return Ok(()) };
    let event = app.events.hub.lock(id).await?;
    // When many games end together, the first alert brings in all their results.
    if event.waits_for(game) {
        event.until_unraced(|event| follow(app, event)).await?;
    }
    Ok(())
}

/// Follows the games, and then takes the steps that are due in an event that runs itself.
pub(super) async fn run_on(app: &App, event: Held<Hosted>) -> Result<Held<Hosted>, Problem> {
    let mut event = follow(app, event).await?;
    loop {
        let now = app.store.now().unix_ms;
        if event.own_step_due().is_none_or(|due| now < due) {
            return Ok(event);
        }
        event = match app.pairing.run(move || (event.own_step(now), event)).await? {
            (Some(change), event) => commands::commit(app, event, change).await?,
            (None, event) => return Ok(event),
        };
    }
}

/// Brings the event up to date with its live games.
pub(super) async fn follow(app: &App, mut event: Held<Hosted>) -> Result<Held<Hosted>, Problem> {
    let mut news = Vec::new();
    for online in event.online_games().iter().filter(|online| online.is_live) {
        let mut game = lock_reseated(app, &event, online).await?;
        if game.referee.call().is_some_and(|call| event.has_closed_call(online.players[call.by as usize], call.at)) {
            game = close_call(app, game).await?;
        }
        news.push(news_of(&game, online, app.store.now()));
    }
    let room = event.room().clone();
    let is_around = |no: PlayerNo| room.present(no.0 as usize) > 0;
    while let Some(change) = event.due(&news, is_around, app.store.open_since(), app.store.now().unix_ms) {
        event = commands::commit(app, event, change).await?;
    }
    Ok(event)
}

async fn close_call(app: &App, game: Held<Game>) -> Result<Held<Game>, Problem> {
    game.until_unraced(|game| async move {
        let game = games::settle(app, game).await?;
        match game.referee.rule(&ArbiterCommand::CloseCall, app.store.now())? {
            Some(change) => games::commit(app, game, change, None).await,
            None => Ok(game),
        }
    })
    .await
}

pub(super) fn board_result(result: GameResult) -> Option<BoardResult> {
    match result {
        GameResult::None => None,
        GameResult::WhiteWins => Some(BoardResult::WhiteWins),
        GameResult::BlackWins => Some(BoardResult::BlackWins),
        GameResult::Draw => Some(BoardResult::Draw),
    }
}

fn news_of(game: &Held<Game>, online: &OnlineGame, now: Now) -> GameNews {
    let referee = &game.referee;
    let looks = |side| game.room().present(games::role(Viewer::Seat(side))) > 0;
    let call = |call: &ArbiterCall| GameCall {
        player: online.players[call.by as usize],
        reason: call.reason.clone(),
        at: call.at,
    };
    GameNews {
        game: online.game,
        present: Side::BOTH.map(|side| referee.has_played(side) || referee.has_started() && looks(side)),
        moved: Side::BOTH.map(|side| referee.has_played(side)),
        running_ms: referee.running_for(now),
        backdated_ms: if referee.was_stopped() { 0 } else { (referee.terms().created - online.starts).max(0) },
        end: referee.outcome().map(end_of),
        call: referee.call().map(call),
    }
}

fn end_of(outcome: &GameOutcome) -> GameEnd {
    // A ruling comes from the event, so one that the board knows nothing of does not count.
    let Some(result) = board_result(outcome.result).filter(|_| !outcome.is_ruled()) else { return GameEnd::Void };
    let why = outcome.text.clone();
    if outcome.is_on_time() {
        GameEnd::Flagged(result, why)
    } else if outcome.reason == Reason::Resignation {
        GameEnd::Resigned(result, why)
    } else {
        GameEnd::Played(result, why)
    }
}
