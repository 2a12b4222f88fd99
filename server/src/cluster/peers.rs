//! Detects lost messages and lost nodes. NATS may drop any message, so each is numbered for its pair of nodes, and
//! heartbeats follow the last. A loss then shows as a gap in the numbers, or as silence.
//!
//! The time is an argument and nothing here does I/O, so that it can be tested without waiting.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::{Duration, Instant};

/// A node that has not been heard for this long is taken to be gone.
pub const PEER_TIMEOUT: Duration = Duration::from_secs(3);

struct Peer {
    sent: u64,
    received: u64,
    heard: Instant,
}

pub struct Peers<Node>(HashMap<Node, Peer>);

impl<Node: Clone + Eq + Hash> Peers<Node> {
    pub fn new() -> Self {
        Self(HashMap::new())
    }

    fn peer(&mut self, node: &Node, now: Instant) -> &mut Peer {
        self.0.entry(node.clone()).or_insert(Peer { sent: 0, received: 0, heard: now })
    }

    /// The number for the next message to `node`.
    pub fn next_number(&mut self, node: &Node, now: Instant) -> u64 {
        let peer = self.peer(node, now);
        peer.sent += 1;
        peer.sent
    }

    /// Notes a message from `node`. False if it does not follow the last one from there.
    pub fn receive(&mut self, node: &Node, number: u64, now: Instant) -> bool {
        let peer = self.peer(node, now);
        let is_next = number == peer.received + 1;
        peer.received = number;
        peer.heard = now;
        is_next
    }

    pub fn forget(&mut self, node: &Node) {
        self.0.remove(node);
    }

    /// Forgets the peers that have fallen silent, and returns them.
    pub fn take_silent(&mut self, now: Instant) -> Vec<Node> {
        let is_silent = |_: &Node, peer: &mut Peer| now.saturating_duration_since(peer.heard) > PEER_TIMEOUT;
        self.0.extract_if(is_silent).map(|(node, _)| node).collect()
    }

    pub fn known(&self) -> Vec<Node> {
        self.0.keys().cloned().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `a` sends `b` a message each second, of which some are `lost`. Returns when `b` sees a gap, and when a silence.
    fn detections(lost: &[u64]) -> (Vec<u64>, Vec<u64>) {
        let start = Instant::now();
        let mut a = Peers::new();
        let mut b = Peers::new();
        let mut gaps = Vec::new();
        let mut silences = Vec::new();
        for second in 0..12 {
            let now = start + Duration::from_secs(second);
            let number = a.next_number(&'b', now);
            if !lost.contains(&second) && !b.receive(&'a', number, now) {
                gaps.push(second);
            }
            silences.extend(b.take_silent(now).iter().map(|_| second));
        }
        (gaps, silences)
    }

    #[test]
    fn a_lost_message_shows_once_as_a_gap_at_the_next() {
        assert_eq!(detections(&[]), (vec![], vec![]));
        assert_eq!(detections(&[0, 4, 5]), (vec![1, 6], vec![]));
    }

    #[test]
    fn a_long_loss_shows_as_a_silence_and_then_as_a_gap() {
        assert_eq!(detections(&[2, 3, 4, 5, 6, 7]), (vec![8], vec![5]));
    }
}
