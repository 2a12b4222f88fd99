//! When the server was away: stopped, frozen, or unable to write to its database.
//!
//! A running server notes the time in its database every second. A gap between two notes is an outage, if it is long
//! or a note failed in it.

use hunchless_engine::Millis;
use hunchless_engine::room::Outage;
use parking_lot::Mutex;

use super::server::now;

/// A shorter gap between two notes of one process is only a slow write.
const LONGEST_GAP_MS: u64 = 5000;
/// Enough for the longest round to outlast a crash loop.
const OUTAGES_KEPT: usize = 32;

struct Record {
    /// Oldest first.
    outages: Vec<Outage>,
    noted: Millis,
    has_failed: bool,
}

impl Record {
    /// The outage that is going on, if the next note has failed or is overdue.
    fn ongoing(&self, now: Millis) -> Option<Outage> {
        (self.has_failed || now.since(self.noted) > LONGEST_GAP_MS)
            .then_some(Outage { from: self.noted, to: now })
    }

    fn note(&mut self, now: Millis) {
        if let Some(outage) = self.ongoing(now) {
            self.push(outage);
        }
        self.forget_future(now);
        self.noted = now;
        self.has_failed = false;
    }

    /// After the clock has been set back, an outage that ends in the future would never be over.
    fn forget_future(&mut self, now: Millis) {
        self.outages.retain(|outage| outage.to <= now);
    }

    fn push(&mut self, outage: Outage) {
        self.outages.drain(..self.outages.len().saturating_sub(OUTAGES_KEPT - 1));
        self.outages.push(outage);
    }
}

pub struct Uptime(Mutex<Record>);

impl Uptime {
    /// Goes on from what the last server stored. The time since its last note is one more outage.
    pub fn resume(outages: Vec<Outage>, last_noted: Millis) -> Self {
        let now = now();
        let mut record = Record { outages, noted: now, has_failed: false };
        record.forget_future(now);
        record.push(Outage { from: last_noted, to: now });
        Self(Mutex::new(record))
    }

    /// The latest outages, up to this moment.
    pub fn outages(&self) -> Vec<Outage> {
        let record = self.0.lock();
        record.outages.iter().copied().chain(record.ongoing(now())).collect()
    }

    pub fn was_away_since(&self, time: Millis) -> bool {
        let record = self.0.lock();
        record.ongoing(now()).or(record.outages.last().copied()).is_some_and(|outage| outage.to > time)
    }

    /// Notes that the server is working, which ends any outage.
    pub fn note(&self) {
        self.0.lock().note(now());
    }

    /// Notes that the time could not be stored. An outage has then begun with the last note.
    pub fn note_failure(&self) {
        self.0.lock().has_failed = true;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The outages, in seconds, after notes at these seconds. A note that fails is `None`.
    fn outages_after(notes: &[Option<i64>]) -> Vec<(i64, i64)> {
        let mut record = Record { outages: Vec::new(), noted: Millis(0), has_failed: false };
        for note in notes {
            match note {
                Some(second) => record.note(Millis(second * 1000)),
                None => record.has_failed = true,
            }
        }
        record.outages.iter().map(|outage| (outage.from.0 / 1000, outage.to.0 / 1000)).collect()
    }

    #[test]
    fn a_long_gap_and_a_failed_note_are_outages_and_a_slow_note_is_not() {
        assert_eq!(
            outages_after(&[Some(1), Some(5), Some(11), None, Some(13), Some(14)]),
            [(5, 11), (11, 13)]
        );
    }

    #[test]
    fn a_leap_of_the_clock_that_is_taken_back_leaves_no_outage() {
        assert_eq!(outages_after(&[Some(10), Some(90_000), Some(12)]), [(0, 10)]);
    }
}
