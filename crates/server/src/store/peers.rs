//! Keeps a node in touch with the others that share its database.
//!
//! `NOTIFY` carries only hints, sent after their commits. They are lost when a listener reconnects or a sender dies,
//! so after either everything in use is read again. No hint is needed for a request to get the right answer.

use std::collections::HashSet;
use std::mem::take;
use std::sync::Mutex;
use std::time::Duration;

use serde_json::json;
use sqlx::postgres::PgConnectOptions;
use tokio::time::{sleep, timeout};

use super::database::Place;
use super::topic::{Hint, LONGEST_PASSED_ENTRY};
use super::{Store, StoreError, connection, lock, patiently, row, sql};
use crate::token;

const SIGN_OF_LIFE: Duration = Duration::from_millis(500);
/// In play time, which stands still while the database is away, so that an outage counts no node as dead.
const GIVEN_UP_AFTER_MS: i64 = 3_000;
/// A node hears its own signs of life, so a longer silence means that its listener is cut off.
const LONGEST_SILENCE: Duration = Duration::from_secs(3);
const AFTER_FAULT: Duration = Duration::from_millis(250);
/// `NOTIFY` takes a lock of the whole server, so hints gather for this long.
const HINT_PACE: Duration = Duration::from_millis(4);
const PRESENCE_PACE: Duration = Duration::from_millis(50);
/// A payload must stay under 8,000 bytes, and the rest of a line is far shorter than the difference.
const FULL_PAYLOAD: usize = 7_500 - LONGEST_PASSED_ENTRY;

row! {
    struct Node {
        id: String,
        sockets: i64,
    }
}

pub(super) struct Peers {
    node: String,
    /// The other nodes, with the number of sockets that each has open.
    others: Mutex<Vec<Node>>,
}

impl Peers {
    pub(super) fn new() -> Self {
        Self { node: token::new_id(), others: Mutex::default() }
    }
}

impl Store {
    /// This process's name among the nodes.
    pub(crate) fn node(&self) -> &str {
        &self.core.peers.node
    }

    pub(crate) fn other_nodes(&self) -> usize {
        lock(&self.core.peers.others).len()
    }

    /// Whether this is the node to do the chores that one is enough for. For a moment, two may think so.
    pub(crate) fn is_first_node(&self) -> bool {
        lock(&self.core.peers.others).iter().all(|other| other.id.as_str() > self.node())
    }

    pub(crate) fn sockets_elsewhere(&self) -> usize {
        lock(&self.core.peers.others).iter().map(|node| node.sockets as usize).sum()
    }

    /// Makes this node known to the others, which must happen before it changes anything.
    pub(crate) async fn join(&self) -> Result<(), StoreError> {
        if self.is_shared() { self.show_life(0).await } else { Ok(()) }
    }

    /// Tells the others that this node has gone, sooner than they would find out.
    pub(crate) async fn leave(&self) {
        if self.is_shared() {
            let _ = self.send_hints().await;
            let _ = self.write(vec![sql("DELETE FROM nodes WHERE id = $1").bind(self.node())]).await;
        }
    }

    /// Runs for ever, if there can be other nodes.
    pub(crate) async fn keep_in_touch(&self, open_sockets: impl Fn() -> usize) {
        let topics = &self.core.topics;
        if let Place::Postgres(options) = self.core.database.place() {
            tokio::join!(
                repeat(SIGN_OF_LIFE, || self.show_life(open_sockets())),
                repeat(AFTER_FAULT, || self.listen(options)),
                repeat(HINT_PACE, || async {
                    topics.has_unsent.notified().await;
                    self.send_hints().await.inspect_err(|_| topics.has_unsent.notify_one())
                }),
                repeat(PRESENCE_PACE, || async {
                    topics.has_unstored.notified().await;
                    self.store_presence().await
                }),
            );
        }
    }

    async fn show_life(&self, sockets: usize) -> Result<(), StoreError> {
        let topics = &self.core.topics;
        topics.has_unsent.notify_one();
        let renew = sql("UPDATE nodes SET seen = (SELECT now FROM play_time), sockets = $2 WHERE id = $1 RETURNING id");
        if self.fetch(renew.bind(self.node()).bind(sockets as i64)).await?.is_empty() {
            let join = sql("INSERT INTO nodes (id, seen, sockets) SELECT $1, now, 0 FROM play_time");
            self.fetch(join.bind(self.node())).await?;
            // If it was given up for dead, its presence went with it.
            topics.in_use().iter().for_each(|topic| topics.store_soon(topic));
        }
        let bury = sql("DELETE FROM nodes WHERE seen < (SELECT now FROM play_time) - $1");
        self.fetch(bury.bind(GIVEN_UP_AFTER_MS)).await?;
        let others: Vec<Node> =
            self.rows(sql("SELECT id, sockets FROM nodes WHERE id <> $1").bind(self.node())).await?;
        let alive: HashSet<_> = others.iter().map(|node| node.id.clone()).collect();
        let before = std::mem::replace(&mut *lock(&self.core.peers.others), others);
        let gone: Vec<_> = before.iter().map(|node| &node.id).filter(|node| !alive.contains(*node)).collect();
        if !gone.is_empty() {
            tracing::info!(?gone, "another node has gone");
            topics.wake_all(true);
        }
        Ok(())
    }

