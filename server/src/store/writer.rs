//! The one thread that writes. Whatever arrives during a commit shares the next, so one sync to disk
//! serves many plays.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crossbeam_channel::Sender;
use tokio::sync::oneshot;

use super::{Connection, Pool, StoreError};
use crate::crew::CrewError;
use crate::metrics::METERS;

/// The most changes in one commit.
const BATCH: usize = 512;

trait Job: Send {
    fn is_wanted(&self) -> bool;
    fn run(&mut self, connection: &mut Connection) -> Result<(), StoreError>;
    fn answer(self: Box<Self>, committed: Result<(), StoreError>);
}

struct Change<F, T> {
    change: F,
    result: Option<T>,
    reply: oneshot::Sender<Result<T, StoreError>>,
}

impl<T: Send, F: Fn(&mut Connection) -> Result<T, StoreError> + Send> Job for Change<F, T> {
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

pub(super) struct Writer {
    queue: Sender<Box<dyn Job>>,
}

impl Writer {
    pub fn start(pool: Pool, waiting: usize) -> Self {
        let (queue, jobs) = crossbeam_channel::bounded::<Box<dyn Job>>(waiting);
        let work = move || {
            for first in &jobs {
                let batch =
                    [first].into_iter().chain(jobs.try_iter()).filter(|job| job.is_wanted()).take(BATCH);
                drop(catch_unwind(AssertUnwindSafe(|| commit(&pool, batch.collect()))));
            }
        };
        std::thread::Builder::new().name("writer".into()).spawn(work).expect("the system can start a thread");
        Self { queue }
    }

    /// Queues `change` at once. It is skipped if the returned future is dropped before its turn comes.
    pub fn submit<T: Send + 'static>(
        &self,
        change: impl Fn(&mut Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> impl Future<Output = Result<T, StoreError>> {
        let (reply, result) = oneshot::channel();
        let queued = self.queue.try_send(Box::new(Change { change, result: None, reply }));
        async move {
            queued.map_err(|_| CrewError::Busy)?;
            result.await.map_err(|_| CrewError::Panicked)?
        }
    }
}

/// Commits as much of `batch` as can be. A change that fails is answered alone, and the rest go again.
fn commit(pool: &Pool, mut batch: Vec<Box<dyn Job>>) {
    let mut second_chances = 0..2;
    while !batch.is_empty() {
        let (mut culprit, _timer) = (None, METERS.commit.start_timer());
        METERS.commit_batch.observe(batch.len() as f64);
        let outcome = pool.get().map_err(StoreError::from).and_then(|mut connection| {
            connection.transaction(|connection| {
                let mut run = |(index, job): (usize, &mut Box<dyn Job>)| {
                    job.run(connection).inspect_err(|_| culprit = Some(index))
                };
                batch.iter_mut().enumerate().try_for_each(&mut run)
            })
        });
        match culprit {
            // Postgres ends one of two nodes' transactions that wait for each other, through no fault of the change.
            Some(_) if matches!(outcome, Err(StoreError::Database(_))) && second_chances.next().is_some() => {
            }
            Some(index) => batch.remove(index).answer(outcome),
            None => batch.drain(..).for_each(|job| job.answer(outcome.clone())),
        }
    }
}
