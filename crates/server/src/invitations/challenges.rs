//! The list of open challenges. Each is an invitation, and is accepted as one. Deleting its row withdraws it.

use std::time::Duration;

use chesshall_referee::{GameInfo, Rating, Terms, TimeControl};
use chesshall_rules::{BySide, Side};
use chesshall_words::{Message, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{App, LIFETIME_MS};
use crate::games::{GameKind, Seats};
use crate::problem::Problem;
use crate::store::{Statement, sql};

/// How long a challenge stays without word from its host. A hidden tab runs its timers only once a minute.
const PATIENCE_MS: i64 = 90_000;
const MOST_OF_A_MEMBER: i64 = 6;
const DAY_SECONDS: f64 = 24.0 * 3_600.0;

/// It is stored, so a field added here needs a default.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(description = "An open challenge. Accept it by joining the invitation with its id.")]
pub(crate) struct Challenge {
    id: String,
    game: String,
    title: Message,
    #[schema(required)]
    name: Option<Message>,
    /// Null for a guest.
    #[schema(required)]
    pub(crate) rating: Option<Rating>,
    /// The challenger's colour.
    side: Side,
    rated: bool,
    #[schema(required, inline)]
    time: Option<BySide<TimeControl>>,
    rules: String,
    /// Whether it starts from a position of the challenger's making, or with pieces taken off.
    custom: bool,
}

/// An invitation that is open to anybody.
pub(super) struct Posted<'a> {
    pub(super) id: &'a str,
    pub(super) terms: &'a Terms,
    pub(super) info: &'a GameInfo,
    pub(super) host: Side,
}

impl Posted<'_> {
    /// The statements that list it, in place of its member's oldest if they have too many.
    pub(super) fn rows(&self, seats: &Seats) -> [Statement; 2] {
        let terms = self.terms;
        let member = &seats.members[self.host];
        // Nobody sits and waits for a game that takes days. A guest must, since nothing counts their challenges.
        let listed_until =
            terms.created + if member.is_some() && has_days_on_clock(terms) { LIFETIME_MS } else { PATIENCE_MS };
        let row = sql("INSERT INTO challenges (id, created, kind, member, listed_until, summary, seat)
                       VALUES ($1, $2, $3, $4, $5, $6, $7)");
        let row = row.bind(self.id).bind(terms.created).bind(GameKind::of(terms).as_str()).bind(member.clone());
        let row = row.bind(listed_until).bind(self.summary()).bind(seats.first[self.host].clone());
        let surplus = sql("DELETE FROM challenges WHERE listed_until > $1 AND member = $2 AND id NOT IN (
                               SELECT id FROM challenges WHERE listed_until > $1 AND member = $2
                               ORDER BY created DESC LIMIT $3)");
        [surplus.bind(terms.created).bind(member.clone()).bind(MOST_OF_A_MEMBER - 1), row]
    }

    /// The statement that makes the list show its present terms.
    pub(super) fn update(&self) -> Statement {
        sql("UPDATE challenges SET summary = $2 WHERE id = $1").bind(self.id).bind(self.summary())
    }

    fn summary(&self) -> String {
        let Self { id, terms, info, host } = *self;
        let challenge = Challenge {
            id: id.to_owned(),
            game: GameKind::of(terms).as_str().to_owned(),
            title: title(terms, info),
            name: terms.players[host].name.clone(),
            rating: None,
            side: host,
            rated: terms.rated,
            time: terms.time,
            rules: info.rules.clone(),
            custom: terms.table.is_custom(),
        };
        serde_json::json!(challenge).to_string()
    }
}

/// The armies of a war may still change, so they are not named.
pub(super) fn title(terms: &Terms, info: &GameInfo) -> Message {
    let is_war = terms.table.armies().is_some() && terms.table.deal().is_none();
    if is_war { message!("invitation-war-title") } else { info.board.title.clone() }
}

/// For each move, or for the whole game.
fn has_days_on_clock(terms: &Terms) -> bool {
    terms.time.is_some_and(|time| time.white.initial >= DAY_SECONDS)
}

/// Notes that the host still waits.
pub(super) fn keep_listed(id: &str, now: i64) -> Statement {
    sql("UPDATE challenges SET listed_until = $2 WHERE id = $1 AND listed_until < $2").bind(id).bind(now + PATIENCE_MS)
}

pub(super) fn unlist(id: &str) -> Statement {
    sql("DELETE FROM challenges WHERE id = $1").bind(id)
}

/// For a member who sits down to a game on these terms. Games that take days go on beside any other.
pub(super) fn withdraw_for(member: &str, terms: &Terms) -> Option<Statement> {
    let quick = sql("DELETE FROM challenges WHERE member = $1 AND listed_until - created < $2");
    (!has_days_on_clock(terms)).then(|| quick.bind(member).bind(LIFETIME_MS))
}

/// Whether a challenge that nobody has accepted is off the list for good. One that has only lapsed is not.
pub(super) async fn is_withdrawn(app: &App, id: &str) -> Result<bool, Problem> {
    Ok(app.store.row::<(String,)>(sql("SELECT id FROM challenges WHERE id = $1").bind(id)).await?.is_none())
}

/// Runs for ever, and drops the challenges whose invitations have expired.
pub(super) async fn expire(app: &App) {
    loop {
        tokio::time::sleep(Duration::from_secs(3_600)).await;
        let expired = sql("DELETE FROM challenges WHERE created < $1").bind(app.store.now().unix_ms - LIFETIME_MS);
        let _ = app.store.write(vec![expired]).await;
    }
}
