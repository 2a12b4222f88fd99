//! Load shedding. While moves are queueing the node starts nothing new, so that games in progress can be finished.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::runtime::Refused;

const WINDOW: Duration = Duration::from_secs(1);
/// A window is slow if moves took longer than this to commit, on average...
const SLOW: Duration = Duration::from_millis(25);
/// ...and at least this many plays were waiting at a time. A slow disk alone is no reason to turn anyone away.
const CROWDED: u32 = 100;
/// So many slow windows in a row are an overload, and so many others end it.
const STREAK: u32 = 2;

struct Window {
    began: Instant,
    moves: u32,
    waited: Duration,
    slow_windows: u32,
    overloaded_until: Instant,
}

pub struct OverloadDetector(Mutex<Window>);

impl OverloadDetector {
    pub fn new(now: Instant) -> Self {
        Self(Mutex::new(Window {
            began: now,
            moves: 0,
            waited: Duration::ZERO,
            slow_windows: 0,
            overloaded_until: now,
        }))
    }

    /// Records the time that a play took over one move. The wait in its own mailbox is left out, so that
    /// no one room can cause an overload.
    pub fn record(&self, waited: Duration, now: Instant) {
        let mut window = self.0.lock();
        window.moves += 1;
        window.waited += waited;
        let length = now.saturating_duration_since(window.began);
        if length >= WINDOW {
            let is_slow = window.waited > SLOW * window.moves && window.waited > length * CROWDED;
            let slow_windows = if is_slow { window.slow_windows + 1 } else { 0 };
            let is_overload = slow_windows >= STREAK || is_slow && now <= window.overloaded_until;
            let overloaded_until = if is_overload { now + WINDOW * STREAK } else { window.overloaded_until };
            *window = Window { began: now, moves: 0, waited: Duration::ZERO, slow_windows, overloaded_until };
        }
    }

    fn is_overloaded(&self, now: Instant) -> bool {
        now < self.0.lock().overloaded_until
    }

    /// Refuses a new guest, room, round or play during an overload.
    pub fn admit(&self) -> Result<(), Refused> {
        let is_overloaded = self.is_overloaded(Instant::now());
        if is_overloaded {
            Err(Refused::overloaded("the server is too busy to start anything new"))
        } else {
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether it is overloaded after each second, in which `moves` each took `milliseconds`.
    fn overloaded_after(seconds: &[(u32, u64)]) -> Vec<bool> {
        let mut now = Instant::now();
        let overload = OverloadDetector::new(now);
        let second = |&(moves, milliseconds): &(u32, u64)| {
            (1..=moves).for_each(|nth| {
                overload.record(Duration::from_millis(milliseconds), now + WINDOW * nth / moves)
            });
            now += WINDOW;
            overload.is_overloaded(now)
        };
        seconds.iter().map(second).collect()
    }

    #[test]
    fn an_overload_begins_after_two_slow_seconds_and_ends_after_two_that_are_quick_or_silent() {
        let slow = (4000, 60);
        let quick = (4000, 5);
        let silent = (0, 0);
        assert_eq!(
            overloaded_after(&[slow, quick, slow, slow, quick, slow, quick, quick]),
            [false, false, false, true, true, true, true, false]
        );
        assert_eq!(overloaded_after(&[slow, slow, silent, silent]), [false, true, true, false]);
    }

    #[test]
    fn neither_a_slow_disk_nor_a_great_many_quick_moves_are_an_overload() {
        assert_eq!(overloaded_after(&[(50, 400); 4]), [false; 4]);
        assert_eq!(overloaded_after(&[(30_000, 10); 4]), [false; 4]);
    }
}
