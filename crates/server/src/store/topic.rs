//! Something that sockets watch, on this node and on the others: when it changes, and who is there.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock, Weak};

use tokio::sync::Notify;

use super::changes::{Bell, Changes};
use super::{Store, StoreError, lock, sql};

/// A longer entry is not passed on with its hint, and the other nodes read it from the log.
pub(super) const LONGEST_PASSED_ENTRY: usize = 350;
/// A node that has not taken in so many reads them from the log.
const MOST_PASSED_ENTRIES: usize = 8;

/// How many are present in each role.
pub(super) type Roles = BTreeMap<usize, usize>;

pub(crate) struct Topic {
    key: String,
    all: Arc<Topics>,
    bell: Bell,
    /// For those who do not care who comes and goes. Most topics have none.
    content_bell: OnceLock<Bell>,
    /// Entries that other nodes have committed and passed on, each with its `seq`.
    passed: Mutex<Vec<(i64, String)>>,
    /// Counts the hints that another node may have changed it.
    hints: AtomicU64,
    crowd: Mutex<Crowd>,
}

#[derive(Default)]
struct Crowd {
    here: Roles,
    elsewhere: Roles,
    /// Counts the hints that `elsewhere` has changed.
    hints: u64,
    /// What that count was when `elsewhere` was read.
    read_at: Option<u64>,
}

/// What one node tells the others about a topic.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Hint {
    Changed,
    Crowd,
    /// Its log has this entry at this `seq`, and nothing else has changed.
    Appended(i64, String),
}

/// The topics that are in use on this node.
pub(super) struct Topics {
    is_shared: bool,
    by_key: Mutex<HashMap<String, Weak<Topic>>>,
    pub(super) unsent: Mutex<HashSet<(Hint, String)>>,
    pub(super) has_unsent: Notify,
    /// Those whose presence here has changed since it was stored.
    pub(super) unstored: Mutex<HashMap<String, Arc<Topic>>>,
    pub(super) has_unstored: Notify,
}

impl Store {
    /// The one topic of this key. It lasts while somebody holds it.
    pub(crate) fn topic(&self, key: &str) -> Arc<Topic> {
        let all = &self.core.topics;
        let mut by_key = lock(&all.by_key);
        by_key.get(key).and_then(Weak::upgrade).unwrap_or_else(|| {
            let topic = Arc::new(Topic {
                key: key.to_owned(),
                all: all.clone(),
                bell: Bell::default(),
                content_bell: OnceLock::new(),
                passed: Mutex::default(),
                hints: AtomicU64::new(0),
                crowd: Mutex::default(),
            });
            by_key.insert(key.to_owned(), Arc::downgrade(&topic));
            topic
        })
    }

    /// What follows `prefix` in the keys of the topics in which somebody is present, on any node.
    pub(crate) async fn occupied(&self, prefix: &str) -> Result<BTreeSet<String>, StoreError> {
        let mut keys = Vec::new();
        if self.is_shared() {
            let query = sql("SELECT topic FROM presence WHERE starts_with(topic, $1) AND node <> $2");
            keys.extend(
                self.rows::<(String,)>(query.bind(prefix).bind(self.node())).await?.into_iter().map(|row| row.0),
            );
        }
        let here = self.core.topics.in_use().into_iter().filter(|topic| topic.key.starts_with(prefix));
        keys.extend(here.filter(|topic| !topic.present_here().is_empty()).map(|topic| topic.key.clone()));
        Ok(keys.iter().map(|key| key[prefix.len()..].to_owned()).collect())
    }

    /// Reads who is present on the other nodes, unless that is known.
    pub(crate) async fn look_around(&self, topic: &Topic) -> Result<(), StoreError> {
        let hints = match &*lock(&topic.crowd) {
            crowd if !self.is_shared() || crowd.read_at == Some(crowd.hints) => return Ok(()),
            crowd => crowd.hints,
        };
        let query = sql("SELECT roles FROM presence WHERE topic = $1 AND node <> $2");
        let mut elsewhere = Roles::new();
        for (roles,) in self.rows::<(String,)>(query.bind(&*topic.key).bind(self.node())).await? {
            for (role, count) in serde_json::from_str::<Roles>(&roles).unwrap_or_default() {
                *elsewhere.entry(role).or_default() += count;
            }
        }
        let mut crowd = lock(&topic.crowd);
        (crowd.elsewhere, crowd.read_at) = (elsewhere, Some(hints));
        Ok(())
    }
}

impl Topic {
    pub(crate) fn key(&self) -> &str {
        &self.key
    }

    /// Wakes after each change on any node, and when somebody comes or goes.
    pub(crate) fn watch(self: &Arc<Self>) -> Changes {
        self.bell.listen(self)
    }

    /// Wakes after each change on any node.
    pub(crate) fn watch_content(self: &Arc<Self>) -> Changes {
        self.content_bell.get_or_init(Bell::default).listen(self)
    }

    /// Wakes the watchers on this node.
    pub(crate) fn wake(&self) {
        self.bells().for_each(|bell| bell.count(true));
    }

