//! The threads that write. Moves go first, and never wait for anything else that could take long.
//!
//! There are two kinds of write. An *append* adds events to a log. One thread commits all the appends that
//! are waiting together (group commit), in a number of statements that does not grow with the batch. A
//! *change* is any other write, given as a closure.
//!
//! - On Postgres, changes run on other threads and connections, each in its own transaction.
//! - SQLite has one writer at a time, so a few changes follow the appends in each transaction, each within
//!   a savepoint.
//!
//! An append that the batch cannot take at once, because its log is locked or gone or because the batch
//! failed, is set aside as a change. There it waits, or fails, alone.

use std::time::Duration;

use crossbeam_channel::Sender;
use tokio::sync::oneshot;

use super::alone;
use super::batch::GroupCommit;
use super::jobs::{Change, QueuedAppend, queued_change};
use crate::runtime::ThreadPoolError;
use crate::store::db::connection::Connection;
use crate::store::db::error::StoreError;
use crate::store::db::pool::Pool;
use crate::store::games::Append;

/// How long a write waits for a lock on Postgres while others are queued behind it.
pub const LOCK_TIMEOUT: Duration = Duration::from_millis(150);

/// Where changes run.
pub enum Changes {
    InTheBatch,
    Apart { pool: Pool, threads: usize },
}

pub struct Writer {
    appends: Sender<QueuedAppend>,
    changes: Sender<Box<dyn Change>>,
}

impl Writer {
    /// `pool` is for the batches alone. Up to `waiting` writes of each kind may be queued.
    pub fn start(pool: Pool, placement: Changes, waiting: usize) -> Self {
        let (appends, queued_appends) = crossbeam_channel::bounded(waiting);
        let (changes, queued_changes) = crossbeam_channel::bounded::<Box<dyn Change>>(waiting);
        let (batched_changes, retried_alone) = match placement {
            Changes::InTheBatch => (queued_changes, changes.clone()),
            Changes::Apart { pool, threads } => {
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
        let group_commit =
            GroupCommit { pool, appends: queued_appends, changes: batched_changes, retried_alone };
        spawn("writer", move || group_commit.run());
        Self { appends, changes }
    }

    /// Queues `append` at once. It is skipped if the returned future is dropped before its turn comes.
    pub fn append(&self, append: Append) -> impl Future<Output = Result<(), StoreError>> {
        let (reply, result) = oneshot::channel();
        outcome(self.appends.try_send(QueuedAppend { append, reply }).is_ok(), result)
    }

    /// Queues `change` at once. It is skipped if the returned future is dropped before its turn comes.
    pub fn change<T: Send + 'static>(
        &self,
        change: impl Fn(&mut Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> impl Future<Output = Result<T, StoreError>> {
        let (reply, result) = oneshot::channel();
        outcome(self.changes.try_send(queued_change(change, reply)).is_ok(), result)
    }
}

async fn outcome<T>(
    is_queued: bool,
    result: oneshot::Receiver<Result<T, StoreError>>,
) -> Result<T, StoreError> {
    if !is_queued {
        return Err(ThreadPoolError::Busy.into());
    }
    result.await.map_err(|_| ThreadPoolError::Panicked)?
}

fn spawn(name: &str, work: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().name(name.into()).spawn(work).expect("the system can start a thread");
}
