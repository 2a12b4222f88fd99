//! A timeout for the server's waits on its own work, which a freeze of the whole process does not use up.

use std::pin::pin;
use std::time::Duration;

use tokio::time::error::Elapsed;
use tokio::time::timeout;

const SLICES: u32 = 5;

/// Like [`timeout`], but a freeze, such as a paused virtual machine, counts for at most a fifth of `limit`.
/// The work was frozen too, so it is not late.
pub async fn timeout_while_awake<T>(limit: Duration, work: impl Future<Output = T>) -> Result<T, Elapsed> {
    let mut work = pin!(work);
    let slice = limit / SLICES;
    for _ in 1..SLICES {
        if let Ok(done) = timeout(slice, &mut work).await {
            return Ok(done);
        }
    }
    timeout(slice, work).await
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::*;

    const LIMIT: Duration = Duration::from_millis(100);

    #[tokio::test]
    async fn work_that_was_frozen_past_the_limit_is_waited_for() {
        let work = async {
            // Blocks the runtime's only thread, and so its timers too.
            std::thread::sleep(LIMIT * 2);
            tokio::time::sleep(LIMIT / 4).await;
        };
        assert_eq!(timeout_while_awake(LIMIT, work).await, Ok(()));
    }

    #[tokio::test]
    async fn work_that_never_ends_is_given_the_whole_limit_and_then_given_up() {
        let began = Instant::now();
        assert!(timeout_while_awake(LIMIT, std::future::pending::<()>()).await.is_err());
        assert!(began.elapsed() >= LIMIT);
    }
}
