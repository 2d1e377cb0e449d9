//! Runs heavy work off the request threads, a bounded amount at a time.

use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::http::Problem;

pub(crate) struct Pool {
    running: Arc<Semaphore>,
    admitted: Semaphore,
}

impl Pool {
    /// A pool that runs `threads` jobs at once and lets `queue` more wait.
    pub(crate) fn new(threads: usize, queue: usize) -> Self {
        Self { running: Arc::new(Semaphore::new(threads)), admitted: Semaphore::new(threads + queue) }
    }

    /// A pool that leaves one core to the live games, where there is one to leave.
    pub(crate) fn on_spare_cores(queue: usize) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self::new((cores - 1).max(1), queue)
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
        tokio::task::spawn_blocking(job).await.map_err(Problem::internal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
