//! The far end of a link: on the owner, a stand-in for a socket of another node.

use std::collections::HashMap;

use bytestring::ByteString;
use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt};
use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio_util::task::TaskTracker;

use super::bus::{FromOwner, LinkId, PeerMessage, ToOwner};
use super::forwarded::ForwardedRequest;
use super::node::Cluster;
use crate::app::App;
use crate::games::Caller;
use crate::outbox::Outbox;
use crate::ownership::Location;
use crate::store::{NodeId, Unit};

/// Frames in one note. So many of the largest stay well under the megabyte that NATS allows.
const FRAMES_PER_MESSAGE: usize = 8;
/// A socket has one command in hand, so more than one are here only if it has given up waiting for the first.
const MAX_REQUESTS: usize = 8;

type Key = (NodeId, LinkId);

#[derive(Default)]
pub struct Proxies {
    /// A proxy ends when its sender is dropped.
    inboxes: Mutex<HashMap<Key, mpsc::Sender<(u64, ForwardedRequest)>>>,
    running: TaskTracker,
}

impl Proxies {
    pub fn end_all_of(&self, peer: &NodeId) {
        self.inboxes.lock().retain(|(node, _), _| node != peer);
    }

    pub async fn all_ended(&self) {
        self.running.close();
        self.running.wait().await;
    }

    pub fn receive(&'static self, app: &'static App, cluster: &'static Cluster, key: Key, message: ToOwner) {
        let mut inboxes = self.inboxes.lock();
        match message {
            ToOwner::Open { unit, account, address } => {
                let (sender, inbox) = mpsc::channel(MAX_REQUESTS);
                inboxes.insert(key.clone(), sender);
                let proxy = Proxy {
                    app,
                    cluster,
                    key,
                    unit,
                    caller: Caller { account, address, outbox: Outbox::default() },
                };
                actix::spawn(self.running.track_future(async move { proxy.serve(inbox).await }));
            }
            ToOwner::Request { request_id, request } => match inboxes.get(&key) {
                // An errand that does not fit goes unanswered, and is sent again.
                Some(inbox) => drop(inbox.try_send((request_id, request))),
                None => cluster.bus.send(&key.0, PeerMessage::FromOwner(key.1, FromOwner::Ended)),
            },
            ToOwner::Close => drop(inboxes.remove(&key)),
        }
    }
}

struct Proxy {
    app: &'static App,
    cluster: &'static Cluster,
    key: Key,
    unit: Unit,
    caller: Caller,
}

impl Proxy {
    fn send(&self, message: FromOwner) {
        self.cluster.bus.send(&self.key.0, PeerMessage::FromOwner(self.key.1, message));
    }

    fn relay(&self, frames: Vec<ByteString>) {
        self.send(FromOwner::Frames(frames.into_iter().map(String::from).collect()));
    }

    async fn serve(&self, mut inbox: mpsc::Receiver<(u64, ForwardedRequest)>) {
        let Ok(Location::Here(owned)) = self.cluster.locate(self.app, self.unit).await else { return };
        let (mut frames, mut running) =
            (self.caller.outbox.frames().ready_chunks(FRAMES_PER_MESSAGE), FuturesUnordered::new());
        // A drain waits until the answer has been sent.
        let run = async |(request_id, request): (u64, ForwardedRequest)| {
            let (answer, in_flight) =
                self.app.drain.run(|| request.run(self.app, &self.caller, self.unit)).await;
            (FromOwner::Answer { request_id, answer: answer.map_err(|refused| refused.0) }, in_flight)
        };
        loop {
            tokio::select! {
                biased;
                ready = frames.next() => match ready {
                    Some(ready) => self.relay(ready),
                    None => return,
                },
                Some((answer, _in_flight)) = running.next() => {
                    // An answer follows whatever its command caused.
                    while let Some(Some(ready)) = frames.next().now_or_never() {
                        self.relay(ready);
                    }
                    self.send(answer);
                }
                () = owned.lost.cancelled() => return,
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
        self.cluster.proxies.inboxes.lock().remove(&self.key);
        self.caller.leave(self.app);
        self.send(FromOwner::Ended);
    }
}
