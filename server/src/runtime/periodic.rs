//! Jobs that run again and again for as long as the server does.

use std::fmt::Display;
use std::time::Duration;

/// Runs `job` now, and again each `pause` after it ends. Of a run of failures, only the first is logged.
pub fn repeat<E: Display>(
    what: &'static str,
    pause: Duration,
    job: impl AsyncFn() -> Result<(), E> + 'static,
) {
    actix::spawn(async move {
        let mut was_failing = false;
        loop {
            let outcome = job().await;
            if let (Err(error), false) = (&outcome, was_failing) {
                tracing::warn!(error = ?error.to_string(), "cannot {what}");
            }
            was_failing = outcome.is_err();
            tokio::time::sleep(pause).await;
        }
    });
}
