//! A concurrency limit on the plays of one game thread that are committing moves.
//!
//! A thread that falls behind must keep its queue somewhere. Without a limit, that is its run queue, which a tap passes
//! four times and in which it shares nothing. With one, a tap waits once, just before its commit. The taps that reach its
//! play meanwhile then share that commit and the writes to each follower, so a tap gets cheaper as the load grows.
//!
//! The line is fair by moves, and not by commits (deficit round robin). Otherwise a play whose taps each need the last
//! one's clue would get one tap for each turn, and fall ever further behind those that get several.

use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

/// About 25 ms of a core's work.
const PERMITS_PER_THREAD: usize = 256;
/// A nearby database commits within this. Waiting for a slower one must not leave the thread idle.
const LONGEST_HOLD: Duration = Duration::from_millis(20);
/// The most turns that a play sits out, so that one in which a whole class taps at once is still answered soon.
const MAX_TURNS_OWED: usize = 3;

thread_local! {
    static PERMITS: Arc<Semaphore> = Arc::new(Semaphore::new(PERMITS_PER_THREAD));
}

pub struct CommitPermit(OwnedSemaphorePermit);

impl CommitPermit {
    /// Waits for a permit on this thread. A play first sits out a turn for each move that `joined` its last commit.
    pub async fn acquire(joined: usize) -> Self {
        for _ in 0..joined.min(MAX_TURNS_OWED) {
            drop(Self::wait_in_line().await);
        }
        Self::wait_in_line().await
    }

    /// First come, first served.
    async fn wait_in_line() -> Self {
        Self(PERMITS.with(Arc::clone).acquire_owned().await.expect("the semaphore is never closed"))
    }

    #[cfg(test)]
    pub fn release_one(&mut self) {
        drop(self.0.split(1));
    }

    #[cfg(test)]
    pub fn acquire_all() -> Self {
        Self(PERMITS.with(Arc::clone).try_acquire_many_owned(PERMITS_PER_THREAD as u32).unwrap())
    }

    /// Runs `commit`, and releases the permit after it or after `LONGEST_HOLD`. Either needs the thread to get round
    /// to this task, so a thread that is behind gives out permits more slowly.
    ///
    /// The caller pins `commit`, since a future that is passed by value would be stored twice for every tap.
    pub async fn run<T>(self, mut commit: Pin<&mut impl Future<Output = T>>) -> T {
        let in_time = timeout(LONGEST_HOLD, &mut commit).await;
        drop(self.0);
        match in_time {
            Ok(outcome) => outcome,
            Err(_) => commit.await,
        }
    }
}

/// Whether a move on this thread would have to wait for a permit.
pub fn is_thread_full() -> bool {
    PERMITS.with(|permits| permits.available_permits() == 0)
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::pin::pin;

    use futures_util::FutureExt;
    use futures_util::future::join_all;
    use tokio::sync::Barrier;

    use super::*;

    #[tokio::test]
    async fn a_stalled_database_keeps_no_play_from_its_permit() {
        let plays = PERMITS_PER_THREAD * 3;
        let all_committing = Barrier::new(plays);
        let play = async |_| CommitPermit::acquire(0).await.run(pin!(all_committing.wait())).await;
        assert!(timeout(Duration::from_secs(30), join_all((0..plays).map(play))).await.is_ok());
    }

    #[tokio::test]
    async fn a_play_sits_out_a_turn_for_each_move_that_joined_its_commit_up_to_a_limit() {
        let mut permits = CommitPermit::acquire_all();
        let served = RefCell::new(Vec::new());
        let play = async |joined| {
            let _permit = CommitPermit::acquire(joined).await;
            served.borrow_mut().push(joined);
        };
        let mut all = pin!(join_all([30, 3, 2, 1, 0].map(play)));
        assert!((&mut all).now_or_never().is_none());
        permits.release_one();
        all.await;
        assert_eq!(served.take(), [0, 1, 2, 30, 3]);
    }
}
