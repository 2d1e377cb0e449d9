//! Takes in lichess's puzzle CSV.

use axum::extract::State;
use chesshall_rules::Variant;
use chesshall_teaching::puzzle::lichess;
use chesshall_words::{Message, message};
use serde::Serialize;
use utoipa::ToSchema;

use super::collection;
use crate::caller::Caller;
use crate::games::App;
use crate::http::{Json, Upload};
use crate::members::{Policy, Session};
use crate::problem::Problem;
use crate::store::sql;

pub(super) const LARGEST_FILE: usize = 8 << 20;
const MOST_OF_A_FILE: usize = 10_000;
const MOST_IN_ALL: usize = 100_000;
const MOST_FAULTS_TOLD: usize = 5;
/// Moves of live games are committed in between.
const ROWS_A_COMMIT: usize = 200;
const ZSTANDARD: &[u8] = b"\x28\xb5\x2f\xfd";

#[derive(Default, Serialize, ToSchema)]
pub(super) struct PuzzleImport {
    /// How many are new.
    added: u64,
    /// How many the hall had already.
    known: u64,
    /// How many rows could not be read.
    unread: usize,
    /// The first few of those, and why the rest of the file was left if it was.
    notes: Vec<Message>,
}

/// Add the puzzles of lichess's CSV, of up to 8 MiB: the first 10,000 that can be read. It takes somebody who may coach.
#[utoipa::path(post, path = "/api/puzzles/import", security(("session" = [])),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 200, description = "What became of its rows", body = PuzzleImport)))]
pub(super) async fn import_puzzles(
    State(app): State<App>,
    Session { member, .. }: Session,
    Upload(file): Upload,
) -> Result<Json<PuzzleImport>, Problem> {
    if !Policy::of(&app).await?.lets_coach(&member) {
        return Err(Problem::forbidden(message!("class-admins-coach")));
    }
    if file.starts_with(ZSTANDARD) {
        return Err(Problem::unprocessable(message!("puzzle-file-packed")));
    }
    Caller::current().store(file.len())?;
    let (stored,) = app
        .store
        .row::<(i64,)>(sql("SELECT COUNT(*) FROM puzzles WHERE origin = 'imported'"))
        .await?
        .unwrap_or_default();
    let (room, now) = (MOST_IN_ALL.saturating_sub(stored as usize).min(MOST_OF_A_FILE), app.store.now().unix_ms);
    let read = move || {
        let (chess, text) = (Variant::named("chess").map_err(Problem::internal)?, chesshall_text::decode(&file));
        let (mut import, mut rows) = (PuzzleImport::default(), Vec::new());
        for row in lichess::read(&text) {
            match row {
                Ok(_) if rows.len() == room => {
                    import.notes.push(message!("puzzle-file-long", file = MOST_OF_A_FILE, hall = MOST_IN_ALL));
                    break;
                }
                Ok(puzzle) => rows.push(collection::row("chess", &chess, None, now, &puzzle)),
                Err(fault) => {
                    import.unread += 1;
                    import.notes.extend((import.unread <= MOST_FAULTS_TOLD).then_some(fault));
                }
            }
        }
        Ok::<_, Problem>((import, rows))
    };
    let (mut import, mut rows) = app.files.run(read).await??;
    if rows.is_empty() && import.notes.is_empty() {
        return Err(Problem::unprocessable(message!("puzzle-file-empty")));
    }
    let count = rows.len() as u64;
    while !rows.is_empty() {
        import.added += app.store.write(rows.split_off(rows.len().saturating_sub(ROWS_A_COMMIT))).await?;
    }
    Ok(Json(PuzzleImport { known: count - import.added, ..import }))
}
