//! One puzzle, wherever it is kept.

use chesshall_referee::Ply;
use chesshall_rules::{Position, Variant, VariantSpec};
use chesshall_teaching::Attempt;
use chesshall_teaching::puzzle::{Puzzle, starter};
use chesshall_words::message;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::games::App;
use crate::problem::Problem;
use crate::store::{Statement, row, sql};
use crate::token;

/// Where a puzzle comes from.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = PuzzleOrigin)]
pub(super) enum Origin {
    /// A game between this project's bots.
    Bots,
    /// A famous game.
    Classic,
    /// A game of this hall.
    Club,
    /// A file of lichess's.
    Imported,
}

impl Origin {
    pub(super) fn of(starter: &starter::Starter) -> Self {
        if starter.is_by_bots { Self::Bots } else { Self::Classic }
    }

    pub(super) fn as_str(self) -> &'static str {
        match self {
            Self::Bots => "bots",
            Self::Classic => "classic",
            Self::Club => "club",
            Self::Imported => "imported",
        }
    }
}

pub(crate) struct Kept {
    /// A `GameKind`.
    pub(super) kind: String,
    pub(super) origin: Origin,
    /// The id of the hall's game that it is from.
    pub(super) game: Option<String>,
    pub(super) start: Position,
    pub(super) puzzle: Puzzle,
}

impl Kept {
    pub(crate) async fn find(app: &App, id: &str) -> Result<Self, Problem> {
        let position =
            |variant: Variant, puzzle: &Puzzle| Position::from_fen(&variant, &puzzle.fen).map_err(Problem::internal);
        if let Some(starter) = starter::named(id) {
            let start = position(Variant::named(starter.game).map_err(Problem::internal)?, &starter.puzzle)?;
            return Ok(Self {
                kind: starter.game.to_owned(),
                origin: Origin::of(starter),
                game: None,
                start,
                puzzle: starter.puzzle.clone(),
            });
        }
        row! { struct Row { kind: String, game: Option<String>, variant: String, puzzle: String } }
        let row = app.store.row(sql("SELECT kind, game, variant, puzzle FROM puzzles WHERE id = $1").bind(id)).await?;
        let Row { kind, game, variant, puzzle } = row.ok_or_else(|| Problem::not_found(message!("puzzle-unknown")))?;
        let read = move || {
            let spec: VariantSpec = serde_json::from_str(&variant).map_err(Problem::internal)?;
            let puzzle = serde_json::from_str(&puzzle).map_err(Problem::internal)?;
            let start = position(Variant::from_spec(&spec).map_err(Problem::internal)?, &puzzle)?;
            Ok(Self { kind, origin: if game.is_some() { Origin::Club } else { Origin::Imported }, game, start, puzzle })
        };
        app.chores.run(read).await?
    }

    pub(super) fn attempt(&self, moves: &[String]) -> Result<Attempt, Problem> {
        self.puzzle.attempt(self.start.clone(), moves).map_err(Problem::unprocessable)
    }

    pub(crate) fn answer(&self) -> Result<Vec<Ply>, Problem> {
        Ok(self
            .attempt(&self.puzzle.solution)?
            .line
            .iter()
            .map(|(position, played)| Ply::of(position, *played).0)
            .collect())
    }
}

/// The statement that stores a puzzle of a game with this id, or else an imported one. A position is stored once.
pub(super) fn row(kind: &str, variant: &Variant, game: Option<&str>, created: i64, puzzle: &Puzzle) -> Statement {
    let spec = json!(variant.spec()).to_string();
    let id = token::derive("puzzle", &[&spec, &puzzle.fen.split(' ').take(4).collect::<String>()]);
    let origin = if game.is_some() { Origin::Club } else { Origin::Imported };
    let themes: String = puzzle.themes.iter().map(|theme| format!(" {} ", theme.name())).collect();
    let row = sql("INSERT INTO puzzles (id, kind, origin, game, created, rating, themes, variant, puzzle)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING");
    let row = row.bind(&id[..14]).bind(kind).bind(origin.as_str()).bind(game.map(str::to_owned)).bind(created);
    row.bind(i64::from(puzzle.rating)).bind(themes).bind(spec).bind(json!(puzzle).to_string())
}
