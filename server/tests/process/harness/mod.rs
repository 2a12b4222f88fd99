//! A server process and the clients that talk to it. They speak plain JSON, as an outsider would.

mod admin;
mod history;
mod links;
mod nodes;
mod relay;
#[path = "../../../src/store/scratch.rs"]
mod scratch;
mod server;
mod service;
mod smtp;
mod socket;
mod sqlite_files;

use std::io::Write;
use std::time::{Duration, Instant};

pub use admin::pluck;
pub use links::by_link;
pub use nodes::Nodes;
pub use relay::{Relay, RoundTrip};
pub use scratch::Scratch;
pub use server::{Reply, Server, clock_at, copy, hunchless, refused_start, send};
pub use service::{Identity, Service, free_port, run};
pub use smtp::{Codes, Smtp};
pub use socket::Socket;
pub use sqlite_files::{damage_table, files_named, first_release, select_from};

/// How long anything may take before a test gives up. Nothing waits this long unless it is broken.
pub const TIMEOUT: Duration = Duration::from_secs(60);

/// The Postgres that the suite runs on. Mark a test that calls this with `#[ignore = "needs Postgres"]`.
pub fn postgres() -> url::Url {
    let url =
        std::env::var("TEST_POSTGRES_URL").expect("this needs Postgres: run it under .ci/with-postgres");
    url.parse().unwrap()
}

/// Writes straight to the stream, which the test harness does not capture.
pub fn report(line: &str) {
    std::io::stderr().write_all(format!("{line}\n").as_bytes()).unwrap();
}

/// Polls a closure until it is true, for what the server does in its own time. A timeout quotes the closure.
macro_rules! eventually {
    (|| $condition:expr) => {
        $crate::harness::wait_until(stringify!($condition), || $condition)
    };
}
pub(crate) use eventually;

#[track_caller]
pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < TIMEOUT, "waited {TIMEOUT:?} in vain for: {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}
