//! Sends players their notices. A letter is stored with its change, so none is lost while the mail server is away.

use std::fmt;
use std::time::Duration;

use chesshall_tournament::event::{Actor, Notice};
use lettre::message::Mailbox;
use lettre::message::header::ContentType;
use lettre::{AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};
use serde_json::json;
use tokio::sync::Notify;

use super::Hosted;
use super::letter::Letter;
use crate::app::App;
use crate::hub::Held;
use crate::share;
use crate::store::{Statement, StoreError, sql};

const PATIENCE: Duration = Duration::from_secs(20);
/// How long the other nodes leave a letter to the one that is sending it.
const LEASE_MS: i64 = PATIENCE.as_millis() as i64 + 5_000;
const LOOK_EVERY: Duration = Duration::from_secs(2);
/// The waits double from two seconds to ten minutes, so this gives up after about a day.
const MOST_ATTEMPTS: i64 = 150;
const LONGEST_WAIT_MS: i64 = 600_000;

/// How a hall sends mail.
#[derive(Clone)]
pub struct MailSettings {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
}

/// Why mail cannot be sent that way. Neither repeats the URL, which may hold a password.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum MailError {
    /// The server's URL cannot be used.
    #[error("the mail server is not like smtps://user:password@host or smtp://host:587?tls=required")]
    Server,
    /// The sender is no mail address.
    #[error("the sender is not like club@example.org or \"Chess club <club@example.org>\"")]
    Sender,
}

impl MailSettings {
    /// `url` is `smtps://user:password@host` for TLS, `smtp://…?tls=required` for STARTTLS, or a bare `smtp://host:port`.
    ///
    /// # Errors
    /// If either cannot be read. The server is not contacted.
    pub fn new(url: &str, from: &str) -> Result<Self, MailError> {
        let builder = AsyncSmtpTransport::<Tokio1Executor>::from_url(url.trim()).map_err(|_| MailError::Server)?;
        let from = from.trim().parse().map_err(|_| MailError::Sender)?;
        Ok(Self { transport: builder.timeout(Some(PATIENCE)).build(), from })
    }
}

impl fmt::Debug for MailSettings {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("MailSettings").field("from", &self.from).finish_non_exhaustive()
    }
}

pub(super) struct Mailer {
    settings: MailSettings,
    news: Notify,
}

enum Failure {
    /// The same letter would fail again.
    Final(String),
    Passing(String),
}

impl Mailer {
    pub(super) fn new(settings: MailSettings) -> Self {
        Self { settings, news: Notify::new() }
    }

    pub(super) fn wake(&self) {
        self.news.notify_one();
    }

    async fn send(&self, stored: &str) -> Result<(), Failure> {
        let hopeless = |error: &dyn fmt::Display| Failure::Final(error.to_string());
        let letter: Letter = serde_json::from_str(stored).map_err(|error| hopeless(&error))?;
        let to = Mailbox::new(Some(letter.name), letter.address.parse().map_err(|error| hopeless(&error))?);
        let head = Message::builder().from(self.settings.from.clone()).to(to).subject(letter.subject).message_id(None);
        let message = head.header(ContentType::TEXT_PLAIN).body(letter.body).map_err(|error| hopeless(&error))?;
        match tokio::time::timeout(PATIENCE, self.settings.transport.send(message)).await {
            Ok(Ok(_)) => Ok(()),
            // Codes from 530 to 539 are about our login, which the host can still put right.
            Ok(Err(error)) if error.is_permanent() && error.status().is_none_or(|code| u16::from(code) / 10 != 53) => {
                Err(hopeless(&error))
            }
            Ok(Err(error)) => Err(Failure::Passing(error.to_string())),
            Err(silence) => Err(Failure::Passing(silence.to_string())),
        }
    }

    /// Sends the letter that has waited longest, and says whether there was one.
    async fn send_next(&self, app: &App) -> Result<bool, StoreError> {
        // A letter that is sent during an outage could not be struck off, and would go again and again.
        app.store.must_be_writable()?;
        let now = app.store.now().unix_ms;
        let query =
            sql("SELECT event, player, seq, letter, attempts FROM event_mail WHERE due <= $1 ORDER BY due LIMIT 1");
        let row = app.store.row::<(String, i64, i64, String, i64)>(query.bind(now)).await?;
        let Some((event, player, seq, letter, attempts)) = row else { return Ok(false) };
        let this = |statement: Statement| statement.bind(event.as_str()).bind(player).bind(seq);
        let lease = "UPDATE event_mail SET due = $5 WHERE event = $1 AND player = $2 AND seq = $3 AND due <= $4";
        if app.store.is_shared() && app.store.write(vec![this(sql(lease)).bind(now).bind(now + LEASE_MS)]).await? == 0 {
            return Ok(true);
        }
        let sent = self.send(&letter).await;
        if let Err(Failure::Final(cause) | Failure::Passing(cause)) = &sent {
            tracing::warn!(event, player, cause, "a mail was not sent");
        }
        let next = match sent {
            Err(Failure::Passing(_)) if attempts < MOST_ATTEMPTS => {
                let again = "UPDATE event_mail SET attempts = attempts + 1, due = $4 WHERE event = $1 AND player = $2 AND seq = $3";
                this(sql(again)).bind(app.store.now().unix_ms + (2000 << attempts.min(20)).min(LONGEST_WAIT_MS))
            }
            _ => this(sql("DELETE FROM event_mail WHERE event = $1 AND player = $2 AND seq = $3")),
        };
        app.store.write(vec![next]).await.map(|_| true)
    }
}

/// The statements that put the notices in the outbox, if the hall sends mail.
pub(super) fn queue(app: &App, event: &Held<Hosted>, notices: &[Notice]) -> Vec<Statement> {
    if app.events.mail.is_none() || notices.is_empty() {
        return Vec::new();
    }
    let in_the_room = || format!("http://{}", share::room_address(app.address).unwrap_or(app.address));
    let (hall, id) = (app.public_url.clone().unwrap_or_else(in_the_room), event.room().id());
    let statement = |notice: &Notice| {
        let link =
            format!("{}/events/{id}/me#{}", hall.trim_end_matches('/'), event.token_of(Actor::Player(notice.player)));
        sql("INSERT INTO event_mail (event, player, seq, letter, attempts, due) VALUES ($1, $2, $3, $4, 0, $5)
             ON CONFLICT (event, player)
             DO UPDATE SET seq = excluded.seq, letter = excluded.letter, attempts = 0, due = excluded.due")
        .bind(id)
        .bind(i64::from(notice.player))
        .bind(i64::from(event.seq()))
        .bind(json!(Letter::new(event.settings(), notice, &link)).to_string())
        .bind(app.store.now().unix_ms)
    };
    notices.iter().map(statement).collect()
}

/// Empties the outbox for ever, if the hall sends mail.
pub(super) async fn deliver(app: &App) {
    let Some(mailer) = &app.events.mail else { return };
    loop {
        if !mailer.send_next(app).await.is_ok_and(|sent| sent) {
            let _ = tokio::time::timeout(LOOK_EVERY, mailer.news.notified()).await;
        }
    }
}
