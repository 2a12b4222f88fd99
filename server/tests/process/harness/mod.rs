//! A server process and the clients that talk to it. They speak plain JSON, as an outsider would.

#[path = "../../../src/store/scratch.rs"]
mod scratch;
mod server;
mod service;
mod smtp;
mod socket;

use std::time::{Duration, Instant};

pub use scratch::Scratch;
pub use server::{Reply, Server, clock_at, hunchless};
pub use service::{Service, free_port};
pub use smtp::Smtp;
pub use socket::Socket;

/// How long anything may take before a test gives up. Nothing waits this long unless it is broken.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Asks until `condition` holds, for what the server does in its own time.
#[track_caller]
pub fn eventually(mut condition: impl FnMut() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < PATIENCE, "it never came true");
        std::thread::sleep(Duration::from_millis(20));
    }
}
