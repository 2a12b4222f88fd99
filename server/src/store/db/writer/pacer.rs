//! When the next batch may begin.
//!
//! A commit costs as much processor time as dozens of writes in it, so under load a gap is left for writes to gather.
//! Where there are two committers, the second begins at the end of the longest gap even if the first is still
//! waiting for the database. So a Postgres that is far away adds its round trips to a move once, and not twice.

use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

/// After a batch that several shared, the next begins no sooner than this for each but the first, up to
/// `LONGEST_GAP`. After a lone write there is no gap.
const GAP: Duration = Duration::from_millis(1);
const LONGEST_GAP: Duration = Duration::from_millis(10);

pub struct Pacer {
    /// Held by the committer that is next, so the other nearly always has to wait. A lock of `parking_lot` would first
    /// yield the core seven times.
    turn: std::sync::Mutex<()>,
    due: Mutex<Instant>,
    brought_forward: Condvar,
}

impl Pacer {
    pub fn new() -> Self {
        Self { turn: ().into(), due: Mutex::new(Instant::now()), brought_forward: Condvar::new() }
    }

    /// Waits until a batch is due, and then has `gather` wait for its writes. Returns those, and when it began.
    pub fn begin<T>(&self, gather: impl FnOnce() -> T) -> (T, Instant) {
        let _turn = self.turn.lock();
        let mut due = self.due.lock();
        while Instant::now() < *due {
            let until = *due;
            self.brought_forward.wait_until(&mut due, until);
        }
        drop(due);
        let batch = gather();
        let began = Instant::now();
        *self.due.lock() = began + LONGEST_GAP;
        (batch, began)
    }

    /// Shortens the gap after a batch to what suits its `size`, unless a later batch has begun.
    pub fn end(&self, began: Instant, size: usize) {
        let gap = GAP * (size as u32).saturating_sub(1);
        let mut due = self.due.lock();
        if gap < LONGEST_GAP && *due == began + LONGEST_GAP {
            *due = began + gap;
            self.brought_forward.notify_one();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gap_grows_with_the_batch_and_a_batch_that_is_slow_holds_up_no_other() {
        let pacer = Pacer::new();
        for (size, gap) in [(1, Duration::ZERO), (4, GAP * 3), (500, LONGEST_GAP)] {
            let ((), began) = pacer.begin(|| ());
            pacer.end(began, size);
            assert_eq!(*pacer.due.lock(), began + gap);
        }
        let ((), slow) = pacer.begin(|| ());
        let ((), next) = pacer.begin(|| ());
        pacer.end(slow, 1);
        assert!(next >= slow + LONGEST_GAP && *pacer.due.lock() == next + LONGEST_GAP);
    }
}
