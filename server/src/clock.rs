//! The server's time, which is the only time that counts.

use hunchless_engine::Millis;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

pub fn now() -> Millis {
    Millis(Timestamp::now().as_millisecond())
}

/// The civil date in `zone` at `instant`.
pub fn day(instant: Millis, zone: &TimeZone) -> Date {
    zone.to_datetime(Timestamp::from_millisecond(instant.0).unwrap_or_default()).date()
}
