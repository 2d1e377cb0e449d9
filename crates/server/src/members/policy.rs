//! What the admins allow: registration, chat, and who creates games, tournaments and classes.

use axum::extract::{FromRef, FromRequestParts};
use axum::http::request::Parts;
use chesshall_words::{Message, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Member, Visitor};
use crate::hall::App;
use crate::problem::Problem;
use crate::store::{Statement, sql};

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum Allowed {
    Anyone,
    Members,
    Admins,
}

impl Allowed {
    fn admit(self, visitor: &Visitor, to_guests: Message, to_all_but_admins: Message) -> Result<(), Problem> {
        match self {
            Self::Anyone => Ok(()),
            Self::Members => visitor.must_sign_in(to_guests).map(drop),
            Self::Admins if visitor.member().is_some_and(|member| member.admin) => Ok(()),
            Self::Admins => Err(Problem::forbidden(to_all_but_admins)),
        }
    }
}

/// It is stored, so a field added here needs a default.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(description = "What the hall's admins allow.")]
pub(crate) struct Policy {
    /// Whether anybody can make an account.
    pub(super) registration: bool,
    /// Who can start games, invite friends and post challenges.
    games: Allowed,
    /// Who can create tournaments.
    events: Allowed,
    /// Who can coach a class, and so make accounts for pupils. It always takes an account.
    #[serde(default = "only_admins")]
    #[schema(required)]
    classes: Allowed,
    /// Whether players can write to each other.
    #[serde(default = "yes")]
    #[schema(required)]
    chat: bool,
}

fn only_admins() -> Allowed {
    Allowed::Admins
}

fn yes() -> bool {
    true
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
pub(super) struct PolicyChange {
    registration: Option<bool>,
    games: Option<Allowed>,
    events: Option<Allowed>,
    classes: Option<Allowed>,
    chat: Option<bool>,
}

/// Whether the hall, and every class that these members are in, allow chat.
pub(crate) async fn may_chat(app: &App, members: &[&Option<String>]) -> Result<bool, Problem> {
    for &member in members {
        let query = sql("SELECT id FROM classes JOIN pupils ON class = id WHERE member = $1 AND chat = 0");
        if app.store.row::<(String,)>(query.bind(member.clone())).await?.is_some() {
            return Ok(false);
        }
    }
    Ok(Policy::of(app).await?.chat)
}

impl Policy {
    pub(crate) async fn of(app: &App) -> Result<Self, Problem> {
        match app.store.row::<(String,)>(sql("SELECT policy FROM hall_policy")).await? {
            Some((stored,)) => serde_json::from_str(&stored).map_err(Problem::internal),
            None => Ok(Self {
                registration: true,
                games: Allowed::Anyone,
                events: Allowed::Anyone,
                classes: only_admins(),
                chat: yes(),
            }),
        }
    }

    pub(super) fn with(self, change: PolicyChange) -> Self {
        Self {
            registration: change.registration.unwrap_or(self.registration),
            games: change.games.unwrap_or(self.games),
            events: change.events.unwrap_or(self.events),
            classes: change.classes.unwrap_or(self.classes),
            chat: change.chat.unwrap_or(self.chat),
        }
    }

    pub(crate) fn lets_coach(&self, member: &Member) -> bool {
        member.admin || !matches!(self.classes, Allowed::Admins)
    }

    pub(super) fn row(&self) -> Statement {
        sql("INSERT INTO hall_policy (id, policy) VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET policy = excluded.policy")
            .bind(serde_json::json!(self).to_string())
    }

    /// Where guests cannot start games, they still join by a link, but not in the lobby.
    pub(crate) fn admit_to_lobby(&self, visitor: &Visitor) -> Result<(), Problem> {
        match self.games {
            Allowed::Anyone => Ok(()),
            Allowed::Members | Allowed::Admins => {
                visitor.must_sign_in(message!("member-sign-in-for-challenge")).map(drop)
            }
        }
    }
}

/// The argument of a route that creates a game: a visitor who may.
pub(crate) struct Starting(pub(crate) Visitor);

impl<S: Send + Sync> FromRequestParts<S> for Starting
where
    App: FromRef<S>,
{
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let app = App::from_ref(state);
        let visitor = Visitor::from_request_parts(parts, state).await?;
        let allowed = Policy::of(&app).await?.games;
        allowed.admit(&visitor, message!("member-sign-in-for-game"), message!("member-admins-start-games"))?;
        Ok(Self(visitor))
    }
}

/// The same for a tournament.
pub(crate) struct Organising {
    pub(crate) is_admin: bool,
    /// Whether the hall has chosen who may, so that their events count for the club.
    pub(crate) is_chosen: bool,
}

impl<S: Send + Sync> FromRequestParts<S> for Organising
where
    App: FromRef<S>,
{
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let app = App::from_ref(state);
        let visitor = Visitor::from_request_parts(parts, state).await?;
        let is_admin = visitor.member().is_some_and(|member| member.admin);
        let allowed = Policy::of(&app).await?.events;
        allowed.admit(&visitor, message!("member-sign-in-for-event"), message!("member-admins-create-events"))?;
        Ok(Self { is_admin, is_chosen: is_admin || !matches!(allowed, Allowed::Anyone) })
    }
}
