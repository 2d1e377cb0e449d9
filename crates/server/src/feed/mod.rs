//! The live feed: a change is turned into an edition once for each audience, and all its sockets share that.
//!
//! Nothing is pushed. A socket that is woken asks for the latest edition, and the first to ask makes it.

mod page;
mod patch;

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use tokio::time::Instant;

use crate::caller::Caller;
use crate::problem::Problem;
use crate::store::Changes;
pub(crate) use page::{Page, PageMessage, Reader};

/// An edition may hold what time alone changes, such as a clock, so whoever comes later than this gets a new one.
const FRESH: Duration = Duration::from_millis(250);
/// An audience rests this many times as long as its edition took, so that watching leaves most time for the work.
const REST_TO_WORK: u32 = 3;
const LONGEST_REST: Duration = Duration::from_millis(300);
/// A timer is no finer than this.
const SHORTEST_REST: Duration = Duration::from_millis(2);

/// What an audience is told of one state of its subject.
pub(crate) trait Edition: Send + Sync + Sized + 'static {
    /// Takes over from the last one what those who have that need.
    fn after(self, _last: &Self) -> Self {
        self
    }

    /// Whether the hall has the memory to keep it.
    fn has_room(&self) -> bool {
        true
    }
}

/// An audience and the tag of its language.
type Key<Audience> = (Audience, &'static str);
type Channels<Audience, E> = Mutex<HashMap<Key<Audience>, Weak<Channel<Audience, E>>>>;

/// The audiences of one kind of subject.
pub(crate) struct Feed<Audience: Eq + Hash, E>(Arc<Channels<Audience, E>>);

/// It lasts while a socket holds it.
struct Channel<Audience: Eq + Hash, E> {
    key: Key<Audience>,
    all: Arc<Channels<Audience, E>>,
    changes: Changes,
    latest: tokio::sync::Mutex<Option<Latest<E>>>,
}

struct Latest<E> {
    edition: Arc<E>,
    /// The subject's count of changes before it was read.
    count: u64,
    made: Instant,
    rest: Duration,
}

impl<Audience: Eq + Hash, E> Default for Feed<Audience, E> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<Audience: Clone + Eq + Hash, E> Feed<Audience, E> {
    /// Joins the audience in the caller's language. All who do must be entitled to the same edition.
    pub(crate) fn subscribe(&self, audience: Audience, changes: &Changes) -> Subscription<Audience, E> {
        let key = (audience, Caller::current().language().tag());
        let mut channels = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        Subscription(channels.get(&key).and_then(Weak::upgrade).unwrap_or_else(|| {
            let channel =
                Channel { key: key.clone(), all: self.0.clone(), changes: changes.clone(), latest: None.into() };
            let channel = Arc::new(channel);
            channels.insert(key, Arc::downgrade(&channel));
            channel
        }))
    }
}

impl<Audience: Eq + Hash, E> Drop for Channel<Audience, E> {
    fn drop(&mut self) {
        let mut channels = self.all.lock().unwrap_or_else(PoisonError::into_inner);
        if channels.get(&self.key).is_some_and(|known| known.strong_count() == 0) {
            channels.remove(&self.key);
        }
    }
}

/// One socket's place in an audience.
pub(crate) struct Subscription<Audience: Eq + Hash, E>(Arc<Channel<Audience, E>>);

impl<Audience: Eq + Hash, E: Edition> Subscription<Audience, E> {
    /// The edition of the subject as it is now. `make` runs only if nobody has made that yet.
    pub(crate) async fn latest(&self, make: impl Future<Output = Result<E, Problem>>) -> Result<Arc<E>, Problem> {
        let Channel { changes, latest, .. } = &*self.0;
        // What changes while this socket waits its turn wakes it again.
        let wanted = changes.count();
        let mut latest = latest.lock().await;
        match &*latest {
            Some(last) if last.count >= wanted && last.made.elapsed() < FRESH => return Ok(last.edition.clone()),
            Some(last) if last.made.elapsed() + SHORTEST_REST < last.rest => {
                tokio::time::sleep_until(last.made + last.rest).await;
            }
            _ => {}
        }
        let (count, began) = (changes.count(), Instant::now());
        let mut edition = make.await?;
        if let Some(last) = latest.take() {
            edition = edition.after(&last.edition);
        }
        let edition = Arc::new(edition);
        let rest = (began.elapsed() * REST_TO_WORK).min(LONGEST_REST);
        *latest = edition.has_room().then(|| Latest { edition: edition.clone(), count, made: Instant::now(), rest });
        Ok(edition)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering};

    use futures_util::future::try_join_all;

    use super::*;
    use crate::store::Store;
    use crate::store::tests::Scratch;

    impl Edition for u32 {}

    #[tokio::test]
    async fn an_edition_is_made_once_for_each_change_and_audience() {
        let scratch = Scratch::new();
        let topic = Store::open(&scratch.database()).await.unwrap().topic("subject");
        tokio::time::pause();
        let (feed, made) = (Feed::default(), AtomicU32::new(0));
        let sockets = ["public", "public", "public", "staff"].map(|audience| feed.subscribe(audience, &topic.watch()));
        let make = async || Ok(made.fetch_add(1, Ordering::SeqCst));
        let editions = async || {
            let editions = try_join_all(sockets.iter().map(|socket| socket.latest(make()))).await.unwrap();
            editions.iter().map(|edition| **edition).collect::<Vec<_>>()
        };
        assert_eq!([editions().await, editions().await], [[0, 0, 0, 1]; 2]);
        topic.wake();
        assert_eq!(editions().await, [2, 2, 2, 3]);
        tokio::time::advance(FRESH).await;
        assert_eq!(editions().await, [4, 4, 4, 5]);
        drop(sockets);
        assert!(feed.0.lock().unwrap().is_empty());
    }
}
