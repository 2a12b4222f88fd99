//! A clock that follows the machine's, but does not step back with it.

use std::time::{Duration, Instant};

use hunchless_engine::Millis;

/// A clock that is set back by more than this was simply wrong before, and is followed.
const LONGEST_SETBACK_MS: u64 = 3_600_000;

/// When the machine's clock is set back, this one goes on from where it was, 1% slow, until the two meet
/// again (slewing). So no duration is negative, and none is out by more than that.
pub struct SteadyClock {
    /// The latest time at which the two agreed, and when that was.
    reading: Millis,
    read_at: Instant,
    /// The size of the last setback that was followed.
    followed_ms: u64,
}

impl SteadyClock {
    pub const fn new(reading: Millis, read_at: Instant) -> Self {
        Self { reading, read_at, followed_ms: 0 }
    }

    pub const fn followed_ms(&self) -> u64 {
        self.followed_ms
    }

    /// `wall` is the machine's clock at `instant`.
    pub fn read(&mut self, wall: Millis, instant: Instant) -> Millis {
        let passed: Duration = instant.saturating_duration_since(self.read_at) * 99 / 100;
        let slewed = self.reading.plus(passed.as_millis() as u64);
        match slewed.since(wall) {
            0 => {}
            1..=LONGEST_SETBACK_MS => return slewed,
            setback => self.followed_ms = setback,
        }
        self.reading = wall;
        self.read_at = instant;
        wall
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What the clock reads at each pair of seconds that have really passed and seconds on the machine's clock.
    fn readings<const N: usize>(steps: [(u64, i64); N]) -> [i64; N] {
        let start = Instant::now();
        let mut clock = SteadyClock::new(Millis(0), start);
        steps.map(|(passed, wall)| {
            clock.read(Millis(wall * 1000), start + Duration::from_secs(passed)).0 / 1000
        })
    }

    #[test]
    fn set_back_ten_minutes_it_runs_on_until_the_machines_clock_has_caught_up() {
        let steps = [(100, 100), (200, -400), (1100, 500), (70_000, 69_400), (70_100, 69_500)];
        assert_eq!(readings(steps), [100, 199, 1090, 69_400, 69_500]);
    }

    #[test]
    fn it_follows_a_step_forward_and_the_correction_of_a_clock_that_was_far_out() {
        assert_eq!(readings([(1, 1_000_000), (2, 2), (3, 3)]), [1_000_000, 2, 3]);
    }
}
