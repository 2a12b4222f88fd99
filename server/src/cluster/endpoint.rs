//! One game thread's links and proxies. What other nodes send for its units is handled there, in the order of arrival.

use tokio::sync::{Mutex, mpsc};

use super::bus::Bus;
use super::link::Links;
use super::messages::PeerMessage;
use super::proxy::{Proxies, RemoteLink};
use crate::games::Games;
use crate::ownership::Ownership;
use crate::store::NodeId;

/// Batches that may wait for the thread. Then the node stops reading from NATS.
const QUEUE: usize = 1024;

pub enum Incoming {
    Messages(NodeId, Vec<PeerMessage>),
    /// Break every link with that node. It queues behind the messages that came before the loss.
    Disconnect(NodeId),
}

pub struct Endpoint {
    pub links: Links,
    pub proxies: Proxies,
    sender: mpsc::Sender<Incoming>,
    inbox: Mutex<mpsc::Receiver<Incoming>>,
}

impl Endpoint {
    pub fn new(games: &'static Games, ownership: &'static Ownership) -> Self {
        let (sender, inbox) = mpsc::channel(QUEUE);
        Self {
            links: Links::default(),
            proxies: Proxies::new(games, ownership),
            sender,
            inbox: Mutex::new(inbox),
        }
    }

    pub async fn give(&self, incoming: Incoming) {
        drop(self.sender.send(incoming).await);
    }

    /// Run it on the endpoint's thread. It never returns.
    pub async fn run(&'static self, bus: &'static Bus) {
        let mut inbox = self.inbox.lock().await;
        while let Some(incoming) = inbox.recv().await {
            match incoming {
                Incoming::Messages(from, messages) => {
                    messages.into_iter().for_each(|message| self.receive(bus, &from, message));
                }
                Incoming::Disconnect(peer) => {
                    self.links.break_all_to(&peer);
                    self.proxies.end_all_of(&peer);
                }
            }
        }
    }

    fn receive(&'static self, bus: &'static Bus, from: &NodeId, message: PeerMessage) {
        match message {
            PeerMessage::ToOwner(id, message) => {
                self.proxies.receive(bus, RemoteLink { node: from.clone(), id }, message);
            }
            PeerMessage::FromOwner(id, message) => self.links.receive(id, message),
            PeerMessage::Frame(frame) => self.links.receive_frame(frame),
        }
    }
}
