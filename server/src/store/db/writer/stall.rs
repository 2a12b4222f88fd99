//! How long a queue of writes has gone without getting one through.
//!
//! Each write is given up after a few seconds, so the age of the oldest one would never show a long stall.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

#[derive(Default)]
pub struct Stall {
    /// When the first write was sent that no confirmed write has followed.
    since: Mutex<Option<Instant>>,
}

impl Stall {
    /// Notes a write that is waiting, or that has failed.
    pub fn note_unconfirmed(&self, sent: Instant) {
        self.since.lock().get_or_insert(sent);
    }

    pub fn note_confirmed(&self) {
        self.since.lock().take();
    }

    pub fn length(&self) -> Duration {
        self.since.lock().map_or(Duration::ZERO, |since| since.elapsed())
    }
}
