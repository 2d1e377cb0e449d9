//! Who sends a request: the cookies, and the arguments by which a route asks for a member or an admin.

use axum::extract::{FromRef, FromRequestParts};
use axum::http::request::Parts;
use axum::http::{HeaderName, header};
use axum::response::AppendHeaders;
use chesshall_words::{Message, message};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use super::member::{Member, select_members};
use super::seat_tokens::end_session;
use crate::hall::App;
use crate::http::{Client, cookie};
use crate::problem::{Kind, Problem};
use crate::store::{Statement, Store, sql};
use crate::token;

const SESSION_COOKIE: &str = "chesshall_session";
const DEVICE_COOKIE: &str = "chesshall_device";
const DAY_SECONDS: i64 = 24 * 3_600;
const LIFETIME_SECONDS: i64 = 180 * DAY_SECONDS;

pub(crate) type SetCookies = AppendHeaders<Vec<(HeaderName, String)>>;

/// The cookies of the browser that sends a request.
pub(crate) struct Browser {
    /// A browser drops a `Secure` cookie that comes over plain HTTP, as it does in a room.
    over_tls: bool,
    session: Option<String>,
    device: Option<String>,
}

impl<S: Send + Sync> FromRequestParts<S> for Browser {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        // A page's origin tells the truth also behind a proxy that says nothing.
        let over_tls = match parts.headers.get(header::ORIGIN) {
            Some(origin) => origin.as_bytes().starts_with(b"https:"),
            None => Client::from_request_parts(parts, state).await?.secure,
        };
        let cookie = |name| cookie(&parts.headers, name);
        Ok(Self { over_tls, session: cookie(SESSION_COOKIE), device: cookie(DEVICE_COOKIE) })
    }
}

impl Browser {
    /// Whether it has signed in as this member before, with the present password.
    pub(super) fn is_known_to(&self, member: &Member) -> bool {
        self.device.as_deref().map(token::hash) == Some(token::hash(&device_token(member)))
    }

    pub(super) async fn sign_in(&self, app: &App, member: &Member) -> Result<SetCookies, Problem> {
        let token = token::new_token();
        // A ban or a reset that came while the password was being checked must win.
        let row = sql("INSERT INTO sessions (id, member, expires)
                       SELECT $1, id, $2 FROM members WHERE id = $3 AND password = $4 AND banned = 0");
        let row = row.bind(token::hash(&token)).bind(expiry(app)).bind(member.id.as_str());
        app.store.write(self.ending().into_iter().chain([row.bind(member.password.as_str())]).collect()).await?;
        let cookies = [(SESSION_COOKIE, token), (DEVICE_COOKIE, device_token(member))];
        Ok(AppendHeaders(cookies.map(|(name, value)| self.set(name, &value, LIFETIME_SECONDS)).into()))
    }

    pub(crate) async fn sign_out(&self, app: &App) -> Result<SetCookies, Problem> {
        if self.session.is_some() {
            app.store.write(self.ending()).await?;
        }
        Ok(AppendHeaders(vec![self.set(SESSION_COOKIE, "", 0)]))
    }

    /// Gives a session its whole lifetime again, once a day at most.
    pub(super) async fn prolong(&self, app: &App, session: &Session) -> Result<SetCookies, Problem> {
        let id = token::hash(&session.token);
        let expires = expiry(app);
        let aged = sql("SELECT expires FROM sessions WHERE id = $1 AND expires < $2").bind(id.as_str());
        if app.store.row::<(i64,)>(aged.bind(expires - DAY_SECONDS * 1_000)).await?.is_none() {
            return Ok(AppendHeaders(Vec::new()));
        }
        app.store.write(vec![sql("UPDATE sessions SET expires = $1 WHERE id = $2").bind(expires).bind(id)]).await?;
        Ok(AppendHeaders(vec![self.set(SESSION_COOKIE, &session.token, LIFETIME_SECONDS)]))
    }

    fn ending(&self) -> Vec<Statement> {
        self.session.as_deref().map(|token| end_session(&token::hash(token))).unwrap_or_default()
    }

    fn set(&self, name: &str, value: &str, seconds: i64) -> (HeaderName, String) {
        let cookie = Cookie::build((name, value)).path("/api").max_age(Duration::seconds(seconds));
        (header::SET_COOKIE, cookie.http_only(true).same_site(SameSite::Lax).secure(self.over_tls).to_string())
    }
}

fn expiry(app: &App) -> i64 {
    app.store.now().unix_ms + LIFETIME_SECONDS * 1_000
}

/// The stored hash has a random salt, so nobody outside can make this.
fn device_token(member: &Member) -> String {
    token::derive("device", &[&member.password])
}

/// A member who is signed in. As a route's argument, it refuses everybody else.
pub(crate) struct Session {
    pub(crate) member: Member,
    pub(crate) token: String,
}

impl Session {
    /// For a socket, which outlives the request that opened it.
    pub(crate) async fn must_last(&self, store: &Store) -> Result<(), Problem> {
        let query = sql("SELECT member FROM sessions WHERE id = $1").bind(token::hash(&self.token));
        let ended = || Problem::new(Kind::Unidentified, message!("member-sign-in"));
        store.row::<(String,)>(query).await?.map(drop).ok_or_else(ended)
    }
}

/// A member or a guest.
pub(crate) struct Visitor(pub(crate) Option<Session>);

impl Visitor {
    pub(crate) fn member(&self) -> Option<&Member> {
        self.0.as_ref().map(|session| &session.member)
    }

    pub(crate) fn id(&self) -> Option<String> {
        self.member().map(|member| member.id.clone())
    }

    /// The statement that ties a new seat's token to the session, if there is one.
    pub(crate) fn hold(&self, seat_token: &str) -> Option<Statement> {
        self.0.as_ref().map(|session| session.hold(seat_token))
    }

    pub(crate) fn is(&self, member: &Member) -> bool {
        self.member().is_some_and(|own| own.id == member.id)
    }

    /// The member, or else the refusal, which says what signing in is needed for.
    pub(crate) fn must_sign_in(&self, refusal: Message) -> Result<&Member, Problem> {
        self.member().ok_or_else(|| Problem::new(Kind::Unidentified, refusal))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Visitor
where
    App: FromRef<S>,
{
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let app = App::from_ref(state);
        let Some(token) = cookie(&parts.headers, SESSION_COOKIE) else { return Ok(Self(None)) };
        let query = select_members!(
            "JOIN sessions ON sessions.member = members.id WHERE sessions.id = $1 AND expires > $2 AND banned = 0"
        );
        let member =
            Member::all(&app.store, query.bind(token::hash(&token)).bind(app.store.now().unix_ms)).await?.pop();
        Ok(Self(member.map(|member| Session { member, token })))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Session
where
    App: FromRef<S>,
{
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        Visitor::from_request_parts(parts, state)
            .await?
            .0
            .ok_or_else(|| Problem::new(Kind::Unidentified, message!("member-sign-in")))
    }
}

/// As a route's argument, it refuses everybody but an admin.
pub(crate) struct Admin(pub(crate) Member);

impl<S: Send + Sync> FromRequestParts<S> for Admin
where
    App: FromRef<S>,
{
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let Session { member, .. } = Session::from_request_parts(parts, state).await?;
        if member.admin { Ok(Self(member)) } else { Err(Problem::forbidden(message!("member-admins-only"))) }
    }
}
