//! Ends a Postgres statement that gets no answer.
//!
//! libpq has no read timeout, so a statement that a proxy swallows would block its thread for good. The
//! watchdog shuts down the connection's socket, and the statement then fails like any other.
//!
//! Diesel does not give that socket out. So each connection is opened with a TCP keepalive interval that
//! no other socket of the process has, and is found by it among the open descriptors.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, LazyLock, Weak};
use std::time::{Duration, Instant};

use diesel::connection::InstrumentationEvent;
use diesel::{Connection, ConnectionResult, PgConnection};
use parking_lot::Mutex;

/// How long one statement may take.
pub const STATEMENT_DEADLINE: Duration = Duration::from_secs(4);

struct Watched {
    keepalive_interval: Duration,
    statement_began: Mutex<Option<Instant>>,
}

static WATCHES: LazyLock<Mutex<Vec<Weak<Watched>>>> = LazyLock::new(|| {
    std::thread::Builder::new()
        .name("watchdog".into())
        .spawn(watch_statements)
        .expect("the system can start a thread");
    Mutex::default()
});

/// Opens a connection whose statements all have the deadline. The URL has a query already.
pub fn connect(url: &str) -> ConnectionResult<PgConnection> {
    static OPENED: AtomicU32 = AtomicU32::new(0);
    // Far above any system's default, and within Linux's limit of 32,767.
    let seconds = 2000 + OPENED.fetch_add(1, Ordering::Relaxed) % 30_000;
    let mut db = PgConnection::establish(&format!("{url}&keepalives=1&keepalives_interval={seconds}"))?;
    let watch = Arc::new(Watched {
        keepalive_interval: Duration::from_secs(seconds.into()),
        statement_began: Mutex::default(),
    });
    WATCHES.lock().push(Arc::downgrade(&watch));
    db.set_instrumentation(move |event: InstrumentationEvent<'_>| match event {
        InstrumentationEvent::StartQuery { .. } => *watch.statement_began.lock() = Some(Instant::now()),
        InstrumentationEvent::FinishQuery { .. } => *watch.statement_began.lock() = None,
        _ => {}
    });
    Ok(db)
}

/// The connections that are still open. The others are forgotten.
fn open_connections() -> Vec<Arc<Watched>> {
    let mut all = WATCHES.lock();
    let open: Vec<_> = all.iter().filter_map(Weak::upgrade).collect();
    *all = open.iter().map(Arc::downgrade).collect();
    open
}

fn watch_statements() {
    loop {
        std::thread::sleep(Duration::from_millis(200));
        for watch in open_connections() {
            let is_overdue = watch.statement_began.lock().is_some_and(|at| at.elapsed() > STATEMENT_DEADLINE);
            if is_overdue && shut_down_socket(watch.keepalive_interval) {
                tracing::warn!("Postgres did not answer a statement in time, so its connection was closed");
            }
        }
    }
}

/// False if there is no such socket, as on a connection that is not over TCP.
#[cfg(unix)]
fn shut_down_socket(keepalive_interval: Duration) -> bool {
    use std::os::fd::RawFd;

    let entries = std::fs::read_dir("/dev/fd").into_iter().flatten().flatten();
    let numbers = entries.filter_map(|entry| entry.file_name().to_str()?.parse::<RawFd>().ok());
    // A duplicate stays the same socket, even if its number is closed and given out again meanwhile.
    let mut duplicates = numbers.filter_map(|number| filedescriptor::FileDescriptor::dup(&number).ok());
    duplicates.any(|duplicate| {
        let socket = socket2::SockRef::from(&duplicate);
        socket.tcp_keepalive_interval().is_ok_and(|interval| interval == keepalive_interval)
            && socket.shutdown(std::net::Shutdown::Both).is_ok()
    })
}

#[cfg(not(unix))]
fn shut_down_socket(_: Duration) -> bool {
    false
}
