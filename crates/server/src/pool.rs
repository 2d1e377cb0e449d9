//! Runs heavy work off the request threads, a bounded amount at a time.

use std::sync::Arc;

use tokio::sync::{Semaphore, oneshot};

use crate::http::Problem;

pub(crate) struct Pool {
    running: Arc<Semaphore>,
    admitted: Semaphore,
    yields: bool,
}

impl Pool {
    /// A pool that runs `threads` jobs at once and lets `queue` more wait.
    pub(crate) fn new(threads: usize, queue: usize) -> Self {
        Self { running: Arc::new(Semaphore::new(threads)), admitted: Semaphore::new(threads + queue), yields: false }
    }

    /// A pool for long computations, whose threads give way to everything else.
    pub(crate) fn background(threads: usize, queue: usize) -> Self {
        Self { yields: true, ..Self::new(threads, queue) }
    }

    /// A background pool that leaves one core to the live games, where there is one to leave.
    pub(crate) fn on_spare_cores(queue: usize) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self::background((cores - 1).max(1), queue)
    }

    /// Waits for a turn and does the work. 503 at once if the queue is full.
    pub(crate) async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Problem> {
        let busy = |_| Problem::unavailable("The hall is busy. Try again in a moment.");
        let _place = self.admitted.try_acquire().map_err(busy)?;
        // The thread keeps its permit, since it goes on even when the request is dropped.
        let turn = self.running.clone().acquire_owned().await.map_err(Problem::internal)?;
        let job = move || {
            let _turn = turn;
            work()
        };
        if !self.yields {
            return tokio::task::spawn_blocking(job).await.map_err(Problem::internal);
        }
        // A thread cannot get its priority back, so it must not be one that other work will reuse.
        let (done, outcome) = oneshot::channel();
        let thread = std::thread::Builder::new().name("background".to_owned());
        let give_way_and_work = move || {
            give_way();
            drop(done.send(job()));
        };
        thread.spawn(give_way_and_work).map_err(Problem::internal)?;
        outcome.await.map_err(|_| Problem::internal("a background job panicked"))
    }
}

/// Leaves this thread a tenth of a core that others want. Only Linux keeps a niceness for each thread.
fn give_way() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(target_os = "linux")]
    #[tokio::test]
    async fn only_background_work_gives_way() {
        let niceness = || rustix::process::getpriority_process(None).unwrap();
        let usual = niceness();
        assert_eq!(Pool::background(1, 0).run(niceness).await.unwrap(), (usual + 10).min(19));
        assert_eq!((Pool::new(1, 0).run(niceness).await.unwrap(), niceness()), (usual, usual));
    }

    #[tokio::test]
    async fn work_past_the_queue_is_refused_and_the_rest_is_done() {
        let pool = Pool::new(1, 1);
        let (release, released) = std::sync::mpsc::channel();
        let (first, second, third) = tokio::join!(biased; pool.run(move || released.recv().unwrap()), pool.run(|| 2), async {
            let refused = pool.run(|| 3).await;
            release.send(1).unwrap();
            refused
        });
        assert_eq!((first.unwrap(), second.unwrap()), (1, 2));
        assert_eq!(third.unwrap_err().status(), 503);
    }
}
