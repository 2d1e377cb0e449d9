//! Runs heavy work off the request threads, a bounded amount at a time. Work that nobody waits for is never begun.

mod queue;

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use chesshall_words::message;
use tokio::sync::oneshot;

use crate::caller::Caller;
use crate::problem::Problem;
use queue::{Place, Queue};

#[derive(Clone)]
pub(crate) struct Pool {
    queue: Queue,
    yields: bool,
}

impl Pool {
    /// A pool that runs `threads` jobs at once and lets `queue` more wait.
    pub(crate) fn new(threads: usize, queue: usize) -> Self {
        Self { queue: Queue::new(threads, queue), yields: false }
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

    /// Waits for a thread. It is refused if the queue is full and the caller has the most in it.
    ///
    /// Work on a log takes its turn first and the lock second, so that nobody who needs the log waits for this queue.
    pub(crate) async fn turn(&self) -> Result<Turn, Problem> {
        let place = self.queue.join(Caller::current().address()).await;
        let place = place.map_err(|_| Problem::too_many(message!("hall-busy")))?;
        Ok(Turn { place: Arc::new(place), yields: self.yields })
    }

    /// Waits for a turn and does the work.
    pub(crate) async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Problem> {
        self.turn().await?.run(work).await
    }

    /// The same for long work, which must watch the flag: that is raised when nobody waits for it any more.
    pub(crate) async fn run_while_wanted<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Arc<AtomicBool>) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        self.turn().await?.run_while_wanted(work).await
    }
}

type Outcome = Box<dyn Any + Send>;

struct RaisedOnDrop(Arc<AtomicBool>);

impl Drop for RaisedOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// The use of one of a pool's threads, until it is dropped.
pub(crate) struct Turn {
    place: Arc<Place>,
    yields: bool,
}

impl Turn {
    pub(crate) async fn run_while_wanted<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Arc<AtomicBool>) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let waiting = RaisedOnDrop(Arc::default());
        let abandoned = waiting.0.clone();
        self.run(move || work(&abandoned)).await
    }

    pub(crate) async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Problem> {
        let outcome = self.run_boxed(Box::new(move || Box::new(work()))).await?;
        Ok(*outcome.downcast().expect("it is what the work returned"))
    }

    /// Tasks and threads are much code, which without the boxes would be compiled again for each of 140 callers.
    async fn run_boxed(&self, work: Box<dyn FnOnce() -> Outcome + Send>) -> Result<Outcome, Problem> {
        // The thread keeps the place, since it goes on even when the request is dropped.
        let place = self.place.clone();
        let caller = Caller::current();
        let job = move || {
            let _place = place;
            caller.serve_blocking(work)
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
        assert_eq!(third.unwrap_err().kind(), crate::problem::Kind::TooMany);
    }

    #[tokio::test]
    async fn endless_work_ends_with_its_request() {
        let (pool, (begin, begun)) = (Pool::new(1, 1), oneshot::channel());
        let endless = pool.run_while_wanted(|abandoned| {
            begin.send(()).unwrap();
            while !abandoned.load(Ordering::Relaxed) {
                std::thread::yield_now();
            }
        });
        tokio::select! {
            _ = endless => unreachable!(),
            _ = begun => {}
        }
        assert_eq!(pool.run(|| 1).await.unwrap(), 1);
    }
}
