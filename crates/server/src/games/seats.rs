//! Who holds a game's seats, and how a member comes by theirs on another device.
//!
//! A seat is always opened by a token, so a move needs no session. A session only gets its member a token.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use chesshall_rules::{BySide, Side};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Game;
use super::game::Entry;
use crate::app::App;
use crate::http::{Json, Problem};
use crate::hub::Held;
use crate::members::Session;
use crate::token;

const MOST_DEVICES: usize = 100;
const MOST_ADOPTED_AT_ONCE: usize = 50;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Seats {
    /// The hash of each seat's first token. A seat that nobody can take has none.
    #[serde(flatten)]
    pub(crate) first: BySide<Option<String>>,
    /// The hashes of the tokens for a member's other devices.
    #[serde(default, skip_serializing_if = "is_default")]
    later: BySide<Vec<String>>,
    /// The id of the member whose seat it is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) members: BySide<Option<String>>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Seats {
    pub(crate) fn new(hashes: BySide<Option<String>>) -> Self {
        Self { first: hashes, ..Self::default() }
    }

    pub(crate) fn side_of(&self, token: &str) -> Result<Side, Problem> {
        let hash = token::hash(token);
        let side = Side::BOTH.into_iter().find(|&side| self.opens(side, &hash));
        side.ok_or_else(|| Problem::forbidden("This token belongs to neither seat."))
    }

    pub(super) fn swapped(&self) -> Self {
        let Self { first, later, members } = self.clone();
        Self { first: first.swapped(), later: later.swapped(), members: members.swapped() }
    }

    pub(super) fn sides_of(&self, member: &str) -> Vec<Side> {
        Side::BOTH.into_iter().filter(|&side| self.members[side].as_deref() == Some(member)).collect()
    }

    /// Makes a seat the member's, and lets the token with this hash open it.
    pub(super) fn give(&mut self, side: Side, member: &str, hash: &str) {
        self.members[side] = Some(member.to_owned());
        if !self.opens(side, hash) {
            self.later[side].push(hash.to_owned());
        }
    }

    /// Leaves a seat without its member. Its first token still opens it, since a tournament hands that out.
    pub(super) fn vacate(&mut self, side: Side) {
        (self.members[side], self.later[side]) = (None, Vec::new());
    }

    fn opens(&self, side: Side, hash: &str) -> bool {
        self.first[side].iter().chain(&self.later[side]).any(|known| known == hash)
    }
}

/// Gives the member these seats, unless they have them already with these tokens.
async fn seat(game: Held<Game>, member: &str, tokens: BySide<Option<String>>) -> Result<(), Problem> {
    let hashes = tokens.map(|token| token.as_deref().map(token::hash));
    let is_new = |side: Side, hash: &str| game.seats.members[side].is_none() || !game.seats.opens(side, hash);
    if Side::BOTH.into_iter().any(|side| hashes[side].as_deref().is_some_and(|hash| is_new(side, hash))) {
        if Side::BOTH.into_iter().any(|side| hashes[side].is_some() && game.seats.later[side].len() >= MOST_DEVICES) {
            return Err(Problem::unprocessable("This game has been opened on too many devices."));
        }
        game.commit(Entry::Seated { member: member.to_owned(), hashes }, Vec::new()).await?;
    }
    Ok(())
}

#[derive(Serialize, ToSchema)]
pub(super) struct OwnSeats {
    /// One for each seat of the member's. None if it is not their game.
    tokens: Vec<String>,
}

/// Get tokens for one's seats in a game, to go on with it on this device. The same session gets the same ones again.
#[utoipa::path(post, path = "/api/games/{id}/seats", params(("id" = String, Path)), security(("session" = [])),
    responses((status = 200, description = "The tokens", body = OwnSeats)))]
pub(super) async fn take_seats(
    State(app): State<App>,
    session: Session,
    Path(id): Path<String>,
) -> Result<Json<OwnSeats>, Problem> {
    let session = &session;
    let take = |game: Held<Game>| async move {
        let own = game.seats.sides_of(&session.member.id);
        let tokens = BySide::from_fn(|side| {
            let first = game.seats.first[side].as_deref().filter(|_| own.contains(&side))?;
            Some(token::derive("seat", &[&session.token, first]))
        });
        seat(game, &session.member.id, tokens.clone()).await.map(|()| tokens)
    };
    let tokens = app.games.hub.lock(&id).await?.until_unraced(take).await?;
    Ok(Json(OwnSeats { tokens: [tokens.white, tokens.black].into_iter().flatten().collect() }))
}

#[derive(Deserialize, ToSchema)]
pub(super) struct HeldGame {
    id: String,
    /// One, or two where both sides were played on this device.
    tokens: Vec<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Adopted {
    /// The games that are now the member's.
    ids: Vec<String>,
}

/// Add up to 50 games that were played as a guest to the account.
///
/// A game that is unknown, a token that does not fit and a seat of another member's are passed over.
#[utoipa::path(post, path = "/api/account/games", security(("session" = [])), request_body = Vec<HeldGame>,
    responses((status = 200, description = "What was added", body = Adopted)))]
pub(super) async fn adopt_games(
    State(app): State<App>,
    Session { member, .. }: Session,
    Json(games): Json<Vec<HeldGame>>,
) -> Result<Json<Adopted>, Problem> {
    if games.len() > MOST_ADOPTED_AT_ONCE {
        return Err(Problem::unprocessable(format!("Add at most {MOST_ADOPTED_AT_ONCE} games at once.")));
    }
    let mut ids = Vec::new();
    for HeldGame { id, tokens } in games {
        let game = match app.games.hub.lock(&id).await {
            Err(problem) if problem.status() == StatusCode::NOT_FOUND => continue,
            game => game?,
        };
        if game.until_unraced(|game| adopt(game, &member.id, &tokens)).await? {
            ids.push(id);
        }
    }
    Ok(Json(Adopted { ids }))
}

/// Tells whether any seat is now the member's.
async fn adopt(game: Held<Game>, member: &str, held: &[String]) -> Result<bool, Problem> {
    let tokens = BySide::from_fn(|side| {
        let is_free = game.seats.members[side].as_ref().is_none_or(|holder| holder == member);
        held.iter().take(Side::BOTH.len()).find(|token| is_free && game.seats.opens(side, &token::hash(token))).cloned()
    });
    let fits = tokens.white.is_some() || tokens.black.is_some();
    seat(game, member, tokens).await.map(|()| fits)
}
