//! The bot's seat. It plays through the same referee as a person, and thinks in a bounded pool.

use std::collections::HashSet;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use chesshall_cards::{DraftView, Play, Sight};
use chesshall_engine::cards::{choose_pick, choose_play};
use chesshall_engine::{Level, choose_move, evaluate};
use chesshall_referee::{Action, Command, GameStatus, Offer, Player, Referee, Request, Standing, TimeControl, Viewer};
use chesshall_rules::{Claim, Position, RuleBook, Side};
use chesshall_words::Message;

use super::guarded::OPENING_PLIES;
use super::{App, Game, is_guarded, play};
use crate::hub::{Held, Room};
use crate::pool::Pool;
use crate::problem::Problem;

const LONGEST_QUEUE: usize = 1_000;
const LONGEST_THOUGHT: Duration = Duration::from_millis(1_500);
const SHORTEST_THOUGHT: Duration = Duration::from_millis(10);
/// A reply that comes at once is hard to follow.
const PAUSE: Duration = Duration::from_millis(400);
/// In centipawns: it takes a draw when it is this far behind, or from [`LATE_MOVE`] on when it is not ahead.
const BEHIND: i32 = -100;
const AHEAD: i32 = 30;
const LATE_MOVE: u32 = 30;
const OUTLOOK_PLIES: usize = 4;

pub(crate) fn level_name(level: Level) -> Message {
    Message::of_family("bot-strength", level.number())
}

/// The level of the bot in a seat. A rating that it was given is the finer word.
fn level_of(player: &Player) -> Option<Level> {
    let rated = player.rating.and_then(|rating| Level::rated(rating.points.try_into().ok()?));
    rated.or(Level::new(player.bot?))
}

pub(super) struct Bots {
    pool: Pool,
    /// The games in which a bot is at work.
    busy: Mutex<HashSet<String>>,
}

impl Bots {
    pub(super) fn new() -> Self {
        Self { pool: Pool::on_spare_cores(LONGEST_QUEUE), busy: Mutex::default() }
    }

