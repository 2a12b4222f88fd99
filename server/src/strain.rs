//! Notices when moves are queueing. The node then starts nothing new, so that games in progress can be finished.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::refused::Refused;

const WINDOW: Duration = Duration::from_secs(1);
/// A window is slow if moves took longer than this to commit, on average...
const SLOW: Duration = Duration::from_millis(25);
/// ...and at least this many plays were waiting at a time. A slow disk alone is no reason to turn anyone away.
const CROWDED: u32 = 100;
/// So many slow windows in a row are strain, and so many others end it.
const STREAK: u32 = 2;

struct Watch {
    began: Instant,
    moves: u32,
    waited: Duration,
    slow_windows: u32,
    strained_until: Instant,
}

pub struct Strain(Mutex<Watch>);

impl Strain {
    pub fn new(now: Instant) -> Self {
        Self(Mutex::new(Watch {
            began: now,
            moves: 0,
            waited: Duration::ZERO,
            slow_windows: 0,
            strained_until: now,
        }))
    }

    /// Notes the time that a play took over one move. The wait in its own mailbox is left out, so that
    /// no one room can bring strain about.
    pub fn note(&self, waited: Duration, now: Instant) {
        let mut watch = self.0.lock();
        watch.moves += 1;
        watch.waited += waited;
        let length = now.saturating_duration_since(watch.began);
        if length >= WINDOW {
            let is_slow = watch.waited > SLOW * watch.moves && watch.waited > length * CROWDED;
            let slow_windows = if is_slow { watch.slow_windows + 1 } else { 0 };
            let is_strain = slow_windows >= STREAK || is_slow && now <= watch.strained_until;
            let strained_until = if is_strain { now + WINDOW * STREAK } else { watch.strained_until };
            *watch = Watch { began: now, moves: 0, waited: Duration::ZERO, slow_windows, strained_until };
        }
    }

    fn is_strained(&self, now: Instant) -> bool {
        now < self.0.lock().strained_until
    }

    /// Refuses a new guest, room, round or play while there is strain.
    pub fn admit(&self) -> Result<(), Refused> {
        let is_strained = self.is_strained(Instant::now());
        if is_strained {
            Err(Refused::turned_away("the server is too busy to start anything new"))
        } else {
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether there is strain after each second, in which `moves` each took `milliseconds`.
    fn strained_after(seconds: &[(u32, u64)]) -> Vec<bool> {
        let mut now = Instant::now();
        let strain = Strain::new(now);
        let second = |&(moves, milliseconds): &(u32, u64)| {
            (1..=moves)
                .for_each(|nth| strain.note(Duration::from_millis(milliseconds), now + WINDOW * nth / moves));
            now += WINDOW;
            strain.is_strained(now)
        };
        seconds.iter().map(second).collect()
    }

    #[test]
    fn strain_begins_after_two_slow_seconds_and_ends_after_two_that_are_quick_or_silent() {
        let (slow, quick, silent) = ((4000, 60), (4000, 5), (0, 0));
        assert_eq!(
            strained_after(&[slow, quick, slow, slow, quick, slow, quick, quick]),
            [false, false, false, true, true, true, true, false]
        );
        assert_eq!(strained_after(&[slow, slow, silent, silent]), [false, true, true, false]);
    }

    #[test]
    fn neither_a_slow_disk_nor_a_great_many_quick_moves_are_strain() {
        assert_eq!(strained_after(&[(50, 400); 4]), [false; 4]);
        assert_eq!(strained_after(&[(30_000, 10); 4]), [false; 4]);
    }
}
