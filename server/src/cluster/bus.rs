//! The message bus between nodes, over NATS. It delivers in order and at most once, and tells the receiver of any loss.
//!
//! Any thread may send. Each game thread batches and encodes the messages of its own units, and decodes those for them.
//! One task numbers the batches and publishes them, so a node has one sequence for each peer whatever their numbers of threads.

use std::collections::BTreeMap;
use std::time::Instant;

use async_nats::{Client, SubscribeError, Subscriber};
use bytestring::ByteString;
use hunchless_engine::{PlayId, RoomCode};
use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};

use super::batch::{EncodedBatch, Header, Line, split};
use super::batcher::{Batcher, Job};
use super::messages::{LinkId, PeerMessage};
use super::nats::Nats;
use super::peers::{Arrival, Peers};
use crate::outbox::Delivery;
use crate::runtime::{GameThreads, Secret};
use crate::store::NodeId;

/// Jobs that may wait for the publisher, for each batcher. While NATS is slow, further messages wait in the batchers.
const JOBS_PER_BATCHER: usize = 2;

/// The last word of the subject on which a node gets its batches.
const BATCHES: &str = "batches";

pub struct Received {
    pub from: NodeId,
    /// Whether earlier messages from that node were lost.
    pub follows_gap: bool,
    pub plays: BTreeMap<PlayId, RoomCode>,
    pub lines: Vec<Line>,
}

pub struct Bus {
    pub(super) client: Client,
    pub(super) node: NodeId,
    prefix: String,
    peers: Mutex<Peers<NodeId>>,
    threads: &'static GameThreads,
    /// One for each game thread. All of a link's messages go through one, which keeps them in order.
    batchers: Vec<Batcher>,
    /// It runs beside the publisher, so that a busy game thread does not make the node look dead.
    heartbeats: Batcher,
    publisher: mpsc::Sender<Job>,
    jobs: tokio::sync::Mutex<mpsc::Receiver<Job>>,
}

impl Bus {
    pub fn new(Nats(client): Nats, node: NodeId, secret: &Secret, threads: &'static GameThreads) -> Self {
        // Two installations may share a NATS server, and their secrets keep them apart.
        let installation = &secret.hash("cluster")[..16];
        let (publisher, jobs) = mpsc::channel(JOBS_PER_BATCHER * (threads.each().count() + 1));
        Self {
            client,
            node,
            prefix: format!("hunchless.{installation}"),
            peers: Mutex::new(Peers::new(Instant::now())),
            threads,
            batchers: threads.each().map(|_| Batcher::new(publisher.clone())).collect(),
            heartbeats: Batcher::new(publisher.clone()),
            publisher,
            jobs: jobs.into(),
        }
    }

    pub(super) fn subject(&self, node: &NodeId, topic: &str) -> String {
        format!("{}.{node}.{topic}", self.prefix)
    }

    /// Begins to publish, and returns the payloads that are sent to this node, for `read`.
    pub async fn start(&'static self) -> Result<Subscriber, SubscribeError> {
        for (shard, batcher) in self.threads.each().zip(&self.batchers) {
            self.threads.spawn(shard, || drop(actix::spawn(batcher.run())));
        }
        actix::spawn(self.heartbeats.run());
        actix::spawn(self.run_publisher());
        self.client.subscribe(self.subject(&self.node, BATCHES)).await
    }

    pub fn send(&self, to: &NodeId, message: PeerMessage) {
        self.batcher(message.link()).add(to, |batch| batch.push(message));
    }

    pub fn send_frame(&self, to: &NodeId, link: LinkId, text: &ByteString, delivery: Delivery) {
        self.batcher(link).add(to, |batch| batch.push_frame(link, text, delivery));
    }

    /// Tells a node which room a play is of, so that it can forward the first tap without asking the database.
    pub fn announce(&self, to: &NodeId, link: LinkId, play: PlayId, room: RoomCode) {
        self.batcher(link).add(to, |batch| batch.announce(play, room));
    }

    fn batcher(&self, link: LinkId) -> &Batcher {
        &self.batchers[self.threads.index_of(link.shard())]
    }

    async fn run_publisher(&self) {
        let mut jobs = self.jobs.lock().await;
        while let Some(job) = jobs.recv().await {
            match job {
                Job::Publish(batches) => {
                    for (to, batch) in batches {
                        self.publish(&to, batch).await;
                    }
                }
                Job::Flush(done) => {
                    drop(self.client.flush().await);
                    _ = done.send(());
                }
            }
        }
    }

    async fn publish(&self, to: &NodeId, batch: EncodedBatch) {
        let stamp = || (*to != self.node).then(|| self.peers.lock().stamp(to, Instant::now()));
        if batch.follows_loss {
            // A stamp that is never sent makes the gap.
            stamp();
        }
        for payload in batch.payloads(|plays| Header { from: self.node.clone(), stamp: stamp(), plays }) {
            if let Err(error) = self.client.publish(self.subject(to, BATCHES), payload.into()).await {
                tracing::warn!(%error, "cannot publish to NATS");
            }
        }
    }

    /// None for this node's own heartbeat, for what comes late or twice, and for what is not a batch.
    pub fn read(&self, message: async_nats::Message) -> Option<Received> {
        let (Header { from, stamp, plays }, lines) = split(&message.payload.try_into().ok()?)?;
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
            lines,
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
            self.heartbeats.add(node, |_| ());
        }
        silent
    }

    pub fn is_reachable(&self) -> bool {
        self.peers.lock().is_reachable(Instant::now())
    }

    /// Waits until all that has been sent has reached NATS.
    pub async fn flush(&self) {
        for batcher in &self.batchers {
            batcher.submit().await;
        }
        let (done, flushed) = oneshot::channel();
        drop(self.publisher.send(Job::Flush(done)).await);
        drop(flushed.await);
    }
}
