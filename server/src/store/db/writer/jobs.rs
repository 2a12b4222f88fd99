//! Writes as they wait in a queue, and one attempt at committing them.

use std::time::Duration;

use tokio::sync::oneshot;

use super::append::Append;
use crate::runtime::{METRICS, ThreadPoolError};
use crate::store::db::connection::Connection;
use crate::store::db::error::StoreError;
use crate::store::db::pool::Pool;

/// How long a write waits for a lock on Postgres while others are queued behind it.
pub const LOCK_TIMEOUT: Duration = Duration::from_millis(150);

pub type ReplySender<T> = oneshot::Sender<Result<T, StoreError>>;

pub trait WriteJob: Send {
    fn is_wanted(&self) -> bool;
    fn run(&mut self, connection: &mut Connection) -> Result<(), StoreError>;
    fn answer(self: Box<Self>, committed: Result<(), StoreError>);
}

struct QueuedChange<F, T> {
    change: F,
    result: Option<T>,
    reply: ReplySender<T>,
}

impl<T: Send, F: Fn(&mut Connection) -> Result<T, StoreError> + Send> WriteJob for QueuedChange<F, T> {
    fn is_wanted(&self) -> bool {
        !self.reply.is_closed()
    }

    fn run(&mut self, connection: &mut Connection) -> Result<(), StoreError> {
        self.result = Some((self.change)(connection)?);
        Ok(())
    }

    fn answer(self: Box<Self>, committed: Result<(), StoreError>) {
        let Self { result, reply, .. } = *self;
        drop(reply.send(committed.map(|()| result.expect("a committed change has run"))));
    }
}

pub fn queued_change<T: Send + 'static>(
    change: impl Fn(&mut Connection) -> Result<T, StoreError> + Send + 'static,
    reply: ReplySender<T>,
) -> Box<dyn WriteJob> {
    Box::new(QueuedChange { change, result: None, reply })
}

pub struct QueuedAppend<A> {
    pub append: A,
    pub reply: ReplySender<()>,
    /// Where the reply is awaited.
    pub runtime: tokio::runtime::Handle,
}

impl<A: Append> QueuedAppend<A> {
    pub fn into_change(self) -> Box<dyn WriteJob> {
        let Self { append, reply, .. } = self;
        queued_change(move |connection| append.store_alone(connection), reply)
    }
}

/// How a transaction failed.
pub enum CommitFailure {
    /// A statement failed, so nothing is stored and the writes may be tried again.
    RolledBack(StoreError),
    /// It could not begin, or its commit was not confirmed.
    Final(StoreError),
}

impl CommitFailure {
    pub fn into_error(self) -> StoreError {
        let (Self::RolledBack(error) | Self::Final(error)) = self;
        error
    }
}

pub fn attempt(
    pool: &Pool,
    lock_timeout: Duration,
    work: impl FnOnce(&mut Connection) -> Result<(), StoreError>,
) -> Result<(), CommitFailure> {
    let _timer = METRICS.commit.start_timer();
    let mut is_rolled_back = false;
    let noting = |connection: &mut Connection| work(connection).inspect_err(|_| is_rolled_back = true);
    let outcome = pool.with(|connection| connection.transaction(lock_timeout, noting));
    outcome.map_err(if is_rolled_back { CommitFailure::RolledBack } else { CommitFailure::Final })
}

/// Runs `work` and catches its panic, which is printed by the hook, and reaches the callers as a dropped reply.
pub fn catch_panic(work: impl FnOnce()) {
    drop(std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)));
}

/// Queues `change`, or refuses it if the queue is full.
pub fn enqueue(queue: &crossbeam_channel::Sender<Box<dyn WriteJob>>, change: Box<dyn WriteJob>) {
    if let Err(refused) = queue.try_send(change) {
        refused.into_inner().answer(Err(ThreadPoolError::Busy.into()));
    }
}