    /// A payload is the sender's name, and then a line for each hint.
    async fn send_hints(&self) -> Result<(), StoreError> {
        let hints = take(&mut *lock(&self.core.topics.unsent));
        let mut lines = hints.iter().peekable();
        loop {
            let mut payload = self.node().to_owned();
            while let Some((hint, key)) = lines.next_if(|_| payload.len() < FULL_PAYLOAD) {
                payload.push_str(&match hint {
                    Hint::Changed => format!("\n+{key}"),
                    Hint::Crowd => format!("\n@{key}"),
                    Hint::Appended(seq, entry) => format!("\n={key} {seq} {entry}"),
                });
            }
            let notify = sql("SELECT pg_notify('chesshall_' || md5(current_schema()), $1)");
            if let Err(error) = self.fetch(notify.bind(payload)).await {
                lock(&self.core.topics.unsent).extend(hints);
                return Err(error);
            }
            if lines.peek().is_none() {
                return Ok(());
            }
        }
    }

    async fn listen(&self, options: &PgConnectOptions) -> Result<(), StoreError> {
        let topics = &self.core.topics;
        let channel = self.row(sql("SELECT 'chesshall_' || md5(current_schema())")).await?;
        let (channel,): (String,) = channel.unwrap_or_default();
        let mut listener = patiently(async {
            let mut listener = connection::listener(options).await?;
            listener.eager_reconnect(false);
            listener.listen(&channel).await?;
            Ok(listener)
        })
        .await?;
        topics.wake_all(true);
        while let Ok(Ok(Some(notice))) = timeout(LONGEST_SILENCE, listener.try_recv()).await {
            let mut lines = notice.payload().lines();
            if lines.next() != Some(self.node()) {
                lines.filter_map(read_hint).for_each(|(hint, key)| topics.receive(hint, key));
            }
        }
        Ok(())
    }

    async fn store_presence(&self) -> Result<(), StoreError> {
        let topics = &self.core.topics;
        let changed: Vec<_> = take(&mut *lock(&topics.unstored)).into_values().collect();
        // In parts, so that moves get their turn when a crowd arrives.
        for (index, part) in changed.chunks(100).enumerate() {
            let statements = part.iter().map(|topic| match topic.present_here() {
                roles if roles.is_empty() => {
                    sql("DELETE FROM presence WHERE topic = $1 AND node = $2").bind(topic.key()).bind(self.node())
                }
                roles => sql("INSERT INTO presence (topic, node, roles) VALUES ($1, $2, $3)
                              ON CONFLICT (topic, node) DO UPDATE SET roles = excluded.roles")
                .bind(topic.key())
                .bind(self.node())
                .bind(json!(roles).to_string())
                .batched(),
            });
            if let Err(error) = self.write(statements.collect()).await {
                changed[index * 100..].iter().for_each(|topic| topics.store_soon(topic));
                return Err(error);
            }
            part.iter().for_each(|topic| topics.send(Hint::Crowd, topic.key()));
        }
        Ok(())
    }
}

fn read_hint(line: &str) -> Option<(Hint, &str)> {
    match line.split_at_checked(1)? {
        ("+", key) => Some((Hint::Changed, key)),
        ("@", key) => Some((Hint::Crowd, key)),
        (_, rest) => {
            let (key, rest) = rest.split_once(' ')?;
            let (seq, entry) = rest.split_once(' ')?;
            Some((Hint::Appended(seq.parse().ok()?, entry.to_owned()), key))
        }
    }
}

async fn repeat<Step: Future<Output = Result<(), StoreError>>>(pause: Duration, step: impl Fn() -> Step) {
    loop {
        let outcome = step().await.inspect_err(|error| tracing::debug!(%error, "cannot reach the other nodes"));
        sleep(if outcome.is_ok() { pause } else { AFTER_FAULT }).await;
    }
}
