//! Empties an outbox.

use std::time::{Duration, Instant};

use lettre::AsyncTransport;

use super::account::PATIENCE;
use super::trouble::{Fault, Pause, Trouble};
use super::{Letter, MailSettings, Mailer};
use crate::problem::Problem;
use crate::store::Statement;

/// How long the other nodes leave a letter to the one that is sending it.
const LEASE_MS: i64 = PATIENCE.as_millis() as i64 + 5_000;
const LOOK_EVERY: Duration = Duration::from_secs(2);
const TIDY_EVERY: Duration = Duration::from_secs(3_600);
/// After so many letters in a row, the fault is taken to be the account's.
const MOST_REFUSALS: u32 = 5;

/// Why a letter is still there.
pub(crate) struct Setback {
    /// When it is tried again, if ever.
    pub(crate) due: Option<i64>,
    /// The mail server's answer, if that was about this letter. It counts as an attempt.
    pub(crate) refusal: Option<String>,
}

/// Rows that wait to become letters. Times are Unix milliseconds.
pub(crate) trait Outbox {
    type Waiting;

    /// The one that has been due longest, of those that may go.
    async fn next(&self, now: i64) -> Result<Option<Self::Waiting>, Problem>;

    /// None if there is nobody or nothing to tell any more.
    async fn letter(&self, waiting: &Self::Waiting) -> Result<Option<Letter>, Problem>;

    /// The same at each attempt, so that a letter which arrives twice is known for one.
    fn id(waiting: &Self::Waiting) -> String;

    fn attempts(waiting: &Self::Waiting) -> i64;

    /// It must change no row unless that is still due by `now`.
    fn lease(waiting: &Self::Waiting, now: i64, until: i64) -> Statement;

    fn put_off(waiting: &Self::Waiting, setback: Setback) -> Statement;

    fn strike_off(waiting: &Self::Waiting) -> Statement;

    /// Drops what has waited too long.
    fn tidy(now: i64) -> Statement;
}

struct Postman<'a, Box> {
    mailer: &'a Mailer,
    outbox: Box,
    /// How many new letters were refused since one was taken.
    refusals: u32,
}

impl<Box: Outbox> Postman<'_, Box> {
    async fn send(&self, account: &MailSettings, waiting: &Box::Waiting) -> Result<(), (Trouble, String)> {
        let letter = self.outbox.letter(waiting).await;
        let letter = letter.map_err(|problem| (Trouble::Letter { is_passing: true }, problem.to_string()))?;
        let Some(letter) = letter else { return Ok(()) };
        let message =
            letter.message(account, &Box::id(waiting)).map_err(|error| (Trouble::Address, error.to_string()))?;
        match tokio::time::timeout(PATIENCE, account.transport.send(message)).await {
            Ok(sent) => sent.map(drop).map_err(|error| (Trouble::of(&error, &letter.address), error.to_string())),
            Err(silence) => Err((Trouble::Account(Fault::Unreachable), silence.to_string())),
        }
    }

    /// Tries a letter, and says whether there was one.
    async fn send_next(&mut self) -> Result<bool, Problem> {
        let Some(account) = self.mailer.account.borrow().clone() else { return Ok(false) };
        let store = &self.mailer.store;
        // A letter that is sent during an outage could not be struck off, and would go again and again.
        store.must_be_writable()?;
        let now = store.now().unix_ms;
        let pause = Pause::of(store).await?;
        if pause.as_ref().is_some_and(|pause| now < pause.until) {
            return Ok(false);
        }
        let Some(waiting) = self.outbox.next(now).await? else { return Ok(false) };
        if store.is_shared() && store.write(vec![Box::lease(&waiting, now, now + LEASE_MS)]).await? == 0 {
            return Ok(true);
        }
        let statements = match self.send(&account, &waiting).await {
            Ok(()) => {
                self.refusals = 0;
                vec![Box::strike_off(&waiting), Pause::end()]
            }
            Err((trouble, cause)) => self.put_off(&waiting, trouble, cause.chars().take(300).collect(), pause),
        };
        store.write(statements).await?;
        Ok(true)
    }

    fn put_off(
        &mut self,
        waiting: &Box::Waiting,
        trouble: Trouble,
        cause: String,
        pause: Option<Pause>,
    ) -> Vec<Statement> {
        tracing::warn!(cause, "a mail was not sent");
        let (now, attempts) = (self.mailer.store.now().unix_ms, Box::attempts(waiting));
        let (fault, due, refusal) = match trouble {
            // It goes to the back, in case that it was the cause itself.
            Trouble::Account(fault) => (Some(fault), Some(now), None),
            Trouble::Address | Trouble::Letter { .. } => {
                let counts = trouble != Trouble::Address && attempts == 0;
                self.refusals += u32::from(counts);
                let fault = (counts && self.refusals >= MOST_REFUSALS).then_some(Fault::Refusing);
                (fault, trouble.wait(attempts).map(|wait| now + wait), Some(cause.clone()))
            }
        };
        let account = fault.map_or_else(Pause::end, |fault| {
            let earlier = pause.filter(|pause| pause.fault == fault).map_or(0, |pause| pause.failures);
            let until = now + Trouble::Account(fault).wait(earlier).unwrap_or_default();
            Pause { fault, cause, failures: earlier + 1, until }.begin()
        });
        vec![Box::put_off(waiting, Setback { due, refusal }), account]
    }
}

impl Mailer {
    /// Runs for ever.
    pub(crate) async fn deliver<Box: Outbox>(&self, outbox: Box) {
        let _ = self.account.subscribe().wait_for(Option::is_some).await;
        // A restart is how the host puts a password right.
        let _ = self.store.write(vec![Pause::end()]).await;
        let (mut postman, mut news) = (Postman { mailer: self, outbox, refusals: 0 }, self.news.subscribe());
        loop {
            let _ = self.store.write(vec![Box::tidy(self.store.now().unix_ms)]).await;
            let tidied = Instant::now();
            while tidied.elapsed() < TIDY_EVERY {
                if !postman.send_next().await.is_ok_and(|tried| tried) {
                    let _ = tokio::time::timeout(LOOK_EVERY, news.changed()).await;
                }
            }
        }
    }
}
