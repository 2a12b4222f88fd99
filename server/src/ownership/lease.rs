//! This node's own view of its lease. The time is an argument, so that it can be tested without waiting.

use std::time::{Duration, Instant};

/// Longer than Postgres lets a frozen node keep a transaction open, and than peers take to notice a silence.
pub const LEASE_LENGTH: Duration = Duration::from_secs(4);

/// How long a node keeps its sockets while it cannot serve them and another node perhaps could.
const STRANDED_AFTER: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Lease {
    /// When the last successful renewal was begun. The database counts from a later moment, so it never thinks
    /// that the lease has ended while this node thinks that it holds it. None once the lease is given up.
    pub renewed: Option<Instant>,
    isolated_since: Option<Instant>,
}

impl Lease {
    pub fn is_held(&self, now: Instant) -> bool {
        self.renewed.is_some_and(|renewed| now.saturating_duration_since(renewed) < LEASE_LENGTH)
    }

    /// Notes whether this node lacks a lease while another may have one.
    pub fn note_isolation(&mut self, is_isolated: bool, now: Instant) {
        self.isolated_since = is_isolated.then(|| self.isolated_since.unwrap_or(now));
    }

    /// Whether it has been isolated for so long that its players should try another node.
    pub fn is_stranded(&self, now: Instant) -> bool {
        self.isolated_since.is_some_and(|since| now.saturating_duration_since(since) > STRANDED_AFTER)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lease_is_held_for_its_length_from_the_start_of_its_renewal() {
        let start = Instant::now();
        assert!(!Lease::default().is_held(start));
        let lease = Lease { renewed: Some(start), ..Lease::default() };
        assert!(lease.is_held(start + LEASE_LENGTH - Duration::from_millis(1)));
        assert!(!lease.is_held(start + LEASE_LENGTH));
    }

    #[test]
    fn only_an_unbroken_isolation_strands_a_node() {
        let start = Instant::now();
        let mut lease = Lease::default();
        let stranded_at = (0..30).filter(|&second| {
            let now = start + Duration::from_secs(second);
            lease.note_isolation(second != 8 && second < 22, now);
            lease.is_stranded(now)
        });
        assert_eq!(stranded_at.collect::<Vec<_>>(), [20, 21]);
    }
}
