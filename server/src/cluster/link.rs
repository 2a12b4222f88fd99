//! The near end of a link: the connection, over the bus, from one socket to the node that owns one unit.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use futures_util::TryFutureExt;
use hunchless_schema::wire::{Accepted, Refusal, RefusalCode};
use parking_lot::Mutex;
use tokio::sync::oneshot;
use tokio::time::timeout_at;
use tokio_util::sync::CancellationToken;

use super::bus::Bus;
use super::messages::{ForwardedRequest, FromOwner, LinkId, PeerMessage, SharedFrame, ToOwner};
use crate::games::Caller;
use crate::outbox::Outbox;
use crate::runtime::Refused;
use crate::store::{NodeId, Unit};

const UNANSWERED: &str = "the server that owns this game does not answer; try again shortly";

struct LinkEnd {
    owner: NodeId,
    outbox: Outbox,
    /// The request whose answer is awaited. An answer that comes too late finds another id here, or none.
    awaited: Option<(u64, oneshot::Sender<Result<Accepted, Refusal>>)>,
    broken: CancellationToken,
}

impl Drop for LinkEnd {
    fn drop(&mut self) {
        self.broken.cancel();
    }
}

#[derive(Default)]
pub struct Links {
    ends: Mutex<HashMap<LinkId, LinkEnd>>,
    numbered: AtomicU64,
}

impl Links {
    fn next_number(&self) -> u64 {
        self.numbered.fetch_add(1, Ordering::Relaxed)
    }

    pub fn break_all_to(&self, owner: &NodeId) {
        self.ends.lock().retain(|_, end| end.owner != *owner);
    }

    pub fn receive_frame(&self, SharedFrame { link, other_links, delivery, text }: SharedFrame) {
        let frames = [text];
        let ends = self.ends.lock();
        for end in std::iter::once(link).chain(other_links).filter_map(|link| ends.get(&link)) {
            end.outbox.deliver(&frames, delivery);
        }
    }

    pub fn receive(&self, link: LinkId, message: FromOwner) {
        let mut ends = self.ends.lock();
        let Some(end) = ends.get_mut(&link) else { return };
        match message {
            FromOwner::Answer { request_id, answer } => {
                if let Some((_, reply)) = end.awaited.take_if(|(awaited, _)| *awaited == request_id) {
                    drop(reply.send(answer));
                }
            }
            FromOwner::Ended => drop(ends.remove(&link)),
        }
    }
}

/// The owner keeps a proxy for the socket until this is dropped or breaks.
pub struct Link {
    links: &'static Links,
    bus: &'static Bus,
    id: LinkId,
    owner: NodeId,
    pub broken: CancellationToken,
}

impl Link {
    pub fn open(
        links: &'static Links,
        bus: &'static Bus,
        owner: NodeId,
        unit: Unit,
        caller: &Caller,
    ) -> Self {
        let id = LinkId::new(links.next_number(), unit.shard());
        let broken = CancellationToken::new();
        let end = LinkEnd {
            owner: owner.clone(),
            outbox: caller.outbox.clone(),
            awaited: None,
            broken: broken.clone(),
        };
        links.ends.lock().insert(id, end);
        let link = Self { links, bus, id, owner, broken };
        link.send(ToOwner::Open { unit, account: caller.account, address: caller.address });
        link
    }

    fn send(&self, message: ToOwner) {
        self.bus.send(&self.owner, PeerMessage::ToOwner(self.id, message));
    }

    pub async fn ask(&self, request: ForwardedRequest, deadline: Instant) -> Result<Accepted, Refused> {
        let request_id = self.links.next_number();
        let (reply, answer) = oneshot::channel();
        self.links.ends.lock().get_mut(&self.id).ok_or_else(unanswered)?.awaited = Some((request_id, reply));
        self.send(ToOwner::Request { request_id, request });
        by_deadline(deadline, answer).await?.map_err(|_| unanswered())?.map_err(Refused)
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.links.ends.lock().remove(&self.id);
        self.send(ToOwner::Close);
    }
}

pub(super) fn by_deadline<T>(
    deadline: Instant,
    work: impl Future<Output = T>,
) -> impl Future<Output = Result<T, Refused>> {
    // The wait has been the backoff, and by now a dead owner's lease has all but run out.
    let soon = || Duration::from_millis(rand::random_range(50..250));
    let late = move |_| Refused::retry_after(RefusalCode::Unavailable, UNANSWERED, soon());
    timeout_at(deadline.into(), work).map_err(late)
}

fn unanswered() -> Refused {
    Refused::unavailable(UNANSWERED)
}
