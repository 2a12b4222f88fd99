//! Bots that play real games against a running server, through its public protocol alone.

mod bot;
mod rooms;

pub use rooms::{Plan, Report, run};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("an HTTP request failed: {0}")]
    Http(#[from] ureq::Error),
    #[error("a websocket failed: {0}")]
    Socket(#[from] tokio_tungstenite::tungstenite::Error),
    #[error("the server sent something unreadable: {0}")]
    Unreadable(#[from] serde_json::Error),
    #[error("the server refused a command: {}", .0.message)]
    Refused(hunchless_schema::wire::Refusal),
    #[error("the server broke a promise: {0}")]
    Broken(String),
    #[error("the run did not end within its time limit")]
    OutOfTime,
}
