//! Shows a position without storing anything: for previews, and for trying an army on a board.

use axum::extract::State;
use chesshall_referee::{Action, GameMode, GameOutcome, Now, Ply, Referee, Refusal, Request, Viewer};
use chesshall_rules::{Description, Side, Square};
use chesshall_words::message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{App, GameSetup};
use crate::http::Json;
use crate::problem::Problem;

const MOST_MOVES: usize = 2_000;

#[derive(Deserialize, ToSchema)]
pub(super) struct PreviewRequest {
    #[serde(flatten)]
    setup: GameSetup,
    /// Played from the first position, as coordinates or SAN.
    #[serde(default)]
    moves: Vec<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Preview {
    board: Description,
    start_fen: String,
    fen: String,
    turn: Side,
    #[schema(required)]
    check: Option<Square>,
    /// The moves of the side to move.
    legal: Vec<String>,
    moves: Vec<Ply>,
    #[schema(required)]
    outcome: Option<GameOutcome>,
}

/// The board, the position and the legal moves after some moves.
#[utoipa::path(post, path = "/api/preview", request_body = PreviewRequest,
    responses((status = 200, description = "The position", body = Preview)))]
pub(super) async fn preview(
    State(app): State<App>,
    Json(request): Json<PreviewRequest>,
) -> Result<Json<Preview>, Problem> {
    if request.moves.len() > MOST_MOVES {
        return Err(Problem::unprocessable(message!("setup-preview-too-long", most = MOST_MOVES)));
    }
    app.chores.run(move || play_through(request)).await?.map(Json)
}

fn play_through(PreviewRequest { setup, moves }: PreviewRequest) -> Result<Preview, Problem> {
    let now = Now { play_ms: 0, unix_ms: 0 };
    let mut referee = Referee::open(setup.terms(GameMode::OneScreen, 0)?).map_err(Problem::unprocessable)?;
    for (number, action) in (1_u32..).zip(moves) {
        let request = Request::new(referee.turn(), referee.seq(), Action::Play(action));
        let refused =
            |refusal: Refusal| Problem::unprocessable(message!("setup-preview-move-refused", number, refusal));
        if let Some(change) = referee.decide(&request, now).map_err(refused)? {
            referee.apply(&change).map_err(Problem::internal)?;
        }
    }
    let viewer = Viewer::Seat(referee.turn());
    let info = referee.info();
    let standing = referee.standing(viewer, now);
    Ok(Preview {
        board: info.board,
        start_fen: info.start_fen,
        fen: standing.fen,
        turn: standing.turn,
        check: standing.check,
        legal: standing.legal,
        moves: referee.moves_since(0).items,
        outcome: standing.outcome,
    })
}
