//! Writes that each have a Postgres transaction of their own.
//!
//! No thread waits long for a lock, since a few blocked writes would then hold up all the others. A write
//! that meets one goes to the retrier, which polls all such writes in turn until their time is up.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender};

use super::jobs::{CommitFailure, LOCK_TIMEOUT, WriteJob, attempt, catch_panic, enqueue};
use crate::runtime::METRICS;
use crate::store::db::error::StoreError;
use crate::store::db::pool::Pool;
use crate::store::db::reaper;

/// How long the retrier goes on with one write.
const RETRY_FOR: Duration = Duration::from_millis(1600);
/// How long each of its attempts waits for a lock, and the least time between two at one write.
const POLL: Duration = Duration::from_millis(20);
const REAP_EVERY: Duration = Duration::from_millis(500);

/// Answers `change`, unless it may have met a lock, in which case it comes back with its error.
fn try_once(
    pool: &Pool,
    mut change: Box<dyn WriteJob>,
    lock_timeout: Duration,
) -> Option<(Box<dyn WriteJob>, StoreError)> {
    METRICS.commit_batch.observe(1.0);
    match attempt(pool, lock_timeout, |connection| change.run(connection)) {
        Err(CommitFailure::RolledBack(error @ StoreError::Database(_))) => Some((change, error)),
        outcome => {
            change.answer(outcome.map_err(CommitFailure::into_error));
            None
        }
    }
}

/// Gives each change its first attempt.
pub fn commit_each(pool: &Pool, queue: &Receiver<Box<dyn WriteJob>>, retries: &Sender<Box<dyn WriteJob>>) {
    for change in queue.iter().filter(|change| change.is_wanted()) {
        catch_panic(|| {
            if let Some((change, _)) = try_once(pool, change, LOCK_TIMEOUT) {
                enqueue(retries, change);
            }
        });
    }
}

struct Blocked {
    change: Box<dyn WriteJob>,
    since: Instant,
}

/// The retrier. Newcomers go first, since most were only in a batch with a write that is really blocked.
pub fn retry(pool: &Pool, queue: &Receiver<Box<dyn WriteJob>>) {
    let mut blocked = VecDeque::new();
    let mut next_reaping = Instant::now();
    loop {
        let newcomer = if blocked.is_empty() { queue.recv().ok() } else { queue.recv_timeout(POLL).ok() };
        let newcomer = newcomer.map(|change| Blocked { change, since: Instant::now() });
        let Some(Blocked { change, since }) = newcomer.or_else(|| blocked.pop_front()) else { return };
        if !change.is_wanted() {
            continue;
        }
        catch_panic(|| {
            let Some((change, error)) = try_once(pool, change, POLL) else { return };
            blocked.push_back(Blocked { change, since });
            for overdue in take_overdue(&mut blocked) {
                overdue.change.answer(Err(error.clone()));
            }
            if Instant::now() >= next_reaping {
                next_reaping = Instant::now() + REAP_EVERY;
                if let Err(error) = pool.with(reaper::end_abandoned_backends) {
                    tracing::warn!(error = ?error.to_string(), "cannot look for locks that a lost node has left");
                }
            }
        });
    }
}

fn take_overdue(blocked: &mut VecDeque<Blocked>) -> VecDeque<Blocked> {
    let (overdue, in_time) = blocked.drain(..).partition(|write| write.since.elapsed() >= RETRY_FOR);
    *blocked = in_time;
    overdue
}
