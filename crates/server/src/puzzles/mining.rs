//! Searches the hall's finished public and event games for puzzles, a position at a time in the analysts' pool.

use std::time::Duration;

use chesshall_teaching::puzzle::Finder;

use super::collection;
use crate::games::{App, GameKind};
use crate::problem::{Kind, Problem};
use crate::store::sql;

const LOOK_EVERY: Duration = Duration::from_secs(20);
/// The rest between two positions, and between two looks at whether the bots are busy. It keeps a laptop cool.
const BREATHER: Duration = Duration::from_millis(25);
/// If a node dies over a game, another takes it up after this long.
const LEASE_MS: i64 = 15 * 60_000;
const MOST_PLIES: usize = 400;

/// Runs for ever.
pub(crate) async fn run(app: &App) {
    loop {
        match search_next(app).await {
            Ok(true) => tokio::time::sleep(BREATHER).await,
            Ok(false) => tokio::time::sleep(LOOK_EVERY).await,
            Err(problem) => {
                tracing::debug!(%problem, "a game could not be searched for puzzles");
                tokio::time::sleep(LOOK_EVERY).await;
            }
        }
    }
}

/// Gives whether there was a game. New ones come before those of an earlier release.
async fn search_next(app: &App) -> Result<bool, Problem> {
    let now = app.store.now().unix_ms;
    let next = sql("SELECT game FROM puzzle_searches WHERE due <= $1 ORDER BY due LIMIT 1").bind(now);
    let Some((id,)) = app.store.row::<(String,)>(next).await? else { return Ok(false) };
    let lease = sql("UPDATE puzzle_searches SET due = $1 WHERE game = $2 AND due <= $3");
    if app.store.write(vec![lease.bind(now + LEASE_MS).bind(id.as_str()).bind(now)]).await? == 0 {
        return Ok(true);
    }
    let mut rows = vec![sql("UPDATE puzzle_searches SET due = NULL WHERE game = $1").bind(id.as_str())];
    let found = match app.games.hub.lock(&id).await {
        Err(deleted) if deleted.kind() == Kind::NotFound => None,
        held => {
            let held = held?;
            let (terms, game) = (held.referee.terms(), held.referee.board_game().filter(|_| held.is_open_to_study()));
            let found = game.map(|game| (game.clone(), GameKind::of(terms), terms.created));
            held.put_away();
            found
        }
    };
    if let Some((game, kind, created)) = found {
        let (mut finder, mut position) = (Finder::default(), game.start().clone());
        for played in game.moves().take(MOST_PLIES).collect::<Vec<_>>() {
            tokio::time::sleep(BREATHER).await;
            while app.games.bots_at_work() > 0 {
                tokio::time::sleep(BREATHER).await;
            }
            let (before, puzzle);
            before = position.clone();
            (puzzle, finder) = app.analysts.run(move || (finder.after(&before, played), finder)).await?;
            rows.extend(
                puzzle.map(|puzzle| collection::row(kind.as_str(), position.variant(), Some(&id), created, &puzzle)),
            );
            position.play(played);
        }
    }
    app.store.write(rows).await?;
    Ok(true)
}
