//! A concurrency limit on the plays of one game thread that are committing moves.
//!
//! A thread that falls behind must keep its queue somewhere. Without a limit, that is its run queue, which a tap passes
//! four times and in which it shares nothing. With one, a tap waits once, just before its commit. The taps that reach its
//! play meanwhile then share that commit and the writes to each follower, so a tap gets cheaper as the load grows.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

/// About 25 ms of a core's work.
const TURNS_PER_THREAD: usize = 256;
/// A nearby database commits within this. Waiting for a slower one must not leave the thread idle.
const LONGEST_TURN: Duration = Duration::from_millis(20);

thread_local! {
    static TURNS: Arc<Semaphore> = Arc::new(Semaphore::new(TURNS_PER_THREAD));
}

pub struct Turn(OwnedSemaphorePermit);

impl Turn {
    /// Waits for a turn on this thread: first come, first served.
    pub async fn take() -> Self {
        Self(TURNS.with(Arc::clone).acquire_owned().await.expect("the semaphore is never closed"))
    }

    #[cfg(test)]
    pub fn take_all() -> Self {
        Self(TURNS.with(Arc::clone).try_acquire_many_owned(TURNS_PER_THREAD as u32).unwrap())
    }

    /// Runs `commit`, and ends the turn with it or after `LONGEST_TURN`. Either needs the thread to get round to
    /// this task, so a thread that is behind gives out turns more slowly.
    pub async fn run<T>(self, commit: impl Future<Output = T>) -> T {
        let mut commit = pin!(commit);
        let in_time = timeout(LONGEST_TURN, &mut commit).await;
        drop(self.0);
        match in_time {
            Ok(outcome) => outcome,
            Err(_) => commit.await,
        }
    }
}

pub fn are_all_turns_taken() -> bool {
    TURNS.with(|turns| turns.available_permits() == 0)
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;
    use tokio::sync::Barrier;

    use super::*;

    #[tokio::test]
    async fn a_stalled_database_keeps_no_play_from_its_turn() {
        let plays = TURNS_PER_THREAD * 3;
        let all_committing = Barrier::new(plays);
        let play = async |_| Turn::take().await.run(all_committing.wait()).await;
        assert!(timeout(Duration::from_secs(30), join_all((0..plays).map(play))).await.is_ok());
    }
}
