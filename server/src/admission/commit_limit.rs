//! A concurrency limit on the plays of one game thread that are committing moves.
//!
//! A thread that falls behind must keep its queue somewhere. Without a limit, that is its run queue, which a tap passes
//! four times and in which it shares nothing. With one, a tap waits once, just before its commit. The taps that reach its
//! play meanwhile then share that commit and the writes to each follower, so a tap gets cheaper as the load grows.

use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

/// About 25 ms of a core's work.
const PERMITS_PER_THREAD: usize = 256;
/// A nearby database commits within this. Waiting for a slower one must not leave the thread idle.
const LONGEST_HOLD: Duration = Duration::from_millis(20);

thread_local! {
    static PERMITS: Arc<Semaphore> = Arc::new(Semaphore::new(PERMITS_PER_THREAD));
}

pub struct CommitPermit(OwnedSemaphorePermit);

impl CommitPermit {
    /// Waits for a permit on this thread: first come, first served.
    pub async fn acquire() -> Self {
        Self(PERMITS.with(Arc::clone).acquire_owned().await.expect("the semaphore is never closed"))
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
    use std::pin::pin;

    use futures_util::future::join_all;
    use tokio::sync::Barrier;

    use super::*;

    #[tokio::test]
    async fn a_stalled_database_keeps_no_play_from_its_permit() {
        let plays = PERMITS_PER_THREAD * 3;
        let all_committing = Barrier::new(plays);
        let play = async |_| CommitPermit::acquire().await.run(pin!(all_committing.wait())).await;
        assert!(timeout(Duration::from_secs(30), join_all((0..plays).map(play))).await.is_ok());
    }
}
