//! The far end of a link: on the owner, a stand-in for a socket of another node.

use std::collections::HashMap;

use bytestring::ByteString;
use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt};
use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio_util::task::TaskTracker;

use super::Cluster;
use super::errand::Errand;
use super::holdings::Place;
use super::post::{FromOwner, LinkId, Note, ToOwner};
use crate::app::App;

use crate::socket::{Caller, Outbox};
use crate::store::{NodeId, Unit};

/// Frames in one note. So many of the largest stay well under the megabyte that NATS allows.
const FRAMES_A_NOTE: usize = 8;
/// A socket has one command in hand, so more than one are here only if it has given up waiting for the first.
const MAX_ERRANDS: usize = 8;

type Key = (NodeId, LinkId);

#[derive(Default)]
pub(super) struct Proxies {
    /// A proxy ends when its sender is dropped.
    inboxes: Mutex<HashMap<Key, mpsc::Sender<(u64, Errand)>>>,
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

    pub fn receive(&'static self, app: &'static App, cluster: &'static Cluster, key: Key, note: ToOwner) {
        let mut inboxes = self.inboxes.lock();
        match note {
            ToOwner::Open { unit, account, address } => {
                let (sender, inbox) = mpsc::channel(MAX_ERRANDS);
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
            ToOwner::Errand { ticket, errand } => match inboxes.get(&key) {
                // An errand that does not fit goes unanswered, and is sent again.
                Some(inbox) => drop(inbox.try_send((ticket, errand))),
                None => cluster.post.send(&key.0, Note::FromOwner(key.1, FromOwner::Ended)),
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
    fn send(&self, note: FromOwner) {
        self.cluster.post.send(&self.key.0, Note::FromOwner(self.key.1, note));
    }

    fn relay(&self, frames: Vec<ByteString>) {
        self.send(FromOwner::Frames(frames.into_iter().map(String::from).collect()));
    }

    async fn serve(&self, mut inbox: mpsc::Receiver<(u64, Errand)>) {
        let Ok(Place::Here(holding)) = self.cluster.locate(self.app, self.unit).await else { return };
        let (mut frames, mut running) =
            (self.caller.outbox.frames().ready_chunks(FRAMES_A_NOTE), FuturesUnordered::new());
        // A drain waits until the answer has been sent.
        let run = async |(ticket, errand): (u64, Errand)| {
            let (answer, in_hand) =
                self.app.drain.run(|| errand.run(self.app, &self.caller, self.unit)).await;
            (FromOwner::Answer { ticket, answer: answer.map_err(|refused| refused.0) }, in_hand)
        };
        loop {
            tokio::select! {
                biased;
                ready = frames.next() => match ready {
                    Some(ready) => self.relay(ready),
                    None => return,
                },
                Some((answer, _in_hand)) = running.next() => {
                    // An answer follows whatever its command caused.
                    while let Some(Some(ready)) = frames.next().now_or_never() {
                        self.relay(ready);
                    }
                    self.send(answer);
                }
                () = holding.lost.cancelled() => return,
                errand = inbox.recv(), if running.len() < MAX_ERRANDS => match errand {
                    Some(errand) => running.push(run(errand)),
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