    /// Counts a change that was read before its hint came, which will wake the watchers.
    pub(crate) fn outdate(&self) {
        self.bells().for_each(|bell| bell.count(false));
    }

    fn bells(&self) -> impl Iterator<Item = &Bell> {
        self.content_bell.get().into_iter().chain([&self.bell])
    }

    /// Like [`Self::announce`], for one entry of a log. Passing it on spares each other node a query.
    pub(crate) fn announce_entry(&self, seq: i64, entry: String) {
        self.wake();
        let hint = if entry.len() <= LONGEST_PASSED_ENTRY { Hint::Appended(seq, entry) } else { Hint::Changed };
        self.all.send(hint, &self.key);
    }

    /// The entries after `seq` that were passed on, or `None` if some between them are missing.
    pub(crate) fn take_entries_after(&self, seq: i64) -> Option<Vec<String>> {
        let mut passed = std::mem::take(&mut *lock(&self.passed));
        passed.retain(|(own, _)| *own > seq);
        passed.sort_unstable();
        passed.into_iter().zip(seq + 1..).map(|((own, entry), next)| (own == next).then_some(entry)).collect()
    }

    pub(crate) fn has_passed_entries(&self) -> bool {
        !lock(&self.passed).is_empty()
    }

    /// Wakes the watchers on all nodes. Call it once the change is stored.
    pub(crate) fn announce(&self) {
        self.wake();
        self.tell_others();
    }

    pub(crate) fn tell_others(&self) {
        self.all.send(Hint::Changed, &self.key);
    }

    /// What was read from the database is current for as long as this number stays as it was before the reading.
    pub(crate) fn hints(&self) -> u64 {
        self.hints.load(Ordering::SeqCst)
    }

    /// Makes what was read count as old, if other nodes could have changed it.
    pub(crate) fn doubt(&self) {
        self.hints.fetch_add(self.all.is_shared.into(), Ordering::SeqCst);
    }

    /// Counts somebody as having come, with 1, or gone, with -1.
    pub(crate) fn count(self: &Arc<Self>, role: usize, change: isize) {
        {
            let here = &mut lock(&self.crowd).here;
            match here.get(&role).unwrap_or(&0).saturating_add_signed(change) {
                0 => here.remove(&role),
                count => here.insert(role, count),
            };
        }
        self.all.store_soon(self);
        self.bell.count(true);
    }

    /// How many are present in a role, on all nodes as of [`Store::look_around`].
    pub(crate) fn present(&self, role: usize) -> usize {
        let crowd = lock(&self.crowd);
        [&crowd.here, &crowd.elsewhere].iter().filter_map(|roles| roles.get(&role)).sum()
    }

    pub(super) fn present_here(&self) -> Roles {
        lock(&self.crowd).here.clone()
    }

    /// Notes another node's hint, and wakes whom it concerns.
    fn take(&self, hint: Hint) {
        match hint {
            Hint::Crowd => {
                lock(&self.crowd).hints += 1;
                return self.bell.count(true);
            }
            Hint::Changed => self.doubt(),
            Hint::Appended(seq, entry) => match lock(&self.passed) {
                mut passed if passed.len() < MOST_PASSED_ENTRIES => passed.push((seq, entry)),
                _ => self.doubt(),
            },
        }
        self.wake();
    }
}

impl Drop for Topic {
    fn drop(&mut self) {
        let mut by_key = lock(&self.all.by_key);
        if by_key.get(&self.key).is_some_and(|known| known.strong_count() == 0) {
            by_key.remove(&self.key);
        }
    }
}

impl Topics {
    pub(super) fn new(is_shared: bool) -> Arc<Self> {
        Arc::new(Self {
            is_shared,
            by_key: Mutex::default(),
            unsent: Mutex::default(),
            has_unsent: Notify::new(),
            unstored: Mutex::default(),
            has_unstored: Notify::new(),
        })
    }

    pub(super) fn in_use(&self) -> Vec<Arc<Topic>> {
        lock(&self.by_key).values().filter_map(Weak::upgrade).collect()
    }

    pub(super) fn send(&self, hint: Hint, key: &str) {
        if self.is_shared {
            lock(&self.unsent).insert((hint, key.to_owned()));
            self.has_unsent.notify_one();
        }
    }

    pub(super) fn store_soon(&self, topic: &Arc<Topic>) {
        if self.is_shared {
            lock(&self.unstored).insert(topic.key.clone(), topic.clone());
            self.has_unstored.notify_one();
        }
    }

    pub(super) fn receive(&self, hint: Hint, key: &str) {
        let topic = lock(&self.by_key).get(key).and_then(Weak::upgrade);
        if let Some(topic) = topic {
            topic.take(hint);
        }
    }

    /// Wakes every watcher. If hints may have been missed, everything is read again.
    pub(super) fn wake_all(&self, missed_hints: bool) {
        for topic in self.in_use() {
            if missed_hints {
                topic.doubt();
                lock(&topic.crowd).hints += 1;
            }
            topic.wake();
        }
    }
}
