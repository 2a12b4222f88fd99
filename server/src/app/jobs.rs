//! What a running server does by itself, again and again.

use std::cell::Cell;
use std::fmt::Display;
use std::time::{Duration, Instant};

use hunchless_engine::Millis;

use super::parts::App;
use crate::runtime::clock;
use crate::store::StoreError;

const HOUR: Duration = Duration::from_secs(3600);

/// Does `chore` now, and again each `pause` after it ends. Of a run of failures, only the first is logged.
pub fn repeat<E: Display>(
    what: &'static str,
    pause: Duration,
    chore: impl AsyncFn() -> Result<(), E> + 'static,
) {
    actix::spawn(async move {
        let mut was_failing = false;
        loop {
            let outcome = chore().await;
            if let (Err(error), false) = (&outcome, was_failing) {
                tracing::warn!(error = ?error.to_string(), "cannot {what}");
            }
            was_failing = outcome.is_err();
            tokio::time::sleep(pause).await;
        }
    });
}

pub fn start(app: &'static App) {
    repeat("make the next boards ahead of time", Duration::from_secs(60), async move || {
        app.boards.prepare(&app.store, app.today()).await
    });
    repeat("read the switches", Duration::from_millis(500), async move || app.switches.refresh(app).await);
    repeat("read the bulletins", Duration::from_millis(500), async move || {
        app.account_changes.poll(app).await
    });
    repeat("remove what has expired", HOUR, async move || sweep_store(app).await);
    repeat("checkpoint the database", Duration::from_millis(500), async move || {
        app.store.checkpoint_if_idle().await
    });
    let last_stored = Cell::new(None);
    repeat("note the time", Duration::from_secs(5), async move || note_time(app, &last_stored).await);
    repeat("unload what is idle", Duration::from_secs(2), async move || {
        app.plays.sweep(app, Instant::now());
        app.rooms.sweep(app, Instant::now());
        app.limits.sweep();
        Ok::<_, std::convert::Infallible>(())
    });
}

/// Stores the clock's mark: every time while anyone is playing, and otherwise once an hour.
async fn note_time(app: &App, last_stored: &Cell<Option<Instant>>) -> Result<(), StoreError> {
    let mark = app.trusted_clock.mark();
    let is_due = last_stored.get().is_none_or(|stored| stored.elapsed() >= HOUR);
    if is_due || app.gauges.sockets.get() > 0 {
        app.store.set_clock_mark(mark).await?;
        last_stored.set(Some(Instant::now()));
    }
    Ok(())
}

async fn sweep_store(app: &App) -> Result<(), StoreError> {
    let doubted = app.trusted_clock.mark().doubted();
    if !doubted.is_zero() {
        tracing::warn!(
            "The clock has leapt {} days ahead, or the server was off for that long. \
             Nothing expires by the new time until the server has run for a day.",
            doubted.as_secs() / (24 * 3600)
        );
    }
    let removed = remove_expired(app).await;
    app.store.scrub().await?;
    removed
}

async fn remove_expired(app: &App) -> Result<(), StoreError> {
    app.store.sweep_expired(clock::now()).await?;
    let now = app.trusted_clock.now();
    let before = now.0 - app.settings.retention.as_millis() as i64;
    app.store.sweep_logs(Millis(before)).await?;
    // An hour late, so that a room which loaded just before it expired has noted that it is in use.
    app.store.sweep_rooms(Millis(before - HOUR.as_millis() as i64)).await?;
    app.store.sweep_guests(now).await
}
