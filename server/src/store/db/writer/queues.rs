//! The queues in front of the writer threads.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crossbeam_channel::Sender;
use futures_util::FutureExt;
use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::alone;
use super::append::Append;
use super::batch::GroupCommit;
use super::jobs::{QueuedAppend, ReplySender, WriteJob, queued_change};
use super::pacer::Pacer;
use super::stall::Stall;
use crate::runtime::{METRICS, ThreadPoolError};
use crate::store::db::connection::Connection;
use crate::store::db::error::StoreError;
use crate::store::db::pool::Pool;
use crate::store::db::timeout::with_db_timeout;

/// Where changes run.
pub enum WritePlacement {
    InTheBatch,
    Apart { pool: Pool, threads: usize },
}

/// The queue of changes. The writer threads end when this is dropped.
pub struct Writer {
    changes: Sender<Box<dyn WriteJob>>,
    last_write: Arc<Mutex<Instant>>,
    change_stall: Stall,
    append_stall: Arc<Stall>,
    _running: Sender<()>,
}

/// The queue of appends.
pub struct AppendQueue<A> {
    appends: Sender<QueuedAppend<A>>,
    last_write: Arc<Mutex<Instant>>,
    stall: Arc<Stall>,
}

impl Writer {
    /// `pool` is for the batches alone, with a connection for each of the `committers`. Up to `waiting` writes of each kind may be queued.
    pub fn start<A: Append>(
        pool: Pool,
        committers: u32,
        placement: WritePlacement,
        waiting: usize,
    ) -> (Self, AppendQueue<A>) {
        let (appends, queued_appends) = crossbeam_channel::bounded(waiting);
        let (changes, queued_changes) = crossbeam_channel::bounded::<Box<dyn WriteJob>>(waiting);
        let (batched_changes, retried_alone) = match placement {
            WritePlacement::InTheBatch => (queued_changes, changes.clone()),
            WritePlacement::Apart { pool, threads } => {
                let (retries, queued_retries) = crossbeam_channel::bounded(waiting);
                for _ in 0..threads {
                    let pool = pool.clone();
                    let queue = queued_changes.clone();
                    let retries = retries.clone();
                    spawn("changes", move || alone::commit_each(&pool, &queue, &retries));
                }
                spawn("retrier", move || alone::retry(&pool, &queued_retries));
                (crossbeam_channel::never(), retries)
            }
        };
        let (running, stopped) = crossbeam_channel::bounded(0);
        let group_commit = Arc::new(GroupCommit {
            pool,
            pacer: Pacer::new(),
            appends: queued_appends,
            changes: batched_changes,
            retried_alone,
            stopped,
        });
        for _ in 0..committers {
            let group_commit = Arc::clone(&group_commit);
            // A queue without a sender always looks ready, and the thread would spin.
            let keeps_queue_open = appends.clone();
            spawn("writer", move || {
                group_commit.run();
                drop(keeps_queue_open);
            });
        }
        let last_write = Arc::new(Mutex::new(Instant::now()));
        let stall = Arc::default();
        let writer = Self {
            changes,
            last_write: Arc::clone(&last_write),
            change_stall: Stall::default(),
            append_stall: Arc::clone(&stall),
            _running: running,
        };
        (writer, AppendQueue { appends, last_write, stall })
    }

    /// Returns once `change` is durable. It is skipped if this future is dropped before its turn comes.
    pub async fn change<T: Send + 'static>(
        &self,
        change: impl Fn(&mut Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        *self.last_write.lock() = Instant::now();
        submit(&self.changes, &self.change_stall, |reply| queued_change(change, reply)).await
    }

    /// For how long either appends or changes have been waiting or failing, with none confirmed.
    pub fn stalled_for(&self) -> Duration {
        self.append_stall.length().max(self.change_stall.length())
    }

    /// The time since the last change, or the last `AppendQueue::note_write`.
    pub fn idle_for(&self) -> Duration {
        self.last_write.lock().elapsed()
    }
}

impl<A> AppendQueue<A> {
    /// Queues `append`, and is ready once that is durable. It is skipped if the future is dropped before its turn comes.
    pub fn commit(&self, append: A) -> impl Future<Output = Result<(), StoreError>> {
        let runtime = tokio::runtime::Handle::current();
        submit(&self.appends, &self.stall, |reply| QueuedAppend { append, reply, runtime })
    }

    /// Puts off the checkpoint that waits for the database to be idle.
    pub fn note_write(&self) {
        *self.last_write.lock() = Instant::now();
    }
}

/// Queues a job at once, so that the future which waits for its reply need not hold it.
fn submit<Job, T>(
    queue: &Sender<Job>,
    stall: &Stall,
    job: impl FnOnce(ReplySender<T>) -> Job,
) -> impl Future<Output = Result<T, StoreError>> {
    let sent = Instant::now();
    stall.note_unconfirmed(sent);
    let (reply, result) = oneshot::channel();
    let queued = queue.try_send(job(reply)).map_err(|_| ThreadPoolError::Busy);
    let write = async move {
        queued?;
        result.await.map_err(|_| ThreadPoolError::Panicked)?
    };
    with_db_timeout(write).map(Result::flatten).inspect(move |outcome| {
        if outcome.as_ref().is_err_and(|error| !error.is_refusal()) {
            METRICS.commit_failures.inc();
            stall.note_unconfirmed(sent);
        } else {
            stall.note_confirmed();
        }
    })
}

fn spawn(name: &str, work: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().name(name.into()).spawn(work).expect("the system can start a thread");
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_write_that_finds_the_queue_full_is_told_apart_from_one_that_is_dropped() {
        let (queue, jobs) = crossbeam_channel::bounded::<ReplySender<()>>(1);
        let stall = Stall::default();
        let dropped = submit(&queue, &stall, |reply| reply);
        assert_eq!(submit(&queue, &stall, |reply| reply).await, Err(ThreadPoolError::Busy.into()));
        drop(jobs.recv());
        assert_eq!(dropped.await, Err(ThreadPoolError::Panicked.into()));
    }
}
