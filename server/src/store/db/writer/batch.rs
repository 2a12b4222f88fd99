//! Group commit: all the appends that are waiting share one transaction, and one sync to disk.

use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Select, Sender};

use super::jobs::{Change, CommitFailure, QueuedAppend, attempt, hand_over, survive};
use super::queues::LOCK_TIMEOUT;
use crate::runtime::METRICS;
use crate::store::db::pool::Pool;
use crate::store::games::append;

/// The most appends, and on SQLite the most changes, in one commit.
const APPENDS_PER_BATCH: usize = 512;
const CHANGES_PER_BATCH: usize = 64;
/// A commit costs as much processor time as dozens of writes in it. So after one that several shared,
/// the next begins no sooner than this for each but the first, up to `LONGEST_GAP`. After a lone write there is no gap.
const GAP: Duration = Duration::from_millis(1);
const LONGEST_GAP: Duration = Duration::from_millis(10);

pub struct GroupCommit {
    pub pool: Pool,
    pub appends: Receiver<QueuedAppend>,
    /// The changes that follow the appends in each transaction.
    pub changes: Receiver<Box<dyn Change>>,
    /// Where a write goes to be tried alone.
    pub retried_alone: Sender<Box<dyn Change>>,
}

impl GroupCommit {
    /// Returns when the `Writer` has been dropped.
    pub fn run(&self) {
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
            METRICS.commit_batch.observe(size as f64);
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
        let outcome = attempt(&self.pool, LOCK_TIMEOUT, |connection| {
            let all: Vec<_> = appends.iter().map(|queued| &queued.append).collect();
            is_taken = append::store_together(connection, &all)?;
            for (change, result) in changes.iter_mut().zip(&mut results) {
                *result = connection.savepoint(|connection| change.run(connection))?;
            }
            Ok(())
        });
        let committed = match outcome {
            Err(CommitFailure::RolledBack(_)) if !appends.is_empty() => return self.split(appends, changes),
            outcome => outcome.map_err(CommitFailure::into_error),
        };
        for (queued, is_taken) in appends.into_iter().zip(is_taken) {
            if is_taken {
                drop(queued.reply.send(committed.clone()));
            } else {
                hand_over(&self.retried_alone, queued.into_change());
            }
        }
        for (change, result) in changes.into_iter().zip(results) {
            change.answer(committed.clone().and(result));
        }
    }

    /// After a batch has failed. Bare events need no lock that others share, so they get one more batch
    /// among themselves, and everything else is set aside.
    fn split(&self, appends: Vec<QueuedAppend>, changes: Vec<Box<dyn Change>>) {
        let (mut bare, mut suspects): (Vec<_>, Vec<_>) =
            appends.into_iter().partition(|queued| queued.append.is_bare());
        if suspects.is_empty() {
            std::mem::swap(&mut bare, &mut suspects);
        }
        for change in suspects.into_iter().map(QueuedAppend::into_change).chain(changes) {
            hand_over(&self.retried_alone, change);
        }
        if !bare.is_empty() {
            self.commit(bare, Vec::new());
        }
    }
}
