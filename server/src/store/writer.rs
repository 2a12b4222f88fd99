//! The one thread that writes. Whatever arrives during a commit shares the next, so one sync to disk
//! serves many plays.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use crossbeam_channel::Sender;
use tokio::sync::oneshot;

use super::batch::{Job, commit};
use super::events::Append;
use super::{Connection, Pool, StoreError};
use crate::crew::CrewError;

/// The most changes in one commit.
const BATCH: usize = 512;
/// A commit costs as much processor time as dozens of changes in it. So after one that several shared,
/// the next begins no sooner than this for each but the first, up to `LONGEST_GAP`. After a lone change there is no gap.
const GAP: Duration = Duration::from_millis(1);
const LONGEST_GAP: Duration = Duration::from_millis(10);

struct Change<F, T> {
    append: Option<Append>,
    change: F,
    result: Option<T>,
    reply: oneshot::Sender<Result<T, StoreError>>,
}

impl<T: Send, F: Fn(&mut Connection) -> Result<T, StoreError> + Send> Job for Change<F, T> {
    fn is_wanted(&self) -> bool {
        !self.reply.is_closed()
    }

    fn append(&self) -> Option<&Append> {
        self.append.as_ref()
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
                let waiting = [first].into_iter().chain(jobs.try_iter()).filter(|job| job.is_wanted());
                let (batch, began): (Vec<_>, _) = (waiting.take(BATCH).collect(), Instant::now());
                let others = if batch.len() < BATCH { batch.len().saturating_sub(1) } else { 0 };
                drop(catch_unwind(AssertUnwindSafe(|| commit(&pool, batch))));
                std::thread::sleep((GAP * others as u32).min(LONGEST_GAP).saturating_sub(began.elapsed()));
            }
        };
        std::thread::Builder::new().name("writer".into()).spawn(work).expect("the system can start a thread");
        Self { queue }
    }

    /// Queues `change` at once. It is skipped if the returned future is dropped before its turn comes.
    pub fn submit<T: Send + 'static>(
        &self,
        append: Option<Append>,
        change: impl Fn(&mut Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> impl Future<Output = Result<T, StoreError>> {
        let (reply, result) = oneshot::channel();
        let queued = self.queue.try_send(Box::new(Change { append, change, result: None, reply }));
        async move {
            queued.map_err(|_| CrewError::Busy)?;
            result.await.map_err(|_| CrewError::Panicked)?
        }
    }
}
