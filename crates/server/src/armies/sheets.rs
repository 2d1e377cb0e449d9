//! Whole armies, listed, saved and downloaded.

use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use chesshall_rules::army::{ArmyDraft, ArmyError, Strength};
use chesshall_rules::{Army, Description, Side, Variant};
use chesshall_words::message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::check::playable;
use crate::caller::Caller;
use crate::games::App;
use crate::http::{Creating, Json, Upload};
use crate::problem::Problem;
use crate::store::sql;
use crate::token;

/// All that a page shows of one army.
#[derive(Serialize, ToSchema)]
pub(super) struct ArmySheet {
    /// A built-in army's name, or a hash of a saved army's file. So a saved army never changes.
    id: String,
    built_in: bool,
    /// A built-in army's words are in the reader's language.
    draft: ArmyDraft,
    /// Its file, which is also how a game's set-up names it.
    toml: String,
    strength: Strength,
    /// Its game against itself.
    board: Description,
}

impl ArmySheet {
    fn of(army: &Army) -> Result<Self, Problem> {
        let built_in = army.is_built_in();
        let toml = army.to_toml();
        let id = if built_in { army.name().to_owned() } else { token::derive("army", &[&toml]) };
        let board = Variant::home(army).map_err(Problem::unprocessable)?.describe();
        let draft = army.draft_in(Caller::current().language());
        Ok(Self { id, built_in, draft, toml, strength: army.strength(), board })
    }
}

/// The built-in armies.
#[utoipa::path(get, path = "/api/armies", responses((status = 200, description = "The armies", body = [ArmySheet])))]
pub(super) async fn list_armies(State(app): State<App>) -> Result<Json<Vec<ArmySheet>>, Problem> {
    let sheets = || Army::all_built_in().iter().map(ArmySheet::of).collect::<Result<_, _>>();
    app.chores.run(sheets).await?.map(Json)
}

/// A built-in or a saved army.
#[utoipa::path(get, path = "/api/armies/{id}", params(("id" = String, Path)),
    responses((status = 200, description = "The army", body = ArmySheet)))]
pub(super) async fn get_army(State(app): State<App>, Path(id): Path<String>) -> Result<Json<ArmySheet>, Problem> {
    if let Some(army) = Army::built_in(&id) {
        return app.chores.run(move || ArmySheet::of(&army)).await?.map(Json);
    }
    let army = saved_army(&app, &id).await?;
    let sheet = app.chores.run(move || ArmySheet::of(&army)).await??;
    // A later release may lay the file out differently, and the link must stay the same.
    Ok(Json(ArmySheet { id, ..sheet }))
}

pub(crate) async fn saved_army(app: &App, id: &str) -> Result<Army, Problem> {
    let saved = app.store.row::<(String,)>(sql("SELECT toml FROM armies WHERE id = $1").bind(id)).await?;
    let (toml,) = saved.ok_or_else(|| Problem::not_found(message!("army-not-found")))?;
    app.chores.run(move || Army::from_toml(&toml)).await?.map_err(Problem::internal)
}

#[derive(Deserialize, ToSchema)]
pub(super) struct NewArmy {
    draft: ArmyDraft,
}

/// Save an army, so that a link can name it. Saving the same army again gives the same id.
#[utoipa::path(post, path = "/api/armies", request_body = NewArmy,
    responses((status = 201, description = "The army, on disk", body = ArmySheet)))]
pub(super) async fn save_army(
    State(app): State<App>,
    _: Creating,
    Json(NewArmy { draft }): Json<NewArmy>,
) -> Result<impl IntoResponse, Problem> {
    save(&app, move || playable(draft, None)).await
}

/// Save an army from its TOML file, in any usual encoding. A refusal gives each fault's line, key and reason.
#[utoipa::path(post, path = "/api/armies/import", request_body(content = String, content_type = "application/toml"),
    responses((status = 201, description = "The army, on disk", body = ArmySheet)))]
pub(super) async fn import_army(
    State(app): State<App>,
    _: Creating,
    Upload(file): Upload,
) -> Result<impl IntoResponse, Problem> {
    let read = move || {
        let text = chesshall_text::decode(&file);
        let army = Army::from_toml(&text)?;
        army.check_against(&army).map_err(|faults| faults.located_in(&text))?;
        Ok(army)
    };
    save(&app, read).await
}

async fn save(
    app: &App,
    make: impl FnOnce() -> Result<Army, ArmyError> + Send + 'static,
) -> Result<(StatusCode, Json<ArmySheet>), Problem> {
    let refused = |faults: ArmyError| Problem::unprocessable(message!("army-unplayable", faults));
    let sheet = app.chores.run(move || ArmySheet::of(&make().map_err(refused)?)).await??;
    if !sheet.built_in {
        Caller::current().store(sheet.toml.len())?;
        let insert = sql("INSERT INTO armies (id, toml, created) VALUES ($1, $2, $3) ON CONFLICT (id) DO NOTHING");
        let row = insert.bind(sheet.id.as_str()).bind(sheet.toml.as_str()).bind(app.store.now().unix_ms);
        app.store.write(vec![row]).await?;
    }
    Ok((StatusCode::CREATED, Json(sheet)))
}

/// The file of an army in a game of Chess War, as it was when the game began.
#[utoipa::path(get, path = "/api/games/{id}/armies/{side}", params(("id" = String, Path), ("side" = Side, Path)),
    responses((status = 200, description = "The army's file", body = String, content_type = "application/toml")))]
pub(super) async fn get_game_army(
    State(app): State<App>,
    Path((id, side)): Path<(String, Side)>,
) -> Result<impl IntoResponse, Problem> {
    let armies = app.games.hub.lock(&id).await?.referee.terms().table.armies();
    let army = &armies.ok_or_else(|| Problem::not_found(message!("army-game-not-war")))?[side];
    let headers = [
        (header::CONTENT_TYPE, "application/toml; charset=utf-8".to_owned()),
        // A checked name has only letters, digits and hyphens.
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{}.toml\"", army.name())),
    ];
    Ok((headers, army.to_toml()))
}
