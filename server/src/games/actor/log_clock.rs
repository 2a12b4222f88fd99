//! Monotonic time for one play or room, so that none of its durations runs backwards.

use std::cell::Cell;
use std::time::Instant;

use hunchless_engine::Millis;

use crate::runtime::clock;

/// A time, and the monotonic instant at which it was that time.
#[derive(Clone, Copy, Debug)]
pub struct Anchor {
    time: Millis,
    instant: Instant,
}

impl Anchor {
    fn time_at(self, instant: Instant) -> Millis {
        self.time.plus(instant.saturating_duration_since(self.instant).as_millis() as u64)
    }
}

/// Reads as the server's clock, unless that is behind a time which the log has already seen. It then
/// counts on from that time by the monotonic clock.
///
/// The server's clock is behind after it has been set back, or when the log comes from a node whose clock is ahead.
pub struct LogClock(Cell<Anchor>);

impl LogClock {
    pub fn starting_at(floor: Millis) -> Self {
        Self(Cell::new(Anchor { time: floor, instant: Instant::now() }))
    }

    pub fn now(&self) -> Millis {
        self.read(clock::now(), Instant::now())
    }

    fn read(&self, wall: Millis, instant: Instant) -> Millis {
        self.catch_up(Anchor { time: wall, instant });
        self.0.get().time_at(instant)
    }

    /// For another clock to catch up with. Unlike a time, it does not go stale in a mailbox.
    pub const fn anchor(&self) -> Anchor {
        self.0.get()
    }

    /// From now on this clock is never behind the one that `other` is from.
    pub fn catch_up(&self, other: Anchor) {
        let own = self.0.get();
        let instant = own.instant.max(other.instant);
        if other.time_at(instant) > own.time_at(instant) {
            self.0.set(other);
        }
    }

    /// Goes on from `time`, if it is behind that.
    pub fn advance_to(&self, time: Millis) {
        self.catch_up(Anchor { time, instant: Instant::now() });
    }

    /// Converts a past time on the server's clock to this clock, keeping how long ago it was.
    pub fn convert(&self, wall: Millis) -> Millis {
        self.now().minus(clock::now().since(wall))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn it_follows_the_wall_clock_forwards_and_keeps_running_when_that_is_set_back() {
        let clock = LogClock::starting_at(Millis(5000));
        let start = clock.anchor().instant;
        let walls = [(0, 1000), (1, 2000), (2, 900_000), (3, 901_000), (4, 3000), (5, 4000), (6, 950_000)];
        let read = |(second, wall)| clock.read(Millis(wall), start + Duration::from_secs(second)).0;
        assert_eq!(walls.map(read), [5000, 6000, 900_000, 901_000, 902_000, 903_000, 950_000]);
    }

    #[test]
    fn two_clocks_that_exchange_anchors_agree_on_the_later_time() {
        let behind = LogClock::starting_at(Millis(1000));
        let ahead = LogClock::starting_at(Millis(600_000));
        let later = ahead.anchor().instant + Duration::from_secs(7);
        ahead.catch_up(behind.anchor());
        behind.catch_up(ahead.anchor());
        assert_eq!([behind, ahead].map(|clock| clock.read(Millis(0), later)), [Millis(607_000); 2]);
    }
}
