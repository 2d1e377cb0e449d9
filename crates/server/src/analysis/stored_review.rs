//! Keeps the verdicts on a finished game's moves, so that everybody gets the same ones and the engine works once.

use chesshall_engine::review::{Assessment, Judgement, MoveReview};
use chesshall_rules::{Game, Move, Position};
use serde::{Deserialize, Serialize};

use super::{ImportedGame, read_move};
use crate::games::App;
use crate::problem::Problem;
use crate::store::sql;

#[derive(Serialize, Deserialize)]
struct Verdict {
    before: Assessment,
    after: Assessment,
    best: bool,
    judgement: Option<Judgement>,
    /// In coordinates.
    better: Vec<String>,
    reply: Vec<String>,
}

/// The place of some moves' verdicts. For moves that are no finished game's, it holds nothing and keeps nothing.
#[derive(Default)]
pub(super) struct Shelf {
    id: String,
    /// Each move's number from 0, the position before it, and the move.
    moves: Vec<(i64, Position, Move)>,
}

impl Shelf {
    /// For the `last` moves of a line.
    pub(super) async fn of(app: &App, id: Option<String>, line: &Game, last: usize) -> Result<Self, Problem> {
        let Some(id) = id else { return Ok(Self::default()) };
        let held = app.games.hub.lock(&id).await?;
        let is_its_start = |game: &Game| {
            game.start().variant() == line.start().variant()
                && game.start().fen() == line.start().fen()
                && game.moves().take(line.moves().len()).eq(line.moves())
        };
        if held.referee.outcome().is_none() || !held.referee.board_game().is_some_and(is_its_start) {
            return Ok(Self::default());
        }
        let (mut line, mut moves) = (line.clone(), Vec::new());
        while moves.len() < last
            && let Some(played) = line.undo()
        {
            moves.insert(0, (line.moves().len() as i64, line.position().clone(), played));
        }
        Ok(Self { id, moves })
    }

    /// None unless all of them are stored.
    pub(super) async fn read(&self, app: &App) -> Result<Option<Vec<MoveReview>>, Problem> {
        let Some(&(first, ..)) = self.moves.first() else { return Ok(None) };
        let query = sql("SELECT verdict FROM reviews WHERE game = $1 AND ply >= $2 AND ply < $3 ORDER BY ply");
        let query = query.bind(self.id.as_str()).bind(first).bind(first + self.moves.len() as i64);
        let rows: Vec<(String,)> = app.store.rows(query).await?;
        if rows.len() < self.moves.len() {
            return Ok(None);
        }
        let review = |((text,), (_, position, played)): (&(String,), &(i64, Position, Move))| {
            let Verdict { before, after, best, judgement, better, reply } =
                serde_json::from_str(text).map_err(Problem::internal)?;
            let (better, reply) = (read(position, &[], &better)?, read(position, &[*played], &reply)?);
            Ok(MoveReview {
                position: position.clone(),
                played: *played,
                before,
                after,
                best,
                judgement,
                better,
                reply,
            })
        };
        rows.iter().zip(&self.moves).map(review).collect::<Result<_, _>>().map(Some)
    }

    /// With a full disk a review still works, and is made again next time.
    pub(super) async fn keep(&self, app: &App, reviews: &[MoveReview]) {
        let row = |(review, &(ply, ..)): (&MoveReview, &(i64, Position, Move))| {
            let &MoveReview { ref position, played, before, after, best, judgement, .. } = review;
            let (better, reply) = (write(position, &[], &review.better), write(position, &[played], &review.reply));
            let verdict = serde_json::json!(Verdict { before, after, best, judgement, better, reply }).to_string();
            let row = sql("INSERT INTO reviews (game, ply, verdict) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
            row.bind(self.id.as_str()).bind(ply).bind(verdict)
        };
        let rows: Vec<_> = reviews.iter().zip(&self.moves).map(row).collect();
        if !rows.is_empty()
            && let Err(error) = app.store.write(rows).await
        {
            tracing::debug!(%error, "a review could not be stored");
        }
    }
}

fn position_after(start: &Position, moves: &[Move]) -> Position {
    let mut position = start.clone();
    moves.iter().for_each(|&played| _ = position.play(played));
    position
}

fn write(start: &Position, first: &[Move], line: &[Move]) -> Vec<String> {
    (0..line.len()).map(|ply| position_after(start, &[first, &line[..ply]].concat()).coordinates(line[ply])).collect()
}

fn read(start: &Position, first: &[Move], line: &[String]) -> Result<Vec<Move>, Problem> {
    let mut position = position_after(start, first);
    let read =
        |(text, number): (&String, usize)| read_move(&position, text, number).inspect(|&one| _ = position.play(one));
    line.iter().zip(1..).map(read).collect()
}

/// Whether every move of a game has its verdict.
pub(super) async fn is_whole(app: &App, id: &str, games: &[ImportedGame]) -> Result<bool, Problem> {
    let count = app.store.row::<(i64,)>(sql("SELECT COUNT(*) FROM reviews WHERE game = $1").bind(id)).await?;
    Ok(count.zip(games.first()).is_some_and(|((count,), game)| count > 0 && count as usize == game.nodes.len()))
}
