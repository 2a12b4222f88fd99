//! Sequence numbers between nodes, and a failure detector. NATS may drop a message, and after a reconnect may deliver
//! one late. So each is numbered for its pair of nodes, and heartbeats follow the last. A loss then shows as a gap in
//! the numbers, or as silence.
//!
//! The time is an argument and nothing here does I/O, so that `simulation/` can drive it.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

/// How often a node sends heartbeats, looks for silent peers, and renews its lease.
pub const TICK: Duration = Duration::from_millis(200);
/// A node that has not been heard for this long is taken to be gone. It is shorter than a lease.
const PEER_TIMEOUT: Duration = Duration::from_millis(1500);
/// A node that has not heard its own heartbeat for this long is cut off. It is long enough for NATS to restart.
const ECHO_TIMEOUT: Duration = Duration::from_secs(3);

/// A message's place among those from one node to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stamp {
    /// Rises whenever the sender has forgotten the receiver and begins again.
    session: u64,
    /// From 1 in each session.
    number: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    InOrder,
    /// Earlier messages were lost, or one of the two nodes has given the other up.
    AfterGap,
    /// A repeat, or a message that has been overtaken. It must be ignored.
    Stale,
}

struct Peer {
    sent: Stamp,
    received: Option<Stamp>,
    silent_at: Instant,
}

pub struct Peers<Node> {
    peers: BTreeMap<Node, Peer>,
    sessions: u64,
    /// When this node last heard its own heartbeat, which shows that it can both send and receive.
    echo: Instant,
}

impl<Node: Clone + Ord> Peers<Node> {
    pub const fn new(now: Instant) -> Self {
        Self { peers: BTreeMap::new(), sessions: 0, echo: now }
    }

    fn peer(&mut self, node: &Node, now: Instant) -> &mut Peer {
        self.peers.entry(node.clone()).or_insert_with(|| {
            self.sessions += 1;
            let sent = Stamp { session: self.sessions, number: 0 };
            Peer { sent, received: None, silent_at: now + PEER_TIMEOUT }
        })
    }

    /// Gives a node that has not been heard from only until its lease ends, since its rooms can be claimed then.
    pub fn expect(&mut self, node: &Node, lease_ends: Instant, now: Instant) {
        let peer = self.peer(node, now);
        if peer.received.is_none() {
            peer.silent_at = peer.silent_at.min(lease_ends);
        }
    }

    /// The stamp for the next message to `node`.
    pub fn stamp(&mut self, node: &Node, now: Instant) -> Stamp {
        let peer = self.peer(node, now);
        peer.sent.number += 1;
        peer.sent
    }

    pub fn receive(&mut self, node: &Node, stamp: Stamp, now: Instant) -> Arrival {
        let peer = self.peer(node, now);
        if peer.received >= Some(stamp) {
            return Arrival::Stale;
        }
        let last = peer.received.replace(stamp).unwrap_or(Stamp { number: 0, ..stamp });
        peer.silent_at = now + PEER_TIMEOUT;
        let is_next = stamp == Stamp { number: last.number + 1, ..last };
        if is_next { Arrival::InOrder } else { Arrival::AfterGap }
    }

    /// Forgets the peers that have fallen silent, and returns them.
    pub fn take_silent(&mut self, now: Instant) -> Vec<Node> {
        self.peers.extract_if(.., |_, peer| now >= peer.silent_at).map(|(node, _)| node).collect()
    }

    pub fn known(&self) -> Vec<Node> {
        self.peers.keys().cloned().collect()
    }

    pub const fn note_echo(&mut self, now: Instant) {
        self.echo = now;
    }

    pub fn is_reachable(&self, now: Instant) -> bool {
        now <= self.echo + ECHO_TIMEOUT
    }
}

#[cfg(test)]
mod tests {
    use super::Arrival::{AfterGap, InOrder, Stale};
    use super::*;

    #[test]
    fn a_loss_shows_once_as_a_gap_and_what_comes_late_or_twice_is_stale() {
        let now = Instant::now();
        let (mut a, mut b) = (Peers::new(now), Peers::new(now));
        let stamps: Vec<_> = (0..5).map(|_| a.stamp(&'b', now)).collect();
        let arrivals = [0, 1, 1, 3, 2, 4].map(|index| b.receive(&'a', stamps[index], now));
        assert_eq!(arrivals, [InOrder, InOrder, Stale, AfterGap, Stale, InOrder]);
    }

    #[test]
    fn a_node_that_was_given_up_sees_a_gap_although_it_missed_nothing() {
        let start = Instant::now();
        let (mut a, mut b) = (Peers::new(start), Peers::new(start));
        assert_eq!(b.receive(&'a', a.stamp(&'b', start), start), InOrder);
        assert!(a.take_silent(start + PEER_TIMEOUT - TICK).is_empty());
        let later = start + PEER_TIMEOUT;
        assert_eq!(a.take_silent(later), ['b']);
        assert_eq!([0, 1].map(|_| b.receive(&'a', a.stamp(&'b', later), later)), [AfterGap, InOrder]);
    }

    #[test]
    fn only_a_node_that_has_not_been_heard_is_given_up_when_its_lease_ends() {
        let now = Instant::now();
        let mut peers = Peers::new(now);
        peers.receive(&'b', Peers::new(now).stamp(&'a', now), now);
        for node in ['b', 'c'] {
            peers.expect(&node, now + TICK, now);
        }
        assert_eq!(peers.take_silent(now + TICK), ['c']);
    }
}
