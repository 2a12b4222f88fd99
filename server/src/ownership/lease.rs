//! The state machine of this node's lease: whether to renew it, and whether what the node owns is still its own.
//! `owner.rs` does the I/O.
//!
//! The time is an argument and nothing here does I/O, so that `cluster/simulation/` can drive it.

use std::time::{Duration, Instant};

use crate::store::Renewal;

/// It bounds how long a dead node's rooms stand still, and outlasts a pause of the database of one second.
pub const LEASE_LENGTH: Duration = Duration::from_secs(2);

/// How long a node keeps its sockets while it cannot serve them and another node perhaps could.
const STRANDED_AFTER: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub struct Health {
    /// Whether its messages pass through NATS.
    pub is_reachable: bool,
    pub can_commit: bool,
    pub is_draining: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    Renew,
    /// End the lease now, so that other nodes need not wait for it to run out.
    Resign,
    Rest,
}

/// Numbers the unbroken periods of holding a lease. A unit that is claimed in one is not owned in the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Term(u64);

#[derive(Default)]
pub struct Lease {
    /// When the last successful renewal was begun. The database counts from a later moment, so it never thinks
    /// that the lease has ended while this node thinks that it holds it. None once the lease is given up.
    renewed: Option<Instant>,
    term: Term,
    isolated_since: Option<Instant>,
}

impl Lease {
    pub fn is_held(&self, now: Instant) -> bool {
        self.renewed.is_some_and(|renewed| now < renewed + LEASE_LENGTH)
    }

    /// None unless the lease is held.
    pub fn term(&self, now: Instant) -> Option<Term> {
        self.is_held(now).then_some(self.term)
    }

    /// Whether it has run out without being given up.
    pub fn has_lapsed(&self, now: Instant) -> bool {
        self.renewed.is_some() && !self.is_held(now)
    }

    /// A node that is draining keeps its lease until it resigns, but takes no new one.
    pub const fn plan(&self, Health { is_reachable, can_commit, is_draining }: Health) -> Plan {
        match (is_reachable && can_commit, self.renewed) {
            (true, None) if is_draining => Plan::Rest,
            (true, _) => Plan::Renew,
            (false, Some(_)) => Plan::Resign,
            (false, None) => Plan::Rest,
        }
    }

    /// Takes the database's answer to a renewal that was `begun` then. False if the node's units are lost.
    ///
    /// They are lost even by a renewal that succeeds, if its answer comes late. Until it was committed, other nodes
    /// saw the old lease, which ran out.
    pub fn note_renewal(&mut self, renewal: Renewal, begun: Instant, now: Instant) -> bool {
        let is_unbroken = renewal == Renewal::Renewed && self.is_held(now);
        self.term.0 += u64::from(!is_unbroken);
        self.renewed = (!matches!(renewal, Renewal::Refused(_))).then_some(begun);
        is_unbroken
    }

    /// False if there was no lease to give up.
    pub const fn resign(&mut self) -> bool {
        self.renewed.take().is_some()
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
    fn a_renewal_that_is_answered_after_the_lease_ran_out_begins_a_new_term() {
        let start = Instant::now();
        let at = |milliseconds| start + Duration::from_millis(milliseconds);
        let mut lease = Lease::default();
        assert!(!lease.note_renewal(Renewal::Begun, at(0), at(5)));
        let first = lease.term(at(5));
        assert!(lease.note_renewal(Renewal::Renewed, at(200), at(1999)));
        assert_eq!(lease.term(at(1999)), first);
        assert!(!lease.note_renewal(Renewal::Renewed, at(2100), at(2200)));
        assert!(lease.is_held(at(2200)) && lease.term(at(2200)) != first);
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
