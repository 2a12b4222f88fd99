//! The background jobs of a running server.

use std::cell::Cell;
use std::time::{Duration, Instant};

use hunchless_engine::Millis;

use super::parts::App;
use crate::operator::{node_stats, store_past_days};
use crate::runtime::{clock, repeat};
use crate::store::StoreError;

const POLL_INTERVAL: Duration = Duration::from_millis(500);
/// A stall of the writer that is this long is probed.
const PROBED_STALL: Duration = Duration::from_secs(5);
const HOUR: Duration = Duration::from_secs(3600);

/// Joins the cluster, if there is one, and starts every periodic job.
pub async fn start_jobs(app: &'static App) -> Result<(), Box<dyn std::error::Error>> {
    app.backups.start().await?;
    if let Some(cluster) = app.cluster {
        cluster.bus.serve_stats(|| node_stats(&app.operator)).await?;
        cluster.bus.serve_rooms(async move |code| app.games.live_room(code, &app.node).await).await?;
        cluster.join().await?;
    }

    repeat("make the next boards ahead of time", Duration::from_secs(60), async move || {
        app.games.context.boards.prepare(app.settings.today()).await
    });
    repeat("read the switches", POLL_INTERVAL, async move || app.admission.switches.refresh().await);
    repeat("read the account changes", POLL_INTERVAL, async move || app.account_changes.poll().await);
    repeat("remove what has expired", HOUR, async move || sweep_store(app).await);
    repeat("checkpoint the database", POLL_INTERVAL, async move || app.store.checkpoint_if_idle().await);
    repeat("write to the database", Duration::from_secs(1), async move || probe_stalled_writer(app).await);
    let last_stored = Cell::new(None);
    repeat("note the time", Duration::from_secs(1), async move || note_time(app, &last_stored).await);
    repeat("unload what is idle", Duration::from_secs(2), async move || {
        app.games.sweep(Instant::now());
        app.admission.rate_limits.sweep();
        Ok::<_, std::convert::Infallible>(())
    });
    Ok(())
}

/// Only a confirmed write ends a stall, and an idle server might not make another for an hour.
async fn probe_stalled_writer(app: &App) -> Result<(), StoreError> {
    if app.store.write_stall() < PROBED_STALL {
        return Ok(());
    }
    let (moves, changes) = tokio::join!(app.event_writer.probe(), app.store.probe_changes());
    moves.and(changes)
}

/// Stores the clock's mark and the outages: every time while anyone is playing, and otherwise once an hour.
async fn note_time(app: &App, last_stored: &Cell<Option<Instant>>) -> Result<(), StoreError> {
    let mark = app.trusted_clock.mark();
    let is_due = last_stored.get().is_none_or(|stored| stored.elapsed() >= HOUR);
    if is_due || app.gauges.sockets.get() > 0 {
        app.store
            .set_clock_mark(mark, app.uptime.outages())
            .await
            .inspect_err(|_| app.uptime.note_failure())?;
        last_stored.set(Some(Instant::now()));
    }
    app.uptime.note();
    Ok(())
}

async fn sweep_store(app: &App) -> Result<(), StoreError> {
    let lead = app.trusted_clock.mark().untrusted_lead();
    if !lead.is_zero() {
        tracing::warn!(
            "The clock has leapt {} days ahead, or the server was off for that long. \
             Nothing expires by the new time until the server has run for a day.",
            lead.as_secs() / (24 * 3600)
        );
    }
    // First, since the sweep removes some of what is counted.
    let counted = store_past_days(&app.operator).await;
    let removed = remove_expired(app).await;
    app.store.scrub().await?;
    removed.and(counted)
}

async fn remove_expired(app: &App) -> Result<(), StoreError> {
    app.store.sweep_codes(clock::now()).await?;
    app.store.sweep_account_changes(clock::now()).await?;
    let now = app.trusted_clock.now();
    let before = now.0 - app.settings.retention.as_millis() as i64;
    app.store.sweep_logs(Millis(before)).await?;
    // An hour late, so that a room which loaded just before it expired has noted that it is in use.
    app.store.sweep_rooms(Millis(before - HOUR.as_millis() as i64)).await?;
    app.store.sweep_guests(now).await
}
