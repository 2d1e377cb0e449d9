//! The rows by which a game is found in its members' histories and in the lobby.

use chesshall_referee::{GameMode, GameResult};
use chesshall_rules::Side;
use chesshall_words::Message;
use serde::Deserialize;
use utoipa::ToSchema;

use super::{Game, GameKind};
use crate::members::handle;
use crate::store::{Statement, sql};

/// Time is low with this much of it left.
const LOW_SHARE: f64 = 0.2;

/// How a game went for the member.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum PlayerResult {
    Playing,
    Won,
    Drawn,
    Lost,
    /// It ended with no result, or the member played both sides.
    Other,
}

impl PlayerResult {
    fn of(game: &Game, side: Option<Side>) -> Self {
        match (game.referee.outcome(), side) {
            (None, _) => Self::Playing,
            (Some(outcome), Some(_)) if outcome.result == GameResult::Draw => Self::Drawn,
            (Some(outcome), Some(side)) if outcome.winner == Some(side) => Self::Won,
            (Some(outcome), Some(side)) if outcome.winner == Some(!side) => Self::Lost,
            (Some(_), _) => Self::Other,
        }
    }

    pub(crate) fn as_str(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Drawn => "drawn",
            Self::Lost => "lost",
            Self::Other => "other",
        }
    }
}

pub(crate) fn side_name(side: Side) -> &'static str {
    if side == Side::White { "white" } else { "black" }
}

/// The statements that bring a game up to date in its members' histories.
pub(super) fn history_rows(id: &str, game: &Game) -> impl Iterator<Item = Statement> {
    let terms = game.referee.terms();
    let members = &game.seats.members;
    Side::BOTH.into_iter().filter_map(move |seat| {
        let member = members[seat].as_deref()?;
        let side = Some(seat).filter(|_| members.white != members.black);
        let opponent =
            side.and_then(|side| terms.players[!side].name.as_ref()).map(Message::to_string).unwrap_or_default();
        let row =
            sql("INSERT INTO member_games (member, game, created, kind, is_public, rated, side, outcome, opponent)
                       VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
                       ON CONFLICT (member, game) DO UPDATE SET side = $7, outcome = $8, opponent = $9");
        let row = row.bind(member).bind(id).bind(terms.created).bind(GameKind::of(terms).as_str());
        let row = row.bind(i64::from(game.is_public())).bind(i64::from(terms.rated));
        let row = row.bind(side.map(|side| side_name(side).to_owned())).bind(PlayerResult::of(game, side).as_str());
        Some(row.bind(handle(&opponent)))
    })
}

/// The statement that takes a game out of a member's history.
pub(crate) fn drop_from_history(id: &str, member: &str) -> Statement {
    sql("DELETE FROM member_games WHERE member = $1 AND game = $2").bind(member).bind(id)
}

/// The statements that have a finished game searched for puzzles, once, and taken into the explorer as it now stands.
pub(super) fn unstudied_rows(id: &str) -> [Statement; 2] {
    [
        sql("INSERT INTO puzzle_searches (game, due) VALUES ($1, 0) ON CONFLICT DO NOTHING").bind(id),
        sql("INSERT INTO explored_games (game) VALUES ($1) ON CONFLICT (game) DO UPDATE SET listed = NULL").bind(id),
    ]
}

/// The statement that has the explorer read a game again, if it was over.
pub(super) fn reopened_row(id: &str) -> Statement {
    sql("UPDATE explored_games SET listed = NULL WHERE game = $1").bind(id)
}

/// The statement that notes which member is on move in a game by correspondence.
pub(super) fn turn_row(id: &str, game: &Game) -> Option<Statement> {
    let (referee, terms) = (&game.referee, game.referee.terms());
    let time = terms.time.filter(|_| terms.is_by_correspondence() && terms.mode != GameMode::OneScreen)?;
    let Some(member) = game.seats.members[referee.turn()].as_deref().filter(|_| referee.outcome().is_none()) else {
        return Some(sql("DELETE FROM turns WHERE game = $1").bind(id));
    };
    let low = referee.flag_falls().map(|at| at - (time[referee.turn()].initial * 1000.0 * LOW_SHARE) as i64);
    let row = sql("INSERT INTO turns (game, member, ply, low, told, attempts, due) VALUES ($1, $2, $3, $4, 0, 0, 0)
                   ON CONFLICT (game) DO UPDATE SET member = $2, ply = $3, low = $4, told = 0, attempts = 0, due = 0
                   WHERE turns.ply <> $3");
    Some(row.bind(id).bind(member).bind(referee.turn_number()).bind(low))
}

/// The statement that puts a public game on the list, or takes it off.
pub(super) fn live_row(id: &str, game: &Game) -> Statement {
    if game.referee.outcome().is_some() {
        return sql("DELETE FROM live_games WHERE id = $1").bind(id);
    }
    let terms = game.referee.terms();
    let row = sql("INSERT INTO live_games (id, created, kind) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
    row.bind(id).bind(terms.created).bind(GameKind::of(terms).as_str())
}
