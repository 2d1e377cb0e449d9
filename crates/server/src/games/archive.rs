//! Packs the finished games in the background. Each is one transaction, so the work can be cut short anywhere.

use std::time::{Duration, Instant};

use futures_util::future::join_all;

use super::App;
use super::summary::GameSummary;
use crate::problem::{Kind, Problem};
use crate::store::{Statement, row, sql};

const LOOK_EVERY: Duration = Duration::from_secs(5);
/// So few that the moves which share their commit hardly wait.
const AT_ONCE: i64 = 16;
/// With more writes than this between two looks, packing would hold up moves. It waits for a quieter time.
const MOST_WRITES_WHEN_QUIET: u64 = 2_500;
/// But not once so many games wait, which take about half a gigabyte.
const MOST_WAITING: i64 = 20_000;

row! {
    struct Unpacked {
        id: String,
        summary: Option<Vec<u8>>,
    }
}

/// The statement that has a finished game packed, or packed again after a later entry.
pub(super) fn unpacked_row(id: &str) -> Statement {
    sql("INSERT INTO unpacked_games (id) VALUES ($1) ON CONFLICT DO NOTHING").bind(id)
}

/// Runs for ever.
pub(super) async fn run(app: &App) {
    loop {
        let writes = &app.store.meters().writes;
        let before = writes.get();
        tokio::time::sleep(LOOK_EVERY).await;
        let is_due = writes.get() - before <= MOST_WRITES_WHEN_QUIET || too_many_wait(app).await;
        if is_due && let Err(problem) = pack_all(app).await {
            tracing::debug!(%problem, "the finished games will be packed later");
        }
    }
}

async fn too_many_wait(app: &App) -> bool {
    let last = sql("SELECT id FROM unpacked_games LIMIT 1 OFFSET $1").bind(MOST_WAITING);
    matches!(app.store.row::<(String,)>(last).await, Ok(Some(_)))
}

async fn pack_all(app: &App) -> Result<(), Problem> {
    let mut after = String::new();
    while app.store.is_first_node() {
        app.store.must_be_writable()?;
        let began = Instant::now();
        let next = sql("SELECT own.id, summary FROM unpacked_games own JOIN games ON games.id = own.id
                        WHERE own.id > $1 ORDER BY own.id LIMIT $2");
        let games: Vec<Unpacked> = app.store.rows(next.bind(after).bind(AT_ONCE)).await?;
        let Some(last) = games.last() else { break };
        after = last.id.clone();
        // All are read before any is written, so that they share a commit.
        let prepared = join_all(games.iter().map(|game| statements(app, game))).await;
        let written = join_all(prepared.into_iter().map(async |statements| Ok(app.store.write(statements?).await?)));
        for (game, outcome) in games.iter().zip(written.await) {
            // After a race or an outage the game is still listed. A damaged one stays as it is.
            if let Some(problem) = Result::<_, Problem>::err(outcome).filter(|problem| problem.kind() == Kind::Internal)
            {
                tracing::warn!(game = game.id, %problem, "a game is left unpacked");
                app.store.write(vec![done(&game.id)]).await?;
            }
        }
        // The games of an earlier release may be millions, and those being played come first.
        tokio::time::sleep(began.elapsed() / 2).await;
    }
    Ok(())
}

async fn statements(app: &App, Unpacked { id, summary }: &Unpacked) -> Result<Vec<Statement>, Problem> {
    let mut statements = app.games.hub.packing(id).await?;
    statements.push(done(id));
    if summary.is_none() {
        let game = app.games.hub.lock(id).await?;
        statements.push(
            sql("UPDATE games SET summary = $2 WHERE id = $1").bind(id.as_str()).bind(GameSummary::stored(id, &game)),
        );
        game.put_away();
    }
    Ok(statements)
}

fn done(id: &str) -> Statement {
    sql("DELETE FROM unpacked_games WHERE id = $1").bind(id)
}
