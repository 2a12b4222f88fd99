//! Notes between nodes. NATS may lose any, so each is numbered for its pair of nodes, and a beat
//! follows the last. A loss then shows as a gap, or as silence.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use async_nats::{Client, Subscriber};
use hunchless_schema::wire::{Accepted, Refusal};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tokio::sync::mpsc;

use super::forwarded::ForwardedRequest;
use super::nats::Nats;
use crate::store::{AccountId, NodeId, Unit};

/// A node that has not been heard for this long is taken to be gone.
const PEER_TIMEOUT: Duration = Duration::from_secs(3);
/// Notes that may wait to be published. Any more are lost, and cured like any other loss.
const QUEUE: usize = 16_384;

/// Names a link among those of the node that opened it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct LinkId(pub u64);

#[derive(Serialize, Deserialize)]
pub enum PeerMessage {
    #[serde(rename = "Beat")]
    Heartbeat,
    ToOwner(LinkId, ToOwner),
    FromOwner(LinkId, FromOwner),
}

#[derive(Serialize, Deserialize)]
pub enum ToOwner {
    Open {
        unit: Unit,
        account: AccountId,
        address: IpAddr,
    },
    #[serde(rename = "Errand")]
    Request {
        #[serde(rename = "ticket")]
        request_id: u64,
        #[serde(rename = "errand")]
        request: ForwardedRequest,
    },
    Close,
}

#[derive(Serialize, Deserialize)]
pub enum FromOwner {
    Frames(Vec<String>),
    Answer {
        #[serde(rename = "ticket")]
        request_id: u64,
        answer: Result<Accepted, Refusal>,
    },
    Ended,
}

#[derive(Serialize, Deserialize)]
struct Envelope<N = PeerMessage> {
    from: NodeId,
    number: u64,
    #[serde(rename = "note")]
    message: N,
}

struct Peer {
    sent: u64,
    received: u64,
    heard: Instant,
}

impl Default for Peer {
    fn default() -> Self {
        Self { sent: 0, received: 0, heard: Instant::now() }
    }
}

pub struct Bus {
    pub client: Client,
    node: NodeId,
    prefix: String,
    peers: Mutex<HashMap<NodeId, Peer>>,
    /// When this node last heard its own beat, which shows that it can both send and receive.
    echo: Mutex<Instant>,
    queue: mpsc::Sender<(String, Envelope)>,
}

impl Bus {
    pub fn new(Nats(client): Nats, node: NodeId, installation: &str) -> Self {
        let (queue, mut waiting) = mpsc::channel::<(String, Envelope)>(QUEUE);
        let publisher = client.clone();
        actix::spawn(async move {
            while let Some((subject, envelope)) = waiting.recv().await {
                let payload = serde_json::to_vec(&envelope).expect("notes have no maps and no floats");
                if let Err(error) = publisher.publish(subject, payload.into()).await {
                    tracing::warn!(%error, "cannot publish to NATS");
                }
            }
        });
        Self {
            client,
            node,
            prefix: format!("hunchless.{installation}"),
            peers: Mutex::default(),
            echo: Instant::now().into(),
            queue,
        }
    }

    pub fn subject(&self, node: &NodeId, topic: &str) -> String {
        format!("{}.{node}.{topic}", self.prefix)
    }

    pub async fn open(&self) -> Result<Subscriber, async_nats::SubscribeError> {
        self.client.subscribe(self.subject(&self.node, "notes")).await
    }

    pub fn send(&self, to: &NodeId, message: PeerMessage) {
        let mut peers = self.peers.lock();
        let peer = peers.entry(to.clone()).or_default();
        peer.sent += 1;
        let envelope = Envelope { from: self.node.clone(), number: peer.sent, message };
        drop(self.queue.try_send((self.subject(to, "notes"), envelope)));
    }

    /// The sender, whether this note follows the last one from there, and the note.
    pub fn read(&self, payload: &[u8]) -> Option<(NodeId, bool, PeerMessage)> {
        let Envelope::<&RawValue> { from, number, message } = serde_json::from_slice(payload).ok()?;
        // A note that only a newer version knows goes unanswered, and is no gap.
        let message = serde_json::from_str(message.get()).unwrap_or(PeerMessage::Heartbeat);
        if from == self.node {
            *self.echo.lock() = Instant::now();
            return None;
        }
        let mut peers = self.peers.lock();
        let peer = peers.entry(from.clone()).or_default();
        peer.heard = Instant::now();
        Some((from, std::mem::replace(&mut peer.received, number) + 1 == number, message))
    }

    /// Sends a beat to every peer and to this node itself. Forgets the peers that have fallen silent, and returns them.
    pub fn heartbeat(&self) -> Vec<NodeId> {
        let (silent, known): (Vec<_>, Vec<_>) = {
            let mut peers = self.peers.lock();
            peers.remove(&self.node);
            let silent = peers
                .extract_if(|_, peer| peer.heard.elapsed() > PEER_TIMEOUT)
                .map(|(node, _)| node)
                .collect();
            (silent, peers.keys().cloned().collect())
        };
        known.iter().chain([&self.node]).for_each(|node| self.send(node, PeerMessage::Heartbeat));
        silent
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
