//! Stopping without dropping a game.

use std::time::Duration;

use tokio::time::timeout;
use tokio_util::task::TaskTracker;
use tokio_util::task::task_tracker::TaskTrackerToken;

use crate::app::App;
use crate::outbox::CloseReason;
use crate::runtime::Refused;

#[derive(Default)]
pub struct Drain {
    commands: TaskTracker,
}

impl Drain {
    pub fn has_begun(&self) -> bool {
        self.commands.is_closed()
    }

    /// Lets a command begin. A drain waits for it while the result lives.
    pub fn admit(&self) -> Result<TaskTrackerToken, Refused> {
        let token = self.commands.token();
        if self.has_begun() {
            Err(Refused::unavailable("the server is restarting; try again shortly"))
        } else {
            Ok(token)
        }
    }

    /// Runs a command unless a drain has begun. Keep the token until its answer is on its way.
    pub async fn run<T, F: Future<Output = Result<T, Refused>>>(
        &self,
        command: impl FnOnce() -> F,
    ) -> (Result<T, Refused>, Option<TaskTrackerToken>) {
        match self.admit() {
            Ok(token) => (command().await, Some(token)),
            Err(refused) => (Err(refused), None),
        }
    }
}

/// Waits for SIGTERM or Ctrl-C, from the moment of the call.
#[cfg(unix)]
pub fn stop_request() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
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
pub async fn run(app: &'static App) {
    tracing::info!("draining");
    app.drain.commands.close();
    if timeout(Duration::from_millis(5500), app.drain.commands.wait()).await.is_err() {
        tracing::warn!("some commands are still unanswered; their senders will send them again");
    }
    app.sockets.each(|_, outbox| outbox.dismiss(CloseReason::Restarting));
    if let Some(cluster) = &app.cluster {
        drop(timeout(Duration::from_millis(1500), cluster.leave(app)).await);
    }
    let all_closed = async {
        while app.gauges.sockets.get() > 0 {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    drop(timeout(Duration::from_secs(1), all_closed).await);
}
