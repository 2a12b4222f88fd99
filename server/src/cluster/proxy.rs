//! The far end of a link: on the owner, a stand-in for a socket of another node.

use std::collections::HashMap;
use std::pin::pin;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio_util::task::TaskTracker;

use super::bus::Bus;
use super::messages::{ForwardedRequest, FromOwner, LinkId, PeerMessage, ToOwner};
use crate::games::{Caller, Games};
use crate::outbox::{Outbox, Relayed, Topic};
use crate::ownership::{Location, Ownership};
use crate::store::{NodeId, Unit};

/// A socket runs one command at a time, so more than one are here only if it has given up waiting for the first.
const MAX_REQUESTS: usize = 8;

/// A link, as its owner knows it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RemoteLink {
    pub node: NodeId,
    pub id: LinkId,
}

pub struct Proxies {
    games: &'static Games,
    ownership: &'static Ownership,
    /// A proxy ends when its sender is dropped.
    inboxes: Mutex<HashMap<RemoteLink, mpsc::Sender<(u64, ForwardedRequest)>>>,
    running: TaskTracker,
}

impl Proxies {
    pub fn new(games: &'static Games, ownership: &'static Ownership) -> Self {
        Self { games, ownership, inboxes: Mutex::default(), running: TaskTracker::new() }
    }

    pub fn end_all_of(&self, peer: &NodeId) {
        self.inboxes.lock().retain(|link, _| link.node != *peer);
    }

    pub async fn all_ended(&self) {
        self.running.close();
        self.running.wait().await;
    }

    pub fn receive(&'static self, bus: &'static Bus, link: RemoteLink, message: ToOwner) {
        let mut inboxes = self.inboxes.lock();
        match message {
            ToOwner::Open { unit, account, address } => {
                let (sender, inbox) = mpsc::channel(MAX_REQUESTS);
                inboxes.insert(link.clone(), sender);
                let RemoteLink { node, id } = link.clone();
                let outbox = Outbox::relayed(move |relayed| match relayed {
                    Relayed::Frame(text, delivery) => bus.send_frame(&node, id, text, delivery),
                    Relayed::Subscription(Topic::Play(play, Some(room))) => {
                        bus.announce(&node, id, play, room)
                    }
                    Relayed::Subscription(_) => {}
                });
                let caller = Caller { account, address, outbox };
                let proxy = Proxy { proxies: self, bus, link, unit, caller };
                actix::spawn(self.running.track_future(async move { proxy.serve(inbox).await }));
            }
            ToOwner::Request { request_id, request } => match inboxes.get(&link) {
                // A request that does not fit goes unanswered, and is sent again.
                Some(inbox) => drop(inbox.try_send((request_id, request))),
                None => bus.send(&link.node, PeerMessage::FromOwner(link.id, FromOwner::Ended)),
            },
            ToOwner::Close => drop(inboxes.remove(&link)),
        }
    }
}

struct Proxy {
    proxies: &'static Proxies,
    bus: &'static Bus,
    link: RemoteLink,
    unit: Unit,
    caller: Caller,
}

impl Proxy {
    fn send(&self, message: FromOwner) {
        self.bus.send(&self.link.node, PeerMessage::FromOwner(self.link.id, message));
    }

    async fn serve(&self, mut inbox: mpsc::Receiver<(u64, ForwardedRequest)>) {
        let Proxies { games, ownership, .. } = *self.proxies;
        let Ok(Location::Here(owned)) = ownership.locate(self.unit).await else { return };
        let mut lost = pin!(owned.lost().cancelled());
        let mut running = FuturesUnordered::new();
        // A drain waits until the answer has been sent.
        let run = async |(request_id, request): (u64, ForwardedRequest)| {
            let (answer, in_flight) =
                games.context.admission.drain.run(|| request.run(games, &self.caller, self.unit)).await;
            (FromOwner::Answer { request_id, answer: answer.map_err(|refused| refused.0) }, in_flight)
        };
        loop {
            tokio::select! {
                biased;
                Some((answer, _in_flight)) = running.next() => self.send(answer),
                () = &mut lost => return,
                request = inbox.recv(), if running.len() < MAX_REQUESTS => match request {
                    Some(request) => running.push(run(request)),
                    None => return,
                },
            }
        }
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.proxies.inboxes.lock().remove(&self.link);
        self.proxies.games.disconnect(&self.caller);
        self.send(FromOwner::Ended);
    }
}
