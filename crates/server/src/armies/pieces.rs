//! Where the editor gets a piece from: the library, or Betza's notation.

use chesshall_rules::army::betza::{self, FairyPiece, Movement};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::http::Json;
use crate::problem::Problem;

/// Well-known fairy pieces.
#[utoipa::path(get, path = "/api/armies/pieces", responses((status = 200, description = "The pieces", body = [FairyPiece])))]
pub(super) async fn list_fairy_pieces() -> Json<Vec<FairyPiece>> {
    Json(betza::library())
}

#[derive(Deserialize, ToSchema)]
pub(super) struct Betza {
    /// As Fairy-Stockfish reads it.
    #[schema(example = "mRcpR")]
    text: String,
}

/// A piece's moves from Betza's notation. 422 names what no army can have.
#[utoipa::path(post, path = "/api/armies/betza", request_body = Betza,
    responses((status = 200, description = "The moves", body = Movement)))]
pub(super) async fn read_betza(Json(Betza { text }): Json<Betza>) -> Result<Json<Movement>, Problem> {
    betza::read(&text).map(Json).map_err(Problem::unprocessable)
}
