//! Bots that play real games against a running server, through its public protocol alone.

#[cfg(target_os = "linux")]
pub mod bench;
mod bots;
#[cfg(target_os = "linux")]
pub mod chaos;
mod crowd;
mod metrics;
pub mod report;
pub mod scenarios;
mod usage;

pub use bots::Format;
pub use indicatif::ProgressBar;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("an HTTP request failed: {0}. Is the server running there?")]
    Http(#[from] ureq::Error),
    #[error("a websocket failed: {0}")]
    Socket(#[from] tokio_tungstenite::tungstenite::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("the server sent something unreadable: {0}")]
    Unreadable(String),
    #[error("the server refused: {0}")]
    Refused(String),
    #[error("the server limits this address ({0}); start it with --rate-limit-exempt for this machine")]
    Limited(String),
    #[error("the server broke a promise: {0}")]
    Violation(String),
    #[error("{0}")]
    Setup(String),
    #[error("the run did not end within its time limit")]
    OutOfTime,
}

type Result<T> = std::result::Result<T, Error>;

fn unreadable(cause: impl ToString) -> Error {
    Error::Unreadable(cause.to_string())
}
