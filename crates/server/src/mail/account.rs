//! The mail account from which a hall sends.

use std::fmt;
use std::net::IpAddr;
use std::time::Duration;

use chesshall_words::{Language, message};
use lettre::message::{Mailbox, SinglePart};
use lettre::transport::smtp::client::{Certificate, Tls, TlsParameters};
use lettre::transport::smtp::extension::ClientId;
use lettre::{AsyncSmtpTransport, AsyncTransport, Tokio1Executor};
use url::{Host, Url};

use super::trouble::{Fault, Trouble};
use crate::problem::Problem;
use crate::token;

pub(super) const PATIENCE: Duration = Duration::from_secs(20);

/// How a hall sends mail.
#[derive(Clone)]
pub struct MailSettings {
    pub(super) transport: AsyncSmtpTransport<Tokio1Executor>,
    pub(super) from: Mailbox,
    /// The sender's domain in ASCII. A laptop has no name that a mail server would know.
    pub(super) domain: String,
}

/// Why mail cannot be sent that way. None repeats the URL, which may hold a password.
#[derive(Debug, thiserror::Error)]
pub enum MailError {
    /// The server's URL cannot be used.
    #[error("the mail server is not like smtps://user:password@host or smtp://user:password@host:587")]
    Server,
    /// The sender is no mail address.
    #[error("the sender is not like club@example.org or \"Chess club <club@example.org>\"")]
    Sender,
    /// The file named by `ca=` cannot be used.
    #[error("the mail server's certificate {file} cannot be used: {cause}")]
    Certificate {
        /// As it was named.
        file: String,
        /// What is wrong with it.
        cause: String,
    },
}

impl MailSettings {
    /// `url` is `smtps://user:password@host` for TLS, `smtp://…?tls=required` for STARTTLS, or a bare `smtp://host:port`.
    /// With a password STARTTLS is always required, except on this computer. `?ca=FILE` trusts a certificate in PEM.
    ///
    /// # Errors
    /// If either cannot be read. The server is not contacted.
    pub fn new(url: &str, from: &str) -> Result<Self, MailError> {
        let url = Url::parse(url.trim()).map_err(|_| MailError::Server)?;
        let builder = AsyncSmtpTransport::<Tokio1Executor>::from_url(url.as_str()).map_err(|_| MailError::Server)?;
        let from: Mailbox = from.trim().parse().map_err(|_| MailError::Sender)?;
        let domain = Host::parse(from.email.domain()).map_err(|_| MailError::Sender)?.to_string();
        let mut builder = builder.tls(encryption(&url)?).timeout(Some(PATIENCE));
        // A path is the host's own choice of a name.
        if url.path().len() <= 1 {
            builder = builder.hello_name(ClientId::Domain(domain.clone()));
        }
        Ok(Self { transport: builder.build(), from, domain })
    }

    /// Sends a letter to the account's own address, and says what to put right if it does not go.
    pub(crate) async fn send_test(&self, language: Language) -> Result<(), Problem> {
        let letter = lettre::Message::builder()
            .from(self.from.clone())
            .to(self.from.clone())
            .subject(language.say(&message!("host-mail-test-subject")))
            .message_id(Some(format!("<{}@{}>", token::new_token(), self.domain)))
            .singlepart(SinglePart::plain(language.say(&message!("host-mail-test-text"))))
            .map_err(Problem::internal)?;
        let (trouble, cause) = match tokio::time::timeout(PATIENCE, self.transport.send(letter)).await {
            Ok(Ok(_)) => return Ok(()),
            Ok(Err(error)) => (Trouble::of(&error, self.from.email.as_ref()), format!("{:.300}", error.to_string())),
            Err(silence) => (Trouble::Account(Fault::Unreachable), silence.to_string()),
        };
        Err(Problem::conflict(match trouble {
            Trouble::Account(Fault::Unreachable) => message!("host-mail-unreachable", cause),
            Trouble::Account(Fault::Login) => message!("host-mail-login-refused", cause),
            _ => message!("host-mail-letter-refused", cause),
        }))
    }
}

fn encryption(url: &Url) -> Result<Tls, MailError> {
    let option = |name: &str| url.query_pairs().find(|(key, _)| key == name).map(|(_, value)| value.into_owned());
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    let mut parameters = TlsParameters::builder(host.to_owned());
    if let Some(file) = option("ca") {
        let unusable =
            |cause: &dyn fmt::Display| MailError::Certificate { file: file.clone(), cause: cause.to_string() };
        let pem = std::fs::read(&file).map_err(|error| unusable(&error))?;
        parameters = parameters.add_root_certificate(Certificate::from_pem(&pem).map_err(|error| unusable(&error))?);
    }
    let parameters = parameters.build().map_err(|_| MailError::Server)?;
    let is_here = host.eq_ignore_ascii_case("localhost") || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
    Ok(match option("tls").as_deref() {
        _ if url.scheme() == "smtps" => Tls::Wrapper(parameters),
        _ if url.password().is_some() && !is_here => Tls::Required(parameters),
        Some("required") => Tls::Required(parameters),
        Some(_) => Tls::Opportunistic(parameters),
        None => Tls::None,
    })
}

impl fmt::Debug for MailSettings {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("MailSettings").field("from", &self.from).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_leaves_this_computer_only_over_tls() {
        for (url, expected) in [
            ("smtp://ann:secret@mail.example.org", "Required"),
            ("smtp://ann:secret@mail.example.org:587?tls=opportunistic", "Required"),
            ("smtp://ann:secret@localhost.example.org", "Required"),
            ("smtps://ann:secret@mail.example.org", "Wrapper"),
            ("smtp://ann:secret@localhost:2525", "None"),
            ("smtp://ann:secret@[::1]:2525", "None"),
            ("smtp://relay.example.org", "None"),
        ] {
            let chosen = format!("{:?}", encryption(&url.parse().unwrap()).unwrap());
            assert!(chosen.starts_with(expected), "{url}: {chosen}");
        }
    }
}
