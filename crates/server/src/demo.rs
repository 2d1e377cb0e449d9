//! The demo's evening: a class, and placeholder members whom the hall itself plays for a few hours.

use std::time::{Duration, Instant};

use chesshall_engine::{Level, choose_move, evaluate};
use chesshall_referee::{Action, Command, GameMode, Request, TimeControl};
use chesshall_rules::{BySide, Game, Side};
use chesshall_words::Message;
use rand::seq::IndexedRandom;

use crate::games::{self, GameSetup, Seats};
use crate::invitations::{App, answer_challenges, post_challenge};
use crate::members::{Attendance, Member, enrol};
use crate::problem::Problem;
use crate::store::sql;
use crate::{classes, token};

const REGULARS: [&str; 8] = ["Alder", "Birch", "Cedar", "Hazel", "Linden", "Maple", "Rowan", "Willow"];
/// What the regulars play with each other, a table for each two.
const TABLES: [&str; 4] = ["xiangqi", "chess", "chess", "chess"];
/// The first regulars also wait in the lobby for a game of these, with so many days for each move.
const CHALLENGES: [(&str, f64); 3] = [("chess", 3.0), ("shogi", 1.0), ("chess", 7.0)];
const OPENINGS: [&str; 6] = ["e4 e5 Nf3 Nc6", "e4 e5 Nf3 Nf6", "e4 c5 Nf3", "e4 e6 d4 d5", "d4 d5 c4", "d4 Nf6 c4"];
/// These were over before the visitor came.
const EARLIER_GAMES: usize = 8;
const EVENING: Duration = Duration::from_secs(3 * 3_600);
const BETWEEN_MOVES: Duration = Duration::from_secs(3);
const THOUGHT: Duration = Duration::from_millis(20);
/// In centipawns.
const HOPELESS: i32 = -700;
const LONGEST_GAME: usize = 120;

pub(crate) async fn open_evening(school: &classes::App, app: &App, coach: &str) -> Result<(), Problem> {
    classes::open_demo(school, coach).await?;
    let mut regulars = Vec::new();
    for name in REGULARS {
        regulars.push(enrol(app, name).await?.0);
    }
    let app = app.clone();
    tokio::spawn(async move {
        if let Err(problem) = spend_evening(&app, &regulars).await {
            tracing::debug!(%problem, "the demo's members have gone home");
        }
    });
    Ok(())
}

async fn spend_evening(app: &App, regulars: &[Member]) -> Result<(), Problem> {
    let _here: Vec<_> = regulars.iter().map(|member| Attendance::begin(&app.store, &member.name)).collect();
    for white in 0..EARLIER_GAMES {
        let pair = [white, white + 3].map(|place| &regulars[place % regulars.len()]);
        let id = sit_down(app, "chess", pair).await?;
        while play_once(app, &id, regulars).await? {}
    }
    for ((game, days), member) in CHALLENGES.into_iter().zip(regulars) {
        let mut terms = GameSetup::plain(game, None, None).terms(GameMode::Lobby, app.store.now().unix_ms)?;
        terms.time =
            Some(BySide::from_fn(|_| TimeControl { per_move: true, ..TimeControl::new(days * 86_400.0, 0.0) }));
        post_challenge(app, member, Box::new(terms)).await?;
    }
    let began = Instant::now();
    while began.elapsed() < EVENING {
        for (game, pair) in TABLES.into_iter().zip(regulars.chunks_exact(2)) {
            let mut running = Vec::new();
            for member in pair {
                answer_challenges(app, member).await?;
                let own = sql("SELECT game FROM member_games WHERE member = $1 AND outcome = 'playing'");
                running.extend(app.store.rows::<(String,)>(own.bind(member.id.as_str())).await?);
            }
            running.dedup();
            if running.is_empty() {
                let first = usize::from(rand::random::<bool>());
                sit_down(app, game, [&pair[first], &pair[1 - first]]).await?;
            }
            for (id,) in running {
                play_once(app, &id, pair).await?;
            }
        }
        tokio::time::sleep(BETWEEN_MOVES).await;
    }
    Ok(())
}

/// Begins a rated game, and gives its id.
async fn sit_down(app: &App, game: &str, players: [&Member; 2]) -> Result<String, Problem> {
    let mut terms = GameSetup::plain(game, None, None).terms(GameMode::Lobby, app.store.now().unix_ms)?;
    let mut seats = Seats::new(BySide::from_fn(|_| Some(token::hash(&token::new_token()))));
    (terms.rated, terms.time) = (true, Some(BySide::from_fn(|_| TimeControl::new(600.0, 5.0))));
    for (side, member) in Side::BOTH.into_iter().zip(players) {
        (terms.players[side].name, terms.players[side].member) = (Some(Message::verbatim(&member.name)), true);
        seats.members[side] = Some(member.id.clone());
    }
    games::introduce(app, &mut terms, &seats).await?;
    let id = token::new_id();
    app.store.write(app.games.hub.new_game(&id, terms, seats)?).await?;
    let opening = OPENINGS.choose(&mut rand::rng()).copied().filter(|_| game == "chess");
    for text in opening.into_iter().flat_map(str::split_whitespace) {
        let held = app.games.hub.lock(&id).await?;
        let request = Request::new(held.referee.turn(), held.referee.seq(), Action::Play(text.to_owned()));
        games::submit(app, held, &request, None).await?;
    }
    Ok(id)
}

/// Moves for whichever of these members is on move, and says whether one was.
async fn play_once(app: &App, id: &str, members: &[Member]) -> Result<bool, Problem> {
    let held = games::settle(app, app.games.hub.lock(id).await?).await?;
    let side = held.referee.turn();
    let is_theirs = members.iter().any(|member| held.seats.members[side].as_ref() == Some(&member.id));
    let Some(game) = held.referee.board_game().filter(|_| is_theirs && held.referee.outcome().is_none()).cloned()
    else {
        return Ok(false);
    };
    let request = Request::new(side, held.referee.seq(), app.analysts.run(move || choose(&game)).await?);
    games::submit(app, held, &request, None).await.map(|_| true)
}

fn choose(game: &Game) -> Action {
    let goes_on = evaluate(game.position()) > HOPELESS && game.moves().len() < LONGEST_GAME;
    let chosen = Level::new(3).filter(|_| goes_on).and_then(|level| choose_move(game, level, THOUGHT, rand::random()));
    chosen.map_or(Action::Command(Command::Resign), |chosen| Action::Play(game.position().coordinates(chosen)))
}
