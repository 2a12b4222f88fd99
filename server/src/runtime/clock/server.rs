//! The server's time, which is the only time that counts.

use std::sync::LazyLock;
use std::time::Instant;

use hunchless_engine::Millis;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use parking_lot::Mutex;

use super::steady::SteadyClock;
use crate::runtime::refusal::Refused;
use crate::runtime::test_hooks;

static CLOCK: LazyLock<Mutex<SteadyClock>> =
    LazyLock::new(|| SteadyClock::new(wall(), Instant::now()).into());

fn wall() -> Millis {
    Millis(Timestamp::now().as_millisecond() + *test_hooks::CLOCK_SHIFT)
}

pub fn now() -> Millis {
    let mut clock = CLOCK.lock();
    // In this order, a pause between the two readings cannot pass for a clock that was set back.
    let instant = Instant::now();
    clock.read(wall(), instant)
}

/// What the time is for a log that has seen `latest`. If that was before a setback which this clock has
/// followed, it is what the time would have been without it.
pub fn at_least(latest: Millis) -> Millis {
    let now = now();
    let undisturbed = now.plus(CLOCK.lock().followed_ms());
    // A log that is only a little ahead has come from another node, or is counting down to a race.
    if latest.since(now) > 60_000 { undisturbed.max(latest) } else { latest }
}

/// Goes on from the time at which the last server stopped, if the machine's clock has been set back since.
pub fn resume_from(latest: Millis) {
    if latest > now() {
        *CLOCK.lock() = SteadyClock::new(latest, Instant::now());
    }
}

/// The civil date in `zone` at `instant`.
pub fn day(instant: Millis, zone: &TimeZone) -> Date {
    zone.to_datetime(Timestamp::from_millisecond(instant.0).unwrap_or_default()).date()
}

pub fn parse_day(text: &str) -> Result<Date, Refused> {
    Date::strptime("%Y-%m-%d", text.trim())
        .map_err(|_| Refused::bad_request("a day is a real date written as 2027-03-08"))
}

/// When the day after `today` begins in `zone`. Where clocks skip midnight, that is the first instant after it.
pub fn end_of(today: Date, zone: &TimeZone) -> Millis {
    let start = today.tomorrow().and_then(|tomorrow| zone.to_timestamp(tomorrow.into()));
    Millis(start.map_or(i64::MAX, Timestamp::as_millisecond))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_runs_from_midnight_to_midnight_whatever_its_length() {
        for (zone, date, begins, hours) in [
            ("America/New_York", "2027-03-14", "2027-03-14T05:00Z", 23),
            ("America/New_York", "2027-11-07", "2027-11-07T04:00Z", 25),
            ("America/New_York", "2027-12-31", "2027-12-31T05:00Z", 24),
            ("America/New_York", "2028-01-01", "2028-01-01T05:00Z", 24),
            ("America/New_York", "2028-02-29", "2028-02-29T05:00Z", 24),
            ("Pacific/Auckland", "2028-01-01", "2027-12-31T11:00Z", 24),
            // Here the clocks go forward at midnight, so the day begins at one.
            ("America/Santiago", "2024-09-08", "2024-09-08T04:00Z", 23),
        ] {
            let (zone, date): (_, Date) = (TimeZone::get(zone).unwrap(), date.parse().unwrap());
            let begins = Millis(begins.parse::<Timestamp>().unwrap().as_millisecond());
            let ends = begins.plus(hours * 3_600_000);
            assert_eq!(
                [end_of(date.yesterday().unwrap(), &zone), end_of(date, &zone)],
                [begins, ends],
                "{date}"
            );
            let days =
                [Millis(begins.0 - 1), begins, Millis(ends.0 - 1), ends].map(|instant| day(instant, &zone));
            assert_eq!(days, [date.yesterday().unwrap(), date, date, date.tomorrow().unwrap()]);
        }
    }
}
