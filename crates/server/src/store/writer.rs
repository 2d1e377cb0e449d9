//! The one writer. Whatever queues up during a commit goes into the next one, so many moves share an fsync.

use std::time::{Duration, Instant};

use sqlx::AnyPool;
use tokio::sync::{mpsc, oneshot};

use super::{PlayTime, Statement, StoreError};

const LONGEST_QUEUE: usize = 8192;
const LARGEST_GROUP: usize = 512;
/// A kill gives the player on move about this much time back, at most.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// Commits that come faster than this do not each store the play time.
const STAMP_GAP: Duration = Duration::from_millis(200);

pub(super) struct Job {
    pub(super) statements: Vec<Statement>,
    pub(super) reply: oneshot::Sender<Result<u64, StoreError>>,
}

struct Writer {
    pool: AnyPool,
    time: PlayTime,
    stamped: Option<Instant>,
}

pub(super) fn start(pool: AnyPool, time: PlayTime) -> mpsc::Sender<Job> {
    let (jobs, queue) = mpsc::channel(LONGEST_QUEUE);
    tokio::spawn(Writer { pool, time, stamped: None }.run(queue));
    jobs
}

impl Writer {
    async fn run(mut self, mut queue: mpsc::Receiver<Job>) {
        while !self.pool.is_closed() {
            let mut group = Vec::new();
            match tokio::time::timeout(HEARTBEAT, queue.recv_many(&mut group, LARGEST_GROUP)).await {
                Ok(0) => break,
                Ok(_) => self.write(group).await,
                Err(_quiet) => {
                    if let Err(error) = self.time.stamp_if_needed().query().execute(&self.pool).await {
                        tracing::debug!(%error, "cannot store the play time");
                    }
                }
            }
        }
    }

    async fn write(&mut self, group: Vec<Job>) {
        if group.len() > 1
            && let Ok(changed) = self.commit(&group).await
        {
            for (job, rows) in group.into_iter().zip(changed) {
                let _ = job.reply.send(Ok(rows));
            }
            return;
        }
        // One job's fault must not fail the others.
        for job in group {
            let outcome = self.commit(std::slice::from_ref(&job)).await;
            let _ = job.reply.send(outcome.map(|changed| changed[0]));
        }
    }

    async fn commit(&mut self, group: &[Job]) -> Result<Vec<u64>, StoreError> {
        let mut transaction = self.pool.begin_with("BEGIN IMMEDIATE").await?;
        let mut changed = Vec::with_capacity(group.len());
        for job in group {
            let mut rows = 0;
            for statement in &job.statements {
                rows += statement.query().execute(&mut *transaction).await?.rows_affected();
            }
            changed.push(rows);
        }
        let stamp = self.stamped.is_none_or(|last| last.elapsed() >= STAMP_GAP);
        if stamp {
            self.time.stamp().query().execute(&mut *transaction).await?;
        }
        transaction.commit().await?;
        if stamp {
            self.stamped = Some(Instant::now());
        }
        Ok(changed)
    }
}
