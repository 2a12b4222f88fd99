//! Calendar days in the server's time zone.

use hunchless_engine::Millis;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::runtime::refusal::Refused;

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
            let zone = TimeZone::get(zone).unwrap();
            let date: Date = date.parse().unwrap();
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
