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
//! failed, is queued again as a change. There it waits, or fails, alone.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Select, Sender};
use tokio::sync::oneshot;

use super::append::{self, Append};
use super::pool::Pool;
use super::{Connection, StoreError, reaper};
use crate::crew::CrewError;
use crate::metrics::METERS;

/// The most appends, and on SQLite the most changes, in one commit.
const APPENDS_PER_BATCH: usize = 512;
const CHANGES_PER_BATCH: usize = 64;
/// A commit costs as much processor time as dozens of writes in it. So after one that several shared,
/// the next begins no sooner than this for each but the first, up to `LONGEST_GAP`. After a lone write there is no gap.
const GAP: Duration = Duration::from_millis(1);
const LONGEST_GAP: Duration = Duration::from_millis(10);
/// How long a batch waits for a lock, with every move behind it.
const BATCH_LOCK_TIMEOUT: Duration = Duration::from_millis(150);
/// How long a change waits for a lock, at each of its two attempts.
const CHANGE_LOCK_TIMEOUT: Duration = Duration::from_millis(900);

type Reply<T> = oneshot::Sender<Result<T, StoreError>>;

trait Change: Send {
    fn is_wanted(&self) -> bool;
    fn run(&mut self, connection: &mut Connection) -> Result<(), StoreError>;
    fn answer(self: Box<Self>, committed: Result<(), StoreError>);
}

struct QueuedChange<F, T> {
    change: F,
    result: Option<T>,
    reply: Reply<T>,
}

impl<T: Send, F: Fn(&mut Connection) -> Result<T, StoreError> + Send> Change for QueuedChange<F, T> {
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

struct QueuedAppend {
    append: Append,
    reply: Reply<()>,
}

impl QueuedAppend {
    fn into_change(self) -> Box<dyn Change> {
        let Self { append, reply } = self;
        let change = move |connection: &mut Connection| append::store_alone(connection, &append);
        Box::new(QueuedChange { change, result: None, reply })
    }
}

/// Where changes run.
pub(super) enum Changes {
    InTheBatch,
    Apart { pool: Pool, threads: usize },
}

pub(super) struct Writer {
    appends: Sender<QueuedAppend>,
    changes: Sender<Box<dyn Change>>,
}

impl Writer {
    /// `pool` is for the batches alone. Up to `waiting` writes of each kind may be queued.
    pub fn start(pool: Pool, place: Changes, waiting: usize) -> Self {
        let (appends, queued_appends) = crossbeam_channel::bounded(waiting);
        let (changes, queued_changes) = crossbeam_channel::bounded::<Box<dyn Change>>(waiting);
        let batched_changes = match place {
            Changes::InTheBatch => queued_changes,
            Changes::Apart { pool, threads } => {
                for _ in 0..threads {
                    let pool = pool.clone();
                    let queue = queued_changes.clone();
                    spawn("changes", move || {
                        for change in queue.iter().filter(|change| change.is_wanted()) {
                            survive(|| commit_alone(&pool, change));
                        }
                    });
                }
                crossbeam_channel::never()
            }
        };
        let batcher =
            Batcher { pool, appends: queued_appends, changes: batched_changes, requeue: changes.clone() };
        spawn("writer", move || batcher.run());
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
        outcome(self.changes.try_send(Box::new(QueuedChange { change, result: None, reply })).is_ok(), result)
    }
}

async fn outcome<T>(
    is_queued: bool,
    result: oneshot::Receiver<Result<T, StoreError>>,
) -> Result<T, StoreError> {
    if !is_queued {
        return Err(CrewError::Busy.into());
    }
    result.await.map_err(|_| CrewError::Panicked)?
}

fn spawn(name: &str, work: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().name(name.into()).spawn(work).expect("the system can start a thread");
}

/// A panic is printed by the hook, and reaches the callers as a dropped reply.
fn survive(work: impl FnOnce()) {
    drop(catch_unwind(AssertUnwindSafe(work)));
}

/// How a transaction failed.
enum Failure {
    /// A statement failed, so nothing is stored and the writes may be tried again.
    RolledBack(StoreError),
    /// It could not begin, or its commit was not confirmed.
    Final(StoreError),
}

fn attempt(
    pool: &Pool,
    lock_timeout: Duration,
    work: impl FnOnce(&mut Connection) -> Result<(), StoreError>,
) -> Result<(), Failure> {
    let _timer = METERS.commit.start_timer();
    let mut is_rolled_back = false;
    let noting = |connection: &mut Connection| work(connection).inspect_err(|_| is_rolled_back = true);
    let outcome = pool.with(|connection| connection.transaction(lock_timeout, noting));
    outcome.map_err(if is_rolled_back { Failure::RolledBack } else { Failure::Final })
}

fn commit_alone(pool: &Pool, mut change: Box<dyn Change>) {
    METERS.commit_batch.observe(1.0);
    let mut outcome = attempt(pool, CHANGE_LOCK_TIMEOUT, |connection| change.run(connection));
    // It may have met a lock, or been chosen to end a deadlock, through no fault of its own.
    if matches!(outcome, Err(Failure::RolledBack(StoreError::Database(_)))) && change.is_wanted() {
        if let Err(error) = pool.with(reaper::end_abandoned_backends) {
            tracing::warn!(error = ?error.to_string(), "cannot look for locks that a lost node has left");
        }
        outcome = attempt(pool, CHANGE_LOCK_TIMEOUT, |connection| change.run(connection));
    }
    change.answer(outcome.map_err(|(Failure::RolledBack(error) | Failure::Final(error))| error));
}

struct Batcher {
    pool: Pool,
    appends: Receiver<QueuedAppend>,
    changes: Receiver<Box<dyn Change>>,
    requeue: Sender<Box<dyn Change>>,
}

impl Batcher {
    /// Returns when the `Writer` has been dropped.
    fn run(&self) {
        let mut either = Select::new();
        either.recv(&self.appends);
        either.recv(&self.changes);
        loop {
            either.ready();
            let first = match self.appends.try_recv() {
                Err(error) if error.is_disconnected() => return,
                first => first.ok(),
            };
            let appends = first.into_iter().chain(self.appends.try_iter());
            let appends: Vec<_> =
                appends.filter(|queued| !queued.reply.is_closed()).take(APPENDS_PER_BATCH).collect();
            let changes: Vec<_> =
                self.changes.try_iter().filter(|change| change.is_wanted()).take(CHANGES_PER_BATCH).collect();
            let size = appends.len() + changes.len();
            if size == 0 {
                continue;
            }
            let is_full = appends.len() == APPENDS_PER_BATCH || changes.len() == CHANGES_PER_BATCH;
            let began = Instant::now();
            METERS.commit_batch.observe(size as f64);
            survive(|| self.commit(appends, changes));
            if !is_full {
                std::thread::sleep(
                    (GAP * (size as u32 - 1)).min(LONGEST_GAP).saturating_sub(began.elapsed()),
                );
            }
        }
    }

