//! What a running server does by itself, again and again.

use std::fmt::Display;
use std::time::{Duration, Instant};

use hunchless_engine::Millis;

use crate::app::App;
use crate::clock;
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
    repeat("read the bulletins", Duration::from_millis(500), async move || app.bulletins.look(app).await);
    repeat("remove what has expired", HOUR, async move || sweep_store(app).await);
    repeat("unload what is idle", Duration::from_secs(2), async move || {
        app.plays.sweep(app, Instant::now());
        app.rooms.sweep(app, Instant::now());
        app.limits.sweep();
        Ok::<_, std::convert::Infallible>(())
    });
}

async fn sweep_store(app: &App) -> Result<(), StoreError> {
    let now = clock::now();
    app.store.sweep_expired(now).await?;
    let before = now.0 - app.settings.retention.as_millis() as i64;
    app.store.sweep_logs(Millis(before)).await?;
    // An hour late, so that a room which loaded just before it expired has noted that it is in use.
    app.store.sweep_rooms(Millis(before - HOUR.as_millis() as i64)).await?;
    app.store.sweep_guests(now).await
}
