//! Which members are in the hall: those who have a socket of their own open, on any node.

use std::sync::Arc;

use crate::problem::Problem;
use crate::store::{Changes, Store, Topic};

/// A name follows it, so that a list of those present needs no query.
const TOPIC: &str = "member:";

/// A member is present for as long as one of these is held.
pub(crate) struct Attendance(Arc<Topic>);

impl Attendance {
    pub(crate) fn begin(store: &Store, name: &str) -> Self {
        let topic = store.topic(&format!("{TOPIC}{name}"));
        topic.count(0, 1);
        Self(topic)
    }

    /// Wakes at each [`call_on`].
    pub(crate) fn watch(&self) -> Changes {
        self.0.watch_content()
    }
}

impl Drop for Attendance {
    fn drop(&mut self) {
        self.0.count(0, -1);
    }
}

/// Has a member's sockets look again at what concerns them. Call it once the change is stored.
pub(crate) fn call_on(store: &Store, name: &str) {
    store.topic(&format!("{TOPIC}{name}")).announce();
}

/// Their names, in alphabetical order.
pub(crate) async fn present(store: &Store) -> Result<Vec<String>, Problem> {
    let mut names = Vec::from_iter(store.occupied(TOPIC).await?);
    names.sort_by_cached_key(|name| name.to_lowercase());
    Ok(names)
}
