//! One game thread's links and proxies. What other nodes send for its units is decoded and handled there, in the order of arrival.

use super::batch::Line;
use super::bus::Bus;
use super::inbox::{Inbox, Incoming};
use super::link::Links;
use super::messages::PeerMessage;
use super::proxy::{Proxies, RemoteLink};
use crate::games::Games;
use crate::ownership::Ownership;
use crate::store::NodeId;

pub struct Endpoint {
    pub links: Links,
    pub proxies: Proxies,
    pub inbox: Inbox,
}

impl Endpoint {
    pub fn new(games: &'static Games, ownership: &'static Ownership) -> Self {
        Self { links: Links::default(), proxies: Proxies::new(games, ownership), inbox: Inbox::new() }
    }

    /// Run it on the endpoint's thread. It never returns.
    pub async fn run(&'static self, bus: &'static Bus) {
        while let Some(incoming) = self.inbox.next().await {
            match incoming {
                Incoming::Messages { from, lines, .. } => {
                    lines
                        .into_iter()
                        .filter_map(Line::decode)
                        .for_each(|message| self.receive(bus, &from, message));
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
