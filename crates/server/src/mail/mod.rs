//! Sends the hall's mail. A letter is stored with the change that it tells of, so none is lost while the mail server is away.

mod account;
mod letter;
mod postman;
mod trouble;

use tokio::sync::watch;

pub use self::account::{MailError, MailSettings};
pub(crate) use self::letter::{Letter, Reach, mailbox};
pub(crate) use self::postman::{Outbox, Setback};
pub(crate) use self::trouble::Pause;
use crate::store::Store;

pub(crate) struct Mailer {
    store: Store,
    account: watch::Sender<Option<MailSettings>>,
    news: watch::Sender<()>,
}

impl Mailer {
    pub(crate) fn new(store: &Store, account: Option<MailSettings>) -> Self {
        Self { store: store.clone(), account: watch::Sender::new(account), news: watch::Sender::new(()) }
    }

    pub(crate) fn has_account(&self) -> bool {
        self.account.borrow().is_some()
    }

    /// Has the outboxes looked at now.
    pub(crate) fn wake(&self) {
        self.news.send_replace(());
    }

    /// Sends from another account from now on, or from none.
    pub(crate) async fn change_account(&self, account: Option<MailSettings>) {
        self.account.send_replace(account);
        // If this fails, the old account's rest runs out by itself.
        let _ = self.store.write(vec![Pause::end()]).await;
        self.wake();
    }
}
