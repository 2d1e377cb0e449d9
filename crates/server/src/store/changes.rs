//! How a watcher hears that its topic has changed.

use std::sync::Arc;

use tokio::sync::watch;

use super::Topic;

/// Counts the changes of a topic on this node.
#[derive(Default)]
pub(super) struct Bell(watch::Sender<u64>);

impl Bell {
    pub(super) fn listen(&self, topic: &Arc<Topic>) -> Changes {
        Changes { count: self.0.subscribe(), _topic: topic.clone() }
    }

    /// Counts a change. Unless it `wakes`, only whoever asks next finds out.
    pub(super) fn count(&self, wakes: bool) {
        self.0.send_if_modified(|count| {
            *count += 1;
            wakes
        });
    }
}

#[derive(Clone)]
pub(crate) struct Changes {
    count: watch::Receiver<u64>,
    /// Or a new topic of the same key would count for itself.
    _topic: Arc<Topic>,
}

impl Changes {
    /// What was read of the topic is current for as long as this stays as it was before the reading.
    pub(crate) fn count(&self) -> u64 {
        *self.count.borrow()
    }

    /// Waits for a change that has not been seen.
    pub(crate) async fn next(&mut self) {
        self.count.changed().await.expect("the topic is held, and with it the sender");
    }

    pub(crate) fn has_news(&self) -> bool {
        self.count.has_changed().unwrap_or(false)
    }

    pub(crate) fn mark_seen(&mut self) {
        self.count.mark_unchanged();
    }
}
