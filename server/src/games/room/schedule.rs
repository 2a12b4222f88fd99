//! When a room next reconciles.

use hunchless_engine::Millis;
use tokio::task::JoinHandle;

pub(super) struct Schedule {
    /// Set while a reconciliation is under way, and so left set by one that failed.
    pub unfinished: bool,
    pub pulse_due: Option<Millis>,
    pub occupied: bool,
    /// When the database was last told that the room is in use.
    pub seen: Millis,
    /// The server's time up to which the room has allowed for outages.
    pub timed_as_of: Millis,
    pub timer: Option<(Millis, JoinHandle<()>)>,
}

impl Schedule {
    pub const fn new(seen: Millis) -> Self {
        Self {
            unfinished: false,
            pulse_due: None,
            occupied: false,
            seen,
            timed_as_of: Millis(0),
            timer: None,
        }
    }
}

impl Drop for Schedule {
    fn drop(&mut self) {
        self.timer.iter().for_each(|(_, task)| task.abort());
    }
}
