//! Fair queueing for slow work: players take turns, however much each has asked for.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::refusal::Refused;
use super::timeout::timeout_while_awake;

/// The longest wait for a turn.
const QUEUE_TIMEOUT: Duration = Duration::from_secs(30);

/// The most jobs that may run, and that may wait or run.
#[derive(Clone, Copy)]
pub struct QueueLimits {
    pub running: usize,
    pub per_player: usize,
    pub total: usize,
}

/// Each player has a line of their own, and only its head waits for a permit. So a newcomer waits behind at
/// most one job of each other player, and no player holds two permits.
pub struct FairQueue<K> {
    permits: Arc<Semaphore>,
    limits: QueueLimits,
    lines: Arc<Mutex<Lines<K>>>,
}

struct Lines<K> {
    by_player: HashMap<K, Line>,
    jobs: usize,
}

struct Line {
    head: Arc<Semaphore>,
    jobs: usize,
}

/// Too many jobs are waiting, or this one has waited too long.
#[derive(Debug, PartialEq, Eq)]
pub struct Busy;

/// One job's place in its line, from when it is asked for until it is done or given up.
struct Waiter<K: Hash + Eq> {
    player: K,
    lines: Arc<Mutex<Lines<K>>>,
}

impl<K: Hash + Eq> Drop for Waiter<K> {
    fn drop(&mut self) {
        let mut lines = self.lines.lock();
        lines.jobs -= 1;
        let line = lines.by_player.get_mut(&self.player).expect("a line lasts as long as its waiters");
        line.jobs -= 1;
        if line.jobs == 0 {
            lines.by_player.remove(&self.player);
        }
    }
}

/// The right to work, until it is dropped.
pub struct Turn<K: Hash + Eq> {
    _permit: OwnedSemaphorePermit,
    _head: OwnedSemaphorePermit,
    _waiter: Waiter<K>,
}

impl<K: Hash + Eq + Clone> FairQueue<K> {
    pub fn new(limits: QueueLimits) -> Self {
        let lines = Lines { by_player: HashMap::new(), jobs: 0 };
        Self { permits: Arc::new(Semaphore::new(limits.running)), limits, lines: Arc::new(Mutex::new(lines)) }
    }

    pub fn waiting(&self) -> usize {
        let running = self.limits.running - self.permits.available_permits();
        self.lines.lock().jobs.saturating_sub(running)
    }

    /// Waits for `player`'s turn.
    pub async fn take(&self, player: K) -> Result<Turn<K>, Busy> {
        let (waiter, head) = self.join(player)?;
        let turn = async {
            let head = head.acquire_owned().await.expect("a line is never closed");
            let permit =
                Arc::clone(&self.permits).acquire_owned().await.expect("the permits are never closed");
            Turn { _permit: permit, _head: head, _waiter: waiter }
        };
        timeout_while_awake(QUEUE_TIMEOUT, turn).await.map_err(|_| Busy)
    }

    fn join(&self, player: K) -> Result<(Waiter<K>, Arc<Semaphore>), Busy> {
        let mut lines = self.lines.lock();
        let own = lines.by_player.get(&player).map_or(0, |line| line.jobs);
        if lines.jobs >= self.limits.total || own >= self.limits.per_player {
            return Err(Busy);
        }
        lines.jobs += 1;
        let line = lines
            .by_player
            .entry(player.clone())
            .or_insert_with(|| Line { head: Arc::new(Semaphore::new(1)), jobs: 0 });
        line.jobs += 1;
        Ok((Waiter { player, lines: Arc::clone(&self.lines) }, Arc::clone(&line.head)))
    }
}

impl From<Busy> for Refused {
    fn from(Busy: Busy) -> Self {
        Self::overloaded("too many such requests are waiting")
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn a_newcomer_waits_for_one_job_of_a_player_who_has_asked_for_many() {
        let queue = FairQueue::new(QueueLimits { running: 1, per_player: 10, total: 100 });
        let order = Mutex::new(String::new());
        let job = async |player| {
            let _turn = queue.take(player).await.unwrap();
            order.lock().push(player);
            tokio::task::yield_now().await;
        };
        join_all("aaaabbc".chars().map(job)).await;
        assert_eq!(*order.lock(), "abcabaa");
        assert_eq!(queue.waiting(), 0);
    }

    #[tokio::test]
    async fn one_player_takes_neither_every_slot_nor_the_whole_queue() {
        let queue = FairQueue::new(QueueLimits { running: 2, per_player: 2, total: 8 });
        let _first = queue.take('a').await.unwrap();
        let mut second = Box::pin(queue.take('a'));
        assert!(second.as_mut().now_or_never().is_none());
        assert_eq!(queue.take('a').await.err(), Some(Busy));
        assert!(queue.take('b').now_or_never().is_some_and(|turn| turn.is_ok()));
        assert_eq!(queue.waiting(), 1);
        drop(second);
        assert_eq!(queue.waiting(), 0);
    }
}
