//! A thread pool for blocking work, behind a bounded queue, so that none of it runs beside an actor.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crossbeam_channel::Sender;
use tokio::sync::oneshot;

type Job = Box<dyn FnOnce() + Send>;

/// How many cores this process may use.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

pub struct ThreadPool {
    queue: Sender<Job>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ThreadPoolError {
    #[error("too much work is waiting")]
    Busy,
    #[error("the work panicked")]
    Panicked,
}

impl ThreadPool {
    /// Starts `threads` threads, each of which calls `prepare` first. They end when the pool is dropped.
    pub fn new(name: &str, threads: usize, waiting: usize, prepare: fn()) -> Self {
        let (queue, jobs) = crossbeam_channel::bounded::<Job>(waiting);
        for _ in 0..threads {
            let jobs = jobs.clone();
            let work = move || {
                prepare();
                // A panic is printed by the hook, and reaches the caller as a dropped reply.
                jobs.iter().for_each(|job| drop(catch_unwind(AssertUnwindSafe(job))));
            };
            std::thread::Builder::new().name(name.into()).spawn(work).expect("the system can start a thread");
        }
        Self { queue }
    }

    pub fn waiting(&self) -> usize {
        self.queue.len()
    }

    /// Queues `work` at once. It is skipped if the returned future is dropped before its turn comes.
    pub fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> impl Future<Output = Result<T, ThreadPoolError>> {
        let (reply, result) = oneshot::channel();
        let queued = self.queue.try_send(Box::new(move || {
            if !reply.is_closed() {
                drop(reply.send(work()));
            }
        }));
        async move {
            queued.map_err(|_| ThreadPoolError::Busy)?;
            result.await.map_err(|_| ThreadPoolError::Panicked)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn work_past_the_bound_is_refused_and_the_rest_is_done() {
        let thread_pool = ThreadPool::new("test", 1, 2, || ());
        let (begin, begun) = oneshot::channel();
        let (release, held) = oneshot::channel();
        let first = thread_pool.run(move || (begin.send(()), held.blocking_recv()));
        begun.await.unwrap();
        let second = thread_pool.run(|| 2);
        let third = thread_pool.run(|| 3);
        let fourth = thread_pool.run(|| 4);
        assert_eq!(fourth.await, Err(ThreadPoolError::Busy));
        release.send(()).unwrap();
        assert!(first.await.is_ok());
        assert_eq!((second.await, third.await), (Ok(2), Ok(3)));
    }

    #[tokio::test]
    async fn a_thread_outlives_a_panic() {
        let thread_pool = ThreadPool::new("test", 1, 2, || ());
        assert_eq!(thread_pool.run::<()>(|| panic!("on purpose")).await, Err(ThreadPoolError::Panicked));
        assert_eq!(thread_pool.run(|| 1).await, Ok(1));
    }
}
