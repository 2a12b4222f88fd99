//! Jobs that run again and again for as long as the server does, and spreading out the work that they cause.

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

/// Drops a few of `things` now, and the rest over a second or so. Hundreds of actors that stop at once hold up their
/// thread for tens of milliseconds.
pub fn drop_gradually<T: 'static>(mut things: Vec<T>) {
    let each_time = things.len().div_ceil(100).max(8);
    things.truncate(things.len().saturating_sub(each_time));
    actix::spawn(async move {
        while !things.is_empty() {
            tokio::time::sleep(Duration::from_millis(10)).await;
            things.truncate(things.len().saturating_sub(each_time));
        }
    });
}
