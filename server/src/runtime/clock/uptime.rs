//! When the server was away: stopped, frozen, or unable to write to its database.
//!
//! A running server notes the time in its database every second. A gap between two notes is an outage.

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
}

impl Record {
    /// The outage that is going on, if the next note is overdue.
    fn ongoing(&self, now: Millis) -> Option<Outage> {
        (now.since(self.noted) > LONGEST_GAP_MS).then_some(Outage { from: self.noted, to: now })
    }

    fn push(&mut self, outage: Outage) {
        self.outages.drain(..self.outages.len().saturating_sub(OUTAGES_KEPT - 1));
        self.outages.push(outage);
    }
}

pub struct Uptime(Mutex<Record>);

impl Uptime {
    /// Goes on from what the last server stored. The time since its last note is one more outage.
    pub fn resume(mut outages: Vec<Outage>, last_noted: Millis) -> Self {
        let now = now();
        // The clock may have been set back since.
        outages.retain(|outage| outage.to <= now);
        let mut record = Record { outages, noted: now };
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
        let mut record = self.0.lock();
        let now = now();
        if let Some(outage) = record.ongoing(now) {
            record.push(outage);
        }
        record.noted = now;
    }
}
