//! Writes a tree of moves as PGN.

use std::time::Duration;

use axum::extract::{DefaultBodyLimit, State};
use axum::http::header;
use axum::response::IntoResponse;
use chesshall_referee::GameResult;
use chesshall_rules::pgn::{DEEPEST_VARIATION, Line, Node, Record, Score};
use chesshall_rules::{Position, Side};
use chesshall_words::message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;

use super::import::{LARGEST_FILE, MOVES_A_PAGE, PgnTag};
use super::position::{Start, read_move};
use crate::games::App;
use crate::http::{Json, routes};
use crate::problem::Problem;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(export_pgn)).layer(DefaultBodyLimit::max(LARGEST_FILE))
}

/// A game in the form in which `POST /api/pgn` gives it.
#[derive(Deserialize, ToSchema)]
struct PgnExport {
    #[serde(flatten)]
    start: Start,
    #[serde(flatten)]
    annotated: Annotated,
}

/// A tree of moves with its notes. Studies store it so.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub(crate) struct Annotated {
    #[serde(default)]
    pub(crate) tags: Vec<PgnTag>,
    pub(crate) comment: Option<String>,
    pub(crate) result: Option<GameResult>,
    /// Each move comes after its parent. Of those with one parent, the first continues the line.
    pub(crate) nodes: Vec<ExportedMove>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub(crate) struct ExportedMove {
    #[serde(rename = "move")]
    pub(crate) action: String,
    pub(crate) parent: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) comment_before: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) comment: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) nags: Vec<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) clock_ms: Option<u64>,
}

/// Write a game with its variations and comments as PGN.
#[utoipa::path(post, path = "/api/analysis/pgn", request_body = PgnExport,
    responses((status = 200, description = "The game", body = String, content_type = "application/x-chess-pgn")))]
async fn export_pgn(State(app): State<App>, Json(game): Json<PgnExport>) -> Result<impl IntoResponse, Problem> {
    let pgn =
        app.files.run(move || game.annotated.record(game.start.position()?).map(|record| record.to_string())).await??;
    Ok(([(header::CONTENT_TYPE, "application/x-chess-pgn; charset=utf-8")], pgn))
}

impl Annotated {
    pub(crate) fn record(self, start: Position) -> Result<Record, Problem> {
        let mut record = Record::new(start);
        record.tags = self.tags.into_iter().map(|tag| (tag.name, tag.value)).collect();
        record.score = match self.result.unwrap_or(GameResult::None) {
            GameResult::None => Score::Unfinished,
            GameResult::WhiteWins => Score::Won(Side::White),
            GameResult::BlackWins => Score::Won(Side::Black),
            GameResult::Draw => Score::Drawn,
        };
        let tree = Tree::new(&self.nodes)?;
        record.main = tree.line(&tree.children[0], &mut record.start.clone(), 0)?;
        let opening = self.comment.unwrap_or_default();
        record.main.comment = format!("{opening} {}", record.main.comment);
        Ok(record)
    }
}

struct Tree<'a> {
    nodes: &'a [ExportedMove],
    /// Those of the first position, and then those of each move.
    children: Vec<Vec<usize>>,
}

impl<'a> Tree<'a> {
    fn new(nodes: &'a [ExportedMove]) -> Result<Self, Problem> {
        if nodes.len() > MOVES_A_PAGE {
            return Err(Problem::unprocessable(message!("analysis-game-too-long", most = MOVES_A_PAGE)));
        }
        let mut children = vec![Vec::new(); nodes.len() + 1];
        for (index, node) in nodes.iter().enumerate() {
            if node.parent.is_some_and(|parent| parent >= index) {
                return Err(Problem::unprocessable(message!("analysis-move-before-parent", number = index + 1)));
            }
            children[node.parent.map_or(0, |parent| parent + 1)].push(index);
        }
        Ok(Self { nodes, children })
    }

    /// The line that starts with the first of some sibling moves. It leaves the position as it found it.
    fn line(&self, siblings: &[usize], position: &mut Position, depth: usize) -> Result<Line, Problem> {
        if depth > DEEPEST_VARIATION {
            let limit = message!("analysis-variations-too-deep", most = DEEPEST_VARIATION);
            return Err(Problem::unprocessable(limit));
        }
        let mut line = Line::default();
        let mut undos = Vec::new();
        let mut siblings = siblings;
        while let [index, others @ ..] = siblings {
            let given = &self.nodes[*index];
            // A variation that has been promoted keeps the comment that opened it.
            let before = line.moves.last_mut().map_or(&mut line.comment, |last| {
                last.variations.last_mut().map_or(&mut last.comment, |variation| &mut variation.afterword)
            });
            *before = format!("{before} {}", given.comment_before.as_deref().unwrap_or_default());
            let mut node = Node::new(read_move(position, &given.action, index + 1)?);
            node.nags.clone_from(&given.nags);
            node.comment = given.comment.clone().unwrap_or_default();
            node.clock = given.clock_ms.map(Duration::from_millis);
            for &other in others {
                node.variations.push(self.line(&[other], position, depth + 1)?);
            }
            undos.push(position.play(node.played));
            line.moves.push(node);
            siblings = &self.children[index + 1];
        }
        undos.into_iter().rev().for_each(|undo| position.undo(undo));
        Ok(line)
    }
}
