//! A letter, and how it becomes a mail.

use std::error::Error;

use chesshall_words::{Language, Message, message};
use email_encoding::headers::rfc2047;
use email_encoding::headers::writer::EmailWriter;
use lettre::Message as Mail;
use lettre::address::Envelope;
use lettre::message::header::{HeaderName, HeaderValue};
use lettre::message::{Mailbox, SinglePart};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::MailSettings;

/// From where a link in a letter can be opened.
#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = MailReach)]
pub(crate) enum Reach {
    Anywhere,
    /// The hall has no public address.
    Room,
}

/// The same for the spellings of an address that reach one reader.
pub(crate) fn mailbox(address: &str) -> String {
    let (user, host) = address.rsplit_once('@').unwrap_or_default();
    format!("{}@{host}", user.split('+').next().unwrap_or(user)).to_lowercase()
}

/// An event's waits in the database until it is sent.
#[derive(Serialize, Deserialize)]
pub(crate) struct Letter {
    pub(crate) name: String,
    pub(crate) address: String,
    pub(crate) subject: String,
    pub(crate) body: String,
    /// The sentence before its link, which is made when it is sent. A letter of the first release has it in the body.
    pub(crate) before_link: Option<String>,
    #[serde(default)]
    pub(crate) language: Language,
}

impl Letter {
    /// A greeting, and these lines.
    pub(crate) fn body(language: Language, name: &str, lines: impl IntoIterator<Item = Message>) -> String {
        let greeting = language.say(&message!("event-mail-greeting", name));
        lines.into_iter().fold(greeting + "\n\n", |body, line| body + &language.say(&line) + "\n")
    }

    /// With a link to a path, if the hall has an address.
    pub(crate) fn with_link(mut self, hall: Option<(String, Reach)>, path: &str) -> Self {
        if let Some((sentence, (hall, reach))) = self.before_link.take().zip(hall) {
            self.body += &format!("\n{sentence}\n{hall}{path}\n");
            if reach == Reach::Room {
                self.body += &(self.language.say(&message!("event-mail-wifi-only")) + "\n");
            }
        }
        self
    }

    pub(super) fn message(&self, account: &MailSettings, id: &str) -> Result<Mail, Box<dyn Error>> {
        let to = Mailbox::new(Some(self.name.clone()).filter(|name| !name.is_empty()), self.address.parse()?);
        let automatic = HeaderValue::new(HeaderName::new_from_ascii_str("Auto-Submitted"), "auto-generated".to_owned());
        Ok(Mail::builder()
            .envelope(Envelope::new(Some(account.from.email.clone()), vec![to.email.clone()])?)
            .from(account.from.clone())
            .to(to)
            .raw_header(subject(&self.subject)?)
            .raw_header(automatic)
            .message_id(Some(format!("<{id}@{}>", account.domain)))
            .singlepart(SinglePart::plain(self.body.clone()))?)
    }
}

/// A reader decodes whatever looks like `=?…?=`, so a text with that in it is encoded whole.
fn subject(text: &str) -> Result<HeaderValue, std::fmt::Error> {
    let name = HeaderName::new_from_ascii_str("Subject");
    if !text.contains("=?") {
        return Ok(HeaderValue::new(name, text.to_owned()));
    }
    let mut encoded = String::new();
    rfc2047::encode(text, &mut EmailWriter::new(&mut encoded, "Subject: ".len(), 0, false))?;
    Ok(HeaderValue::dangerous_new_pre_encoded(name, text.to_owned(), encoded))
}
