//! Runs a load test on a Tokio runtime, with a progress bar, until it ends or is interrupted.

use hunchless_loadtest::Error;
use indicatif::{ProgressBar, ProgressStyle};
#[cfg(not(unix))]
use tokio::signal::ctrl_c as interruption;

/// Resolves on SIGINT, SIGTERM or SIGHUP, so that an interrupted run still stops the servers that it started.
#[cfg(unix)]
async fn interruption() -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut hang_up = signal(SignalKind::hangup())?;
    tokio::select! {
        _ = terminate.recv() => Ok(()),
        _ = hang_up.recv() => Ok(()),
        interrupted = tokio::signal::ctrl_c() => interrupted,
    }
}

/// Runs `work` on a runtime with one thread per available core, until it ends or is interrupted.
pub fn drive<T>(work: impl AsyncFnOnce(ProgressBar) -> Result<T, Error>) -> Result<T, Error> {
    let style = ProgressStyle::with_template("{prefix} {bar:30} {pos}/{len} {msg}");
    let bar = ProgressBar::new(0).with_style(style.expect("the template is well formed"));
    let mut runtime = match std::thread::available_parallelism()?.get() {
        1 => tokio::runtime::Builder::new_current_thread(),
        _ => tokio::runtime::Builder::new_multi_thread(),
    };
    let runtime = runtime.enable_all().build()?;
    let outcome = runtime.block_on(async {
        tokio::select! {
            outcome = work(bar.clone()) => outcome,
            _ = interruption() => Err(Error::Setup("the run was interrupted".into())),
        }
    });
    // A blocking request to an unresponsive server must not delay the exit.
    runtime.shutdown_background();
    bar.finish_and_clear();
    outcome
}
