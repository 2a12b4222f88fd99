//! Stopping without dropping a game.

use std::time::Duration;

use tokio::time::timeout;

use super::parts::App;
use crate::outbox::CloseReason;

/// Waits for SIGTERM or Ctrl-C, from the moment of the call.
#[cfg(unix)]
pub fn stop_request() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    // Once it has a handler, a limit on file sizes fails the write, as a full disk does, and kills nothing.
    drop(signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub fn stop_request() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

/// Each step has its own limit, and together they stay under ten seconds. Cutting one short loses
/// nothing that was acknowledged, since that was committed first.
pub async fn drain(app: &App) {
    tracing::info!("draining");
    if timeout(Duration::from_millis(5500), app.admission.drain.begin()).await.is_err() {
        tracing::warn!("some commands are still unanswered; their senders will send them again");
    }
    app.sockets.each(|_, outbox| outbox.dismiss(CloseReason::Restarting));
    if let Some(cluster) = app.cluster {
        drop(timeout(Duration::from_millis(1500), cluster.leave()).await);
    }
    let all_closed = async {
        while app.gauges.sockets.get() > 0 {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    drop(timeout(Duration::from_secs(1), all_closed).await);
}
