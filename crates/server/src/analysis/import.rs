//! Reads a PGN file, or a game of this hall, into trees of positions for the analysis board. Nothing is stored.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::response::{IntoResponse, Response};
use chesshall_referee::{GameResult, Ply};
use chesshall_rules::pgn::{Line, Reader, Record};
use chesshall_rules::{Description, Position, Variant};
use chesshall_words::{Message, Worded, message};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;

use super::position::Armies;
use super::{fair_play, stored_review};
use crate::caller::Caller;
use crate::games;
use crate::games::App;
use crate::http::{Json, Upload, routes};
use crate::problem::Problem;

pub(super) const LARGEST_FILE: usize = 8 << 20;
const GAMES_A_PAGE: usize = 100;
/// A page ends early once it has this many moves, and one game may have no more.
pub(super) const MOVES_A_PAGE: usize = 20_000;

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(import_pgn))
        .layer(DefaultBodyLimit::max(LARGEST_FILE))
        .routes(routes!(import_game))
}

#[derive(Default, Serialize, ToSchema)]
struct PgnImport {
    games: Vec<ImportedGame>,
    /// The games that could not be read.
    faults: Vec<ImportFault>,
    boards: Vec<Description>,
    /// For each of `boards`, how the routes for analysis name it.
    armies: Vec<Armies>,
    /// The `skip` for the next page, if there is one.
    #[schema(required)]
    next: Option<usize>,
    /// Whether it is a game of this hall of which a review is stored.
    reviewed: bool,
}

#[derive(Serialize, ToSchema)]
struct ImportFault {
    /// Its number in the file, from 1.
    game: usize,
    message: Message,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ImportedGame {
    /// Its number in the file, from 1.
    pub(crate) number: usize,
    pub(crate) tags: Vec<PgnTag>,
    /// An index in `boards`.
    pub(crate) board: usize,
    pub(crate) start_fen: String,
    /// The comment before the first move, after any doubt about the result.
    #[schema(required)]
    pub(crate) comment: Option<Message>,
    pub(crate) result: GameResult,
    /// Each move comes after its parent. Of those with one parent, the first continues the line.
    pub(crate) nodes: Vec<ImportedMove>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub(crate) struct PgnTag {
    pub(crate) name: String,
    pub(crate) value: String,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ImportedMove {
    #[serde(flatten)]
    pub(crate) ply: Ply,
    /// The index of the move before it.
    #[schema(required)]
    pub(crate) parent: Option<usize>,
    /// The comment that opens a variation.
    #[schema(required)]
    pub(crate) comment_before: Option<String>,
    #[schema(required)]
    pub(crate) comment: Option<String>,
    /// Numeric annotation glyphs: 1 is `!`, 2 is `?`.
    pub(crate) nags: Vec<u16>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Page {
    /// How many games to pass over.
    skip: Option<usize>,
}

/// Read a file of PGN or KIF, of up to 8 MiB, in any usual encoding, up to 100 games at a time.
#[utoipa::path(post, path = "/api/pgn", params(Page),
    request_body(content = String, content_type = "application/x-chess-pgn"),
    responses((status = 200, description = "The games that were read, and the faults of the others", body = PgnImport)))]
async fn import_pgn(
    State(app): State<App>,
    Query(page): Query<Page>,
    Upload(file): Upload,
) -> Result<Response, Problem> {
    let skip = page.skip.unwrap_or(0);
    app.files.run_while_wanted(move |abandoned| Json(read(&file, skip, abandoned)).into_response()).await
}

/// A game of this hall, as a file of one game. 403 for a rated or tournament game that is under way.
#[utoipa::path(get, path = "/api/games/{id}/analysis", params(("id" = String, Path)),
    responses((status = 200, description = "The game", body = PgnImport)))]