    fn commit(&self, appends: Vec<QueuedAppend>, mut changes: Vec<Box<dyn Change>>) {
        let mut is_taken = vec![true; appends.len()];
        let mut results = vec![Ok(()); changes.len()];
        let outcome = attempt(&self.pool, BATCH_LOCK_TIMEOUT, |connection| {
            let all: Vec<_> = appends.iter().map(|queued| &queued.append).collect();
            is_taken = append::store_together(connection, &all)?;
            for (change, result) in changes.iter_mut().zip(&mut results) {
                *result = connection.savepoint(|connection| change.run(connection))?;
            }
            Ok(())
        });
        let committed = match outcome {
            Err(Failure::RolledBack(_)) if !appends.is_empty() => {
                let appends = appends.into_iter().map(QueuedAppend::into_change);
                return appends.chain(changes).for_each(|change| self.queue_again(change));
            }
            Err(Failure::RolledBack(error) | Failure::Final(error)) => Err(error),
            Ok(()) => Ok(()),
        };
        for (queued, is_taken) in appends.into_iter().zip(is_taken) {
            if is_taken {
                drop(queued.reply.send(committed.clone()));
            } else {
                self.queue_again(queued.into_change());
            }
        }
        for (change, result) in changes.into_iter().zip(results) {
            change.answer(committed.clone().and(result));
        }
    }

    fn queue_again(&self, change: Box<dyn Change>) {
        if let Err(refused) = self.requeue.try_send(change) {
            refused.into_inner().answer(Err(CrewError::Busy.into()));
        }
    }
}
