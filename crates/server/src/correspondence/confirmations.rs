//! The letters that ask whether an address is its member's.

use chesshall_words::{Language, message};

use super::address::DAY_MS;
use crate::games::App;
use crate::mail::{Letter, Outbox, Setback};
use crate::problem::Problem;
use crate::share::address_for_letters;
use crate::store::{Statement, row, sql};
use crate::token;

/// After so many refusals the member must ask again.
const MOST_ATTEMPTS: i64 = 10;

row! {
    pub(super) struct Unconfirmed { address: String, language: String, code: String, attempts: i64, due: i64 }
}

pub(super) struct Confirmations<'a>(pub(super) &'a App);

impl Outbox for Confirmations<'_> {
    type Waiting = Unconfirmed;

    async fn next(&self, now: i64) -> Result<Option<Unconfirmed>, Problem> {
        if address_for_letters(self.0).is_none() {
            return Ok(None);
        }
        let query = sql("SELECT address, language, code, attempts, due FROM member_addresses
                         WHERE due <= $1 AND attempts < $2 ORDER BY due LIMIT 1");
        Ok(self.0.store.row(query.bind(now).bind(MOST_ATTEMPTS)).await?)
    }

    /// Anybody may have typed the address, so their name is not in it.
    async fn letter(&self, waiting: &Unconfirmed) -> Result<Option<Letter>, Problem> {
        let language = Language::accepted(&waiting.language);
        let letter = Letter {
            name: String::new(),
            address: waiting.address.clone(),
            subject: language.say(&message!("event-mail-confirm")),
            body: language.say(&message!("turn-mail-confirm-why")) + "\n",
            before_link: Some(language.say(&message!("turn-mail-confirm-here"))),
            language,
        };
        Ok(Some(letter.with_link(address_for_letters(self.0), &format!("/account/confirm#{}", waiting.code))))
    }

    /// A member who asks again gets a letter that no mail program takes for the first.
    fn id(waiting: &Unconfirmed) -> String {
        token::derive("letter", &[&waiting.code, &waiting.due.to_string()])
    }

    fn attempts(waiting: &Unconfirmed) -> i64 {
        waiting.attempts
    }

    fn lease(waiting: &Unconfirmed, now: i64, until: i64) -> Statement {
        sql("UPDATE member_addresses SET due = $3 WHERE code = $1 AND due <= $2")
            .bind(&*waiting.code)
            .bind(now)
            .bind(until)
    }

    fn put_off(waiting: &Unconfirmed, Setback { due, refusal }: Setback) -> Statement {
        let again = sql("UPDATE member_addresses SET due = $2, attempts = attempts + $3 WHERE code = $1");
        again.bind(&*waiting.code).bind(due).bind(i64::from(refusal.is_some()))
    }

    fn strike_off(waiting: &Unconfirmed) -> Statement {
        sql("UPDATE member_addresses SET due = NULL WHERE code = $1").bind(&*waiting.code)
    }

    fn tidy(now: i64) -> Statement {
        sql("DELETE FROM address_requests WHERE asked < $1").bind(now - DAY_MS)
    }
}
