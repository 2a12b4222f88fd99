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
    /// In a public room: the task that finds the next board, and the start and the head count that matchmaking was
    /// last told.
    pub board_search: Option<JoinHandle<()>>,
    pub listed: Option<(Option<Millis>, usize)>,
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
            board_search: None,
            listed: None,
        }
    }
}

impl Drop for Schedule {
    fn drop(&mut self) {
        self.timer.iter().for_each(|(_, task)| task.abort());
    }
}
