//! The armies that everybody can choose from: the built-in ones, and those that members publish.

use std::collections::BTreeMap;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use chesshall_rules::army::ArmyDraft;
use chesshall_rules::{Army, Measurement};
use chesshall_words::message;
use serde::Serialize;
use utoipa::ToSchema;

use super::sheets::saved_army;
use crate::caller::Caller;
use crate::games::App;
use crate::http::Json;
use crate::members::{Session, Visitor};
use crate::problem::Problem;
use crate::store::{Store, row, sql};

const MOST_OF_A_MEMBER: i64 = 10;
const MOST_IN_ALL: i64 = 200;

/// What a list shows of an army.
#[derive(Serialize, ToSchema)]
pub(super) struct ListedArmy {
    id: String,
    built_in: bool,
    /// Its pieces have no moves here.
    draft: ArmyDraft,
    strength: u32,
    /// How it has fared on the pure terms, by the name of each built-in enemy.
    scores: BTreeMap<&'static str, Measurement>,
    /// The member who published it.
    #[schema(required)]
    author: Option<String>,
    /// Whether the caller may take it down.
    removable: bool,
}

impl ListedArmy {
    fn of(id: String, army: &Army) -> Self {
        let mut draft = army.draft_in(Caller::current().language());
        draft.title = army.home_made_title().unwrap_or(draft.title);
        draft.fair_terms.clear();
        draft.pieces.iter_mut().for_each(|piece| piece.moves.clear());
        let enemies = Army::all_built_in().iter().filter_map(Army::identity);
        let scores =
            enemies.filter_map(|enemy| Some((enemy.name(), *army.measured_against(enemy)?.pure.first()?))).collect();
        let (built_in, strength) = (army.is_built_in(), army.strength().total);
        Self { id, built_in, draft, strength, scores, author: None, removable: false }
    }
}

/// The built-in armies, and then the club's, the newest first.
#[utoipa::path(get, path = "/api/armies/gallery", security((), ("session" = [])),
    responses((status = 200, description = "The armies", body = [ListedArmy])))]
pub(super) async fn list_gallery(State(app): State<App>, visitor: Visitor) -> Result<Json<Vec<ListedArmy>>, Problem> {
    row! { struct Published { army: String, toml: String, member: String, name: String } }
    let query = sql("SELECT army, toml, member, members.name FROM gallery
                     JOIN armies ON armies.id = army JOIN members ON members.id = member
                     WHERE taken_down = 0 AND banned = 0 ORDER BY published DESC, army");
    let published: Vec<Published> = app.store.rows(query).await?;
    let list = move || {
        let built_in = Army::all_built_in().iter().map(|army| Ok(ListedArmy::of(army.name().to_owned(), army)));
        let club = published.into_iter().map(|Published { army, toml, member, name }| {
            let listed = ListedArmy::of(army, &Army::from_toml(&toml).map_err(Problem::internal)?);
            let removable = visitor.member().is_some_and(|caller| caller.admin || caller.id == member);
            Ok(ListedArmy { author: Some(name), removable, ..listed })
        });
        built_in.chain(club).collect::<Result<_, Problem>>()
    };
    app.chores.run(list).await?.map(Json)
}

/// Publish a saved army, in place of one's own of the same title: at most 10 a member and 200 in the hall.
///
/// 409 if somebody else has published it, or an admin has taken it down.
#[utoipa::path(put, path = "/api/armies/gallery/{id}", params(("id" = String, Path)), security(("session" = [])),
    responses((status = 204, description = "It is in the gallery")))]
pub(super) async fn publish_army(
    State(app): State<App>,
    Session { member, .. }: Session,
    Path(id): Path<String>,
) -> Result<StatusCode, Problem> {
    let title = saved_army(&app, &id).await?.draft().title.trim().to_lowercase();
    let add = sql("INSERT INTO gallery (army, member, title, published) SELECT $1, $2, $3, $4
        WHERE (SELECT COUNT(*) FROM gallery WHERE taken_down = 0 AND member = $2 AND title <> $3) < $5
          AND (SELECT COUNT(*) FROM gallery WHERE taken_down = 0 AND NOT (member = $2 AND title = $3)) < $6
        ON CONFLICT (army) DO NOTHING");
    let add = add.bind(id.as_str()).bind(member.id.as_str()).bind(title.as_str()).bind(app.store.now().unix_ms);
    let replace = sql("DELETE FROM gallery WHERE army <> $1 AND member = $2 AND title = $3 AND taken_down = 0
        AND EXISTS (SELECT 1 FROM gallery WHERE army = $1 AND member = $2 AND taken_down = 0)");
    let replace = replace.bind(id.as_str()).bind(member.id.as_str()).bind(title);
    let pardon = sql("UPDATE gallery SET taken_down = 0 WHERE army = $1").bind(id.as_str());
    let changes =
        [add.bind(MOST_OF_A_MEMBER).bind(MOST_IN_ALL), replace].into_iter().chain(member.admin.then_some(pardon));
    app.store.write(changes.collect()).await?;
    match listing(&app, &id).await? {
        Some(Listing { taken_down: 1.., .. }) => Err(Problem::conflict(message!("army-taken-down"))),
        Some(listing) if listing.member == member.id || member.admin => Ok(StatusCode::NO_CONTENT),
        Some(_) => Err(Problem::conflict(message!("army-published-already"))),
        None => Err(Problem::unprocessable(message!("army-gallery-full", own = MOST_OF_A_MEMBER, all = MOST_IN_ALL))),
    }
}

/// Take an army out of the gallery: one's own, or as an admin any. Its link, and games with it, stay.
#[utoipa::path(delete, path = "/api/armies/gallery/{id}", params(("id" = String, Path)), security(("session" = [])),
    responses((status = 204, description = "It is gone, or was never there")))]
pub(super) async fn take_down_army(
    State(app): State<App>,
    Session { member, .. }: Session,
    Path(id): Path<String>,
) -> Result<StatusCode, Problem> {
    let change = match listing(&app, &id).await? {
        None => return Ok(StatusCode::NO_CONTENT),
        Some(listing) if listing.member == member.id => sql("DELETE FROM gallery WHERE army = $1 AND taken_down = 0"),
        Some(_) if member.admin => sql("UPDATE gallery SET taken_down = 1 WHERE army = $1"),
        Some(_) => return Err(Problem::forbidden(message!("army-not-yours"))),
    };
    app.store.write(vec![change.bind(id)]).await?;
    Ok(StatusCode::NO_CONTENT)
}

row! { struct Listing { member: String, taken_down: i64 } }

async fn listing(app: &App, id: &str) -> Result<Option<Listing>, Problem> {
    Ok(app.store.row(sql("SELECT member, taken_down FROM gallery WHERE army = $1").bind(id)).await?)
}

/// The ids of the armies that a member has published.
pub(crate) async fn published_by(store: &Store, member: &str) -> Result<Vec<String>, Problem> {
    let rows: Vec<(String,)> =
        store.rows(sql("SELECT army FROM gallery WHERE member = $1 ORDER BY published").bind(member)).await?;
    Ok(rows.into_iter().map(|(army,)| army).collect())
}
