//! The message bus between nodes, over NATS. It delivers at most once, and tells the receiver of any loss.

use std::time::{Duration, Instant};

use async_nats::{Client, SubscribeError, Subscriber};
use futures_util::StreamExt;
use hunchless_engine::RoomCode;
use parking_lot::Mutex;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use tokio::sync::mpsc;

use super::messages::{Envelope, PeerMessage};
use super::nats::Nats;
use super::peers::{PEER_TIMEOUT, Peers};
use crate::runtime::Secret;
use crate::store::NodeId;

/// Messages that may wait to be published. Any more are dropped, and detected like any other loss.
const QUEUE: usize = 16_384;
/// A room that is stuck must not keep the console from another.
const ANSWERS_AT_ONCE: usize = 16;

/// The last words of a node's three NATS subjects.
const MESSAGES: &str = "notes";
const STATS: &str = "survey";
const ROOM: &str = "room";

pub struct Received {
    pub from: NodeId,
    /// False if earlier messages from that node were lost.
    pub is_next: bool,
    pub message: PeerMessage,
}

pub struct Bus {
    client: Client,
    node: NodeId,
    prefix: String,
    peers: Mutex<Peers<NodeId>>,
    /// When this node last heard its own heartbeat, which shows that it can both send and receive.
    echo: Mutex<Instant>,
    queue: mpsc::Sender<(String, Envelope)>,
}

impl Bus {
    pub fn new(Nats(client): Nats, node: NodeId, secret: &Secret) -> Self {
        // Two installations may share a NATS server, and their secrets keep them apart.
        let installation = &secret.hash("cluster")[..16];
        let (queue, mut waiting) = mpsc::channel::<(String, Envelope)>(QUEUE);
        let publisher = client.clone();
        actix::spawn(async move {
            while let Some((subject, envelope)) = waiting.recv().await {
                let payload = serde_json::to_vec(&envelope).expect("messages have no maps and no floats");
                if let Err(error) = publisher.publish(subject, payload.into()).await {
                    tracing::warn!(%error, "cannot publish to NATS");
                }
            }
        });
        Self {
            client,
            node,
            prefix: format!("hunchless.{installation}"),
            peers: Mutex::new(Peers::new()),
            echo: Instant::now().into(),
            queue,
        }
    }

    fn subject(&self, node: &NodeId, topic: &str) -> String {
        format!("{}.{node}.{topic}", self.prefix)
    }

    /// The payloads that are sent to this node, for `read`.
    pub async fn subscribe(&self) -> Result<Subscriber, SubscribeError> {
        self.client.subscribe(self.subject(&self.node, MESSAGES)).await
    }

    pub fn send(&self, to: &NodeId, message: PeerMessage) {
        // The lock is kept until it is queued, so that messages are published in the order of their numbers.
        let mut peers = self.peers.lock();
        let envelope =
            Envelope { from: self.node.clone(), number: peers.next_number(to, Instant::now()), message };
        drop(self.queue.try_send((self.subject(to, MESSAGES), envelope)));
    }

    /// None for this node's own heartbeat, and for what is not a message.
    pub fn read(&self, payload: &[u8]) -> Option<Received> {
        let Envelope::<&RawValue> { from, number, message } = serde_json::from_slice(payload).ok()?;
        // A message that only a newer version knows goes unanswered, and is no gap.
        let message = serde_json::from_str(message.get()).unwrap_or(PeerMessage::Heartbeat);
        if from == self.node {
            *self.echo.lock() = Instant::now();
            return None;
        }
        let is_next = self.peers.lock().receive(&from, number, Instant::now());
        Some(Received { from, is_next, message })
    }

    /// Sends a heartbeat to every peer and to this node itself. Forgets the peers that have fallen silent, and returns them.
    pub fn heartbeat(&self) -> Vec<NodeId> {
        let mut peers = self.peers.lock();
        peers.forget(&self.node);
        let silent = peers.take_silent(Instant::now());
        let known = peers.known();
        drop(peers);
        for node in known.iter().chain([&self.node]) {
            self.send(node, PeerMessage::Heartbeat);
        }
        silent
    }

    /// Answers other nodes' `request_stats` with what `stats` gives, from now on.
    pub async fn serve_stats<T: Serialize>(
        &'static self,
        stats: impl Fn() -> T + 'static,
    ) -> Result<(), SubscribeError> {
        self.serve(STATS, async move |_| Some(stats())).await
    }

    /// None unless `node` answers within a second.
    pub async fn request_stats<T: DeserializeOwned>(&self, node: &NodeId) -> Option<T> {
        self.request(node, STATS, String::new()).await
    }

    /// Answers other nodes' `request_room` with what `look` gives, from now on.
    pub async fn serve_rooms<T: Serialize>(
        &'static self,
        look: impl AsyncFn(RoomCode) -> T + 'static,
    ) -> Result<(), SubscribeError> {
        self.serve(ROOM, async move |code| Some(look(code.parse().ok()?).await)).await
    }

    /// None unless `node` answers within a second.
    pub async fn request_room<T: DeserializeOwned>(&self, node: &NodeId, code: RoomCode) -> Option<T> {
        self.request(node, ROOM, code.into()).await
    }

    async fn serve<T: Serialize>(
        &'static self,
        topic: &str,
        answer: impl AsyncFn(String) -> Option<T> + 'static,
    ) -> Result<(), SubscribeError> {
        let requests = self.client.subscribe(self.subject(&self.node, topic)).await?;
        actix::spawn(async move {
            let reply = async |request: async_nats::Message| {
                if let Some(reply_to) = request.reply
                    && let Some(answer) = answer(String::from_utf8_lossy(&request.payload).into()).await
                    && let Ok(payload) = serde_json::to_vec(&answer)
                {
                    drop(self.client.publish(reply_to, payload.into()).await);
                }
            };
            requests.for_each_concurrent(ANSWERS_AT_ONCE, reply).await;
        });
        Ok(())
    }

    async fn request<T: DeserializeOwned>(&self, node: &NodeId, topic: &str, question: String) -> Option<T> {
        let request = self.client.request(self.subject(node, topic), question.into());
        let answer = tokio::time::timeout(Duration::from_secs(1), request).await.ok()?.ok()?;
        serde_json::from_slice(&answer.payload).ok()
    }

    pub fn is_reachable(&self) -> bool {
        self.echo.lock().elapsed() <= PEER_TIMEOUT
    }

    /// Waits until all that has been sent has reached NATS.
    pub async fn flush(&self) {
        drop(self.queue.reserve_many(QUEUE).await);
        drop(self.client.flush().await);
    }
}