async fn import_game(State(app): State<App>, Path(id): Path<String>) -> Result<Json<PgnImport>, Problem> {
    let game = games::settle(&app, app.games.hub.lock(&id).await?).await?;
    fair_play::check_game(&game.referee)?;
    if game.referee.board_game().is_none() {
        return Err(Problem::unprocessable(message!("analysis-game-has-cards")));
    }
    let pgn = game.record(Caller::current().language())?.to_string();
    drop(game);
    let import = app.chores.run_while_wanted(move |abandoned| read(pgn.as_bytes(), 0, abandoned)).await?;
    Ok(Json(PgnImport { reviewed: stored_review::is_whole(&app, &id, &import.games).await?, ..import }))
}

fn read(file: &[u8], skip: usize, abandoned: &AtomicBool) -> PgnImport {
    let mut import = PgnImport::default();
    let mut variants = Vec::new();
    let mut moves = 0;
    for (number, game) in (1..).zip(Reader::new(file)).take_while(|_| !abandoned.load(Ordering::Relaxed)).skip(skip) {
        if number - skip > GAMES_A_PAGE || moves >= MOVES_A_PAGE {
            import.next = Some(number - 1);
            break;
        }
        match game {
            Ok(record) if count(&record.main) <= MOVES_A_PAGE => {
                moves += count(&record.main);
                import.games.push(imported(number, record, &mut variants));
            }
            Ok(_) => {
                let message = message!("analysis-import-too-long", number, most = MOVES_A_PAGE);
                import.faults.push(ImportFault { game: number, message });
            }
            Err(fault) => import.faults.push(ImportFault { game: number, message: fault.message() }),
        }
    }
    import.boards = variants.iter().map(Variant::describe).collect();
    import.armies = variants.iter().map(Armies::from).collect();
    import
}

fn count(line: &Line) -> usize {
    line.moves.iter().map(|node| 1 + node.variations.iter().map(count).sum::<usize>()).sum()
}

fn imported(number: usize, mut record: Record, variants: &mut Vec<Variant>) -> ImportedGame {
    let board = variants.iter().position(|known| known == record.start.variant()).unwrap_or_else(|| {
        variants.push(record.start.variant().clone());
        variants.len() - 1
    });
    let written = filled(std::mem::take(&mut record.main.comment)).map(Message::verbatim);
    let remarks = record.doubts().into_iter().chain(written);
    let comment = remarks.reduce(|first, second| message!("pgn-remarks", first, second));
    let nodes = flatten(record.main, record.start.clone());
    let tags = record.tags.into_iter().map(|(name, value)| PgnTag { name, value }).collect();
    ImportedGame { number, tags, board, start_fen: record.start.fen(), comment, result: record.score.into(), nodes }
}

/// With a queue, since positions are too large to keep on the stack for every level of variation.
fn flatten(main: Line, start: Position) -> Vec<ImportedMove> {
    let mut nodes = Vec::new();
    let mut lines = VecDeque::from([(main, start, None)]);
    while let Some((line, mut position, mut parent)) = lines.pop_front() {
        let mut opening = filled(line.comment);
        let mut moves = line.moves.into_iter().peekable();
        while let Some(mut node) = moves.next() {
            // What is said after a variation leads up to the next move, if there is one.
            let afterwords: Vec<_> = node.variations.iter().map(|line| line.afterword.as_str()).collect();
            let mut afterword = filled(afterwords.join(" ").trim().to_owned());
            if let Some(last_word) = afterword.take_if(|_| moves.peek().is_none()) {
                node.comment = format!("{} {last_word}", node.comment).trim().to_owned();
            }
            lines.extend(node.variations.into_iter().map(|variation| (variation, position.clone(), parent)));
            let (mut ply, after) = Ply::of(&position, node.played);
            ply.clock_ms = node.clock.and_then(|clock| clock.as_millis().try_into().ok());
            let comment_before = std::mem::replace(&mut opening, afterword);
            let comment = filled(node.comment);
            let nags = node.nags.into_iter().map(u16::from).collect();
            nodes.push(ImportedMove { ply, parent, comment_before, comment, nags });
            position = after;
            parent = Some(nodes.len() - 1);
        }
    }
    nodes
}

fn filled(text: String) -> Option<String> {
    Some(text).filter(|text| !text.is_empty())
}
