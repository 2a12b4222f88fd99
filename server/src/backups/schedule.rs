//! When the next backup is due. It goes by the time that has passed, so a wrong clock does not move it.

use std::time::{Duration, Instant};

/// The wait after a failure. It doubles with each further one, since an attempt reads the whole database.
const FIRST_RETRY: Duration = Duration::from_secs(2);
const LONGEST_RETRY: Duration = Duration::from_secs(600);

pub struct Schedule {
    interval: Duration,
    retry: Duration,
    pub due: Instant,
}

impl Schedule {
    /// The first backup is due at once.
    pub const fn new(interval: Duration, now: Instant) -> Self {
        Self { interval, retry: FIRST_RETRY, due: now }
    }

    pub fn note_success(&mut self, began: Instant) {
        self.retry = FIRST_RETRY;
        self.due = began + self.interval;
    }

    pub fn note_failure(&mut self, now: Instant) {
        self.due = now + self.retry.min(self.interval);
        self.retry = (self.retry * 2).min(LONGEST_RETRY);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn failures_are_retried_with_backoff_until_one_attempt_works() {
        let mut schedule = Schedule::new(Duration::from_secs(86_400), Instant::now());
        let waits = std::array::from_fn(|attempt| {
            let now = schedule.due;
            if attempt == 11 {
                schedule.note_success(now)
            } else {
                schedule.note_failure(now)
            }
            (schedule.due - now).as_secs()
        });
        assert_eq!(waits, [2, 4, 8, 16, 32, 64, 128, 256, 512, 600, 600, 86_400, 2]);
    }
}
