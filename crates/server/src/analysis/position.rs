//! How a request names a position, and what can be played there.

use axum::extract::State;
use chesshall_referee::{GameOutcome, Ply};
use chesshall_rules::{
    ArmyTerms, BySide, Description, Game, Move, MoveError, Position, RuleBook, Side, Square, Variant,
};
use chesshall_teaching::Opening;
use chesshall_words::message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::games::{App, ArmyChoice};
use crate::http::Json;
use crate::problem::Problem;

const MOST_MOVES: usize = 2_000;
const LONGEST_LINE_SHOWN: usize = 12;

/// The rules of a board: two armies in Chess War, or one in its home game.
#[derive(Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub(crate) struct Armies {
    white: ArmyChoice,
    /// Left out for the home game of `white`.
    #[serde(skip_serializing_if = "Option::is_none")]
    black: Option<ArmyChoice>,
    /// Each side's part of the terms of Chess War. Left out for the pure ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(inline)]
    terms: Option<BySide<ArmyTerms>>,
}

impl From<&Variant> for Armies {
    fn from(variant: &Variant) -> Self {
        let black = variant.spec().war.then(|| variant.army(Side::Black).into());
        let terms = Some(variant.spec().terms.clone()).filter(|terms| *terms != BySide::default());
        Self { white: variant.army(Side::White).into(), black, terms }
    }
}

/// A first position.
#[derive(PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = AnalysisStart)]
pub(crate) struct Start {
    armies: Armies,
    /// Left out for the usual start.
    #[serde(skip_serializing_if = "Option::is_none")]
    fen: Option<String>,
}

impl From<&Position> for Start {
    fn from(position: &Position) -> Self {
        let is_usual = position.key() == Position::start(position.variant()).key();
        Self { armies: position.variant().into(), fen: (!is_usual).then(|| position.fen()) }
    }
}

impl Start {
    pub(crate) fn position(&self) -> Result<Position, Problem> {
        let white = self.armies.white.army()?;
        let variant = match &self.armies.black {
            Some(black) => Variant::on_terms(&white, &black.army()?, self.armies.terms.clone().unwrap_or_default()),
            None => Variant::home(&white),
        };
        let variant = variant.map_err(Problem::unprocessable)?;
        match &self.fen {
            Some(fen) => {
                Position::from_fen(&variant.meant_by(fen).unwrap_or(variant), fen).map_err(Problem::unprocessable)
            }
            None => Ok(Position::start(&variant)),
        }
    }
}

/// A position with the moves that led to it, on which repetitions depend.
#[derive(Deserialize, ToSchema)]
#[schema(as = AnalysisPath)]
pub(crate) struct Path {
    #[serde(flatten)]
    start: Start,
    /// As coordinates or SAN. `0000` passes.
    #[serde(default)]
    moves: Vec<String>,
}

impl Path {
    pub(crate) fn game(&self) -> Result<Game, Problem> {
        if self.moves.len() > MOST_MOVES {
            return Err(Problem::unprocessable(message!("analysis-line-too-long", most = MOST_MOVES)));
        }
        let mut game = Game::new(self.start.position()?, RuleBook::fide());
        for (number, text) in (1..).zip(&self.moves) {
            game.play(read_move(game.position(), text, number)?);
        }
        Ok(game)
    }
}

/// A legal move, or a pass as annotators write one. `number` is its place in the request.
pub(crate) fn read_move(position: &Position, text: &str, number: usize) -> Result<Move, Problem> {
    if text == position.coordinates(Move::NULL) && !position.in_check(position.turn()) {
        return Ok(Move::NULL);
    }
    let refused = |why: MoveError| Problem::unprocessable(message!("analysis-move-refused", number, why));
    position.parse_move(text).map_err(refused)
}

/// The first moves of a line, each with the position after it.
pub(super) fn plies(start: &Position, line: &[Move]) -> Vec<Ply> {
    let mut position = start.clone();
    let describe = |&legal| {
        let (ply, after) = Ply::of(&position, legal);
        position = after;
        ply
    };
    line.iter().take(LONGEST_LINE_SHOWN).map(describe).collect()
}

#[derive(Serialize, ToSchema)]
pub(super) struct AnalysisBoard {
    board: Description,
    /// With every field filled in.
    fen: String,
}

/// Check a first position, and describe its board.
#[utoipa::path(post, path = "/api/analysis/board", request_body = Start,
    responses((status = 200, description = "The board", body = AnalysisBoard)))]
pub(super) async fn set_up_analysis(
    State(app): State<App>,
    Json(start): Json<Start>,
) -> Result<Json<AnalysisBoard>, Problem> {
    let describe = |position: Position| AnalysisBoard { board: position.variant().describe(), fen: position.fen() };
    app.chores.run(move || start.position().map(describe)).await?.map(Json)
}

#[derive(Serialize, ToSchema)]
pub(super) struct AnalysisMoves {
    #[schema(required)]
    check: Option<Square>,
    #[schema(required)]
    outcome: Option<GameOutcome>,
    /// Each with the position after it, so that a page can show a move without asking again.
    legal: Vec<Ply>,
    /// In chess, the last named position of the line.
    #[schema(required)]
    opening: Option<Opening>,
}

/// The legal moves of a position. The engine has no part in this.
#[utoipa::path(post, path = "/api/analysis/moves", request_body = Path,
    responses((status = 200, description = "The moves, or how the game has ended", body = AnalysisMoves)))]
pub(super) async fn list_moves(State(app): State<App>, Json(path): Json<Path>) -> Result<Json<AnalysisMoves>, Problem> {
    let list = |game: Game| {
        let position = game.position();
        let outcome = game.outcome();
        let legal = if outcome.is_some() { Vec::new() } else { position.legal_moves() };
        AnalysisMoves {
            check: position.checked_royal(),
            opening: Opening::of(&game),
            outcome: outcome.map(|outcome| GameOutcome::from(outcome).in_terms_of(position.variant())),
            legal: legal.into_iter().map(|legal| Ply::of(position, legal).0).collect(),
        }
    };
    app.chores.run(move || path.game().map(list)).await?.map(Json)
}
