//! The time that decides what is deleted and which sessions have ended.
//!
//! A clock that has leapt ahead looks just like a server that was off for long. So after a leap this clock
//! goes on from where it was, and takes up the new time only when the server has run for a day with it.

use std::time::{Duration, Instant};

use hunchless_engine::Millis;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::server::now;

const DAY_MS: u64 = 24 * 3_600_000;
/// A step forward of more than this is a leap.
const LEAP_MS: u64 = 2 * DAY_MS;

/// A checkpoint of the server's time and the trusted time. It is stored, so that it outlasts a restart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClockMark {
    /// The server's time.
    pub latest: Millis,
    trusted: Millis,
    leap: Option<Leap>,
}

/// A time that is not trusted yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Leap {
    /// Where the clock leapt to.
    to: Millis,
    /// How long the server has run since.
    ran_ms: u64,
}

impl ClockMark {
    pub const fn at(now: Millis) -> Self {
        Self { latest: now, trusted: now, leap: None }
    }

    /// The mark after the server has run for `ran` more, and its clock reads `now`.
    fn after(self, ran: Duration, now: Millis) -> Self {
        let ran_ms = ran.as_millis() as u64;
        let mut leap = self.leap.map(|leap| Leap { ran_ms: leap.ran_ms + ran_ms, ..leap });
        let trusted = match leap.take_if(|leap| leap.ran_ms >= DAY_MS) {
            Some(borne_out) => borne_out.to.plus(borne_out.ran_ms),
            None => self.trusted.plus(ran_ms),
        };
        if now.since(trusted) <= LEAP_MS {
            return Self::at(now);
        }
        let not_taken_back = leap.filter(|leap| leap.to.since(now) <= LEAP_MS);
        Self { latest: now, trusted, leap: not_taken_back.or(Some(Leap { to: now, ran_ms: 0 })) }
    }

    /// How far the server's time is ahead of the trusted time.
    pub const fn untrusted_lead(self) -> Duration {
        Duration::from_millis(self.latest.since(self.trusted))
    }
}

pub struct TrustedClock(Mutex<(ClockMark, Instant)>);

impl TrustedClock {
    pub fn resume(stored: ClockMark) -> Self {
        Self(Mutex::new((stored.after(Duration::ZERO, now()), Instant::now())))
    }

    pub fn now(&self) -> Millis {
        let (mark, made) = *self.0.lock();
        mark.after(made.elapsed(), now()).trusted
    }

    /// Notes how the clocks stand. A leap is only timed from the first call after it.
    pub fn mark(&self) -> ClockMark {
        let mut state = self.0.lock();
        let (mark, made) = *state;
        *state = (mark.after(made.elapsed(), now()), Instant::now());
        state.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR_MS: i64 = 3_600_000;
    const TWO_YEARS: i64 = 2 * 365 * 24;

    /// The trusted hour after each pair of hours run and hour on the clock.
    fn trusted_hours<const N: usize>(steps: [(u64, i64); N]) -> [i64; N] {
        let mut mark = ClockMark::at(Millis(0));
        steps.map(|(ran, now)| {
            mark = mark.after(Duration::from_secs(ran * 3600), Millis(now * HOUR_MS));
            mark.trusted.0 / HOUR_MS
        })
    }

    #[test]
    fn a_night_or_a_weekend_off_is_no_leap() {
        assert_eq!(trusted_hours([(1, 1), (0, 15), (0, 63)]), [1, 15, 63]);
    }

    #[test]
    fn a_leap_is_trusted_after_a_day_of_running_and_not_before() {
        let steps = [(0, TWO_YEARS), (23, TWO_YEARS + 23), (1, TWO_YEARS + 24)];
        assert_eq!(trusted_hours(steps), [0, 23, TWO_YEARS + 24]);
    }

    #[test]
    fn a_leap_that_is_taken_back_counts_for_nothing() {
        let steps = [(0, TWO_YEARS), (23, TWO_YEARS + 23), (0, 24), (0, TWO_YEARS), (2, TWO_YEARS + 2)];
        assert_eq!(trusted_hours(steps), [0, 23, 24, 24, 26]);
    }

    #[test]
    fn time_run_after_one_leap_vouches_for_no_other() {
        let further = [(0, 1000), (23, 1023), (0, TWO_YEARS), (1, TWO_YEARS + 1)];
        assert_eq!(trusted_hours(further), [0, 23, 23, 1024]);
        let nearer = [(0, TWO_YEARS), (23, TWO_YEARS + 23), (0, 1000), (1, 1001)];
        assert_eq!(trusted_hours(nearer), [0, 23, 23, 24]);
    }
}
