//! Why a letter did not go, and who has to wait: that letter, or the whole account.

use lettre::transport::smtp::Error;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::store::{Statement, Store, StoreError, sql};

const SECOND: i64 = 1_000;
const MINUTE: i64 = 60 * SECOND;

/// What keeps the account from sending anything.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = MailFault)]
pub(super) enum Fault {
    /// The mail server cannot be reached, or not safely.
    Unreachable,
    /// It refuses the name, the password or the sender.
    Login,
    /// The account has sent all that it may for now.
    Limit,
    /// It refuses one letter after another.
    Refusing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Trouble {
    Account(Fault),
    /// The same letter would fail again.
    Address,
    /// It may be about this letter alone.
    Letter {
        is_passing: bool,
    },
}

impl Trouble {
    pub(super) fn of(error: &Error, address: &str) -> Self {
        match error.status() {
            Some(code) => Self::of_reply(code.into(), &error.to_string()),
            None if error.is_client() && !address.is_ascii() => Self::Address,
            None => Self::Account(Fault::Unreachable),
        }
    }

    /// Goes by the reply's code (RFC 5321), and by the finer one at the start of its text (RFC 3463).
    fn of_reply(code: u16, text: &str) -> Self {
        let finer = |word: &str| {
            let (subject, detail) = word.strip_prefix(['4', '5'])?.strip_prefix('.')?.split_once('.')?;
            Some((subject.parse::<u16>().ok()?, detail.parse::<u16>().ok()?))
        };
        match (code, text.split_whitespace().find_map(finer)) {
            (_, Some((4, 5))) => Self::Account(Fault::Limit),
            (454 | 530..=539, _) | (_, Some((1, 7 | 8))) => Self::Account(Fault::Login),
            (421, _) => Self::Account(Fault::Unreachable),
            (500.., Some((1, 1..))) => Self::Address,
            _ => Self::Letter { is_passing: code < 500 },
        }
    }

    /// The milliseconds before the next attempt, after so many earlier ones.
    pub(super) fn wait(self, attempts: i64) -> Option<i64> {
        let (first, longest) = match self {
            Self::Address => return None,
            Self::Account(Fault::Unreachable) | Self::Letter { is_passing: true } => (2 * SECOND, 10 * MINUTE),
            // Providers lock an account after a few wrong passwords.
            Self::Account(_) | Self::Letter { .. } => (5 * MINUTE, 60 * MINUTE),
        };
        Some((first << attempts.min(20)).min(longest))
    }
}

/// The account's rest after a fault. It is stored, so a field added here needs a default.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = MailPause, description = "Why the hall sends no mail for now.")]
pub(crate) struct Pause {
    pub(super) fault: Fault,
    /// The mail server's own words.
    pub(super) cause: String,
    /// How often the account has failed in a row.
    pub(super) failures: i64,
    /// When it is tried again, in Unix milliseconds.
    pub(super) until: i64,
}

impl Pause {
    pub(crate) async fn of(store: &Store) -> Result<Option<Self>, StoreError> {
        let row = store.row::<(String,)>(sql("SELECT pause FROM mail_pause")).await?;
        Ok(row.and_then(|(pause,)| serde_json::from_str(&pause).ok()))
    }

    pub(super) fn begin(&self) -> Statement {
        sql("INSERT INTO mail_pause (id, pause) VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET pause = excluded.pause")
            .bind(serde_json::json!(self).to_string())
    }

    pub(crate) fn end() -> Statement {
        sql("DELETE FROM mail_pause")
    }
}