    pub(super) fn busy(&self) -> MutexGuard<'_, HashSet<String>> {
        self.busy.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn seat(referee: &Referee) -> Option<Side> {
    let side = Side::BOTH.into_iter().find(|&side| referee.terms().players[side].bot.is_some());
    side.filter(|_| referee.status() == GameStatus::Playing)
}

/// The bot's side, if it has to move or to answer an offer.
pub(super) fn on_duty(referee: &Referee) -> Option<Side> {
    seat(referee).filter(|&side| referee.turn() == side || referee.offers().draw == Some(!side))
}

/// The same, or if it has yet to consider an instant in answer to its opponent's action. Nobody waits for that.
fn has_work(game: &Game) -> Option<Side> {
    let may_answer = game.referee.awaits_end_of_turn() && game.bot_passed.load(Ordering::Relaxed) != game.referee.seq();
    on_duty(&game.referee).or_else(|| seat(&game.referee).filter(|_| may_answer))
}

/// All that the bot is told of a game.
enum Knowledge {
    Board(Box<chesshall_rules::Game>),
    Cards(Box<Sight>, Option<DraftView>),
}

/// What it has decided.
struct Reply {
    action: Action,
    /// Not so a pick, or the end of a turn of card chess.
    needs_following: bool,
}

impl Reply {
    fn shown(action: Action) -> Self {
        Self { action, needs_following: true }
    }
}

/// Sets the bot to work, unless it has none or is at it. If it fails, the game's deadline calls this again.
pub(super) fn wake(app: &App, game: &Held<Game>) {
    let app = app.clone();
    let room = game.room().clone();
    if has_work(game).is_some() && app.games.bots.busy().insert(room.id().to_owned()) {
        tokio::spawn(async move {
            let outcome = work(&app, &room).await;
            app.games.bots.busy().remove(room.id());
            match outcome {
                Err(problem) if !problem.is_race() => {
                    tracing::warn!(game = room.id(), %problem, "the bot could not play")
                }
                // Whatever came in while it was marked as busy has not woken it.
                _ => drop(room.lock().await.map(|game| wake(&app, &game))),
            }
        });
    }
}

async fn work(app: &App, room: &Arc<Room<Game>>) -> Result<(), Problem> {
    let asked = Instant::now();
    let game = room.lock().await?;
    let (referee, Some(side)) = (&game.referee, has_work(&game)) else { return Ok(()) };
    let standing = referee.standing(Viewer::Seat(side), app.store.now());
    let budget = budget(&standing, referee.terms().time.map(|time| time[side]), side);
    let level = level_of(&referee.terms().players[side]);
    let board = referee.board_game().cloned().map(Box::new).map(Knowledge::Board);
    let draft = standing.cards.as_ref().and_then(|cards| cards.draft.clone());
    let known = board.or_else(|| Some(Knowledge::Cards(Box::new(referee.card_sight(side)?), draft)));
    let (level, known) = level.zip(known).ok_or_else(|| Problem::internal("no bot fits the game"))?;
    drop(game);
    let level = if is_asked_for_help(app, &known, room.id()).await? { Level::WEAKEST } else { level };

    let offered = standing.offers.draw.is_some();
    let on_turn = standing.turn == side;
    let think = move || {
        // Time in the queue comes off the budget, so a busy hall makes bots quicker and not late.
        let budget = budget.saturating_sub(asked.elapsed()).max(SHORTEST_THOUGHT);
        match &known {
            Knowledge::Board(game) => decide(game, side, level, budget, offered).map(Reply::shown),
            Knowledge::Cards(sight, Some(draft)) if !offered => {
                let pick = choose_pick(draft, sight.game().set(), rand::random())?;
                Some(Reply { action: Action::Play(pick), needs_following: false })
            }
            Knowledge::Cards(sight, _) => decide_with_cards(sight, level, budget, offered),
        }
    };
    let Reply { action, needs_following } = match app.games.bots.pool.run(think).await? {
        Some(reply) => reply,
        None if on_turn => return Err(Problem::internal("the bot found no move")),
        None => return room.lock().await.map(|game| game.bot_passed.store(standing.seq, Ordering::Relaxed)),
    };
    if needs_following {
        tokio::time::sleep(PAUSE.min(budget).saturating_sub(asked.elapsed())).await;
    }

    let game = play::settle(app, room.lock().await?).await?;
    // After a takeback, an offer or a resignation it thinks anew, if there is anything left to think about.
    if game.referee.seq() == standing.seq {
        play::submit(app, game, &Request::new(side, standing.seq, action), None).await?;
    }
    Ok(())
}

/// Whether the game copies a rated or tournament game that is under way.
async fn is_asked_for_help(app: &App, known: &Knowledge, id: &str) -> Result<bool, Problem> {
    let Knowledge::Board(game) = known else { return Ok(false) };
    let is_set_up = game.start().key() != Position::start(game.start().variant()).key();
    Ok((is_set_up || game.moves().len() >= OPENING_PLIES) && is_guarded(app, game, 1, Some(id)).await?)
}

fn budget(standing: &Standing, control: Option<TimeControl>, side: Side) -> Duration {
    let Some((clock, control)) = standing.clock.as_ref().zip(control) else { return LONGEST_THOUGHT };
    let left = Duration::from_millis(clock.left_ms[side].unsigned_abs());
    let share = left / 40 + Duration::from_secs_f64((control.increment + control.delay) / 2.0);
    share.min(left / 4).min(LONGEST_THOUGHT)
}

/// The bot's answer to an offer of a draw if one stands, or else its play.
fn decide(game: &chesshall_rules::Game, side: Side, level: Level, budget: Duration, offered: bool) -> Option<Action> {
    if offered {
        return Some(answer_draw_offer(game, side));
    }
    match game.claims(side).into_iter().find(|&claim| claim == Claim::Declaration || outlook(game, side) < BEHIND) {
        Some(claim) => Some(Action::Command(Command::Claim { claim, with_move: None })),
        None => Some(Action::Play(game.position().coordinates(choose_move(game, level, budget, rand::random())?))),
    }
}

/// The same in card chess, where it weighs a draw by the pieces alone. Off turn it may choose to do nothing.
fn decide_with_cards(sight: &Sight, level: Level, budget: Duration, offered: bool) -> Option<Reply> {
    let game = sight.game();
    let side = sight.side();
    let pieces = chesshall_rules::Game::new(game.coming_position(), RuleBook::fide());
    if offered {
        return Some(Reply::shown(answer_draw_offer(&pieces, side)));
    }
    let claims = [Claim::Threefold, Claim::FiftyMoves];
    match claims.into_iter().find(|&claim| game.claim(side, claim).is_ok() && outlook(&pieces, side) < BEHIND) {
        Some(claim) => Some(Reply::shown(Action::Command(Command::Claim { claim, with_move: None }))),
        None => {
            let play = choose_play(sight, level, budget, rand::random())?;
            let needs_following = !matches!(play, Play::End { .. });
            Some(Reply { action: Action::Play(game.spell(side, &play)), needs_following })
        }
    }
}

fn answer_draw_offer(game: &chesshall_rules::Game, side: Side) -> Action {
    let bar = if game.position().move_number() >= LATE_MOVE { AHEAD } else { BEHIND };
    let offer = Offer::Draw;
    Action::Command(if outlook(game, side) < bar { Command::Accept { offer } } else { Command::Decline { offer } })
}

/// How far ahead the side is after a few quick moves, so that a recapture or a mate that is due counts.
fn outlook(game: &chesshall_rules::Game, side: Side) -> i32 {
    let mut game = game.clone();
    for _ in 0..OUTLOOK_PLIES {
        let Some(best) =
            game.outcome().map_or_else(|| choose_move(&game, Level::STRONGEST, SHORTEST_THOUGHT, 0), |_| None)
        else {
            break;
        };
        game.play(best);
    }
    match game.outcome() {
        Some(outcome) => outcome.winner.map_or(0, |winner| if winner == side { i32::MAX } else { i32::MIN }),
        None => evaluate(game.position()) * if game.position().turn() == side { 1 } else { -1 },
    }
}
