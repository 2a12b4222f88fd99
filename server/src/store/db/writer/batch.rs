//! Group commit: all the appends that are waiting share one transaction, and one sync to disk.

use crossbeam_channel::{Receiver, Select, Sender};

use super::append::Append;
use super::jobs::{CommitFailure, LOCK_TIMEOUT, QueuedAppend, WriteJob, attempt, catch_panic, enqueue};
use super::pacer::Pacer;
use super::replies::answer_all;
use crate::runtime::METRICS;
use crate::store::db::pool::Pool;

/// The most appends, and on SQLite the most changes, in one commit.
const APPENDS_PER_BATCH: usize = 512;
const CHANGES_PER_BATCH: usize = 64;

type Writes<A> = (Vec<QueuedAppend<A>>, Vec<Box<dyn WriteJob>>);

pub struct GroupCommit<A> {
    pub pool: Pool,
    pub pacer: Pacer,
    pub appends: Receiver<QueuedAppend<A>>,
    /// The changes that follow the appends in each transaction.
    pub changes: Receiver<Box<dyn WriteJob>>,
    /// Where a write goes to be tried alone.
    pub retried_alone: Sender<Box<dyn WriteJob>>,
    /// Disconnected when the `Writer` is dropped.
    pub stopped: Receiver<()>,
}

impl<A: Append> GroupCommit<A> {
    /// Returns when the `Writer` has been dropped. Several threads may run it, each with a connection.
    pub fn run(&self) {
        while let (Some((appends, changes)), began) = self.pacer.begin(|| self.gather()) {
            let is_full = appends.len() == APPENDS_PER_BATCH || changes.len() == CHANGES_PER_BATCH;
            let mut size = 1;
            catch_panic(|| size = self.commit(appends, changes, Self::top_up));
            METRICS.commit_batch.observe(size as f64);
            self.pacer.end(began, if is_full { 1 } else { size });
        }
    }

    /// Waits for at least one write. None once the `Writer` has been dropped.
    fn gather(&self) -> Option<Writes<A>> {
        let mut queues = Select::new();
        queues.recv(&self.appends);
        queues.recv(&self.changes);
        queues.recv(&self.stopped);
        loop {
            queues.ready();
            if self.stopped.try_recv().is_err_and(|error| error.is_disconnected()) {
                return None;
            }
            let mut appends = Vec::new();
            self.top_up(&mut appends);
            let changes: Vec<_> =
                self.changes.try_iter().filter(|change| change.is_wanted()).take(CHANGES_PER_BATCH).collect();
            if !appends.is_empty() || !changes.is_empty() {
                return Some((appends, changes));
            }
        }
    }

    fn top_up(&self, appends: &mut Vec<QueuedAppend<A>>) {
        let room = APPENDS_PER_BATCH - appends.len();
        appends.extend(self.appends.try_iter().filter(|queued| !queued.reply.is_closed()).take(room));
    }

    /// Returns the size of the batch. `begun` may add to it once the transaction has begun, which on Postgres
    /// takes a round trip.
    fn commit(
        &self,
        mut appends: Vec<QueuedAppend<A>>,
        mut changes: Vec<Box<dyn WriteJob>>,
        begun: fn(&Self, &mut Vec<QueuedAppend<A>>),
    ) -> usize {
        let mut is_taken = vec![true; appends.len()];
        let mut results = vec![Ok(()); changes.len()];
        let outcome = attempt(&self.pool, LOCK_TIMEOUT, |connection| {
            begun(self, &mut appends);
            let all: Vec<_> = appends.iter().map(|queued| &queued.append).collect();
            is_taken = A::store_together(connection, &all)?;
            for (change, result) in changes.iter_mut().zip(&mut results) {
                *result = connection.savepoint(|connection| change.run(connection))?;
            }
            Ok(())
        });
        let size = appends.len() + changes.len();
        let committed = match outcome {
            Err(CommitFailure::RolledBack(_)) if !appends.is_empty() => {
                self.split(appends, changes);
                return size;
            }
            outcome => outcome.map_err(CommitFailure::into_error),
        };
        let mut taken = Vec::new();
        for (queued, is_taken) in appends.into_iter().zip(is_taken) {
            if is_taken {
                taken.push(queued);
            } else {
                enqueue(&self.retried_alone, queued.into_change());
            }
        }
        answer_all(taken, &committed);
        for (change, result) in changes.into_iter().zip(results) {
            change.answer(committed.clone().and(result));
        }
        size
    }

    /// After a batch has failed. Bare events need no lock that others share, so they get one more batch
    /// among themselves, and everything else is retried alone.
    fn split(&self, appends: Vec<QueuedAppend<A>>, changes: Vec<Box<dyn WriteJob>>) {
        let (mut bare, mut suspects): (Vec<_>, Vec<_>) =
            appends.into_iter().partition(|queued| queued.append.is_bare());
        if suspects.is_empty() {
            std::mem::swap(&mut bare, &mut suspects);
        }
        for change in suspects.into_iter().map(QueuedAppend::into_change).chain(changes) {
            enqueue(&self.retried_alone, change);
        }
        if !bare.is_empty() {
            self.commit(bare, Vec::new(), |_, _| ());
        }
    }
}
