//! The message bus between nodes, over NATS. It delivers in order and at most once, and tells the receiver of any loss.
//!
//! Any thread may send. One task publishes, and all that is waiting for a node goes in one NATS message.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use async_nats::{Client, SubscribeError, Subscriber};
use bytestring::ByteString;
use hunchless_engine::{PlayId, RoomCode};
use parking_lot::Mutex;
use tokio::sync::Notify;

use super::batch::{Batch, Header, decode};
use super::messages::{LinkId, PeerMessage};
use super::nats::Nats;
use super::peers::{Arrival, Peers};
use crate::outbox::Delivery;
use crate::runtime::Secret;
use crate::store::NodeId;

/// Messages that may wait for one node. Past that they are all dropped, which is detected like any other loss.
const QUEUE: usize = 65_536;
/// A NATS message costs as much as dozens of the messages in it. So after each, the next waits this long for every
/// message that it held, up to `LONGEST_GAP`.
const GAP: Duration = Duration::from_millis(1);
const LONGEST_GAP: Duration = Duration::from_millis(5);

/// The last word of the subject on which a node gets its batches.
const BATCHES: &str = "batches";

pub struct Received {
    pub from: NodeId,
    /// Whether earlier messages from that node were lost.
    pub follows_gap: bool,
    pub plays: BTreeMap<PlayId, RoomCode>,
    pub messages: Vec<PeerMessage>,
}

pub struct Bus {
    pub(super) client: Client,
    pub(super) node: NodeId,
    prefix: String,
    peers: Mutex<Peers<NodeId>>,
    waiting: Mutex<BTreeMap<NodeId, Batch>>,
    has_waiting: Notify,
    /// Held from stamping batches until they are published, so that they go in the order of their stamps.
    publishing: tokio::sync::Mutex<()>,
}

impl Bus {
    pub fn new(Nats(client): Nats, node: NodeId, secret: &Secret) -> Self {
        // Two installations may share a NATS server, and their secrets keep them apart.
        let installation = &secret.hash("cluster")[..16];
        Self {
            client,
            node,
            prefix: format!("hunchless.{installation}"),
            peers: Mutex::new(Peers::new(Instant::now())),
            waiting: Mutex::default(),
            has_waiting: Notify::new(),
            publishing: Default::default(),
        }
    }

    pub(super) fn subject(&self, node: &NodeId, topic: &str) -> String {
        format!("{}.{node}.{topic}", self.prefix)
    }

    /// Begins to publish, and returns the payloads that are sent to this node, for `read`.
    pub async fn start(&'static self) -> Result<Subscriber, SubscribeError> {
        actix::spawn(async move {
            loop {
                self.has_waiting.notified().await;
                let messages = self.publish().await;
                tokio::time::sleep((GAP * messages as u32).min(LONGEST_GAP)).await;
            }
        });
        self.client.subscribe(self.subject(&self.node, BATCHES)).await
    }

    pub fn send(&self, to: &NodeId, message: PeerMessage) {
        self.add(to, |batch| batch.push(message));
    }

    pub fn send_frame(&self, to: &NodeId, link: LinkId, text: &ByteString, delivery: Delivery) {
        self.add(to, |batch| batch.push_frame(link, text, delivery));
    }

    /// Tells a node which room a play is of, so that it can forward the first tap without asking the database.
    pub fn announce(&self, to: &NodeId, play: PlayId, room: RoomCode) {
        self.add(to, |batch| batch.announce(play, room));
    }

    fn add(&self, to: &NodeId, put: impl FnOnce(&mut Batch)) {
        let mut waiting = self.waiting.lock();
        let Some(batch) = waiting.get_mut(to) else {
            put(waiting.entry(to.clone()).or_default());
            return self.has_waiting.notify_one();
        };
        if batch.len() >= QUEUE {
            *batch = Batch::default();
            // A stamp that is never sent makes the gap.
            self.peers.lock().stamp(to, Instant::now());
        }
        put(batch);
    }

    /// Returns how many messages were waiting.
    async fn publish(&self) -> usize {
        let _turn = self.publishing.lock().await;
        let waiting = std::mem::take(&mut *self.waiting.lock());
        let messages = waiting.values().map(Batch::len).sum();
        let now = Instant::now();
        let encode = |(to, batch): (NodeId, Batch)| {
            let stamp = || (to != self.node).then(|| self.peers.lock().stamp(&to, now));
            (
                self.subject(&to, BATCHES),
                batch.encode(|plays| Header { from: self.node.clone(), stamp: stamp(), plays }),
            )
        };
        // All are stamped before any waits for NATS.
        for (subject, payloads) in waiting.into_iter().map(encode).collect::<Vec<_>>() {
            for payload in payloads {
                if let Err(error) = self.client.publish(subject.clone(), payload.into()).await {
                    tracing::warn!(%error, "cannot publish to NATS");
                }
            }
        }
        messages
    }

    /// None for this node's own heartbeat, for what comes late or twice, and for what is not a batch.
    pub fn read(&self, message: async_nats::Message) -> Option<Received> {
        let (Header { from, stamp, plays }, messages) = decode(&message.payload.try_into().ok()?)?;
        let mut peers = self.peers.lock();
        let Some(stamp) = stamp else {
            peers.note_echo(Instant::now());
            return None;
        };
        let arrival = peers.receive(&from, stamp, Instant::now());
        (arrival != Arrival::Stale).then_some(Received {
            from,
            follows_gap: arrival == Arrival::AfterGap,
            plays,
            messages,
        })
    }

    /// Notes that an answer is expected from `node`, whose lease runs out at that instant unless it is renewed.
    pub fn expect(&self, node: &NodeId, lease_ends: Instant) {
        self.peers.lock().expect(node, lease_ends, Instant::now());
    }

    /// Sends a heartbeat to every peer and to this node itself. Forgets the peers that have fallen silent, and returns them.
    pub fn heartbeat(&self) -> Vec<NodeId> {
        let mut peers = self.peers.lock();
        let silent = peers.take_silent(Instant::now());
        let known = peers.known();
        drop(peers);
        for node in known.iter().chain([&self.node]) {
            self.add(node, |_| ());
        }
        silent
    }

    pub fn is_reachable(&self) -> bool {
        self.peers.lock().is_reachable(Instant::now())
    }

    /// Waits until all that has been sent has reached NATS.
    pub async fn flush(&self) {
        self.publish().await;
        drop(self.client.flush().await);
    }
}
