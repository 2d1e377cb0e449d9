//! Short accounts of games, for a list such as "my games".

use chesshall_referee::{GameMode, GameOutcome, GameResult, GameStatus, Now, Player, TimeControl, Viewer};
use chesshall_rules::{BySide, Notation, Side};
use chesshall_words::Message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{App, Game};
use crate::problem::Problem;
use crate::store::compression::{compress, expand};
use crate::store::sql;

/// Stored summaries cannot be read without it, so it must never change.
const DICTIONARY: &str = include_str!("dictionaries/summary.txt");

/// A finished game's summary is stored, so a field added here needs a default.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(description = "A game in brief.")]
pub(crate) struct GameSummary {
    id: String,
    title: Message,
    notation: Notation,
    mode: GameMode,
    rated: bool,
    #[schema(inline)]
    pub(crate) players: BySide<Player>,
    #[schema(required, inline)]
    time: Option<BySide<TimeControl>>,
    /// Unix milliseconds.
    pub(crate) created: i64,
    plies: usize,
    fen: String,
    turn: Side,
    status: GameStatus,
    pub(crate) result: GameResult,
    #[schema(required)]
    outcome: Option<GameOutcome>,
    #[schema(required)]
    rematch: Option<String>,
    /// In a game by correspondence whose clock runs, the time that is left for the move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    left_ms: Option<i64>,
}

impl GameSummary {
    /// The one in the game's row, or else the present one.
    pub(crate) async fn listed(app: &App, id: &str, stored: Option<&[u8]>) -> Result<Self, Problem> {
        match stored.and_then(|stored| Self::read(id, stored)) {
            Some(summary) => Ok(summary),
            None => {
                let game = app.games.hub.lock(id).await?;
                let falls = game.referee.flag_falls().filter(|_| game.referee.terms().is_by_correspondence());
                Ok(Self { left_ms: falls.map(|at| (at - app.store.now().play_ms).max(0)), ..Self::of(id, &game) })
            }
        }
    }

    pub(crate) async fn find(app: &App, id: &str) -> Result<Self, Problem> {
        let row = app.store.row::<(Option<Vec<u8>>,)>(sql("SELECT summary FROM games WHERE id = $1").bind(id)).await?;
        Self::listed(app, id, row.and_then(|(stored,)| stored).as_deref()).await
    }

    /// What the row of a finished game holds.
    pub(super) fn stored(id: &str, game: &Game) -> Option<Vec<u8>> {
        game.referee.outcome()?;
        compress(&serde_json::to_vec(&Self { id: String::new(), ..Self::of(id, game) }).ok()?, DICTIONARY).ok()
    }

    fn read(id: &str, stored: &[u8]) -> Option<Self> {
        Some(Self { id: id.to_owned(), ..serde_json::from_slice(&expand(stored, DICTIONARY).ok()?).ok()? })
    }

    fn of(id: &str, game: &Game) -> Self {
        let terms = game.referee.terms();
        // The clock is no part of a summary, so any instant will do.
        let standing = game.referee.standing(Viewer::Spectator, Now { play_ms: 0, unix_ms: 0 });
        Self {
            id: id.to_owned(),
            title: game.referee.names().1,
            notation: game.referee.notation(),
            mode: terms.mode,
            rated: terms.rated,
            players: terms.players.clone(),
            time: terms.time,
            created: terms.created,
            plies: game.referee.plies(),
            fen: standing.fen,
            turn: standing.turn,
            status: standing.status,
            result: standing.result,
            outcome: standing.outcome,
            rematch: game.rematch.clone(),
            left_ms: None,
        }
    }
}
