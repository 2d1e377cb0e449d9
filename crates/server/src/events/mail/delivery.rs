//! The events' letters that wait, as the postman gets them.

use chesshall_tournament::event::{Actor, PlayerNo};

use super::consent;
use super::outbox::CONFIRMATION;
use crate::events::App;
use crate::mail::{Letter, Outbox, Setback, mailbox};
use crate::problem::Problem;
use crate::share::address_for_letters;
use crate::store::{Statement, row, sql};
use crate::token;

const KEPT_MS: i64 = 7 * 24 * 3_600_000;

row! {
    /// A letter's row.
    pub(crate) struct Waiting {
        event: String,
        player: i64,
        kind: String,
        seq: i64,
        letter: String,
        attempts: i64,
    }
}

impl Waiting {
    fn about(&self, text: &'static str) -> Statement {
        sql(text).bind(self.event.as_str()).bind(self.player).bind(self.kind.as_str()).bind(self.seq)
    }
}

pub(crate) struct EventLetters<'a>(pub(crate) &'a App);

impl Outbox for EventLetters<'_> {
    type Waiting = Waiting;

    /// A request to confirm is no use without its link.
    async fn next(&self, now: i64) -> Result<Option<Waiting>, Problem> {
        let query = sql("SELECT letters.event AS event, player, kind, seq, letter, attempts
             FROM mailing_events JOIN letters ON letters.event = mailing_events.event
             WHERE due <= $1 AND CASE kind WHEN 'confirmation' THEN $2 = 1 ELSE NOT EXISTS (
                 SELECT 1 FROM typed_addresses AS typed WHERE typed.event = letters.event
                 AND typed.player = letters.player AND typed.mailbox = letters.mailbox AND confirmed = 0) END
             ORDER BY due LIMIT 1");
        Ok(self.0.store.row(query.bind(now).bind(i64::from(address_for_letters(self.0).is_some()))).await?)
    }

    /// With the link that works now, unless its player has gone or has another address.
    async fn letter(&self, waiting: &Waiting) -> Result<Option<Letter>, Problem> {
        let letter: Letter = serde_json::from_str(&waiting.letter).map_err(Problem::internal)?;
        let event = self.0.events.hub.lock(&waiting.event).await?;
        let player = event.participant(PlayerNo(waiting.player as u32));
        let page = match player.filter(|player| player.person.email == letter.address) {
            _ if waiting.kind == CONFIRMATION => {
                format!("confirm#{}", consent::code(&event, &mailbox(&letter.address)))
            }
            Some(player) => format!("me#{}", event.token_of(Actor::Player(player.no))),
            None => return Ok(None),
        };
        Ok(Some(letter.with_link(address_for_letters(self.0), &format!("/events/{}/{page}", waiting.event))))
    }

    fn id(Waiting { event, player, kind, seq, .. }: &Waiting) -> String {
        token::derive("letter", &[event, &player.to_string(), kind, &seq.to_string()])
    }

    fn attempts(waiting: &Waiting) -> i64 {
        waiting.attempts
    }

    fn lease(waiting: &Waiting, now: i64, until: i64) -> Statement {
        let lease =
            "UPDATE letters SET due = $6 WHERE event = $1 AND player = $2 AND kind = $3 AND seq = $4 AND due <= $5";
        waiting.about(lease).bind(now).bind(until)
    }

    fn put_off(waiting: &Waiting, Setback { due, refusal }: Setback) -> Statement {
        let again = "UPDATE letters SET due = $5, attempts = attempts + $6, refusal = $7
                     WHERE event = $1 AND player = $2 AND kind = $3 AND seq = $4";
        waiting.about(again).bind(due).bind(i64::from(refusal.is_some())).bind(refusal)
    }

    fn strike_off(waiting: &Waiting) -> Statement {
        waiting.about("DELETE FROM letters WHERE event = $1 AND player = $2 AND kind = $3 AND seq = $4")
    }

    fn tidy(now: i64) -> Statement {
        sql("DELETE FROM letters WHERE written < $1").bind(now - KEPT_MS)
    }
}
